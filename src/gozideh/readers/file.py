"""What a reader is given, and what readers share."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from gozideh.core import limits
from gozideh.core.errors import GozidehError, InputError, LimitError
from gozideh.core.options import ReadOptions
from gozideh.readers.decoding import decode

Warn = Callable[[str], None]
ColumnsUsed = dict[str, list[str]]
"""For each field of a document, the columns from which it was read."""

_FENCE = re.compile(r"\s*+```\w*+(?=\r?\n)")


@dataclass
class File:
    """A file's bytes, and how the user wants them read. `warn` reports what is left out."""

    data: bytes
    name: str
    options: ReadOptions
    warn: Warn
    charset: str | None = None
    """The encoding that a server declared."""
    columns: dict[str, ColumnsUsed] = field(default_factory=dict)
    """What a reader of records chose: under "", or under each sheet's name."""

    @cached_property
    def text(self) -> str:
        check_size(len(self.data), limits.TEXT_BYTES, "the text")
        return decode(self.data, self.options.encoding, self.charset)


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise LimitError(
            f"{what} is over the limit of {limit // 10**6} MB: "
            "split it, or give `gozideh batch` one document a line"
        )


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts a file's name or a line's number before any message about bad input."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}" if place else str(error)) from None


@contextmanager
def parsing(kind: str) -> Iterator[None]:
    """Parsers of binary formats fail on a damaged file with errors of every type."""
    try:
        yield
    except (GozidehError, MemoryError, Warning):
        raise
    except Exception as error:
        raise InputError(f"this {kind} file is damaged: save or download it again") from error


def some_of(places: list[str]) -> str:
    """The first few of `places`, for a one-line message."""
    rest = len(places) - 8
    shown = ", ".join(place if len(place) <= 40 else place[:39] + "…" for place in places[:8])
    return shown + (f" and {rest} more" if rest > 0 else "")


def unfenced(text: str) -> str:
    """Data that was copied from a chat or a manual, less the ``` lines around it."""
    opening, end = _FENCE.match(text), text.rstrip()
    return end[opening.end() : -3] if opening and end.endswith("\n```") else text


def is_prose(cell: str) -> bool:
    """Whether a table's cell holds sentences, as opposed to a label or a figure."""
    words = len(cell.split(maxsplit=12))
    return words > 12 or (words > 3 and cell.rstrip(" \"'”»").endswith((".", "!", "?", "؟")))
