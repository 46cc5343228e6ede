"""Excel workbooks: each visible sheet is a table."""

import io
from zipfile import ZipFile

from gozideh.core.document import Document
from gozideh.core.errors import InputError, LimitError
from gozideh.readers.file import File, parsing
from gozideh.readers.table import TOP_ROWS, documents_in, known_names
from gozideh.readers.xlsx.workbook import Workbook


def read(file: File) -> list[Document]:
    with parsing("XLSX"), ZipFile(io.BytesIO(file.data)) as archive:
        book = Workbook(archive)
        sheets = {sheet.name: book.rows(sheet) for sheet in book.sheets if not sheet.is_hidden}
    sheets = {name: rows for name, rows in sheets.items() if rows}
    documents: list[Document] = []
    faults = []
    # Beside a table with known columns, other sheets are notes or charts' data.
    tables = {
        name
        for name, rows in sheets.items()
        if any(known_names(row, file.options) for row in rows[:TOP_ROWS])
    }
    for name, rows in sheets.items():
        if tables and name not in tables:
            faults.append(f"sheet {name!r}: it names no column of an article")
            continue
        try:
            documents += documents_in(rows, file, f"sheet {name!r}" if len(sheets) > 1 else "")
        except LimitError:
            raise
        except InputError as error:
            faults.append(f"sheet {name!r}: {error}")
    faults += (f"sheet {sheet.name!r}: it is hidden" for sheet in book.sheets if sheet.is_hidden)
    if faults and not documents:
        raise InputError("; ".join(faults[:3]))
    for fault in faults:
        file.warn(f"left out {fault}")
    return documents
