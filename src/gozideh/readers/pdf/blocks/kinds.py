"""What each paragraph is: a heading, an item, a caption, a note, or text."""

import re
from itertools import groupby

from gozideh.readers.pdf.blocks.floats import mark_captions, mark_notes
from gozideh.readers.pdf.blocks.paragraphs import Paragraph
from gozideh.readers.pdf.blocks.style import Style
from gozideh.readers.pdf.blocks.words import (
    ABSTRACT,
    BULLET,
    CONTENTS,
    ITEM_NUMBER,
    SECTION_NUMBER,
    starts_small,
)
from gozideh.text.references import is_reference_heading

_LONGEST_HEADING = 20
"""In words."""
_DEEPEST = 6
_ENTRY = re.compile(r"\[\w{1,8}\] .*(?<!\d)(?:1[349]|20|۱[۳۴۹]|۲۰)\d\d(?!\d)")


def classify(paragraphs: list[Paragraph], style: Style) -> None:
    for _, group in groupby(paragraphs, lambda paragraph: paragraph.first.page):
        page = list(group)
        mark_captions(page, style)
        mark_notes(page, style)
    for at, paragraph in enumerate(paragraphs):
        if paragraph.kind != "paragraph":
            continue
        text = paragraph.text
        if _is_heading(paragraphs, at, style):
            paragraph.kind = "heading"
        elif _ENTRY.match(text[:600]):
            paragraph.kind = "reference"
        elif BULLET.match(text) or ITEM_NUMBER.match(text):
            paragraph.kind = "item"
    _mark_bylines(paragraphs)
    _set_heading_levels([each for each in paragraphs if each.kind == "heading"])
    _set_item_levels(paragraphs)
    _mark_headers(paragraphs)


def _is_heading(paragraphs: list[Paragraph], at: int, style: Style) -> bool:
    paragraph = paragraphs[at]
    text, line = paragraph.text, paragraph.first
    if len(paragraph.lines) > 3 or not paragraph.words or text.count(" ") >= _LONGEST_HEADING:
        return False
    if is_reference_heading(text) or CONTENTS.fullmatch(text) or ABSTRACT.fullmatch(text):
        return True
    following = paragraphs[at + 1] if at + 1 < len(paragraphs) else None
    if BULLET.match(text) or paragraph.is_formula or text[-1] in ",;،؛":
        return False
    numbered = SECTION_NUMBER.match(text)
    stopped = paragraph.finished and text[-1] not in "?؟!"
    if line.size > 1.12 * style.size:
        return not (stopped and paragraph.words > 8)
    if line.size < 0.78 * style.size or starts_small(text) or following is None:
        return False
    if all(each.bold for each in paragraph.lines) and not style.bold:
        return not stopped or bool(numbered) or paragraph.words < 5
    # With no type of its own, it is a short line between a sentence's end and a paragraph.
    if paragraph.finished or paragraph.filled or text[-1] == ":" or len(paragraph.lines) > 1:
        return False
    before = paragraphs[at - 1]
    closed = not at or before.finished or before.kind not in ("paragraph", "item")
    opens = following.is_prose and (len(following.lines) > 1 or following.finished)
    if numbered and numbered[1]:
        return closed
    return closed and opens and paragraph.words < 10 and not starts_small(following.text)


def _mark_bylines(paragraphs: list[Paragraph]) -> None:
    """Between a paper's title and its abstract stand its authors and their addresses."""
    opening = [each for each in paragraphs[:60] if each.first.page == paragraphs[0].first.page]
    at = next((at for at, each in enumerate(opening) if ABSTRACT.match(each.text)), 0)
    for each in opening[:at]:
        over = each.last.baseline < opening[at].first.baseline - each.size
        if over and not (each.finished and len(each.lines) > 2):
            each.kind = "furniture"


def _set_heading_levels(headings: list[Paragraph]) -> None:
    """A heading's number gives its depth. Else it goes by its type, as the numbered ones do."""
    depths: dict[tuple[int, bool], int] = {}
    for heading in headings:
        if number := SECTION_NUMBER.match(heading.text):
            heading.level = min(_DEEPEST, 1 + len(re.findall(r"\d+", number[1])))
            depths[_type(heading)] = min(heading.level, depths.get(_type(heading), _DEEPEST))
    level = 0
    for type_ in sorted({*map(_type, headings)}, reverse=True):
        level = depths.setdefault(type_, min(_DEEPEST, level + 1))
    for heading in headings:
        heading.level = heading.level or depths[_type(heading)]


def _type(heading: Paragraph) -> tuple[int, bool]:
    return round(2 * heading.size), heading.first.bold


def _mark_headers(paragraphs: list[Paragraph]) -> None:
    """A table's first row is its header, if it is bold or has fewer figures than the next."""
    for is_row, group in groupby(paragraphs, lambda paragraph: paragraph.kind == "row"):
        first, *rest = group
        if is_row and rest and len(first.first.cells) > 1:
            figures = [
                sum(x.text[0].isdigit() for x in row.first.cells) for row in (first, rest[0])
            ]
            first.level = int(first.first.bold > rest[0].first.bold or figures[0] < figures[1])


def _set_item_levels(paragraphs: list[Paragraph]) -> None:
    outer: list[Paragraph] = []
    for each in paragraphs:
        if each.kind != "item":
            outer.clear()
            continue
        line = each.first
        while outer and not (line.overlaps(outer[-1].first) and line.indent(outer[-1].first) > 0.8):
            outer.pop()
        outer.append(each)
        each.level = min(_DEEPEST, len(outer))
