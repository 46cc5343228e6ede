"""Whether a sentence can stand alone: what it may shed, what it leans on, and what is not prose."""

import re
from enum import Enum
from functools import cache
from typing import NamedTuple

from gozideh.language import Language
from gozideh.language.folding import INVISIBLE


class Lean(Enum):
    """What a sentence's first words ask the reader to have read."""

    NOTHING = 0
    PRONOUN = 1
    """The sentence that names the person."""
    DEMONSTRATIVE = 2
    """The sentence before it, or another that names the thing."""
    NEIGHBOUR = 3
    """The sentence before it."""


class Opening(NamedTuple):
    after_formula: int
    """Where the sentence starts without its bullet, dateline or wire formula."""
    after_connective: int
    """Where it starts without its connective too."""
    lean: Lean
    """What it leans on from there."""
    boilerplate: bool
    """A byline, a caption, an editor's note or a link."""


_GAP = rf"[\s{INVISIBLE}]*+"
_BULLET = rf"(?:[*•·▪●_]+|[-–—ـ]+(?!\d)|\d\d?(?:[.)]\s|\s?[-_ـ]\s?(?!\d)))(?!{_GAP}\d)"
_LOOSE = str.maketrans({"ی": "[یيى]", "ک": "[کك]", " ": "[ \u200c]?"})
_LEANS: dict[str | None, Lean] = {lean.name: lean for lean in Lean}
_TAIL = 45


@cache
def _pattern(language: Language, *names: str, template: str = "{}") -> re.Pattern[str]:
    """The template, filled with the language's lists of those names."""
    lists = ("|".join(language.lists[name]) or "(?!)" for name in names)
    loose = (text.translate(_LOOSE) if language.right_to_left else text for text in lists)
    return re.compile(template.format(*loose), re.IGNORECASE)


@cache
def _opening_pattern(language: Language) -> re.Pattern[str]:
    template = (
        "(?:" + _BULLET + _GAP + r")?(?P<boilerplate>(?=[(\[]?(?:{})))?"
        "(?:(?:{})" + _GAP + "){{0,2}}(?P<formula>)"
        # A connective goes only where what follows can begin a sentence: not with a small letter.
        "(?:(?:{})" + _GAP + r"(?=[^\W_])(?-i:(?![a-z])))?(?P<connective>)[\"'`“‘«(\s]*+"
        "(?:(?P<PRONOUN>{})|(?P<NEIGHBOUR>{}|{})|(?P<DEMONSTRATIVE>{}))?"
    )
    lists = "boilerplate formulas light_connectives pronouns connectives light_connectives"
    return _pattern(language, *lists.split(), "demonstratives", template=template)


def opening(sentence: str, language: Language, near_top: bool) -> Opening:
    """How a sentence opens. Only one near its document's top can have a dateline."""
    start = 0
    if near_top and sentence[:2].isupper():
        dateline = _pattern(language, "datelines", template="(?:{})" + _GAP).match(sentence)
        start = dateline.end() if dateline else 0
    match = _opening_pattern(language).match(sentence, start)
    assert match, "every part of the pattern is optional"
    lean = _LEANS.get(match.lastgroup, Lean.NOTHING)
    boilerplate = match["boilerplate"] is not None
    return Opening(match.end("formula"), match.end("connective"), lean, boilerplate)


def lends_speaker(sentence: str, language: Language) -> bool:
    """Whether a sentence ends by giving its words to a pronoun, as in "..., she said"."""
    return bool(_pattern(language, "borrowed_speakers").search(sentence[-_TAIL:]))


def is_sign_off(sentence: str, language: Language) -> bool:
    """Whether a sentence ends as a credit, a caption or a link does."""
    return bool(_pattern(language, "sign_offs").search(sentence[-_TAIL:]))
