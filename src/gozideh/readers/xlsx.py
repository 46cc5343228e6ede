"""Excel workbooks: each visible sheet is a table."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import InputError, LimitError
from gozideh.readers.file import File, check_size, parsing
from gozideh.readers.table import TOP_ROWS, Row, documents_in, known_names, width

_MOST_ROWS = 1_048_576
_MOST_CELLS = 20_000_000

# It warns of styles and extensions that it could not write back, and nothing is written here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read(file: File) -> list[Document]:
    with parsing("XLSX"):
        book = openpyxl.load_workbook(io.BytesIO(file.data), read_only=True, data_only=True)
        sheets = _sheets(book)
    documents: list[Document] = []
    faults = []
    # Beside a table with known columns, other sheets are notes or charts' data.
    tables = [
        title
        for title, rows in sheets.items()
        if any(known_names(row, file.options.text_column) for row in rows[:TOP_ROWS])
    ]
    for title, rows in sheets.items():
        if tables and title not in tables:
            faults.append(f"sheet {title!r}: it names no column of an article")
            continue
        try:
            documents += documents_in(rows, file.options.text_column)
        except InputError as error:
            faults.append(f"sheet {title!r}: {error}")
    if faults and not documents:
        raise InputError("; ".join(faults[:3]))
    for fault in faults:
        file.warn(f"left out {fault}")
    return documents


def _sheets(book: Any) -> dict[str, list[Row]]:
    """Sizes are checked row by row, since one stored string can fill any number of cells."""
    sheets: dict[str, list[Row]] = {}
    cells = size = 0
    for sheet in book.worksheets:
        for row in _rows(sheet) if sheet.sheet_state == "visible" else ():
            if filled := width(row):
                sheets.setdefault(sheet.title, []).append(row[:filled])
            size += sum(len(cell) for cell in row if isinstance(cell, str))
            check_size(size, limits.TEXT_BYTES, "the text")
            if (cells := cells + len(row)) > _MOST_CELLS:
                raise LimitError(f"it is over the limit of {_MOST_CELLS:,} cells: split it")
    return sheets


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    for row in filter(None, islice(sheet.iter_rows(), _MOST_ROWS)):
        yield [None if cell.value is None else _shown(cell) for cell in row]


def _shown(cell: Any) -> str | datetime.date | None:
    """A cell as its user sees it: 007 and not 7, 12 and not 12.0."""
    value = cell.value
    if cell.data_type == "e":  # #N/A
        return None
    if isinstance(value, datetime.datetime):
        return value.date()
    if isinstance(value, datetime.date):
        return value
    if isinstance(value, str):
        return unescape(value) if "_x" in value else value
    if type(value) in (int, float) and value == int(value):
        padded = re.fullmatch("0+", cell.number_format)
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return str(value)
