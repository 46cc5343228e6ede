"""The structure of plain text: fenced code, speakers' turns, headings, items and references."""

import re
from collections.abc import Sequence

from gozideh.core.document import Block
from gozideh.lang import Language, detect
from gozideh.text.lines import ITEM, Line, is_wrapped, lines_of
from gozideh.text.punctuation import PAUSES, is_finished
from gozideh.text.references import is_reference_heading, mark_references
from gozideh.text.turns import find_turns

_FENCE = re.compile(r"(`{3,}|~{3,})[ \t]*[\w+#.-]*(?: +\S+=\S+)*")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_HASHES = re.compile(r"(#{1,6}) +(?=\S)")
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:[.٫-]\d{1,2})*(?=[.)-]? )")
_PARAGRAPH = re.compile(r"\S(?:.++|\n(?![^\S\n]*+\n))*+")
_LONGEST_HEADING, _MOST_HEADING_WORDS = 100, 12
_STACKED_HEADINGS = 3
_FULL_LINE = 65
"""In characters: a line this long is prose, even where wrapping leaves it with no stop."""


def infer_blocks(text: str, language: Language | None = None) -> list[Block]:
    """The blocks of a text that came with none. What lies between them is paragraphs."""
    lines = lines_of(text)
    if len(lines) < 2:
        return []
    language = language or detect(text)
    code, lines = _fenced_code(lines) if "```" in text or "~~~" in text else ([], lines)
    blocks = find_turns(lines, code, language) or _headings_and_items(text, lines, language)
    blocks = sorted(code + blocks, key=lambda block: block.start) if code else blocks
    if any(b.kind == "heading" and is_reference_heading(text[b.start : b.end]) for b in blocks):
        return mark_references(text, with_paragraphs(text, blocks))
    return blocks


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


def _fenced_code(lines: list[Line]) -> tuple[list[Block], list[Line]]:
    """The code, with its fences, and the other lines. A fence that never closes is just a line."""
    code: list[Block] = []
    others: list[Line] = []
    fence, opened = "", 0
    for line in lines:
        others.append(line)
        _, end, words = line
        if not fence:
            if opening := _FENCE.fullmatch(words):
                fence, opened = opening[1], len(others) - 1
        elif words.startswith(fence) and not words.strip(fence[0]):
            code.append(Block("code", others[opened][0], end))
            del others[opened:]
            fence = ""
    return code, others


def _headings_and_items(text: str, lines: list[Line], language: Language) -> list[Block]:
    def wraps(number: int) -> bool:
        """Whether a line goes on in the next."""
        return 0 <= number < len(lines) - 1 and is_wrapped(
            text, lines[number][1], lines[number + 1][0], language
        )

    blocks: list[Block] = []
    for number, (start, end, words) in enumerate(lines):
        is_item = ITEM.match(words)
        if not is_item and (len(words) > _LONGEST_HEADING or words[-1] == "."):
            continue
        if blocks and start < blocks[-1].end:
            continue
        if hashes := _HASHES.match(words):
            blocks.append(Block("heading", start + hashes.end(), end, len(hashes[1])))
        elif (level := _heading_level(lines, number)) and not (wraps(number) or wraps(number - 1)):
            blocks.append(Block("heading", start, end, level))
        elif is_item:
            while wraps(number):
                number += 1
            blocks.append(Block("item", start, lines[number][1], 1))
    return blocks


def _heading_level(lines: list[Line], number: int) -> int:
    """A heading is a short line with no stop, which prose follows. 0 for any other line."""
    words = lines[number][2]
    below = [line[2] for line in lines[number + 1 : number + 1 + _STACKED_HEADINGS]]
    if not below or len(words) > _LONGEST_HEADING or not any(map(str.isalpha, words)):
        return 0
    if _UNDERLINE.fullmatch(below[0]) and lines[number + 1][0] - lines[number][1] <= 2:
        return 1 if below[0][0] == "=" else 2
    if is_reference_heading(words):
        return 1
    if is_finished(words) or words[-1] in PAUSES or len(words.split()) > _MOST_HEADING_WORDS:
        return 0
    section = _SECTION_NUMBER.match(words)
    if ITEM.match(words):
        # "2. Methods" stands alone, where an item has others beside it.
        neighbours = [below[0], *([lines[number - 1][2]] if number else [])]
        if not section or any(map(ITEM.match, neighbours)):
            return 0
    if not any(len(line) >= _FULL_LINE or is_finished(line) for line in below):
        return 0
    return len(re.findall(r"\d+", section[0])) if section else 1
