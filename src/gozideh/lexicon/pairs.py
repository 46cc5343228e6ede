"""A table of word pairs: two words or phrases a row, then perhaps a grade and a relation."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from gozideh.core.errors import InputError
from gozideh.lexicon.entries import TABLES, UNGRADED, Entries, table_of
from gozideh.text.folding import fold

_SEPARATORS = "\t;؛|,،"
_NUMBER = re.compile(r"[-+]?\d*[.,/٫]?\d+(?:[eE][-+]?\d+)?\s*[%٪]?")
_WORD = re.compile(
    r"(?:word|term|first|second|other|source|target|synonym|واژه|کلمه|مترادف)[ _]?(?:\w|اول|دوم)?"
)
_GRADE = re.compile("grade|score|weight|similarity|membership|درجه|وزن|امتیاز|شباهت")
_RELATION = re.compile("relation|type|رابطه|نوع")
_TOP_ROWS = 50
_ELSE = ", or start the line with # to leave it out"


def read(text: str) -> Entries:
    text = unicodedata.normalize("NFKC", text)
    text = re.sub(r'\A"?sep=[^\r\n]*', "", text, flags=re.IGNORECASE)  # Excel's hint
    rows = list(_rows(text, max(_SEPARATORS, key=lambda each: _rows_split(text, each))))
    start, columns = _header([cells for _, cells in rows[:_TOP_ROWS]])
    entries = Entries()
    for line, cells in rows[start:]:
        wanted = [cells[at] if at < len(cells) else "" for at in columns] if columns else cells
        try:
            entries.pairs.append(_pair(list(filter(None, wanted))))
        except InputError as error:
            raise InputError(f"line {line}: {error}") from None
    return entries


def _header(rows: list[list[str]]) -> tuple[int, list[int]]:
    """The first row of pairs and, if a header picks them out, the columns to read.

    A header is known by its names, so that a faulty first pair is never dropped as one.
    """
    widest = 0
    for index, cells in enumerate(rows):
        names = {at: fold(cell) for at, cell in enumerate(cells) if cell}
        words, grades, relations = (
            [at for at, name in names.items() if kind.fullmatch(name)]
            for kind in (_WORD, _GRADE, _RELATION)
        )
        others = [at for at in names if at not in grades + relations]
        # What stands above a header is a title, and narrower.
        if len(names) > widest and not any(map(_NUMBER.fullmatch, cells)):
            if len(words) == len(names) == 2:
                return index + 1, []
            if (grades or relations) and (len(words) == 2 or len(others) == 2):
                pair = words if len(words) == 2 else others
                return index + 1, [*pair, *grades[:1], *relations[:1]]
        widest = max(widest, len(names))
    return 0, []


def _pair(cells: list[str]) -> tuple[str, str, str, float]:
    if len(cells) < 2 or (_NUMBER.fullmatch(cells[1]) and len(cells) == 2):
        raise InputError(f"a row needs two words, with a tab or a comma between them{_ELSE}")
    grades, tables = [], []
    for cell in cells[2:]:
        if _NUMBER.fullmatch(cell):
            grades.append(_grade(cell))
        elif table := table_of(cell):
            tables.append(table)
        else:
            raise InputError(
                f"{cell[:40]!r} is neither a grade nor a relation ({', '.join(TABLES)}): "
                f"give one pair a row{_ELSE}"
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
    """The rows that are not empty or comments, with their lines."""
    # A line at a time, so that a stray quote cannot swallow the rows below it.
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        try:
            row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"line {number}: {error}") from None
        cells = [cell.strip() for cell in row]
        if not next(filter(None, cells), "#").startswith("#"):
            yield number, cells
