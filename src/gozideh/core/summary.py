"""What a call returns. Results are immutable."""

from dataclasses import dataclass

from gozideh.core.document import DocumentId

Reason = bool | int | float | str | tuple[int, ...] | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Sentence:
    """A span of a document: `text` is exactly `document.text[start:end]`."""

    text: str
    document: DocumentId
    """The document's id; without one, its file's path, else its index in the list."""
    start: int
    end: int
    score: float = 0.0
    """The method's own measure: comparable within one summary only."""
    partial: bool = False
    """True for the opening of a sentence that did not fit whole."""
    reasons: tuple[tuple[str, Reason], ...] = ()
    """With `explain=True`, why it was chosen, as named values: see `dict(sentence.reasons)`."""
    index: int = 0
    """Its document's place in the input."""
    page: int | None = None
    section: str | None = None
    """The text of the heading that it stands under."""
    speaker: str | None = None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Summary:
    """The chosen sentences, in reading order."""

    sentences: tuple[Sentence, ...]
    matched: bool | None = None
    """False if nothing is about the query, so that the summary is general. None with no query."""
    query_ignored: bool = False
    """True if there is a query, and the method takes no notice of one."""

    @property
    def text(self) -> str:
        """The sentences, white space tidied, joined by one space. A new speaker is named."""
        parts, last = [], None
        for sentence in self.sentences:
            if sentence.speaker and sentence.speaker != last:
                parts.append(speaker_label(sentence.speaker))
            parts.append(sentence.text)
            last = sentence.speaker
        return tidy(" ".join(parts))

    def __str__(self) -> str:
        return self.text


def speaker_label(speaker: str) -> str:
    return f"{speaker}:"


def tidy(text: str) -> str:
    """Each run of white space as one space."""
    return " ".join(text.split())
