"""The glyphs that each page shows, and where."""

from collections.abc import Iterator
from typing import NamedTuple

import playa
from playa.pdftypes import LIT, ContentStream, matrix_value, rect_value, resolve1
from playa.utils import mult_matrix

from gozideh.core.errors import GozidehError
from gozideh.readers.pdf.drawing.canvas import Canvas, Run
from gozideh.readers.pdf.drawing.geometry import IDENTITY, Box, bounds, intersection
from gozideh.readers.pdf.drawing.interpreter import Interpreter
from gozideh.readers.pdf.drawing.resources import Resources, dictionary
from gozideh.readers.pdf.drawing.text import State, turn

_UNSEEN = 2 | 32
"""An annotation's flags: hidden, and not for the screen."""


class Sheet(NamedTuple):
    """A page's text in one direction, with the page turned so that it is upright."""

    runs: list[Run]
    box: Box
    slanted: bool


class Drawing(NamedTuple):
    sheets: list[Sheet]
    """The one with the most text first."""
    image_share: float
    hides_text: bool
    damaged: bool


def draw(document: playa.Document) -> Iterator[Drawing]:
    shared = Resources(document)
    for page in document.pages:
        canvas = Canvas(
            intersection(bounds(page.cropbox, page.ctm), bounds(page.mediabox, page.ctm))
        )
        try:
            _draw_page(page, shared, canvas)
        except (GozidehError, MemoryError):
            raise
        except Exception:  # The other pages may be whole.
            canvas.damaged = True
        sheets = []
        for angle, runs in canvas.visible().items():
            cos, sin = turn(angle)
            sheets.append(
                Sheet(runs, bounds(canvas.box, (cos, -sin, sin, cos, 0, 0)), angle % 90 > 0)
            )
        sheets.sort(key=lambda sheet: -len(sheet.runs))
        yield Drawing(sheets, canvas.image_share, canvas.hides_text, canvas.damaged)


def _draw_page(page: playa.Page, shared: Resources, canvas: Canvas) -> None:
    def interpreter() -> Interpreter:
        state = State(page.ctm, canvas.box, shared.fonts.missing)
        return Interpreter(shared, canvas, page.resources, state)

    streams = list(page.streams)
    canvas.damaged = not streams and bool(resolve1(page.attrs.get("Contents"), True))
    canvas.damaged &= "Contents" in page.attrs
    content = b"\n".join(shared.content(stream, canvas) for stream in streams)
    shared.count(content)
    interpreter().run(content)
    for form, place in _typed_in(page):
        inner = interpreter()
        matrix = matrix_value(form.get("Matrix", [*IDENTITY]))
        left, bottom, _, _ = bounds(rect_value(form["BBox"]), matrix)
        inner.state.matrix = mult_matrix((1, 0, 0, 1, place[0] - left, place[1] - bottom), page.ctm)
        inner.draw_form(form)


def _typed_in(page: playa.Page) -> Iterator[tuple[ContentStream, Box]]:
    """The filled fields of a form, and text that was typed onto the page, with their places."""
    annotations = resolve1(page.attrs.get("Annots"))
    for annotation in map(dictionary, annotations if isinstance(annotations, list) else ()):
        if annotation.get("Subtype") in (LIT("Widget"), LIT("FreeText")):
            form = resolve1(dictionary(annotation.get("AP")).get("N"))
            flags = annotation.get("F")
            unseen = isinstance(flags, int) and flags & _UNSEEN
            if isinstance(form, ContentStream) and "BBox" in form and not unseen:
                yield form, bounds(rect_value(annotation["Rect"]))
