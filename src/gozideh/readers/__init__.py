"""Files, folders and bytes as documents. Each format has a module with one `read` function."""

import dataclasses
import os
import warnings
from collections.abc import Iterator
from pathlib import Path, PurePath

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import GozidehWarning, InputError, MissingExtraError
from gozideh.core.options import DEFAULT_READING, ReadOptions
from gozideh.readers.decoding import decode
from gozideh.readers.file import File, Warn, at, check_size, some_of
from gozideh.readers.formats import BINARY, BY_SUFFIX, reader_for

__all__ = ["decode", "read", "read_bytes"]


def read(
    path: str | os.PathLike[str], *, encoding: str | None = None, text_column: str | None = None
) -> list[Document]:
    """The documents in a file, or in a folder and those below it."""
    return read_path(os.fspath(path), ReadOptions(encoding, text_column))


def read_path(name: str, options: ReadOptions) -> list[Document]:
    if name.lower().startswith(("http://", "https://")):
        raise InputError(f"{name}: read() opens files only; the command line takes a URL")
    if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return _read_folder(Path(name), options)
    return read_bytes(_load(name), _printable(name), options)


def read_bytes(
    data: bytes,
    name: str,
    options: ReadOptions = DEFAULT_READING,
    *,
    suffix: str | None = None,
    warn: Warn | None = None,
) -> list[Document]:
    """The documents in a file's bytes; "-" names standard input.

    `suffix` stands in for the name's own, where that does not tell the format.
    What is left out goes to `warn` if given, which suits threads, and else to `warnings`.
    """
    label = "standard input" if name == "-" else name
    file = File(data, name, options, lambda note: (warn or _warn)(f"{label}: {note}"))
    with at(label):
        if not data:
            raise InputError("it is empty")
        check_size(len(data), limits.UNPACKED_BYTES, "the file")
        found = reader_for(file, (suffix or PurePath(name).suffix).lower())(file)
        check_size(_text_bytes(found), limits.TEXT_BYTES, "the text")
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
    return _settle_dates(documents, file.warn)


def _read_folder(folder: Path, options: ReadOptions) -> list[Document]:
    paths = list(_files(folder, set()))
    # Sizes on disk refuse most folders that are too large before any file is read.
    plain = (path for path in paths if _format(path) not in (*BINARY, "html"))
    sizes = (path.stat().st_size for path in plain)
    with at(str(folder)):
        size = sum(size for size in sizes if size <= limits.TEXT_BYTES)
        check_size(size, limits.TEXT_BYTES, "the folder's text")
    documents: list[Document] = []
    size = 0
    for path in paths:
        try:
            found = read_path(str(path), options)
        except InputError as error:
            _warn(f"left out {error}")
        except MissingExtraError as error:
            _warn(f"left out a file: {error}")
        else:
            documents += found
            size += _text_bytes(found)
            check_size(size, limits.TEXT_BYTES, f"{folder}: the folder's text")
    if not documents:
        raise InputError(f"{folder}: the folder has no readable documents")
    return documents


def _files(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Files that may be documents, in order. `seen` stops a loop of links."""
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    try:
        entries = [(path, path.is_dir()) for path in sorted(folder.iterdir())]
    except OSError as error:
        _warn(f"left out {folder}: {_cause(error)}")
        return
    # A browser saves a page's images and frames in a folder beside it.
    assets = {f"{path.stem}_files" for path, _ in entries if _format(path) == "html"}
    for path, is_folder in entries:
        if path.name.startswith((".", "~$")) or path.name in ("Thumbs.db", "desktop.ini"):
            continue
        if is_folder:
            yield from () if path.name in assets else _files(path, seen)
        elif path.is_file() and _format(path):
            yield path
        else:
            _warn(f"left out {_printable(str(path))}: not a known kind of document")


def _format(path: Path) -> str | None:
    """What a file's name promises. Corpora have names such as AP880911-0016 and NYT1998.0403."""
    suffix = path.suffix.lower()
    is_extension = len(suffix) <= 8 and " " not in suffix and any(map(str.isalpha, suffix))
    return BY_SUFFIX.get(suffix) if is_extension or suffix in BY_SUFFIX else "text"


def _load(name: str) -> bytes:
    try:
        with open(name, "rb") as stream:  # noqa: PTH123 - Path("") would be the current folder
            with at(name):
                check_size(os.fstat(stream.fileno()).st_size, limits.UNPACKED_BYTES, "the file")
            return stream.read(limits.UNPACKED_BYTES + 1)  # A pipe or a device has no size.
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(
            f"{' '.join(_printable(name)[:200].splitlines())}: {_cause(error)}"
        ) from None


def _settle_dates(documents: list[Document], warn: Warn) -> list[Document]:
    """Reads dates such as 01/02/2024 as the file's other dates show, and reports the rest."""
    written = dict.fromkeys(doc.date for doc in documents if isinstance(doc.date, str))
    if not written:
        return documents
    from gozideh.dates import order_of, parse_date

    unclear = [date for date in written if not parse_date(date)]
    order = order_of(written) if unclear else None
    settled: dict[object, str] = {
        date: day.isoformat() for date in unclear if (day := parse_date(date, order))
    }
    if unread := [repr(date) for date in unclear if date not in settled]:
        warn(
            f"ignored dates that are unreadable or ambiguous (write 2024-01-31): {some_of(unread)}"
        )
    return [
        dataclasses.replace(doc, date=settled[doc.date]) if doc.date in settled else doc
        for doc in documents
    ]


def _text_bytes(documents: list[Document]) -> int:
    return sum(len(document.text.encode(errors="replace")) for document in documents)


def _printable(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode(errors="replace").decode()


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def _warn(message: str) -> None:
    warnings.warn(message, GozidehWarning, stacklevel=2)
