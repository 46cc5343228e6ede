"""Glyphs that belong to a letter: accents, vowel signs, and the strokes that stretch a word."""

import unicodedata
from itertools import pairwise

from gozideh.readers.pdf.drawing.canvas import Run
from gozideh.readers.pdf.fonts.glyph import (
    ACCENT,
    ACCENTS,
    KASHIDA,
    LEFT,
    MARK,
    MEDIAL,
    NEUTRAL,
    RIGHT,
    SPACE,
    UNKNOWN,
    is_arabic,
)

_MOST_LETTERS = 1000
"""That one sign is compared with."""


def name_strokes(runs: list[Run]) -> None:
    """Justified Persian may be stretched with a nameless stroke, drawn over itself."""
    nameless = [run for run in runs if run.text == UNKNOWN]
    for one, other in pairwise(nameless):
        same = (one.font, one.code, one.baseline) == (other.font, other.code, other.baseline)
        if same and 0 < abs(one.left - other.left) < 0.9 * (one.right - one.left):
            one.font.strokes.add(one.code)
    for run in nameless:
        if run.code in run.font.strokes:
            run.text, run.kind, run.forms = KASHIDA, RIGHT, MEDIAL


def with_signs(runs: list[Run]) -> list[Run]:
    """A sign is drawn just before its letter in right-to-left text, and after it otherwise."""
    placed: list[Run] = []
    waiting: list[Run] = []
    for run in runs:
        if run.kind == MARK:
            if placed and placed[-1].kind == LEFT and not is_arabic(run.text):
                placed[-1].text = unicodedata.normalize("NFC", placed[-1].text + run.text)
            else:
                waiting.append(run)
            continue
        if waiting:
            for sign in reversed(waiting):
                near = run.left - 0.4 * run.size < sign.left < run.right + 0.1 * run.size
                if near and run.kind != SPACE and abs(sign.baseline - run.baseline) < run.size:
                    run.text += sign.text
                else:
                    placed.append(sign)
            waiting = []
        placed.append(run)
    return placed + waiting


def with_accents(row: list[Run]) -> list[Run]:
    """Puts the remaining signs, and TeX's accents, on the letters that they stand over."""
    signs = [run for run in row if run.kind in (ACCENT, MARK)]
    if not signs:
        return row
    rest = [run for run in row if run.kind not in (ACCENT, MARK)]
    letters = [run for run in rest if run.kind in (LEFT, RIGHT)][:_MOST_LETTERS]
    for sign in signs:
        middle = (sign.left + sign.right) / 2 + 0.05 * sign.size * (sign.kind == MARK)
        base = next((run for run in letters if run.left <= middle <= run.right), None)
        if base is None and sign.kind == MARK:
            reach = 0.4 * sign.size
            base = next((x for x in letters if x.left - reach < middle < x.right + reach), None)
        if base is None or (sign.kind == ACCENT and base.kind == RIGHT):
            sign.kind = NEUTRAL
            rest.append(sign)
        elif base.kind == RIGHT:
            base.text += sign.text
        else:
            base.text = _accented(base, middle, ACCENTS.get(sign.text, sign.text))
    return rest


def _accented(word: Run, place: float, accent: str) -> str:
    text, before, after = word.text, place - word.left, word.right - place
    if min(before, after) < 0.45 * word.size:
        at = 0 if before <= after else len(text) - 1
    else:
        at = int(len(text) * before / (before + after))
    letter = text[at].replace("ı", "i").replace("ȷ", "j")
    return text[:at] + unicodedata.normalize("NFC", letter + accent) + text[at + 1 :]
