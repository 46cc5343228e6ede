"""A document's sentences, each with its place in the document."""

from bisect import bisect_left
from collections.abc import Collection
from itertools import compress
from typing import NamedTuple

from gozideh.core.document import BlockKind, Document
from gozideh.core.summary import tidy
from gozideh.lang import Language
from gozideh.text.blocks import infer_structure
from gozideh.text.punctuation import is_finished
from gozideh.text.sentences import Span, split_blocks

PROSE: Collection[BlockKind] = frozenset(("paragraph", "heading", "item"))
"""What a summary is made of. A table's row that is a sentence counts as an item."""
CONTENT: Collection[BlockKind] = frozenset((*PROSE, "row", "code", "note"))
"""What may answer a query, or make up a count of sentences."""


class Place(NamedTuple):
    """Where a sentence stands."""

    kind: BlockKind = "paragraph"
    page: int | None = None
    section: str | None = None
    speaker: str | None = None


_PLAIN = Place()


class Outline(NamedTuple):
    spans: list[Span]
    places: list[Place]

    def of_kinds(self, kinds: Collection[BlockKind]) -> "Outline":
        """The sentences in these kinds of block; in more kinds, if those are only headings."""
        present = {place.kind for place in self.places}
        if present <= {"paragraph", "item"}:
            return self
        wanted = present.intersection(kinds)
        if wanted <= {"heading"}:
            wanted = present.intersection(CONTENT) or present
        if wanted == present:
            return self
        kept = [place.kind in wanted for place in self.places]
        return Outline(list(compress(self.spans, kept)), list(compress(self.places, kept)))


def outline(document: Document, language: Language) -> Outline:
    text, blocks = document.text, document.blocks
    if blocks:
        spans = split_blocks(text, blocks, language)
    else:
        blocks, spans = infer_structure(text, language)
    places: list[Place] = []
    between = _PLAIN
    for block in blocks:
        places += [between] * (bisect_left(spans, (block.start,), len(places)) - len(places))
        kind = block.kind
        if kind == "heading":
            between = Place(section=tidy(text[block.start : block.end]).lstrip("# ") or None)
        elif kind == "row" and not block.level and _is_sentence(text[block.start : block.end]):
            kind = "item"
        place = Place(kind, block.page, between.section, block.speaker)
        places += [place] * (bisect_left(spans, (block.end,), len(places)) - len(places))
    return Outline(spans, places + [between] * (len(spans) - len(places)))


def _is_sentence(row: str) -> bool:
    return is_finished(row) and len(row.split()) > 6
