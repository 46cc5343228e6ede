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
_TAIL = 45


class _Patterns(NamedTuple):
    opening: re.Pattern[str]
    dateline: re.Pattern[str]
    ending: re.Pattern[str]


@cache
def _patterns(language: Language) -> _Patterns:
    def any_of(name: str) -> str:
        pattern = "|".join(language.lists[name]) or "(?!)"
        return pattern.translate(_LOOSE) if language.right_to_left else pattern

    opening = (
        f"(?:{_BULLET}{_GAP})?(?P<boilerplate>(?=[(\\[]?(?:{any_of('boilerplate')})))?"
        f"(?:(?:{any_of('formulas')}){_GAP}){{0,2}}(?P<formula>)"
        f"(?:(?:{any_of('light_connectives')}){_GAP})?(?P<connective>)[\"'`“‘«(\\s]*+"
        f"(?:(?P<pronoun>{any_of('pronouns')})"
        f"|(?P<neighbour>{any_of('connectives')})"
        f"|(?P<demonstrative>{any_of('demonstratives')}))?"
    )
    ending = f"(?P<pronoun>{any_of('borrowed_speakers')})|{any_of('sign_offs')}"
    dateline = f"(?:{any_of('datelines')}){_GAP}"
    return _Patterns(*(re.compile(text, re.IGNORECASE) for text in (opening, dateline, ending)))


def opening(sentence: str, language: Language, near_top: bool) -> Opening:
    """How a sentence opens. Only one near its document's top can have a dateline."""
    patterns = _patterns(language)
    dateline = patterns.dateline.match(sentence) if near_top else None
    match = patterns.opening.match(sentence, dateline.end() if dateline else 0)
    assert match, "every part of the pattern is optional"
    ending = patterns.ending.search(sentence, max(len(sentence) - _TAIL, 0))
    if match["neighbour"]:
        lean = Lean.NEIGHBOUR
    elif match["demonstrative"]:
        lean = Lean.DEMONSTRATIVE
    elif match["pronoun"] or (ending and ending["pronoun"]):
        lean = Lean.PRONOUN
    else:
        lean = Lean.NOTHING
    boilerplate = match["boilerplate"] is not None or bool(ending and not ending["pronoun"])
    return Opening(match.end("formula"), match.end("connective"), lean, boilerplate)
