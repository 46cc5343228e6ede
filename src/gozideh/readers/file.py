"""What a reader is given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from gozideh import limits
from gozideh.errors import LimitError
from gozideh.readers.decoding import decode

Warn = Callable[[str], None]


@dataclass
class File:
    """A file's bytes, and how the user wants them read. `warn` reports what is left out."""

    data: bytes
    name: str
    encoding: str | None
    text_column: str | None
    warn: Warn

    @cached_property
    def text(self) -> str:
        check_size(len(self.data), limits.TEXT_BYTES)
        return decode(self.data, self.encoding)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise LimitError(
            f"over the limit of {limit // 10**6} MB: "
            "split it, or give `gozideh batch` one document a line"
        )


def join_blocks(blocks: Iterable[str]) -> str:
    """Paragraphs, headings and list items as one text, with a blank line between them."""
    return "\n\n".join(filter(None, map(str.strip, blocks)))


def some_of(places: list[str]) -> str:
    """The first few of `places`, for a one-line message."""
    rest = len(places) - 5
    return ", ".join(places[:5]) + (f" and {rest} more" if rest > 0 else "")
