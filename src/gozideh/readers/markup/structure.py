"""What markup leaves unsaid: the captions, contents lines and headings that were only typed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from gozideh.core.document import Block
from gozideh.lang.facts import in_every_language
from gozideh.readers.layout import Part, lay_out
from gozideh.text.blocks import infer_blocks, with_paragraphs
from gozideh.text.folding import fold
from gozideh.text.punctuation import is_finished
from gozideh.text.references import mark_references

_NUMBERED = re.compile(
    r"([^\W\d]{3,12})\.? ?(?:شماره )?\(?[A-Z]?\d++(?:[-.٫–]\d++)*+\)?(?P<mark> ?[-:.–—|])?\s"
)
_WORD = re.compile(r"\w+")
_CONTENTS_LINE = re.compile(r"(?:(?:[.…_·] ?){4}|……) ?(?:\d{1,4}|[ivxlc]{1,6}|[^\W\d])$")
LONGEST_HEADING = 250
"""In characters. Writers give a heading's style to whole paragraphs, for its look."""
_LONGEST_CAPTION = 600


def structured(parts: Sequence[Part]) -> tuple[str, tuple[Block, ...]]:
    """As `lay_out`, but paragraphs are looked into as plain text is."""
    parts = [_corrected(part) for part in _with_drop_caps_joined(parts)]
    if all(part.kind == "furniture" for part in parts):
        parts = [Part("paragraph", part.text) for part in parts]
    text, blocks = lay_out(parts)
    return text, tuple(mark_references(text, [*_refined(text, blocks)]))


def _with_drop_caps_joined(parts: Sequence[Part]) -> list[Part]:
    """A capital that stands alone before a small letter is the start of the next paragraph."""
    joined: list[Part] = []
    words: Counter[str] = Counter()
    for part in parts:
        capital = joined[-1].text if joined and joined[-1].kind == "paragraph" else ""
        if len(capital) == 1 and capital.isupper() and part.text[:1].islower():
            words = words or Counter(_WORD.findall(" ".join(each.text for each in parts).lower()))
            rest = "".join(_WORD.findall(part.text)[:1])
            # "A" and "man" are two words, and "A" and "fter" are one.
            is_word = capital in "AI" and words[rest] > 1 and not words[capital.lower() + rest]
            joined[-1] = part._replace(text=capital + " " * is_word + part.text)
        else:
            joined.append(part)
    return joined


def _corrected(part: Part) -> Part:
    if part.kind not in ("paragraph", "heading", "item"):
        return part
    if _CONTENTS_LINE.search(part.text[-20:]) and len(part.text) <= LONGEST_HEADING:
        return Part("furniture", part.text)
    if _is_caption(part.text):
        return Part("caption", part.text)
    # In Markdown, a rule straight under a sentence makes it a heading.
    is_sentence = part.level > 1 and part.text.endswith(".") and len(part.text.split()) > 3
    if part.kind == "heading" and (is_sentence or len(part.text) > LONGEST_HEADING):
        return Part("paragraph", part.text)
    return part


def _is_caption(text: str) -> bool:
    """As "Table 2: Costs" and "Table 2 Costs" are, and "Table 2 shows the costs." is not."""
    opening = _NUMBERED.match(text)
    if not opening or len(text) > _LONGEST_CAPTION or fold(opening[1]) not in _caption_labels():
        return False
    return bool(opening["mark"]) or not (is_finished(text) or text.endswith(":"))


@cache
def _caption_labels() -> frozenset[str]:
    tables = in_every_language("layout")
    return frozenset(fold(word) for table in tables for word in table["figures"] + table["tables"])


def _refined(text: str, stated: Sequence[Block]) -> Iterator[Block]:
    """The stated blocks, with the headings, items and turns that were typed as paragraphs."""
    inferred = with_paragraphs(text, infer_blocks(text))
    depth = first = 0
    for block in stated:
        while first < len(inferred) and inferred[first].end <= block.start:
            first += 1
        if block.kind != "paragraph":
            depth = block.level if block.kind == "heading" else depth
            yield replace(block, level=1) if block.kind == "heading" and not depth else block
            continue
        for number in range(first, len(inferred)):
            found = inferred[number]
            if found.start >= block.end:
                break
            start, end = max(found.start, block.start), min(found.end, block.end)
            level = found.level + depth if found.kind == "heading" else found.level
            yield Block(found.kind, start, end, level, block.page, found.speaker)
