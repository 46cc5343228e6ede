"""A text, and what is known about it."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from types import UnionType
from typing import Any, Literal, get_args

from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError
from gozideh.core.records import Record, Table, fields_of, is_missing, is_record, rows_of

DocumentId = str | int
_TEXT, _DATE = str | None, str | datetime.date | None

BlockKind = Literal[
    "paragraph",
    "heading",
    "item",
    "row",
    "code",
    "caption",
    "note",
    "reference",
    "quote",
    "furniture",
]
"""`quote` is quoted mail. `furniture` is contents lines, bylines, footers and adverts."""

BLOCK_KINDS: tuple[BlockKind, ...] = get_args(BlockKind)


@dataclass(frozen=True, slots=True)
class Block:
    """A span of a document's text, and what it is. No sentence crosses a block's edge."""

    kind: BlockKind
    start: int
    end: int
    level: int = 0
    """The depth of a heading or an item, from 1. A table's header is a row of level 1."""
    page: int | None = None
    """From 1."""
    speaker: str | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """A text to summarise. `date` is a date, or a Gregorian or Jalali one written out."""

    text: str
    id: DocumentId | None = None
    title: str | None = None
    date: str | datetime.date | None = None
    source: str | None = None
    keywords: Sequence[str] = ()
    blocks: Sequence[Block] = ()
    """In order, and not overlapping. Text outside them counts as paragraphs. With none, they are
    inferred from the text."""
    metadata: Any = field(default=None, hash=False)
    """The caller's own, which is passed through untouched."""

    def __post_init__(self) -> None:
        _expect("text", self.text, str, "a string")
        for name in "id", "title", "source", "date":
            value = getattr(self, name)
            if not isinstance(value, _TEXT) and is_missing(value):
                object.__setattr__(self, name, None)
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
        if self.blocks != ():
            object.__setattr__(self, "blocks", _checked(self.blocks, len(self.text)))


Text = str | Document | Record
Texts = Text | Iterable[Text] | Table


def as_documents(texts: Texts) -> tuple[Document, ...]:
    """What a caller passed, as documents whose total size is within the limit."""
    items = (texts,) if is_one(texts) else rows_of(texts)
    if isinstance(items, bytes) or not isinstance(items, Iterable):
        raise InputError(f"expected text, a Document or a list of them, not {type(texts).__name__}")
    documents = tuple(map(_as_document, items))
    _check_size(documents)
    return documents


def is_one(texts: object) -> bool:
    """Whether it stands for one document, and not for several."""
    return isinstance(texts, str | Document) or (type(texts) is not list and is_record(texts))


def _as_document(item: Any) -> Document:
    if isinstance(item, Document):
        return item
    if not isinstance(item, str) and is_record(item):
        return Document(**fields_of(item))
    # An empty cell of a column keeps its place.
    return Document("" if item is not None and is_missing(item) else item)


def ids_of(documents: Sequence[Document]) -> list[DocumentId]:
    """How each document is cited: by its id, else by its index."""
    return [index if doc.id is None else doc.id for index, doc in enumerate(documents)]


def check_count(count: int) -> None:
    """Refuse too many sentences, blocks or lines. Call it as they are found."""
    if count > limits.SENTENCES:
        raise LimitError(
            f"the text is over the limit of {limits.SENTENCES:,} sentences or lines a call: "
            "summarise it in parts, or one document a line with `gozideh batch`"
        )


def _checked(given: object, length: int) -> tuple[Block, ...]:
    blocks = tuple(given) if isinstance(given, Iterable) else (given,)
    end = 0
    for block in blocks:
        if not isinstance(block, Block):
            raise InputError(f"a document's blocks must be Blocks, not {type(block).__name__}")
        if block.kind not in BLOCK_KINDS:
            kinds = ", ".join(BLOCK_KINDS)
            raise InputError(f"a block's kind must be one of {kinds}, not {block.kind!r}")
        numbers = block.start, block.end, block.level, block.page or 0
        if not all(hasattr(number, "__index__") for number in numbers):
            raise InputError("a block's start, end, level and page must be whole numbers")
        if not end <= block.start <= block.end <= length:
            raise InputError(
                "blocks must lie in the text, in order and not overlapping: "
                f"see the one from {block.start} to {block.end}"
            )
        _expect("speakers", block.speaker, _TEXT, "strings")
        end = block.end
    return blocks


def _expect(name: str, value: object, kinds: type | UnionType, wanted: str) -> None:
    if not isinstance(value, kinds):
        raise InputError(f"a document's {name} must be {wanted}, not {type(value).__name__}")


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
