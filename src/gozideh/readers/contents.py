"""One file's bytes as documents."""

import dataclasses
import warnings
from collections.abc import Iterable
from pathlib import PurePath

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import GozidehWarning, InputError
from gozideh.core.options import DEFAULT_READING, ReadOptions
from gozideh.readers.file import ColumnsUsed, File, Warn, at, check_size, some_of
from gozideh.readers.formats import reader_for


class Documents(list[Document]):
    """What was read. `columns` tells, for each table or JSON file, which columns were used."""

    def __init__(self, documents: Iterable[Document] = ()) -> None:
        super().__init__(documents)
        self.columns: dict[str, ColumnsUsed] = {}

    def add(self, other: "Documents") -> None:
        self.extend(other)
        self.columns |= other.columns


def read_bytes(
    data: bytes,
    name: str,
    options: ReadOptions = DEFAULT_READING,
    *,
    suffix: str | None = None,
    charset: str | None = None,
    warn: Warn | None = None,
) -> Documents:
    """The documents in a file's bytes; "-" names standard input.

    `suffix` stands in for the name's own, where that does not tell the format.
    `charset` is the encoding that a server declared.
    What is left out goes to `warn` if given, which suits threads, and else to `warnings`.
    """
    label = "standard input" if name == "-" else name
    file = File(
        data, name, options, lambda note: (warn or warn_caller)(f"{label}: {note}"), charset
    )
    with at(label):
        if not data:
            raise InputError("it is empty")
        check_size(len(data), limits.UNPACKED_BYTES, "the file")
        found = reader_for(file, (suffix or PurePath(name).suffix).lower())(file)
        check_size(text_bytes(found), limits.TEXT_BYTES, "the text")
        documents = [
            dataclasses.replace(document, id=f"{name}#{n}" if len(found) > 1 else name)
            if document.id is None
            else document
            for n, document in enumerate(found, 1)
            if document.text.strip()
        ]
        if not documents:
            raise InputError("it is empty, or has no text")
    if len(documents) < len(found):
        empty = [f"#{n}" for n, document in enumerate(found, 1) if not document.text.strip()]
        file.warn(f"left out documents with no text: {some_of(empty)}")
    if options.columns and not file.columns:
        file.warn("it has no columns or fields, so those that were named are ignored")
    read = Documents(_settle_dates(documents, file.warn))
    read.columns = {f"{label}: {p}" if p else label: used for p, used in file.columns.items()}
    return read


def text_bytes(documents: list[Document]) -> int:
    return sum(len(document.text.encode(errors="replace")) for document in documents)


def warn_caller(message: str) -> None:
    warnings.warn(message, GozidehWarning, stacklevel=2)


def _settle_dates(documents: list[Document], warn: Warn) -> list[Document]:
    """Reads dates such as 01/02/2024 as the file's other dates show, and reports the rest."""
    written = dict.fromkeys(doc.date for doc in documents if isinstance(doc.date, str))
    if not written:
        return documents
    from gozideh.dates import order_of, parse_date, parse_datetime

    unclear = [date for date in written if not parse_date(date)]
    order = order_of(written) if unclear else None
    settled: dict[object, str] = {
        date: day.isoformat() for date in unclear if (day := parse_datetime(date, order))
    }
    if unread := [repr(date) for date in unclear if date not in settled]:
        warn(
            f"ignored dates that are unreadable or ambiguous (write 2024-01-31): {some_of(unread)}"
        )
    return [
        dataclasses.replace(doc, date=settled[doc.date]) if doc.date in settled else doc
        for doc in documents
    ]
