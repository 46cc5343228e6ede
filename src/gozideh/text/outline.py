"""A document as passages to split into sentences, each with its place in the document."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gozideh.core.document import Block, BlockKind, Document
from gozideh.core.summary import tidy
from gozideh.lang import Language
from gozideh.text.blocks import infer_blocks
from gozideh.text.lines import lines_of
from gozideh.text.punctuation import is_finished
from gozideh.text.sentences import split
from gozideh.text.words import WORDLIKE

PROSE: Collection[BlockKind] = frozenset(("paragraph", "heading", "item"))
"""What a summary is made of. A table's row that is a sentence counts as an item."""
CONTENT: Collection[BlockKind] = frozenset((*PROSE, "row", "code", "note", "quote"))
"""What may answer a query, or make up a count of sentences."""


class Place(NamedTuple):
    """Where a sentence stands."""

    kind: BlockKind = "paragraph"
    page: int | None = None
    section: str | None = None
    speaker: str | None = None


class Passage(NamedTuple):
    start: int
    end: int
    place: Place

    def sentences(self, text: str, language: Language) -> list[tuple[int, int, int]]:
        """As `split` gives them, from the passage's start. Each line of code is one."""
        own = text[self.start : self.end]
        if self.place.kind == "code":
            lines = (line for line in lines_of(own) if WORDLIKE.search(line[2]))
            return [
                (start, end, 0) for start, end, _ in lines if not own.startswith(_FENCES, start)
            ]
        return split(own, language)


_FENCES = "```", "~~~"
_PLAIN = Place()


def passages(document: Document, language: Language) -> list[Passage]:
    """Each block, and each stretch of text between two."""
    text = document.text
    blocks = document.blocks or infer_blocks(text, language)
    return list(_passages(text, blocks)) if blocks else [Passage(0, len(text), _PLAIN)]


def of_kinds(text: str, whole: list[Passage], kinds: Collection[BlockKind]) -> list[Passage]:
    """The passages of these kinds. A document that has no more than headings there gives more."""
    for wanted in (kinds, CONTENT):
        kept = [passage for passage in whole if passage.place.kind in wanted]
        worded = (place.kind for start, end, place in kept if WORDLIKE.search(text, start, end))
        if len(kept) == len(whole) or any(kind != "heading" for kind in worded):
            return kept
    return kept if any(WORDLIKE.search(text, start, end) for start, end, _ in kept) else whole


def _passages(text: str, blocks: Collection[Block]) -> Iterator[Passage]:
    section, done = None, 0
    for block in (*blocks, Block("paragraph", len(text), len(text))):
        if block.start > done and not text[done : block.start].isspace():
            yield Passage(done, block.start, Place(section=section))
        kind, done = block.kind, block.end
        if kind == "heading":
            section = tidy(text[block.start : done]) or section
        elif kind == "row" and not block.level and _is_sentence(text[block.start : done]):
            kind = "item"
        if block.start < done:
            yield Passage(block.start, done, Place(kind, block.page, section, block.speaker))


def _is_sentence(row: str) -> bool:
    return is_finished(row) and len(row.split()) > 6
