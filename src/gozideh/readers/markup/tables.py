"""A table in a document: rows of data, or only a grid that lays out the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gozideh.readers.layout import CELL_SEPARATOR, Part

_LONGEST_CELL = 400
"""In characters. A cell with more, in several paragraphs or lines, is a column of the page."""


class Row(NamedTuple):
    cells: list[list[Part]]
    is_header: bool = False


def table_parts(rows: Sequence[Row], *, is_layout: bool = False) -> Iterator[Part]:
    rows = [row for row in rows if any(row.cells)]
    if is_layout or _is_layout(rows):
        yield from (part for row in rows for cell in row.cells for part in cell)
        return
    for cells, is_header in rows:
        texts = [" ".join(word for part in cell for word in part.text.split()) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        yield Part("row", CELL_SEPARATOR.join(texts), int(is_header))


def _is_layout(rows: Sequence[Row]) -> bool:
    if any(row.is_header for row in rows) and any(len(row.cells) > 1 for row in rows):
        return False
    if sum(sum(map(bool, row.cells)) > 1 for row in rows) < 2:
        return True
    return any(_is_column(cell) for row in rows for cell in row.cells)


def _is_column(cell: list[Part]) -> bool:
    text = "\n".join(part.text for part in cell)
    is_long = len(text) > _LONGEST_CELL and "\n" in text
    return is_long or any(part.kind in ("heading", "row") for part in cell)
