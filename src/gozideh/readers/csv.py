"""CSV and TSV, with any usual separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, islice, pairwise

from gozideh.core import limits
from gozideh.core.document import Document, check_count
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.readers.file import File, unfenced
from gozideh.readers.table import TOP_ROWS, documents_in, header_index, known_names, width

_SEPARATORS = "\t,;|؛،"
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')

# The default limit on a field is shorter than a long article.
csv.field_size_limit(max(csv.field_size_limit(), limits.TEXT_BYTES))


def read(file: File) -> list[Document]:
    text = unfenced(file.text)
    if hint := re.match(r'"?sep=([^"\r\n])[^\r\n]*', text, re.IGNORECASE):  # Excel's
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text, each, file.options))
    rows = [(line, row) for line, row in _rows(text, separator) if width(row)]
    if any(len(row) > 1 for _, row in rows):
        rows = list(dropwhile(lambda pair: _is_comment(pair[1]), rows))
    if not rows:
        return []
    top = [row for _, row in rows[:TOP_ROWS]]
    start = header_index(top, file.options)
    cells = _usual_length(top)[0] if start is None else len(top[start])
    for line, row in rows[start:]:
        if len(row) > cells and width(row) > cells:
            raise InputError(
                f"line {line} has more cells than the {'others' if start is None else 'header'}: "
                f"put double quotes around a text that holds {separator!r}"
            )
    return documents_in((row for _, row in rows), file)


def _fit(text: str, separator: str, options: ReadOptions) -> tuple[int, float]:
    """How well a separator suits: by the names that it finds, then by how even the rows are."""
    lines = io.StringIO(text[:200_000], newline="")
    found = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = [row for row in islice(found, 200) if width(row) and not _is_comment(row)]
    if not rows:
        return 0, 0
    # A word between two commas of an article may happen to be "date" or "news".
    labels = [row for row in rows[:TOP_ROWS] if all(len(cell) < 80 for cell in row)]
    names = max((known_names(row, options) for row in labels), default=0)
    cells, count = _usual_length(rows)
    # One column is even under any separator that it lacks, so it wins only over ragged rows.
    return names, count / len(rows) * (1 if cells > 1 else 0.6)


def _is_comment(row: list[str]) -> bool:
    return len(row) == 1 and row[0].startswith("#")


def _usual_length(rows: list[list[str]]) -> tuple[int, int]:
    """The commonest number of cells, and how many rows have it."""
    return max(Counter(map(len, rows)).items(), key=lambda pair: pair[::-1])


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of its last line."""
    lines = io.StringIO(text, newline="").readlines()
    check_count(len(lines) - lines.count("\n") - lines.count("\r\n"))
    start = cells = 0
    while start < len(lines):
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        offset = start
        try:
            for row in reader:
                end = offset + reader.line_num
                is_joined = end - start > 1 or (separator == "\t" and len(row) < cells)
                if is_joined and _are_rows(lines[start:end], separator, cells or len(row)):
                    break
                yield end, row
                start, cells = end, max(cells, len(row))
            else:
                return
        except csv.Error:
            if separator != "\t":
                raise InputError(
                    f"the row after line {start} has a stray or unclosed quote: "
                    "close it, or double a quote inside a quoted text"
                ) from None
        # Many programs write TSV with no quoting at all, so its quotes are part of the text.
        yield start + 1, [*map(_unquoted, lines[start].rstrip("\r\n").split(separator))]
        start += 1


def _are_rows(lines: list[str], separator: str, count: int) -> bool:
    """Whether two quotes are strays, and the lines between them are rows of `count` cells."""
    rows = [line.split(separator) for line in lines if line.strip()]
    is_even = all(len(cells) == count for cells in rows)
    numbers = [
        int(first) for first, *rest in rows if rest and first.isdecimal() and len(first) < 20
    ]
    is_numbered = len(numbers) == len(rows) > 1 and all(a < b for a, b in pairwise(numbers))
    if count < 2 or not rows:
        return False
    if separator == "\t":  # A paragraph may be indented with one.
        return is_numbered or (is_even and all(cells[0].strip() for cells in rows[1:]))
    # Prose has commas, so only rows that are numbered one by one are sure.
    return is_even and is_numbered and numbers[-1] - numbers[0] == len(numbers) - 1


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell
