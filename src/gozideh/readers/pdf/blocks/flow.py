"""Paragraphs made whole across columns and pages, and around notes, figures and formulas."""

from gozideh.readers.pdf.blocks.paragraphs import Paragraph
from gozideh.readers.pdf.blocks.style import Style
from gozideh.readers.pdf.blocks.words import BULLET, starts_small

_TEXT = ("paragraph", "item", "reference")
_FARTHEST = 3
"""In pages: figures may fill those between."""
_MOST_BETWEEN = 300


def rejoined(paragraphs: list[Paragraph], style: Style) -> list[Paragraph]:
    """What interrupted a paragraph comes after it."""
    whole: list[Paragraph] = []
    current: Paragraph | None = None
    between: list[Paragraph] = []
    for at, each in enumerate(paragraphs):
        displayed = _is_displayed(paragraphs, at)
        joins = _takes_formula if displayed else _goes_on
        if current and len(between) < _MOST_BETWEEN and joins(current, each, between):
            current.lines += each.lines
            current.filled = each.filled and not displayed
            between = []
            continue
        whole.append(each)
        if displayed:
            each.kind = "code"
        # Small print inside a column, such as a table's, does not end the text around it.
        waits = current and not current.finished and current.first.has_size(style.size)
        aside = waits and each.size < 0.94 * style.size
        if (displayed or (each.kind in _TEXT and (each.is_prose or each.filled))) and not aside:
            current, between = each, []
        else:
            between.append(each)
    return whole


def _is_displayed(paragraphs: list[Paragraph], at: int) -> bool:
    """Whether it is a formula on a line of its own, or a limit or a fraction's half in one."""
    each = paragraphs[at]
    if each.kind not in ("paragraph", "row") or each.in_float or each.words > 12:
        return False
    if each.kind == "row" and "=" not in each.text and len(each.first.cells) > 2:
        return False
    return each.is_formula or (
        not each.is_prose
        and any(
            other.is_formula
            and other.first.page == each.first.page
            and abs(other.first.baseline - each.first.baseline) < 1.8 * other.size
            for other in paragraphs[max(0, at - 4) : at + 5]
            if other.words <= 12
        )
    )


def _takes_formula(current: Paragraph, formula: Paragraph, between: list[Paragraph]) -> bool:
    if any(each.kind == "heading" for each in between):
        return False
    step = (formula.first.baseline - current.last.baseline) / current.size
    below = not between and formula.first.page == current.last.page and -3 < step < 5
    if current.finished:
        return below and (current.kind == "code" or step < 1)
    return below or (formula.first.has_size(current.size) and formula.kind != "row")


def _goes_on(current: Paragraph, each: Paragraph, between: list[Paragraph]) -> bool:
    line, last = each.first, current.last
    if each.kind not in _TEXT or not line.has_size(current.size) or BULLET.match(each.text):
        return False
    if line.page - last.page > _FARTHEST:
        return False
    broken = line.page != last.page or line.baseline < last.baseline
    if each.kind != "paragraph":
        # A sentence may go on with a number or a citation, which looks like an item's mark.
        return broken and current.filled and last.text[-1].isalpha() and current.kind == "paragraph"
    if between and not ((each.is_prose or each.filled) and len(line.cells) < 3):
        return False
    if starts_small(each.text):
        return not current.finished or current.kind == "code" or (broken and current.filled)
    if any(other.kind == "heading" for other in between) or not current.filled:
        return False
    indented = len(each.lines) > 1 and abs(line.indent(each.lines[1])) > 0.6
    if current.finished:
        return broken and not indented and all(other.kind == "note" for other in between)
    if line.right_to_left != last.right_to_left or (indented and not last.text.endswith("-")):
        return False
    return broken or bool(between) or last.text[-1] != ":"
