"""What a page sets apart from its running text: figures, tables and footnotes."""

from gozideh.readers.pdf.blocks.paragraphs import Paragraph
from gozideh.readers.pdf.blocks.style import Style
from gozideh.readers.pdf.blocks.words import CAPTION, NOTE_MARK, SECTION_NUMBER, starts_small
from gozideh.text.references import is_reference_heading

_SMALL = 0.94
"""Of the text's size."""


def mark_captions(page: list[Paragraph], style: Style) -> None:
    for at, paragraph in enumerate(page):
        label = CAPTION.match(paragraph.text)
        if not label or paragraph.kind not in ("paragraph", "row"):
            continue
        # "Table 2 shows" opens a sentence, and "Table 2." may end one that the last column began.
        rest = paragraph.text[label.end() :].strip()
        set_off = not paragraph.first.has_size(style.size) or paragraph.first.bold
        named = rest[:1].isupper() or (paragraph.first.right_to_left and not paragraph.finished)
        before = page[at - 1]
        ends_text = at and before.filled and before.is_prose and not before.finished
        ends_text = ends_text and before.last.has_size(paragraph.first.size)
        if not set_off and (not (named or label["mark"]) or (ends_text and label["mark"] == ".")):
            continue
        paragraph.kind = "caption"
        for step in (-1, 1):
            beside = _float_beside(page, at, step, style)
            for each in beside:
                each.kind = "row" if label["table"] or each.kind == "row" else "caption"
                each.in_float = True
            if len(beside) > 1:
                break


def _float_beside(page: list[Paragraph], at: int, step: int, style: Style) -> list[Paragraph]:
    """The labels of the figure, or the cells of the table, on one side of a caption."""
    found: list[Paragraph] = []
    caption = page[at].first
    for each in (page[number] for number in range(at + step, len(page) if step > 0 else -1, step)):
        line = each.first
        if each.kind not in ("paragraph", "row", "code") or each.in_float:
            break
        if step * (line.baseline - caption.baseline) < 0:
            break
        like_text = line.size > _SMALL * style.size and each.kind != "row"
        heading = line.bold and (SECTION_NUMBER.match(each.text) or line.size > 1.06 * style.size)
        # A cell may hold a sentence, close to the other cells.
        among = found and abs(line.baseline - found[-1].first.baseline) < 1.6 * line.size
        if like_text and (heading or (each.is_prose and (len(each.lines) > 1 or not among))):
            break
        if step > 0 and (NOTE_MARK.match(each.text) or len(each.lines) > 2) and each.is_prose:
            break
        if CAPTION.match(each.text) or is_reference_heading(each.text):
            break
        found.append(each)
    return found


def mark_notes(page: list[Paragraph], style: Style) -> None:
    """Small type with text above it and none below, from its first mark on."""
    text = [each for each in page if each.kind == "paragraph" and each.is_prose]
    body = [each for each in text if each.size > _SMALL * style.size][-100:]
    before: Paragraph | None = None
    for each in page:
        line = each.first
        if is_reference_heading(each.text):
            return
        if each.kind in ("paragraph", "code", "row") and line.size <= _SMALL * style.size:
            over = [x.last.baseline < line.baseline for x in body if x.first.overlaps(line)]
            marked = NOTE_MARK.match(each.text) and each.words and each.kind != "row"
            follows = before and before.kind == "note"
            # A licence has no mark, nor has the rest of a note from the last page.
            low = line.baseline > 0.75 * line.page_height or starts_small(each.text)
            apart = (
                before
                and before in body
                and line.baseline - before.last.baseline > 1.6 * style.size
            )
            if over and all(over) and (marked or follows or (low and apart and each.is_prose)):
                each.kind = "note"
        before = each
