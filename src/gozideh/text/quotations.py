"""Telling a whole quotation from a piece of one."""

import re

from gozideh.lang import Language

_MARK = re.compile("[\"“”«»„]|``|''")
_OPENING = re.compile(r"[“«„]|``|(?<![^\s(:])(?:\"|'')(?=\S)")
_WHOLLY_QUOTED = re.compile(r"(?:[\"“«„]|``|'')[^\"”»]*(?:[\"”»]|'')\W?")


def is_fragment(sentence: str, has_speaker: bool, language: Language) -> bool:
    """Whether a sentence is part of a longer quotation, or a quotation that nobody is given."""
    marks = len(_MARK.findall(sentence))
    if marks % 2:
        return not (has_speaker and language.bare_speech)
    return marks == 2 and bool(_WHOLLY_QUOTED.fullmatch(sentence))


def opens_quotation(sentence: str) -> bool:
    """Whether a sentence's last quotation mark is an opening one."""
    marks = list(_MARK.finditer(sentence))
    return bool(marks and _OPENING.match(sentence, marks[-1].start()))
