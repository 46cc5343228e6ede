"""Rows of cells as documents: where the header is, and what lies under it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.readers.file import File, some_of
from gozideh.readers.records import read_records
from gozideh.readers.records.columns import is_numbered
from gozideh.readers.records.names import fold_name, role_of
from gozideh.readers.records.samples import columns_of, is_date, is_sentence

Row = Sequence[object]

TOP_ROWS = 50
"""How far down a header is looked for."""


def documents_in(rows: Iterable[Row], file: File, part: str = "") -> list[Document]:
    """One document for each row below the header. `part` names a sheet."""
    filled = [row[:cells] for row in rows if (cells := width(row))]
    if not filled:
        return []
    start = header_index(filled[:TOP_ROWS], file.options)
    header: Row = () if start is None else filled[start]
    above = filled[: start or 0]
    # Joined exports repeat the header.
    body = [row for row in filled[len(above) :] if row != header]
    if not body:
        raise InputError("the table has a header and no rows")
    names = _names(header, max(len(header), *map(len, body)))
    records = [dict(zip(names, map(_value, row), strict=False)) for row in body]
    records[0] = dict.fromkeys(names) | records[0]
    documents = read_records([("", record) for record in records], file, is_table=True, part=part)
    place = f"{part}: " if part else ""
    if notes := [repr(text) for row in above for text in map(_written, row) if is_sentence(text)]:
        file.warn(f"{place}left out what stands above the header: {some_of(notes)}")
    if header and not known_names(header, file.options) and not _differs(header, body[:TOP_ROWS]):
        file.warn(f"{place}took the first row for a header: {some_of([*map(repr, names)])}")
    return documents


def header_index(rows: Sequence[Row], options: ReadOptions) -> int | None:
    """The row that names the most known columns, else the first full row if it holds labels."""
    scores = [known_names(row, options) for row in rows]
    counts = Counter(map(width, rows))
    full = max(counts, key=lambda cells: (counts[cells], cells))
    first_full = next(index for index, row in enumerate(rows) if width(row) >= full)
    best = max(range(len(rows)), key=lambda index: (scores[index], width(rows[index]) >= full))
    # One known name proves little: a title above the header or a cell below it may be "News".
    is_sure = scores[best] > 1 or (scores[best] and best <= first_full and full == 1)
    if is_sure or (scores[best] and best == first_full and _is_worded(rows[best])):
        return best
    first, below = rows[first_full], rows[first_full + 1 :]
    if _is_worded(first) and (_differs(first, below) or _is_labels(first, below)):
        return first_full
    return None


def known_names(row: Row, options: ReadOptions) -> int:
    """How many fields a row names. A column that the user named counts for two."""
    names = [cell for cell in row if isinstance(cell, str) and len(cell) < 80]
    wanted = {
        fold_name(n) for given in options.columns.values() for n in (given, *given.split(","))
    }
    named = any(name and not is_numbered(name) for name in wanted & {*map(fold_name, names)})
    return len(set(map(role_of, names)) - {None}) + 2 * named


def width(row: Row) -> int:
    """The number of cells up to the last one that is filled."""
    cells = len(row)
    while cells and not _written(row[cells - 1]):
        cells -= 1
    return cells


def _is_worded(row: Row) -> bool:
    """Whether a row has no statement, link, date or number, as a header has none."""
    return not any(
        re.search(r" .*[.!]$|^https?://|^[\d.,]+$", text[-200:]) or len(text) > 200 or is_date(cell)
        for cell, text in zip(row, map(_written, row), strict=True)
    )


def _differs(first: Row, below: Sequence[Row]) -> bool:
    """Whether the first row has a word above a column of numbers, dates or links."""
    columns = columns_of({str(n): cell for n, cell in enumerate(row)} for row in below)
    return any(
        column.has_numbers or column.has_dates or column.has_links
        for n, cell in enumerate(first)
        if _written(cell) and (column := columns.get(str(n)))
    )


def _is_labels(first: Row, below: Sequence[Row]) -> bool:
    """Whether a row is of names that stand nowhere below. Three words may be a short text."""
    recurs = any(a == b and _written(a) for row in below for a, b in zip(first, row, strict=False))
    return not recurs and all(len(_written(cell).split(maxsplit=2)) <= 2 for cell in first)


def _names(header: Row, count: int) -> list[str]:
    """A column with no name, or with one that is taken, goes by its number too."""
    names: dict[str, None] = {}
    for number in range(1, count + 1):
        name = " ".join(_written(header[number - 1]).split()) if number <= len(header) else ""
        name = name if name and not is_numbered(name) else str(number)
        while name in names:
            name += f" ({number})"
        names[name] = None
    return list(names)


def _value(cell: object) -> object:
    if isinstance(cell, str):
        return cell.replace("\r\n", "\n")
    return None if cell is None else cell if hasattr(cell, "year") else str(cell)


def _written(cell: object) -> str:
    return "" if cell is None else str(cell).strip()
