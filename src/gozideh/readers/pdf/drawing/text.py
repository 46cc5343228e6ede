"""Where the glyphs of a text operator fall."""

import math
from dataclasses import dataclass
from typing import Any

from playa.utils import mult_matrix

from gozideh.readers.pdf.drawing.canvas import Canvas, Ink, Run, Shown
from gozideh.readers.pdf.drawing.geometry import IDENTITY, Box, Matrix, bounds, contains
from gozideh.readers.pdf.fonts import Font
from gozideh.readers.pdf.fonts.glyph import LEFT, SPACE, kind_of

_KERN = 0.08
"""In ems. Letters nearer than this are of one word."""
_SMALLEST = 1.0
"""In points. Smaller type cannot be read."""
_SKEW = 8
"""In degrees. A scan or a hand-placed line is this far from straight."""


@dataclass
class State:
    """The part of the graphics state that bears on text."""

    matrix: Matrix
    clip: Box
    font: Font
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 1
    leading: float = 0
    rise: float = 0
    mode: int = 0
    white: bool = False
    alpha: float = 1
    blends: bool = False
    """Whether a mask, a blend mode or a shaped clip lets what is below show through a fill."""
    patterned: bool = False
    hidden: bool = False
    line: Matrix = IDENTITY
    advance: float = 0
    """How far the text has gone since the start of `line`."""

    @property
    def ink(self) -> Ink:
        if self.mode == 3 or (self.mode == 0 and self.alpha == 0):
            return "none"
        return "white" if self.white and self.mode == 0 else "plain"


def show(strings: list[Any], state: State, canvas: Canvas) -> None:
    font, em = state.font, state.size
    a, b, c, d, x, y = mult_matrix(state.line, state.matrix)
    x, y = x + c * state.rise, y + d * state.rise
    area = abs(a * d - b * c)
    a, b = (-c, -d) if font.vertical else (a * state.stretch, b * state.stretch)
    length = math.hypot(a, b) or 1
    size = abs(em * font.em * (1 if font.vertical else state.stretch)) * area / length
    angle = _angle(a * em, b * em) if b or a * em < 0 else 0
    cos, sin = turn(angle)
    origin, baseline, scale = x * cos + y * sin, y * cos - x * sin, a * cos + b * sin
    slope = b * cos - a * sin

    runs: list[Run] = []
    at, spacing, bold = state.advance, state.letter_spacing, font.bold or state.mode == 2
    word_spacing = state.word_spacing if font.single_byte else 0
    kern = _KERN * size
    glyphs = font.words if abs(spacing * scale) < kern else font.glyphs
    word, per_unit = None, em / 1000
    for string in strings:
        if type(string) is not bytes:
            at -= string * per_unit
            continue
        for text, kind, width, forms, code, count in glyphs(string):
            left = origin + at * scale
            at += width * em + count * spacing
            right = origin + (at - spacing) * scale
            if code == 32:
                at += word_spacing
                right += word_spacing * scale * (kind == SPACE)
            if word and kind == LEFT and -2 * kern < left - word.right < kern:
                word.text += text
                word.right = right
            else:
                runs.append(
                    Run(
                        text,
                        kind,
                        left,
                        right,
                        baseline + at * slope,
                        size,
                        font,
                        forms,
                        code,
                        bold,
                    )
                )
                word = runs[-1] if kind == LEFT else None
    state.advance = at
    if not runs:
        return
    back = (cos, sin, -sin, cos, 0, 0)
    box = _box(runs[0], runs[-1], back)
    if state.hidden or not size >= _SMALLEST or not math.isfinite(sum(box)):
        canvas.hide(runs)
        return
    if not contains(state.clip, box):
        seen = [_meets(state.clip, _box(run, run, back)) for run in runs]
        canvas.hide([run for run, is_seen in zip(runs, seen, strict=True) if not is_seen])
        runs = [run for run, is_seen in zip(runs, seen, strict=True) if is_seen]
    canvas.shown.append(Shown(runs, angle, box, state.ink))


def restate(canvas: Canvas, first: int, text: str) -> None:
    """Gives the glyphs shown since `first` the text that a span states for them."""
    shown = [each for each in canvas.shown[first:] if each.runs]
    if runs := [run for each in shown for run in each.runs]:
        base = max(runs, key=lambda run: run.right - run.left)
        line = [run for run in runs if abs(run.baseline - base.baseline) < base.size]
        line = [run for run in line if run.right > run.left] or line
        left, right = min(run.left for run in line), max(run.right for run in line)
        for each in shown:
            each.runs.clear()
        stated = Run(text, kind_of(text), left, right, base.baseline, base.size, base.font)
        stated.bold = base.bold
        shown[0].runs.append(stated)


def turn(angle: int) -> tuple[float, float]:
    """The cosine and the sine."""
    return (math.cos(math.radians(angle)), math.sin(math.radians(angle))) if angle else (1, 0)


def _angle(x: float, y: float) -> int:
    angle = math.degrees(math.atan2(y, x))
    upright = 90 * round(angle / 90)
    return (upright if abs(angle - upright) < _SKEW else round(angle)) % 360


def _box(first: Run, last: Run, back: Matrix) -> Box:
    """Around the small letters from one run to another, on the page as it is."""
    left, top, right, bottom = (
        first.left,
        first.baseline - first.size / 2,
        last.right,
        last.baseline,
    )
    if back[0] == 1 and left <= right and top <= bottom:
        return left, top, right, bottom
    return bounds((left, top, right, bottom), back)


def _meets(clip: Box, box: Box) -> bool:
    across = max(clip[0], box[0]) <= min(clip[2], box[2])
    return across and max(clip[1], box[1]) <= min(clip[3], box[3])
