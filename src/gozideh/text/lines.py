"""Whether a line break ends a sentence, or only wraps it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

from gozideh.core import limits
from gozideh.core.document import Block, check_count
from gozideh.lang import Language
from gozideh.text.folding import last_word
from gozideh.text.punctuation import BREAKS, STOPS, is_finished
from gozideh.text.words import ends_clause

_PARAGRAPH_BREAK = re.compile(
    r"[\f\x1c-\x1e\u2029]|(?:\r\n?+|[\n\v\x85\u2028]).*?[\n\r\v\x85\u2028]"
)
ITEM = re.compile(
    r"[-*+•·▪●–—_] |[•▪●]|#+ |\(?(?:\d{1,3}|[^\W\d_])(?:[.)] | ?[-_] )|\d{1,2}[-_)]\D"
)
_LINE = re.compile(rf"\S[^{BREAKS}]*+")
_INNER_STOP = re.compile(rf"[{STOPS}](?<=[^\W\d]{{3}}.) \w")

_NARROWEST, _WIDEST = 25, 135
"""The widths, in characters, to which people wrap text."""
_NEARBY = 4 * _WIDEST


Line = tuple[int, int, str]
"""A line's start, end and text, without the space around it."""
_Span = TypeVar("_Span", bound=tuple[int, int, object])


def check_lines(text: str) -> None:
    """Refuse far too many lines before any work is done on each."""
    if len(text) > 2 * limits.SENTENCES:
        check_count(sum(1 for _ in islice(_LINE.finditer(text), limits.SENTENCES + 1)))


def lines_of(text: str) -> list[Line]:
    """The lines that have text."""
    lines: list[Line] = []
    start = 0
    for line in text.splitlines(keepends=True):
        if words := line.strip():
            first = start + line.find(words[0])
            lines.append((first, first + len(words), words))
        start += len(line)
    return lines


def outside(blocks: Sequence[Block], spans: list[_Span]) -> list[_Span]:
    """The lines or sentences that start in none of the blocks."""
    edges = [edge for block in blocks for edge in (block.start, block.end)]
    return [span for span in spans if bisect_right(edges, span[0]) % 2 == 0] if edges else spans


def is_wrapped(text: str, at: int, following: int, language: Language) -> bool:
    """Whether the line that ends at `at` goes on in the one that starts at `following`."""
    if _PARAGRAPH_BREAK.search(text, at, following) or ITEM.match(text, following):
        return False
    above = _until_blank(text[max(at - _NEARBY, 0) : at].splitlines()[::-1])
    below = _until_blank(text[following : following + _NEARBY].splitlines())
    if not above or not below or above[0].startswith("# "):
        return False
    line, next_line = above[0], below[0]
    if _runs_on(line, next_line, language):
        return True
    lines = above[::-1] + below
    width = max(map(len, lines))
    # A wrapped line is full: the next word would not have fitted on it.
    if width > _WIDEST or len(line) + len(next_line.split()[0]) + 1 < max(0.8 * width, _NARROWEST):
        return False
    if _INNER_STOP.search(line) or any(map(_runs_on, lines, lines[1:], [language] * len(lines))):
        return True
    # Headlines and list items also fill their lines, but they have no stops and look complete.
    if not any(_is_complete(other) or _INNER_STOP.search(other) for other in below):
        return False
    if next_line[0].isupper() and not line.isupper():
        return len(line) >= 55 and not line.istitle()
    return not ends_clause(line, language) and (
        len(line) >= 55 or line.isupper() == next_line.isupper()
    )


def _is_complete(line: str) -> bool:
    return line[-1] == ":" or is_finished(line)


def _until_blank(lines: list[str]) -> list[str]:
    stripped = list(map(str.strip, lines[:4]))
    return stripped[: stripped.index("")] if "" in stripped else stripped


def _runs_on(line: str, next_line: str, language: Language) -> bool:
    """Whether the words on each side of a break show that one sentence crosses it."""
    if ITEM.match(next_line):
        return False
    last = last_word(line)
    if line[-1] in ",،" or last in language.sets["unfinished"]:
        return True
    if line[-1] == "." and last[:-1] in language.sets["titles"]:
        return True
    # A small letter says nothing in text that has no capitals at all.
    return next_line[0].islower() and not line.islower() and not _is_complete(line)
