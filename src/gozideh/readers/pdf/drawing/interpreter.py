"""Runs a content stream. playa's own interpreter knows no clipping, and is slow."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from playa.pdftypes import LIT, ContentStream, matrix_value, rect_value
from playa.pdftypes import resolve1 as resolve
from playa.utils import mult_matrix

from gozideh.core.errors import LimitError
from gozideh.readers.pdf.drawing.canvas import Canvas
from gozideh.readers.pdf.drawing.geometry import IDENTITY, Box, bounds, intersection
from gozideh.readers.pdf.drawing.operations import operations
from gozideh.readers.pdf.drawing.resources import Resources, dictionary
from gozideh.readers.pdf.drawing.text import State, restate, show
from gozideh.readers.pdf.source import text_of

_DEEPEST = 16
"""Forms within forms."""
_UNIT = (0, 0, 1, 1)
_OPAQUE = (None, LIT("Normal"), LIT("Compatible"), LIT("None"))

_OPERATORS: dict[bytes, Callable[..., None]] = {}


def _operator(names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def register(method: Callable[..., None]) -> Callable[..., None]:
        _OPERATORS.update({name.encode(): method for name in names.split()})
        return method

    return register


def _setter(name: str, field: str, scale: float = 1) -> None:
    _operator(name)(lambda self, value: setattr(self.state, field, value * scale + 0))


_setter("Tc", "letter_spacing")
_setter("Tw", "word_spacing")
_setter("Tz", "stretch", 0.01)
_setter("TL", "leading")
_setter("Ts", "rise")
_setter("Tr", "mode")


class Interpreter:
    def __init__(
        self, shared: Resources, canvas: Canvas, named: dict[str, Any], state: State, depth: int = 0
    ) -> None:
        self.shared, self.canvas, self.named = shared, canvas, named
        self.state, self.depth = state, depth
        self.saved: list[State] = []
        self.spans: list[tuple[int, str | None, bool]] = []
        self.path: list[float] = []
        self.rectangles = 0
        self.clips = self.inks = False

    def run(self, content: bytes) -> None:
        for name, operands in operations(content):
            if operator := _OPERATORS.get(name):
                try:
                    operator(self, *operands)
                except LimitError:
                    raise
                except (TypeError, ValueError, OverflowError):
                    # Viewers pass over an operator with wrong operands, too.
                    self.canvas.damaged |= name in (b"TJ", b"Tj", b"Do")

    def _resource(self, kind: str, name: str) -> Any:
        return dictionary(self.named.get(kind)).get(name)

    def _clipped(self, points: Any) -> Box:
        return intersection(bounds(points, self.state.matrix), self.state.clip)

    # The graphics state

    @_operator("q")
    def save(self) -> None:
        self.saved.append(State(**vars(self.state)))

    @_operator("Q")
    def restore(self) -> None:
        if self.saved:
            self.state = self.saved.pop()

    @_operator("cm")
    def transform(self, *matrix: float) -> None:
        self.state.matrix = mult_matrix(matrix_value(list(matrix)), self.state.matrix)

    @_operator("gs")
    def set_parameters(self, name: str) -> None:
        parameters = dictionary(self._resource("ExtGState", name))
        if isinstance(alpha := resolve(parameters.get("ca")), int | float):
            self.state.alpha = alpha
        self.state.blends |= any(resolve(parameters.get(k)) not in _OPAQUE for k in ("BM", "SMask"))
        if isinstance(font := resolve(parameters.get("Font")), list) and len(font) == 2:
            self.state.font, self.state.size = self.shared.fonts.get(font[0]), float(font[1])

    @_operator("cs")
    def set_colour_space(self, name: str) -> None:
        space = resolve(self._resource("ColorSpace", name))
        family = resolve(space[0]) if isinstance(space, list) and space else None
        self.inks = family in (LIT("Separation"), LIT("DeviceN"), LIT("Indexed"), LIT("Lab"))
        self.state.white = False

    @_operator("g rg k")
    def set_colour(self, *parts: float) -> None:
        self.state.white = max(parts) < 0.02 if len(parts) == 4 else min(parts) > 0.98
        self.state.patterned = False

    @_operator("sc scn")
    def set_colour_in_space(self, *parts: Any) -> None:
        self.state.white, self.state.patterned = False, True
        if not self.inks and len(parts) > 2:  # A lone 1 is white as grey, but black as an ink.
            self.set_colour(*parts)

    # Paths

    @_operator("m l c v y")
    def extend_path(self, *points: float) -> None:
        self.path += points

    @_operator("re")
    def add_rectangle(self, x: float, y: float, width: float, height: float) -> None:
        self.path += x, y, x + width, y + height
        self.rectangles += 1

    @_operator("W W*")
    def clip(self) -> None:
        self.clips = True

    @_operator("f F f* B B* b b*")
    def fill(self) -> None:
        state = self.state
        with suppress(TypeError, ValueError, OverflowError):
            solid = state.alpha == 1 and not (state.blends or state.patterned or state.hidden)
            opaque = solid and not self.depth and self._is_rectangle()
            self.canvas.paint(self._clipped(self.path), white=state.white, opaque=opaque)
        self.end_path()

    @_operator("n S s")
    def end_path(self) -> None:
        path, clips, is_rectangle = self.path, self.clips, self.clips and self._is_rectangle()
        self.path, self.rectangles, self.clips = [], 0, False
        if clips and path:
            self.state.clip = self._clipped(path)
            self.state.blends |= not is_rectangle

    @_operator("sh")
    def shade(self, _: str) -> None:
        self.canvas.paint(self.state.clip)

    def _is_rectangle(self) -> bool:
        a, b, c, d, _, _ = self.state.matrix
        return self.rectangles == 1 and len(self.path) == 4 and not (a * b or c * d)

    # Text

    @_operator("BT")
    def begin_text(self) -> None:
        self.state.line, self.state.advance = IDENTITY, 0

    @_operator("Tf")
    def set_font(self, name: str, size: float) -> None:
        self.state.font = self.shared.fonts.get(self._resource("Font", name))
        self.state.size = float(size)

    @_operator("Tm")
    def set_line(self, *matrix: float) -> None:
        self.state.line, self.state.advance = matrix_value(list(matrix)), 0

    @_operator("Td")
    def move(self, x: float, y: float) -> None:
        a, b, c, d, e, f = self.state.line
        self.state.line = a, b, c, d, e + x * a + y * c, f + x * b + y * d
        self.state.advance = 0

    @_operator("TD")
    def move_and_set_leading(self, x: float, y: float) -> None:
        self.state.leading = -y
        self.move(x, y)

    @_operator("T*")
    def next_line(self) -> None:
        self.move(0, -self.state.leading)

    @_operator("TJ")
    def show_strings(self, strings: list[Any]) -> None:
        show(strings, self.state, self.canvas)

    @_operator("Tj")
    def show_string(self, string: bytes) -> None:
        show([string], self.state, self.canvas)

    @_operator("' \"")
    def show_on_next_line(self, *operands: Any) -> None:
        *spacings, string = operands
        if spacings:
            self.state.word_spacing, self.state.letter_spacing = map(float, spacings)
        self.next_line()
        self.show_string(string)

    # Marked content and forms

    @_operator("BMC BDC")
    def begin_span(self, tag: str, properties: Any = None) -> None:
        if isinstance(properties, str):
            properties = self._resource("Properties", properties)
        stated = text_of(dictionary(properties).get("ActualText"))
        self.spans.append((len(self.canvas.shown), stated, self.state.hidden))
        self.state.hidden |= tag == "OC" and self.shared.is_off(properties)

    @_operator("EMC")
    def end_span(self) -> None:
        """A span may state its text. That is how browsers keep half-spaces and ligatures."""
        if self.spans:
            first, stated, self.state.hidden = self.spans.pop()
            if stated is not None:
                restate(self.canvas, first, stated)

    @_operator("BI")
    def draw_image(self) -> None:
        self.canvas.place_image(self._clipped(_UNIT))

    @_operator("Do")
    def draw_object(self, name: str) -> None:
        stream = resolve(self._resource("XObject", name))
        if not isinstance(stream, ContentStream):
            raise TypeError("a missing object")
        if resolve(stream.get("Subtype")) is LIT("Form"):
            self.draw_form(stream)
        else:
            self.draw_image()

    def draw_form(self, form: ContentStream) -> None:
        state = State(**vars(self.state))
        state.matrix = mult_matrix(matrix_value(form.get("Matrix", [*IDENTITY])), state.matrix)
        if "BBox" in form:
            state.clip = intersection(bounds(rect_value(form["BBox"]), state.matrix), state.clip)
        state.hidden |= self.shared.is_off(form.get("OC"))
        content = self.shared.content(form, self.canvas)
        if not any(sign in content for sign in (b"BT", b"Do", b"BI")):
            self.canvas.paint(state.clip)
        elif self.depth < _DEEPEST:
            self.shared.count(content)
            named = dictionary(form.get("Resources")) or self.named
            inner = Interpreter(self.shared, self.canvas, named, state, self.depth + 1)
            inner.run(content)
        else:
            self.canvas.damaged = True
