"""Reference lists, in a document of any format."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from gozideh.core.document import Block
from gozideh.lang import in_any_language
from gozideh.text.folding import fold

_WORDS = re.compile(r"[^\W\d_]{2,}|و")
_CITATION_SIGN = re.compile(
    r"(?<!\d)(?:1[3-9]|20|۱[۳۴۹]|۲۰)\d\d(?!\d)|https?://|www\.|\bdoi\b|^\[\d+\]|\bpp?\. ?\d", re.M
)
_LONGEST_HEADING, _MOST_WORDS = 40, 4
_LONGEST_ENTRY = 400
"""In characters. A list of entries has a year, a link or a number at least this often."""
_TEXT = ("paragraph", "item", "heading")


def is_reference_heading(heading: str) -> bool:
    if len(heading) > _LONGEST_HEADING or heading.count(" ") > _MOST_WORDS:
        return False
    return " ".join(_WORDS.findall(fold(heading))) in _headings()


@cache
def _headings() -> frozenset[str]:
    return frozenset(in_any_language("reference_headings"))


def mark_references(text: str, blocks: Sequence[Block]) -> list[Block]:
    """The same blocks, with the entries under a heading such as "References" as references.

    The heading alone proves nothing: a manual has prose under it.
    """
    marked = list(blocks)
    for number, block in enumerate(blocks):
        if block.kind == "heading" and is_reference_heading(text[block.start : block.end]):
            for entry in _entries(text, blocks, number):
                marked[entry] = replace(blocks[entry], kind="reference", level=0)
    return marked


def _entries(text: str, blocks: Sequence[Block], heading: int) -> list[int]:
    """The blocks from a heading to the last citation under it, if half of them are citations."""
    under: list[int] = []
    citations = count = 0
    for number in range(heading + 1, len(blocks)):
        block = blocks[number]
        if block.kind not in _TEXT:
            continue
        words = text[block.start : block.end]
        if len(words) <= _LONGEST_ENTRY * len(_CITATION_SIGN.findall(words)):
            citations, count = citations + 1, len(under) + 1
        elif (
            block.kind == "heading"
            and (block.level <= blocks[heading].level or is_reference_heading(words))
        ) or len(words) > _LONGEST_ENTRY:
            break
        under.append(number)
    if 2 * citations < count or not count:
        return []
    # The last entries may have no year, and are still the list's own items.
    while count < len(under) and blocks[under[count]].kind == "item":
        count += 1
    return under[:count]
