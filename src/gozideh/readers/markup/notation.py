"""Raised and lowered text and formulas, written on one line so that no figure changes."""

import re
import unicodedata

UNREAD = "[…]"
"""Stands for an equation that is only a picture."""
GAP = "\uffff"
"""Stands where two things must not join, as one and a half would in 11/2. XML cannot hold it."""
_NEEDED_GAP = re.compile(f"(?<=[\\w)]){GAP}++(?=[\\w(√])")
INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065), GAP)
_PLAIN = "0123456789+-−–=()"
_RAISED = dict(zip(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾", strict=True))
_LOWERED = dict(zip(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))
_WORD_ENDING = re.compile(r"st|nd|rd|th|[eè]re?s?|[eè]mes?|TM|SM|ام")
_NOTE_NUMBERS = re.compile(r"\d++(?:[-–]\d++)?(?:[,،] ?\d++(?:[-–]\d++)?)++")
_BRACKETED = re.compile(r"\[[^\[\]]*\]")
_OPERAND = re.compile(r"[\w.]+|\([^()]*\)")
_LONGEST_SCRIPT = 24
"""In characters. Anything longer is small print, not an index or an exponent."""


def raised(text: str) -> str:
    """10⁶, 10^2.5, 1st and [3,4]."""
    if text == "o":  # A degree sign, as people make it.
        return "°"
    if _NOTE_NUMBERS.fullmatch(text):
        return f"[{text}]"
    is_kept = _WORD_ENDING.fullmatch(text.strip()) or _BRACKETED.fullmatch(text.strip())
    return text if is_kept else exponent(text)


def exponent(text: str) -> str:
    return _script(text, _RAISED, "^")


def lowered(text: str) -> str:
    """H₂O and x_max."""
    return _script(text, _LOWERED, "_")


def fraction(above: str, below: str) -> str:
    return f"{GAP}{grouped(above)}/{grouped(below)}{GAP}"


def spaced(text: str) -> str:
    """The text with a space for each gap between words or figures, and nothing for the others."""
    return _NEEDED_GAP.sub(" ", text).replace(GAP, "") if GAP in text else text


def root(text: str, degree: str = "") -> str:
    return f"{GAP * bool(degree)}{exponent(degree)}√{grouped(text)}{GAP}"


def grouped(text: str) -> str:
    text = spaced(text).strip()
    return text if _OPERAND.fullmatch(text) else f"({text})"


def _script(text: str, forms: dict[str, str], sign: str) -> str:
    text = spaced(text)
    core = text.strip()
    if not any(map(str.isalnum, core)) and core not in forms:
        return text
    if len(core) > _LONGEST_SCRIPT:
        return f" {text} "
    letters = [forms.get(str(unicodedata.decimal(letter, letter)), "") for letter in core]
    written = "".join(letters) if all(letters) else sign + grouped(core) + GAP
    return text.replace(core, written, 1)
