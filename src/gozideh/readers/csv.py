"""CSV and TSV, with any usual separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.readers.file import File
from gozideh.readers.table import TOP_ROWS, documents_in, header_index, known_names, width

_SEPARATORS = "\t,;|؛،"

# The default limit on a field is shorter than a long article.
csv.field_size_limit(max(csv.field_size_limit(), limits.TEXT_BYTES))


def read(file: File) -> list[Document]:
    text = file.text
    if hint := re.match(r'"?sep=([^"\r\n])[^\r\n]*', text, re.IGNORECASE):  # Excel's
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text, each, file.options.text_column))
    rows = [(line, row) for line, row in _all_rows(text, separator) if width(row)]
    start = (
        header_index([row for _, row in rows[:TOP_ROWS]], file.options.text_column)
        if rows
        else None
    )
    if start is not None:
        for line, row in rows[start:]:
            if width(row) > len(rows[start][1]):
                raise InputError(
                    f"line {line} has more cells than the header: "
                    f"put double quotes around a text that holds {separator!r}"
                )
    return documents_in((row for _, row in rows), file.options.text_column)


def _fit(text: str, separator: str, text_column: str | None) -> tuple[int, float]:
    """How well a separator suits: by the names that it finds, then by how even the rows are."""
    rows = [row for _, row in islice(_rows(text[:200_000], separator), 200) if width(row)]
    if not rows:
        return 0, 0
    names = max(known_names(row, text_column) for row in rows[:TOP_ROWS])
    cells, count = Counter(map(len, rows)).most_common(1)[0]
    # One column is even under any separator that it lacks, so it wins only over ragged rows.
    return names, count / len(rows) * (1 if cells > 1 else 0.6)


def _all_rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    rows: list[tuple[int, list[str]]] = []
    try:
        rows.extend(_rows(text, separator, strict=True))
    except csv.Error:
        if separator == "\t":  # Many programs write TSV with no quoting at all.
            lines = enumerate(io.StringIO(text, newline=None), 1)
            return [(number, line.removesuffix("\n").split("\t")) for number, line in lines]
        raise InputError(
            f"the row after line {rows[-1][0] if rows else 0} has a stray or unclosed quote: "
            "close it, or double a quote inside a quoted text"
        ) from None
    return rows


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of its last line."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    return ((reader.line_num, row) for row in reader)
