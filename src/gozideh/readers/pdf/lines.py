"""A page's glyphs as lines in reading order, by undoing Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from gozideh.readers.pdf.glyphs import UNKNOWN, Glyph, Page

# Over one letter a glyph: L and R are letters of each direction, 0 a digit, "." what joins digits.
_LEFT_TO_RIGHT = re.compile(r"L(?:[^RL0()]*+(?:[L0]|\([^R()]*+\)))*|0+(?:\.0+)*")
_RIGHT_TO_LEFT = re.compile(r"(?:^\.|(?<![L0.])(?<!L )0[0. ]*+)?R(?:[^RL]*+R)*")
_NUMBER = re.compile(r"0+(?:\.0+)*")
_STRETCH = re.compile(r"(?<=[^\Wـ])ـ++(?=\w)")
_BRACKETS = (("(", ")"), ("[", "]"), ("«", "»"))


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    width: float
    size: float
    top: float
    """The baseline's distance from the top of the page."""
    page_height: float
    right_to_left: bool


def lines_of(page: Page) -> list[Line]:
    rows = [row for row in map(_left_to_right, _rows(page.glyphs)) if row]
    kinds = ["".join(_kind(glyph.text) for glyph in row) for row in rows]
    balance = sum(row.count("R") - row.count("L") for row in kinds)
    # Persian set in left-to-right paragraphs shows it by a full stop at the right of a line.
    stops = sum(
        row.strip().endswith(".") - row.strip().startswith(".") for row in kinds if "R" in row
    )
    lines = []
    for row, kind in zip(rows, kinds, strict=True):
        right_to_left = "R" in kind and (balance > 0 or kind.count("R") > kind.count("L"))
        right_to_left |= balance > 0 and "L" not in kind
        text = "".join(
            row[index].text for index in _reading_order(kind, right_to_left and stops <= 0)
        )
        middle = sorted(row, key=lambda glyph: glyph.size)[len(row) // 2]
        # A line's first glyph, if nameless, is a bullet from a font of symbols.
        text = re.sub(f"^{UNKNOWN} ", "• ", " ".join(_STRETCH.sub("", text).split()))
        if text:
            width, top = row[-1].right - row[0].left, page.height - middle.baseline
            lines.append(Line(text, width, middle.size, top, page.height, right_to_left))
    return lines


def with_brackets_facing(lines: list[Line]) -> list[Line]:
    """In right-to-left text, some programs name a bracket by its meaning and some by its shape."""
    text = " ".join(line.text for line in lines if line.right_to_left)
    swaps: dict[int, str] = {}
    for opening, closing in _BRACKETS:
        if _times_opening(closing, text) > _times_opening(opening, text):
            swaps |= {ord(opening): closing, ord(closing): opening}
    return [
        replace(line, text=line.text.translate(swaps)) if line.right_to_left else line
        for line in lines
    ]


def _times_opening(bracket: str, text: str) -> int:
    return len(re.findall(rf"(?<!\S){re.escape(bracket)}\w", text))


def _rows(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Runs on one baseline. Programs draw lines in reading order, which keeps columns apart."""
    row: list[Glyph] = []
    baseline = 0.0
    for glyph in glyphs:
        if row:
            size, rise = max(glyph.size, row[0].size), glyph.baseline - baseline
            # Superscripts rise, and so do the letters of a word in Nastaliq.
            raised = 0 < rise < 3 * size and abs(glyph.left - row[-1].left) < 2 * size
            if abs(rise) > 0.7 * size and not raised:
                yield row
                row = []
        if not row or (glyph.text == " " and glyph.baseline < baseline):
            baseline = glyph.baseline
        row.append(glyph)
    yield row


def _left_to_right(row: list[Glyph]) -> list[Glyph]:
    """The glyphs as they are seen, with spaces in the gaps."""
    letters = _with_accents(row)
    for glyph in letters:
        if _kind(glyph.text) == "Z":  # A half-space is drawn as a space that takes no room.
            glyph.right = glyph.left
    letters.sort(key=lambda glyph: round(glyph.left + glyph.right, 1))
    seen: list[Glyph] = []
    edge = 0.0
    for glyph in letters:
        if seen and glyph.text == seen[-1].text and _overprints(glyph, seen[-1]):
            continue
        if seen and glyph.left - edge > 0.15 * glyph.size:
            seen.append(replace(glyph, text=" ", left=edge, right=glyph.left))
        edge = max(edge, glyph.right) if seen else glyph.right
        if glyph.text:
            seen.append(glyph)
    return seen


def _with_accents(row: list[Glyph]) -> list[Glyph]:
    """An accent is drawn before its letter in right-to-left text, and after it otherwise."""
    letters: list[Glyph] = []
    waiting = ""
    for glyph in row:
        if _kind(glyph.text) != "M":
            glyph.text += waiting
            letters.append(glyph)
            waiting = ""
        elif letters and _kind(letters[-1].text) == "L":
            letters[-1].text += glyph.text
        else:
            waiting = glyph.text + waiting
    return letters


def _overprints(glyph: Glyph, other: Glyph) -> bool:
    """Bold is sometimes faked by drawing a letter twice."""
    return abs(glyph.left - other.left) < 0.3 * (glyph.right - glyph.left)


def _reading_order(kinds: str, right_to_left: bool) -> list[int]:
    order = list(range(len(kinds)))
    if right_to_left:
        turned = [run.span() for run in _LEFT_TO_RIGHT.finditer(kinds)] + [(0, len(kinds))]
    else:
        turned = []
        for run in _RIGHT_TO_LEFT.finditer(kinds):
            turned += [number.span() for number in _NUMBER.finditer(kinds, *run.span())]
            turned.append(run.span())
    for start, end in turned:
        order[start:end] = reversed(order[start:end])
    return order


@lru_cache(maxsize=4096)
def _kind(text: str) -> str:
    if text in ("(", ")"):
        return text
    if text in (",", ".", "/", ":", "،"):
        return "."
    classes = [unicodedata.bidirectional(char) for char in text]
    if classes and all(name == "NSM" for name in classes):
        return "M"
    if text in ("\u200c", "\u200d", "\u200e", "\u200f"):
        return "Z"
    kinds = {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0"}
    return next((kinds[name] for name in classes if name in kinds), " ")
