"""What `compress` returns. Results are immutable."""

from dataclasses import dataclass, field
from typing import Any

from gozideh.core.document import DocumentId


@dataclass(frozen=True, slots=True)
class Excerpt:
    """What is kept of one document."""

    document: DocumentId
    """The document's id; without one, its file's path, else its index in the list."""
    index: int
    """The document's place in the input."""
    metadata: Any = field(hash=False)
    """The document's own, untouched."""
    spans: tuple[tuple[int, int], ...]
    """The start and the end of each stretch that is kept, in order."""
    text: str
    """The stretches as they are written, with "…" where text between two is left out."""
    partial: bool = False
    """True if a sentence is cut short. "…" follows it."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Context:
    """Text for a program to read."""

    text: str
    """The excerpts with a blank line between them, each under a label if there were several."""
    excerpts: tuple[Excerpt, ...]
    """One for each document of which anything is kept, in the order of the input."""
    matched: bool | None = None
    """False if nothing is about the query, so that there are no excerpts. None with no query."""

    def __str__(self) -> str:
        return self.text
