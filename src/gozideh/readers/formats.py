"""Which reader a file needs: its name says, or else its content does."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePath

from gozideh.document import Document
from gozideh.readers.file import File

_BY_SUFFIX = {
    ".txt": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".json": "json",
    ".jsonl": "json",
    ".ndjson": "json",
}


def reader_for(file: File) -> Callable[[File], list[Document]]:
    name = _BY_SUFFIX.get(PurePath(file.name).suffix.lower())
    if name is None:
        name = "json" if re.match(r'\s*(\[\s*)?\{\s*"', file.text) else "text"
    read: Callable[[File], list[Document]] = import_module(f"gozideh.readers.{name}").read
    return read
