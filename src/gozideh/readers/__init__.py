"""Files, folders and bytes as documents. Each format has a module with one `read` function."""

import dataclasses
import os
import warnings
from collections.abc import Iterator
from pathlib import Path

from gozideh import limits
from gozideh.document import Document
from gozideh.errors import GozidehWarning, InputError, MissingExtraError
from gozideh.readers.decoding import decode
from gozideh.readers.file import File, Warn, check_size
from gozideh.readers.formats import reader_for

__all__ = ["decode", "read", "read_bytes"]


def read(
    path: str | os.PathLike[str], *, encoding: str | None = None, text_column: str | None = None
) -> list[Document]:
    """The documents in a file, or in a folder and those below it."""
    path = Path(path)
    if not path.is_dir():
        return read_bytes(_load(path), str(path), encoding=encoding, text_column=text_column)
    documents = []
    for file in _files(path):
        try:
            documents += read(file, encoding=encoding, text_column=text_column)
        except (InputError, MissingExtraError) as error:
            _warn(f"left out {error}")
    if not documents:
        raise InputError(f"{path}: the folder has no readable documents")
    return documents


def read_bytes(
    data: bytes,
    name: str,
    *,
    encoding: str | None = None,
    text_column: str | None = None,
    warn: Warn | None = None,
) -> list[Document]:
    """The documents in a file's bytes; "-" names standard input.

    What is left out goes to `warn` if given, which suits threads, and else to `warnings`.
    """
    label = "standard input" if name == "-" else name
    file = File(data, name, encoding, text_column, lambda note: (warn or _warn)(f"{label}: {note}"))
    try:
        documents = reader_for(file)(file)
    except InputError as error:
        raise type(error)(f"{label}: {error}") from None
    if not any(document.text.strip() for document in documents):
        raise InputError(f"{label}: it is empty")
    return [
        dataclasses.replace(document, id=f"{name}#{n}" if len(documents) > 1 else name)
        if document.id is None
        else document
        for n, document in enumerate(documents, 1)
        if document.text.strip()
    ]


def _load(path: Path) -> bytes:
    try:
        check_size(path.stat().st_size, limits.UNPACKED_BYTES)
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith((".", "~$")):
            yield from _files(path) if path.is_dir() else [path]


def _warn(message: str) -> None:
    warnings.warn(message, GozidehWarning, stacklevel=2)
