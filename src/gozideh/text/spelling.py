"""What two sentences must have in common to say the same thing, besides their words."""

import re

from gozideh.lang import detect
from gozideh.text.folding import bare, fold
from gozideh.text.numbers import CURRENCIES, number_pattern, plain_number
from gozideh.text.words import LETTERS

_OPERATOR = re.compile(
    r"[<>!]=|[+<=>±×÷\u2190-\u21ff\u2200-\u2211\u2213-\u22ff\u2a00-\u2aff]\u0338?"
)
_UNIT = re.compile(f"[%٪‰°{CURRENCIES}]")
_TYPED = {"<=": "≤", ">=": "≥", "!=": "≠", "=\u0338": "≠", "⩽": "≤", "⩾": "≥"}
_LETTERS = re.compile(LETTERS)
_INITIALS = re.compile(r"(?<=\w)[.'](?=\w)")
_NUMBERS = {last: re.compile(number_pattern(last)) for last in (False, True)}


def operators(text: str) -> tuple[str, ...]:
    """The signs of comparison and arithmetic, in order. Folding would make ≠ into =."""
    return tuple([_TYPED.get(sign, sign) for sign in _OPERATOR.findall(text)])


def units(text: str) -> frozenset[str]:
    """The signs of currencies, shares and degrees."""
    return frozenset(map(fold, _UNIT.findall(text)))


def spelling(text: str) -> tuple[str, ...]:
    """Equal for two sentences that differ only in case, spacing, punctuation and letter forms."""
    language = detect(text)  # not its document's, since a repeat may stand in another
    folded = language.respell(fold(text))
    numbers = map(plain_number, _NUMBERS[language.right_to_left].findall(folded))
    if language.loose_spacing:
        runs, apart = _LETTERS.findall(folded), []
    else:
        # A stop word that stands apart is a word of its own: "not able" is not "notable".
        runs = _LETTERS.findall(_INITIALS.sub("", folded))
        apart = list(filter(language.sets["stop"].__contains__, runs))
    return bare("".join(runs)), *apart, *numbers, *operators(text), *sorted(units(text))
