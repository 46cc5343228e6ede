"""Lines as paragraphs, within one column."""

import re
from dataclasses import dataclass
from functools import cached_property

from gozideh.core.document import BlockKind
from gozideh.readers.pdf.blocks.style import Style
from gozideh.readers.pdf.blocks.words import (
    BULLET,
    CAPTION,
    ITEM_NUMBER,
    WORD,
    ends_sentence,
    starts_small,
)
from gozideh.readers.pdf.lines.line import Line

_NARROWEST = 11
"""In ems. No column of prose is narrower."""
_INDENT = 0.6
_RAISED_MARK = re.compile(r"[¹²³⁴-⁹†‡∗]")
_MATHS = re.compile(r"[=<>≤≥≈≡∈∝∑∏∫√→←⇒∀∃∪∩±×·+−|]|\(\d+\)$")


@dataclass(eq=False)
class Paragraph:
    lines: list[Line]
    kind: BlockKind = "paragraph"
    level: int = 0
    filled: bool = False
    """Whether its last line reaches the column's edge, as if more were to come."""
    size: float = 0
    """Of its running text."""
    in_float: bool = False
    """Whether it is part of a figure or a table that has a caption."""

    @cached_property
    def text(self) -> str:
        """Its lines as they first stood, with hyphens as they are."""
        return " ".join(line.text for line in self.lines)

    @cached_property
    def words(self) -> int:
        return len(WORD.findall(self.text[:400]))

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def last(self) -> Line:
        return self.lines[-1]

    @property
    def finished(self) -> bool:
        return ends_sentence(self.last.text)

    @cached_property
    def is_prose(self) -> bool:
        """Whether it has sentences, as labels and formulas do not."""
        if self.words < 0.4 * self.text[:400].count(" "):
            return False
        if self.words > 6 or (self.words > 1 and self.text[-1] == ":"):
            return True
        return self.words > 0 and self.finished and not self.is_formula

    @cached_property
    def is_formula(self) -> bool:
        text = self.text[:400]
        spelled = [word for word in WORD.findall(text) if len(word) > 2]
        if sum(map(str.islower, spelled)) > 6 or not _MATHS.search(text):
            return False
        dense = len(_MATHS.findall(text)) + text.count("(") + text.count("_") >= 0.5 * self.words
        return sum(map(len, spelled)) < 0.4 * len(text) or (dense and "=" in text)


def paragraphs_of(lines: list[Line], style: Style) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for at, line in enumerate(lines):
        if line.monospaced and not style.monospaced and line.kind in ("paragraph", "row"):
            line.kind = "code"
        if not paragraphs or _opens(line, paragraphs[-1], style):
            paragraphs.append(Paragraph([], line.kind, size=line.size))
        paragraphs[-1].lines.append(line)
        paragraphs[-1].filled = _is_filled(lines, at)
        if paragraphs[-1].filled:
            paragraphs[-1].size = line.size
    return paragraphs


def _is_filled(lines: list[Line], at: int) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    line = lines[at]
    size, left, right = line.size, line.left, line.right
    if right - left < _NARROWEST * size:
        return False
    spare = []
    for other in lines[max(0, at - 4) : at + 5]:
        if other is not line and other.page == line.page and 0.8 < other.size / size < 1.25:
            start, end = other.left, other.right
            if start < right and left < end:
                spare.append(left - start if line.right_to_left else end - right)
    if sum(abs(each) < 0.1 * size for each in spare) > 1:
        return True
    most = max(spare, default=0)
    if sum(most - each < 0.05 * size for each in spare) > 2 and min(map(abs, spare)) > 0.1 * size:
        return most < 0.6 * size  # The text is justified.
    following = lines[min(at + 1, len(lines) - 1)]
    text = following.text
    word = following.width * min(len(text.partition(" ")[0]) + 1, 30) / len(text)
    return most < 1.3 * word + size + 0.08 * (right - left)


def _opens(line: Line, paragraph: Paragraph, style: Style) -> bool:
    above, text = paragraph.last, line.text
    step = (line.baseline - above.baseline) / max(line.size, above.size)
    if line.page != above.page or not 0.3 < step < 3.6:
        return True
    finished = ends_sentence(above.text)
    if line.kind != paragraph.kind:
        # An address in typewriter type may fill a line of its sentence.
        inline = line.kind == "code" and paragraph.kind == "paragraph" and paragraph.filled
        return not (inline and not finished and step < 1.1 * style.leading)
    if line.kind != "paragraph":
        return line.kind != "code" or step > 2.5 * style.leading
    if not line.overlaps(above):
        return True
    runs_on = not finished and (paragraph.filled or starts_small(text))
    near = step < 1.45 * style.leading and 0.75 < line.size / above.size < 1.33
    if near and runs_on and text[0].islower() and paragraph.filled and not ITEM_NUMBER.match(text):
        return False
    if not line.has_size(above.size):
        # Latin letters in Persian are often smaller, and so may be the text after a run-in head.
        mixed = (line.right_to_left or above.right_to_left) and line.font != above.font
        run_in_head = len(paragraph.lines) == 1 and not above.bold and above.has_size(style.size)
        if not ((mixed or run_in_head) and runs_on and step < 1.15 * style.leading):
            return True
    if step > 1.2 * _leading(paragraph, style):
        return True
    if line.bold != above.bold and not (paragraph.filled and (runs_on or not above.bold)):
        return not starts_small(text)
    if BULLET.match(text) and (text[0] not in "-–—*∗\ufffd" or not runs_on or _is_item(paragraph)):
        return True
    if _RAISED_MARK.match(text) and line.size < 0.95 * style.size:
        return True
    indent = line.indent(above)
    if ITEM_NUMBER.match(text) or CAPTION.match(text):
        hangs = len(paragraph.lines) > 1 and indent < -_INDENT
        listed = _is_item(paragraph) and abs(line.indent(paragraph.first)) < _INDENT
        if not paragraph.filled or hangs or listed or above.text[-1] == ":":
            return True
    if runs_on:
        return False
    if not paragraph.filled:
        centred = abs(line.left + line.right - above.left - above.right) < line.size
        title = (line.bold or line.size > 1.1 * style.size) and len(paragraph.lines) < 3
        return finished or not (title and (centred or indent > _INDENT))
    # After a first line, a change of indent is that of a first-line or a hanging indent.
    return len(paragraph.lines) > 1 and abs(indent) > _INDENT


def _leading(paragraph: Paragraph, style: Style) -> float:
    if len(paragraph.lines) == 1:
        # Smaller type may keep the text's own line spacing.
        return max(style.leading * min(1.25, max(1, style.size / paragraph.size)), 1.15)
    step = (paragraph.last.baseline - paragraph.lines[-2].baseline) / paragraph.last.size
    return min(max(step, 1.05), 1.3 * style.leading)


def _is_item(paragraph: Paragraph) -> bool:
    text = paragraph.first.text
    return bool(BULLET.match(text) or ITEM_NUMBER.match(text))
