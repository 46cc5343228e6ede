"""A text, and what is known about it."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from types import UnionType

from gozideh import limits
from gozideh.errors import InputError, LimitError

DocumentId = str | int
_TEXT, _DATE = str | None, str | datetime.date | None


@dataclass(frozen=True, slots=True)
class Document:
    """A text to summarise. `date` is a date, or a Gregorian or Jalali one written out."""

    text: str
    id: DocumentId | None = None
    title: str | None = None
    date: str | datetime.date | None = None
    source: str | None = None
    keywords: Sequence[str] = ()

    def __post_init__(self) -> None:
        _expect("text", self.text, str, "a string")
        _expect("title", self.title, _TEXT, "a string")
        _expect("source", self.source, _TEXT, "a string")
        _expect("date", self.date, _DATE, "a string or a date")
        if self.keywords != ():
            given = self.keywords
            many = isinstance(given, Iterable) and not isinstance(given, str)
            keywords = tuple(given) if many else (given,)
            for keyword in keywords:
                _expect("keywords", keyword, str, "strings")
            object.__setattr__(self, "keywords", keywords)


Texts = str | Document | Iterable[str | Document]


def as_documents(texts: Texts) -> tuple[Document, ...]:
    """What a caller passed, as documents whose total size is within the limit."""
    items = (texts,) if isinstance(texts, str | Document) else texts
    if isinstance(items, bytes | dict) or not isinstance(items, Iterable):
        raise InputError(f"expected text, a Document or a list of them, not {type(texts).__name__}")
    documents = tuple(item if isinstance(item, Document) else Document(item) for item in items)
    _check_size(documents)
    return documents


def ids_of(documents: Sequence[Document]) -> list[DocumentId]:
    """How each document is cited: by its id, else by its index."""
    return [index if doc.id is None else doc.id for index, doc in enumerate(documents)]


def _expect(field: str, value: object, kinds: type | UnionType, wanted: str) -> None:
    if not isinstance(value, kinds):
        raise InputError(f"a document's {field} must be {wanted}, not {type(value).__name__}")


def _check_size(documents: Sequence[Document]) -> None:
    size = sum(len(document.text) for document in documents)
    # A character is 1 to 4 bytes, so only a text near the limit needs encoding.
    if size <= limits.TEXT_BYTES < 4 * size:
        size = sum(len(document.text.encode(errors="replace")) for document in documents)
    if size > limits.TEXT_BYTES:
        raise LimitError(
            f"the text is over the limit of {limits.TEXT_BYTES // 10**6} MB a call: "
            "summarise it in parts, or one document a line with `gozideh batch`"
        )
