"""PDF, which stores where each glyph is drawn.

`fonts` names the glyphs, `drawing` places them, `lines` reads them, and `blocks` finds paragraphs.
"""

from collections import defaultdict

from gozideh.core.document import Document, check_count
from gozideh.core.errors import InputError
from gozideh.readers.file import File, parsing, some_of
from gozideh.readers.pdf.blocks import document_of
from gozideh.readers.pdf.drawing import Drawing, draw
from gozideh.readers.pdf.drawing.canvas import Run
from gozideh.readers.pdf.fonts.glyph import DIGIT, UNKNOWN
from gozideh.readers.pdf.legibility import is_scrambled
from gozideh.readers.pdf.lines import lines_of
from gozideh.readers.pdf.lines.line import Line
from gozideh.readers.pdf.lines.spacing import is_shaped
from gozideh.readers.pdf.lines.spelling import respelled
from gozideh.readers.pdf.source import open_document, property_of

_NOTICES = {
    "damaged": "text may be missing from damaged pages",
    "scanned": "left out scanned pages, which need OCR",
    "blank": "found no text on pages",
    "hidden": "left out hidden text on pages",
    "signs": "left out vowel signs that the fonts do not name, on pages",
    "numbers": f"numbers cannot be trusted, and have {UNKNOWN} for their digits, on pages",
}
_STAMP = 150
"""In characters. A scan may have this much text stamped on it, and a margin this much sideways."""


def read(file: File) -> list[Document]:
    pages: list[list[Line]] = []
    noticed: dict[str, list[str]] = defaultdict(list)
    shaped, count = False, 0
    with parsing("PDF"):
        source = open_document(file.data)
        title = property_of(source, "Title")
        for number, drawing in enumerate(draw(source), 1):
            pages.append(_lines(drawing, number))
            count += len(pages[-1])
            check_count(count)
            shaped = shaped or any(is_shaped(sheet.runs) for sheet in drawing.sheets)
            for notice in _notices(drawing, pages[-1]):
                noticed[notice].append(str(number))
    cells = [cell for page in pages for line in page for cell in line.cells]
    for cell, text in zip(cells, respelled([cell.text for cell in cells]), strict=True):
        cell.text = text
    pages = [_with_text(page) for page in pages]
    if not any(pages):
        if noticed["damaged"] or not pages:
            raise InputError("this PDF file is damaged: save or download it again")
        raise InputError("this PDF has no text: it is scanned or blank, so run OCR on it first")
    document = document_of(pages, title)
    if is_scrambled(document.text, shaped):
        raise InputError("this PDF's text comes out scrambled: use its source, or run OCR on it")
    for notice, message in _NOTICES.items():
        if noticed[notice]:
            file.warn(f"{message}: {some_of(noticed[notice])}")
    if unknown := document.text.count(UNKNOWN):
        spoiled = (b.page for b in document.blocks if UNKNOWN in document.text[b.start : b.end])
        places = some_of([*map(str, dict.fromkeys(spoiled))])
        file.warn(
            f"{unknown} characters are unreadable, and stand as {UNKNOWN}, on pages: {places}"
        )
    return [document]


def _lines(drawing: Drawing, number: int) -> list[Line]:
    lines: list[Line] = []
    for sheet in drawing.sheets:
        found = lines_of(sheet, number)
        # Watermarks are slanted, and a margin's stamp or a chart's axis is short and sideways.
        if (lines or sheet.slanted) and (len(found) < 2 or _length(found) < _STAMP):
            for line in found:
                line.kind = "furniture"
        lines += found
    return lines


def _notices(drawing: Drawing, lines: list[Line]) -> list[str]:
    stamped = drawing.image_share > 0.8 and len(lines) < 3 and _length(lines) < _STAMP
    scanned = stamped or (drawing.image_share > 0 and not lines)
    holds = {
        "damaged": drawing.damaged,
        "scanned": scanned,
        "blank": not (lines or scanned or drawing.damaged),
        "hidden": drawing.hides_text,
        "numbers": any(_spoils_number(sheet.runs) for sheet in drawing.sheets),
        "signs": any(not run.text and run.code for sheet in drawing.sheets for run in sheet.runs),
    }
    return [notice for notice in holds if holds[notice]]


def _spoils_number(runs: list[Run]) -> bool:
    """Whether an unknown glyph was named as a digit, or stands by one of its font's digits."""
    unknown = [at for at, run in enumerate(runs) if run.text == UNKNOWN]
    return any(
        runs[at].font.names.stated.get(runs[at].code, "").isdecimal()
        or any(x.kind == DIGIT and x.font is runs[at].font for x in runs[max(0, at - 1) : at + 2])
        for at in unknown
    )


def _length(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _with_text(lines: list[Line]) -> list[Line]:
    for line in lines:
        line.cells = [cell for cell in line.cells if cell.text]
    return [line for line in lines if line.cells]
