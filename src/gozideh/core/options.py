"""Options that travel together from an interface to the code that obeys them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How the user wants files read. What is None is worked out from each file."""

    encoding: str | None = None
    text_column: str | None = None
    """The column or field that holds the text."""


DEFAULT_READING = ReadOptions()
