"""A table of word pairs: two words or phrases a row, then perhaps a grade and a relation."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from gozideh.errors import InputError
from gozideh.lexicon.entries import TABLES, UNGRADED, Entries, table_of

_SEPARATORS = "\t;؛|,،"
_NUMBER = re.compile(r"[-+]?\d*[.,/٫]?\d+(?:[eE][-+]?\d+)?\s*[%٪]?")
_HEADINGS = re.compile(
    r"(?:word|term|first|second|source|target|synonym|واژه|کلمه|مترادف)[ _]?\w?", re.IGNORECASE
)
_TOP_ROWS = 50


def read(text: str) -> Entries:
    text = re.sub(r'\A"?sep=.*', "", text, flags=re.IGNORECASE)  # Excel's hint
    separator = max(_SEPARATORS, key=lambda each: _rows_split(text, each))
    entries = Entries()
    above: list[InputError] = []
    width = widest = 0
    for count, (line, cells) in enumerate(_rows(text, separator)):
        try:
            pair = _pair(cells)
        except InputError as error:
            problem = InputError(f"line {line}: {error}")
            # Titles and a header may stand above the pairs; they hold no grade.
            if entries.pairs or count >= _TOP_ROWS or any(map(_NUMBER.fullmatch, cells[2:])):
                raise problem from None
            above.append(problem)
            width = len(cells)
        else:
            widest = max(widest, len(cells))
            if entries.pairs or len(cells) > 2 or not all(map(_HEADINGS.fullmatch, cells)):
                entries.pairs.append(pair)
    # A row with more cells than any pair below it was no header.
    if above and width > widest:
        raise above[-1 if entries.pairs else 0]
    return entries


def _pair(cells: list[str]) -> tuple[str, str, str, float]:
    if len(cells) < 2 or not all(cells[:2]):
        raise InputError("a row needs two words, with a tab or a comma between them")
    grades, tables = [], []
    for cell in filter(None, cells[2:]):
        if _NUMBER.fullmatch(cell):
            grades.append(_grade(cell))
        elif table := table_of(cell):
            tables.append(table)
        else:
            raise InputError(
                f"{cell[:40]!r} is neither a grade nor a relation ({', '.join(TABLES)}): "
                "give one pair a row"
            )
    if len(grades) > 1 or len(tables) > 1:
        raise InputError("a pair takes one grade and one relation: write a grade as 0.8")
    return (tables or ["synonym"])[0], cells[0], cells[1], (grades or [UNGRADED])[0]


def _grade(cell: str) -> float:
    number = re.sub("[,/٫]", ".", cell.rstrip("%٪"))
    grade = float(number) / (100 if cell[-1] in "%٪" else 1)
    if not 0 <= grade <= 1:
        raise InputError(f"a grade is from 0 to 1, not {cell[:40]}")
    return grade


def _rows_split(text: str, separator: str) -> int:
    """How many of the top lines have the separator."""
    lines = (line for line in text[:100_000].splitlines() if not line.startswith("#"))
    return sum(separator in line for line in islice(filter(None, lines), 4 * _TOP_ROWS))


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty or comments, less their empty margins, with their lines."""
    # A line at a time, so that a stray quote cannot swallow the rows below it.
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        try:
            row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"line {number}: {error}") from None
        cells = [cell.strip() for cell in row]
        filled = [index for index, cell in enumerate(cells) if cell]
        if filled and not cells[filled[0]].startswith("#"):
            yield number, cells[filled[0] : filled[-1] + 1]
