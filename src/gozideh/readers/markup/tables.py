"""A table in a document: rows of data, or only a grid that lays out the page."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gozideh.readers.layout import CELL_SEPARATOR, Part
from gozideh.text.punctuation import is_finished

LONGEST_CELL = 400
"""In characters. A cell with more, in several paragraphs or lines, is a column of the page."""
_LONGEST_LABEL = 60
_WIDEST_SPAN = 20
_YEAR = re.compile(r"\d{4}")


class Cell(NamedTuple):
    parts: list[Part]
    columns: int = 1
    rows: int = 1


class Row(NamedTuple):
    cells: list[Cell]
    is_header: bool = False


def table_parts(rows: Sequence[Row], *, is_layout: bool = False) -> Iterator[Part]:
    if is_layout or _is_layout(rows):
        yield from (part for row in rows for cell in row.cells for part in cell.parts)
        return
    is_marked = any(row.is_header for row in rows)
    for number, (row, texts) in enumerate(zip(rows, _grid(rows), strict=True)):
        if _filled(row):
            is_header = row.is_header if is_marked else not number and all(map(_is_label, texts))
            yield Part("row", CELL_SEPARATOR.join(texts), int(is_header))


def span(written: str | None) -> int:
    """A count of columns or rows, from an attribute."""
    written = (written or "").strip()
    return max(int(written), 1) if written.isdecimal() and len(written) < 6 else 1


def _grid(rows: Sequence[Row]) -> Iterator[list[str]]:
    """Each row's texts, under their columns. A label that spans rows stands in each of them."""
    above: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(rows):
        texts: list[str] = []
        for cell in (*row.cells, Cell([])):
            while (spanning := above.get(len(texts))) and spanning[1] > number:
                texts.append(spanning[0])
            text = " ".join(word for part in cell.parts for word in part.text.split())
            for each in (text, *[""] * (min(cell.columns, _WIDEST_SPAN) - 1)):
                if cell.rows > 1 and len(texts) < _WIDEST_SPAN:
                    above[len(texts)] = each * (len(each) <= _LONGEST_LABEL), number + cell.rows
                texts.append(each)
        while texts and not texts[-1]:
            texts.pop()
        yield texts


def _is_label(text: str) -> bool:
    has_name = not text or any(map(str.isalpha, text)) or bool(_YEAR.fullmatch(text))
    return has_name and len(text) <= _LONGEST_LABEL and not (is_finished(text) and " " in text)


def _filled(row: Row) -> int:
    return sum(bool(cell.parts) for cell in row.cells)


def _is_layout(rows: Sequence[Row]) -> bool:
    if any(row.is_header for row in rows) and any(len(row.cells) > 1 for row in rows):
        return False
    cells = [cell.parts for row in rows for cell in row.cells]
    wide_rows = sum(_filled(row) > 1 for row in rows)
    if wide_rows < 2:
        has_prose = any(is_finished(part.text) for cell in cells for part in cell)
        return not wide_rows or has_prose or any(map(_is_column, cells))
    return any(map(_is_column, cells))


def _is_column(cell: list[Part]) -> bool:
    text = "\n".join(part.text for part in cell)
    is_long = len(text) > LONGEST_CELL and "\n" in text
    return is_long or any(part.kind == "row" for part in cell)
