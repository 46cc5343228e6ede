"""A glyph's text, and what the later steps need to know of it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

UNKNOWN = "\ufffd"
KASHIDA = "ـ"

# The forms of an Arabic letter, as bits: one glyph may serve for several.
ISOLATED, FINAL, INITIAL, MEDIAL = 1, 2, 4, 8
JOINS_NEXT = INITIAL | MEDIAL
JOINS_PREVIOUS = FINAL | MEDIAL
_FORMS = {"<isolated>": ISOLATED, "<final>": FINAL, "<initial>": INITIAL, "<medial>": MEDIAL}

ACCENTS = dict(
    zip(
        "´`ˆ^˜~¨˚¯˘ˇ˙¸˛˝",
        "\u0301\u0300\u0302\u0302\u0303\u0303\u0308\u030a\u0304\u0306\u030c\u0307\u0327\u0328\u030b",
        strict=True,
    )
)
"""TeX draws these over a letter, in place of the accented letter."""

# Kinds of glyph. Each is one character, so that a line's kinds can be matched as a string.
LEFT, RIGHT, DIGIT, SEPARATOR, NEUTRAL = "L", "R", "0", ".", "*"
SPACE, MARK, ACCENT, INVISIBLE = " ", "M", "A", "Z"
_KINDS = {"L": LEFT, "R": RIGHT, "AL": RIGHT, "EN": DIGIT, "AN": DIGIT}

_SHAPED = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
_UNNAMED = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffe\uffff\U000f0000-\U0010ffff]")


class Glyph(NamedTuple):
    """One glyph, or several of a word that is written from left to right."""

    text: str
    kind: str
    width: float
    """In ems."""
    forms: int = 0
    """0 if unknown."""
    code: int = 0
    length: int = 1
    """In glyphs."""


@lru_cache(maxsize=4096)
def kind_of(text: str) -> str:
    if text in ("(", ")"):
        return text
    if text in (",", ".", "/", ":", "،"):
        return SEPARATOR
    if text in ACCENTS:
        return ACCENT
    if text.isspace():
        return SPACE
    if not text.strip("\u200b\u200c\u200d\u200e\u200f\ufeff"):
        return INVISIBLE
    classes = [unicodedata.bidirectional(char) for char in text]
    if all(name == "NSM" for name in classes):
        return MARK
    return next((_KINDS[name] for name in classes if name in _KINDS), NEUTRAL)


def plain(text: str) -> str:
    """Plain letters for shaped ones and ligatures. A code that is no text stands as unknown."""
    if text.isascii() and text.isprintable():
        return text
    text = _SHAPED.sub(lambda shaped: unicodedata.normalize("NFKC", shaped[0]).strip(), text)
    return _UNNAMED.sub(UNKNOWN, text)


def form_of(text: str) -> int:
    """The form that a presentation form's code states."""
    return _FORMS.get(unicodedata.decomposition(text).partition(" ")[0], 0) if len(text) == 1 else 0


def is_arabic(text: str) -> bool:
    return "\u0600" <= text[:1] <= "\u08ff" or "\ufb50" <= text[:1] <= "\ufefc"
