"""A document's lines as one text, with its blocks and its title."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from gozideh.core.document import Block, Document
from gozideh.lang import detect
from gozideh.readers.layout import CELL_SEPARATOR, Part, lay_out
from gozideh.readers.pdf.blocks.drop_caps import with_drop_caps_joined
from gozideh.readers.pdf.blocks.flow import rejoined
from gozideh.readers.pdf.blocks.grids import with_grids_marked
from gozideh.readers.pdf.blocks.hyphens import Hyphens
from gozideh.readers.pdf.blocks.kinds import classify
from gozideh.readers.pdf.blocks.margins import running_heads, without_line_numbers
from gozideh.readers.pdf.blocks.paragraphs import Paragraph, paragraphs_of
from gozideh.readers.pdf.blocks.style import Style, style_of
from gozideh.readers.pdf.blocks.words import BULLET, CONTENTS
from gozideh.readers.pdf.fonts.glyph import UNKNOWN
from gozideh.readers.pdf.lines.line import Line
from gozideh.text.sentences import split

_NOT_A_TITLE = re.compile(r"(?i)^(untitled|microsoft word|about:|document\d*$)|\.[a-z]{3,4}$")
_LONGEST_TITLE = 300
_MOST_UNKNOWN = 0.25
"""A block with a greater share of unknown glyphs is not fit to be quoted."""

_Turns = list[tuple[int, int]]
"""Where each page after a paragraph's first begins in its text, and the page's number."""


def document_of(pages: list[list[Line]], stated_title: str) -> Document:
    pages = [with_drop_caps_joined(without_line_numbers(page)) for page in pages]
    style = style_of([line for page in pages for line in page])
    running = running_heads(pages, style)
    pages = [with_grids_marked([line for line in page if line not in running]) for page in pages]
    lines = [line for page in pages for line in page]
    hyphens = Hyphens([line.text for line in lines])
    paragraphs = paragraphs_of(lines, style)
    if heading := _title(paragraphs, stated_title, style):
        paragraphs.remove(heading)
        title = _text(heading, hyphens)[0]
    else:
        title = "" if _NOT_A_TITLE.search(stated_title) else stated_title
    classify(paragraphs, style)
    written = [(each, *_text(each, hyphens)) for each in rejoined(paragraphs, style)]
    written = [entry for entry in written if entry[1].strip()]
    for each, text, _ in written:
        if each.kind in ("paragraph", "item", "heading") and text.count(
            UNKNOWN
        ) > _MOST_UNKNOWN * len(text):
            each.kind, each.level = "furniture", 0
    text, whole = lay_out(Part(x.kind, text, x.level, x.first.page) for x, text, _ in written)
    paged = zip(whole, (turns for _, _, turns in written), strict=True)
    blocks = [each for block, turns in paged for each in _by_page(text, block, turns)]
    return Document(text, title=" ".join(title.split()) or None, blocks=blocks)


def _title(paragraphs: list[Paragraph], stated: str, style: Style) -> Paragraph | None:
    """The title property's own text, else the largest type, at the start."""
    if len(paragraphs) < 2:
        return None
    opening = [each for each in paragraphs[:6] if each.first.page == paragraphs[0].first.page]
    opening = opening[: next((at for at, x in enumerate(opening) if x.words > 30), len(opening))]
    large = [
        each
        for each in opening
        if each.kind == "paragraph" and each.words and not CONTENTS.fullmatch(each.text)
        if each.size > 1.15 * style.size and len(each.text) < _LONGEST_TITLE
        if UNKNOWN not in each.text
        if each.words < 12 or not each.text.endswith(".")
    ]
    named = (each for each in opening if each.text == stated)
    return next(named, None) or max(large, key=lambda each: round(each.size), default=None)


def _text(paragraph: Paragraph, hyphens: Hyphens) -> tuple[str, _Turns]:
    lines = paragraph.lines
    if paragraph.kind == "row" and len(lines) == 1:
        return CELL_SEPARATOR.join(cell.text for cell in lines[0].cells), []
    texts = [line.text for line in lines]
    if paragraph.kind == "item" and (bullet := BULLET.match(texts[0])):
        texts[0] = texts[0][bullet.end() :]
    if lines[0].kind == "code":
        pieces = [text + "\n" for text in texts[:-1]]
    else:
        pieces = [above and hyphens.continued(above, below) for above, below in pairwise(texts)]
    turns, length = [], 0
    for piece, (above, line) in zip(pieces, pairwise(lines), strict=True):
        length += len(piece)
        if line.page != above.page:
            turns.append((length, line.page))
    return "".join(pieces) + texts[-1], turns


def _by_page(text: str, block: Block, turns: _Turns) -> Iterator[Block]:
    """A block for each page. A sentence stays whole, in the block of the page where it begins."""
    if turns:
        words, offset = text[block.start : block.end], block.start
        turns = turns[::-1]
        for start, *_ in split(words, detect(words))[1:]:
            page = None
            while turns and turns[-1][0] <= start:
                page = turns.pop()[1]
            if page:
                yield replace(block, end=offset + start - words[start - 1].isspace())
                block = replace(block, start=offset + start, page=page)
    yield block
