"""The structure of plain text: fenced code, speakers' turns, headings, items and references."""

import re
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from gozideh.core.document import Block
from gozideh.lang import Language, detect
from gozideh.text.lines import ITEM, check_lines, lines_of, outside
from gozideh.text.punctuation import PAUSES, is_finished
from gozideh.text.references import is_reference_heading, mark_references
from gozideh.text.sentences import Span, split_blocks
from gozideh.text.turns import find_turns

_FENCE = re.compile(r"(`{3,}|~{3,})[ \t]*[\w+#.-]*(?: +\S+=\S+)*")
_UNDERLINE = re.compile(r" *\r?\n(={3,}|-{3,}) *(?![^\r\n])")
_HASHES = re.compile(r"(#{1,6}) +(?=\S)")
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:[.٫-]\d{1,2})*(?=[.)-]? )")
_PARAGRAPH = re.compile(r"\S(?:.++|\n(?![^\S\n]*+\n))*+")
_HEADING = re.compile(r"(?=.*[^\W\d_])(?![a-z,;\"“]).*(?<![-–—])(?<![-–—]\W)")
"""One line with a letter, which neither goes on from another nor is broken off."""
_start = attrgetter("start")
_LONGEST_HEADING, _MOST_HEADING_WORDS = 100, 12
_STACKED_HEADINGS = 3
_FULL_LINE = 65
"""In characters: a line this long is prose, even where wrapping leaves it with no stop."""


class Structure(NamedTuple):
    blocks: Sequence[Block]
    """What lies between them is paragraphs."""
    sentences: list[Span]


def infer_blocks(text: str) -> list[Block]:
    return list(infer_structure(text, detect(text)).blocks)


def infer_structure(text: str, language: Language) -> Structure:
    """Blocks and sentences are found together: a sentence shows where a line is only wrapped."""
    check_lines(text)
    # One character is found many times faster than three.
    fenced = ("`" in text and "```" in text) or ("~" in text and "~~~" in text)
    code = _fenced_code(text) if fenced else []
    sentences = split_blocks(text, code, language)
    # A transcript has a colon for at least every other paragraph, and news seldom has.
    paragraphs = sentences[-1][2] if sentences else 0
    if 2 * text.count(":") > paragraphs and (turns := find_turns(text, code, language)):
        blocks = sorted(code + turns, key=_start)
        return Structure(blocks, split_blocks(text, blocks, language))
    found = _headings_and_items(text, outside(code, sentences))
    blocks = sorted(code + found, key=_start) if code else found
    if any(b.kind == "heading" and is_reference_heading(text[b.start : b.end]) for b in found):
        blocks = mark_references(text, with_paragraphs(text, blocks))
    return Structure(blocks, sentences)


def with_paragraphs(text: str, blocks: Sequence[Block]) -> list[Block]:
    """The blocks, and a paragraph for each passage that lies between them."""
    whole: list[Block] = []
    start = 0
    for block in (*blocks, Block("paragraph", len(text), len(text))):
        for match in _PARAGRAPH.finditer(text, start, block.start):
            whole.append(Block("paragraph", match.start(), match.start() + len(match[0].rstrip())))
        whole.append(block)
        start = block.end
    return whole[:-1]


def _fenced_code(text: str) -> list[Block]:
    """With its fences. One that never closes is just a line."""
    code: list[Block] = []
    fence, opened = "", 0
    for start, end, words in lines_of(text):
        if not fence:
            if opening := _FENCE.fullmatch(words):
                fence, opened = opening[1], start
        elif words.startswith(fence) and not words.strip(fence[0]):
            code.append(Block("code", opened, end))
            fence = ""
    return code


def _headings_and_items(text: str, sentences: list[Span]) -> list[Block]:
    """A line here is the sentences of one paragraph, however they are wrapped."""
    ends = {paragraph: end for _, end, paragraph in sentences}
    starts = {paragraph: start for start, _, paragraph in reversed(sentences)}
    lines = [(starts[paragraph], end) for paragraph, end in ends.items()]
    blocks: list[Block] = []
    for number, (start, end) in enumerate(lines if len(lines) > 1 else ()):
        item = ITEM.match(text, start)
        if not item and text[end - 1] == ".":
            continue
        may_head = end - start <= _LONGEST_HEADING and text[end - 1] != "."
        if item and (hashes := _HASHES.match(text, start)):
            blocks.append(Block("heading", start, end, len(hashes[1])))
        elif may_head and (level := _heading_level(text, lines, number)):
            blocks.append(Block("heading", start, end, level))
        elif item:
            blocks.append(Block("item", start, end, 1))
    return blocks


def _heading_level(text: str, lines: list[tuple[int, int]], number: int) -> int:
    """A heading is a short line with no stop, which prose follows. 0 for any other line."""
    start, end = lines[number]
    words, below = text[start:end], lines[number + 1 : number + 1 + _STACKED_HEADINGS]
    if not below or not _HEADING.fullmatch(words):
        return 0
    if underline := _UNDERLINE.match(text, end):
        return 1 if underline[1][0] == "=" else 2
    if is_reference_heading(words):
        return 1
    if words[-1] in PAUSES or words.count(" ") >= _MOST_HEADING_WORDS or is_finished(words):
        return 0
    if text[below[0][0]].islower() or text[below[0][0]] in PAUSES:
        return 0
    section = _SECTION_NUMBER.match(words)
    if ITEM.match(words):
        # "2. Methods" stands alone, where an item has others beside it.
        neighbours = below[0], *lines[max(number - 1, 0) : number]
        if not section or any(ITEM.match(text, first) for first, _ in neighbours):
            return 0
    for first, last in below:
        if last - first >= _FULL_LINE or is_finished(text[first:last]):
            return len(re.findall(r"\d+", section[0])) if section else 1
    return 0
