"""Raised and lowered text and formulas, written on one line so that no figure changes."""

import re
import unicodedata

_PLAIN = "0123456789+-−–=()"
_RAISED = dict(zip(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾", strict=True))
_LOWERED = dict(zip(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))
_WORD_ENDING = re.compile(r"st|nd|rd|th|[aoe]s?|[eè]re?s?|r?e|[eè]?mes?|lles?|TM|SM|ام|م")
_OPERAND = re.compile(r"[\w.]+|\([^()]*\)")
_LONGEST_SCRIPT = 24
"""In characters. Anything longer is small print, not an index or an exponent."""


def raised(text: str) -> str:
    """10⁶, 10^2.5 and 1st."""
    return text if _WORD_ENDING.fullmatch(text.strip()) else _script(text, _RAISED, "^")


def lowered(text: str) -> str:
    """H₂O and x_max."""
    return _script(text, _LOWERED, "_")


def fraction(above: str, below: str) -> str:
    # The space keeps one and a half from reading as 11/2.
    return f" {grouped(above)}/{grouped(below)} "


def root(text: str, degree: str = "") -> str:
    return f"{raised(degree)}√{grouped(text)}"


def grouped(text: str) -> str:
    text = text.strip()
    return text if _OPERAND.fullmatch(text) else f"({text})"


def _script(text: str, forms: dict[str, str], sign: str) -> str:
    core = text.strip()
    if not any(map(str.isalnum, core)) and core not in forms:
        return text
    if len(core) > _LONGEST_SCRIPT:
        return f" {text} "
    letters = [forms.get(str(unicodedata.decimal(letter, letter)), "") for letter in core]
    written = "".join(letters) if all(letters) else sign + grouped(core)
    return text.replace(core, written, 1)
