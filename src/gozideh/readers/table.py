"""Rows of cells as documents: where the header is, and which column holds the text."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.readers.file import is_prose, some_of
from gozideh.readers.records import document_from, field_of, fold_name

Row = Sequence[object]

TOP_ROWS = 50
"""How far down a header is looked for."""


def documents_in(rows: Iterable[Row], text_column: str | None) -> list[Document]:
    """One document for each row below the header."""
    filled = [row for row in rows if width(row)]
    if not filled:
        return []
    start = header_index(filled[:TOP_ROWS], text_column)
    header = [] if start is None else [_written(cell) for cell in filled[start]]
    body = [
        row
        for row in filled[0 if start is None else start + 1 :]
        if start is None or row != filled[start]  # Joined exports repeat the header.
    ]
    if not body:
        raise InputError("the table has a header and no rows")
    header += [""] * (max(map(width, body)) - len(header))
    text = _text_index(header, body, text_column)
    columns = {
        index: name
        for index, name in reversed(list(enumerate(header)))  # Of two alike, the first wins.
        if index != text and field_of(name) not in (None, "text")
    }
    documents = []
    for row in body:
        record = {name: _value(name, _cell(row, index)) for index, name in columns.items()}
        record["text"] = str(_cell(row, text)).replace("\r\n", "\n")
        documents.append(document_from(record))
    return documents


def header_index(rows: Sequence[Row], text_column: str | None) -> int | None:
    """The row that names the most known columns, else the first full row if it holds labels."""
    scores = [known_names(row, text_column) for row in rows]
    full = Counter(map(width, rows)).most_common(1)[0][0]
    first_full = next(index for index, row in enumerate(rows) if width(row) >= full)
    best = max(range(len(rows)), key=lambda index: (scores[index], width(rows[index]) >= full))
    # One known name proves little: a title above the header or a cell below it may be "News".
    if scores[best] > 1 or (scores[best] and (full == 1 or best == first_full)):
        return best
    return first_full if all(map(_is_label, rows[first_full])) else None


def known_names(row: Row, text_column: str | None) -> int:
    names = [cell for cell in row if isinstance(cell, str) and len(cell) < 80]
    named = text_column is not None and fold_name(text_column) in map(fold_name, names)
    return len(set(map(field_of, names)) - {None}) + 2 * named


def width(row: Row) -> int:
    """The number of cells up to the last one that is filled."""
    return next((n for n in range(len(row), 0, -1) if _written(row[n - 1])), 0)


def _text_index(header: list[str], body: list[Row], text_column: str | None) -> int:
    labels = [repr(name) if name else str(number) for number, name in enumerate(header, 1)]
    if text_column is None:
        named = [index for index, name in enumerate(header) if field_of(name) == "text"]
        unknown = [index for index, name in enumerate(header) if field_of(name) is None]
        found = named
        if len(named) != 1:
            found = [index for index in named or unknown if _holds_prose(body, index)]
        found = found or named or (unknown if len(header) == 1 else [])
    else:
        found = [index for index, name in enumerate(header) if name == text_column] or [
            index for index, name in enumerate(header) if fold_name(name) == fold_name(text_column)
        ]
        if not found and text_column in map(str, range(1, len(header) + 1)):
            found = [int(text_column) - 1]
        if not found:
            raise InputError(f"no column {text_column!r} among: {some_of(labels)}")
    if len(found) != 1:
        choices = some_of([labels[index] for index in found] or labels)
        raise InputError(
            f"which column holds the text? Give --text-column the name or number of one: {choices}"
        )
    return found[0]


def _holds_prose(body: list[Row], index: int) -> bool:
    cells = [cell for row in body[:1000] if (cell := _written(_cell(row, index)))]
    return 3 * sum(map(is_prose, cells)) > len(cells)


def _is_label(cell: object) -> bool:
    name = _written(cell)
    is_short = len(name.split(maxsplit=4)) <= 4
    return is_short and not name[:1].isdigit() and not re.search(r" .*[.!؟]$", name)


def _value(name: str, cell: object) -> object:
    """A date cell that has lost its format shows the days since the end of 1899."""
    serial = isinstance(cell, str) and re.fullmatch(r"\s*([2-6]\d{4})([.,]\d+)?\s*", cell)
    if serial and field_of(name) == "date":
        return datetime.date(1899, 12, 30) + datetime.timedelta(int(serial[1]))
    return cell


def _cell(row: Row, index: int) -> object:
    return "" if index >= len(row) or row[index] is None else row[index]


def _written(cell: object) -> str:
    return "" if cell is None else str(cell).strip()
