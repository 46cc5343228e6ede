"""Numbers in folded text. A sign, a leading point or an exponent makes another number."""

import re

from gozideh.text.punctuation import RAISED_DIGITS

CURRENCIES = "$¢£¤¥\u20a0-\u20c0"
"""As the inside of a regular expression's class."""

# After a word, a number or other punctuation, these are a hyphen and a full stop.
_MINUS = r"(?<![^\W_])(?<![.,%)-])-"
_POINT = r"(?<![^\W_])(?<![.,%)])\."
_DIGITS = r"[0-9]+(?:[.,/:][0-9]+)*(?:e-?[0-9]+)?"
_NUMBER = f"(?:{_MINUS})?(?:[{CURRENCIES}]-?)?(?:{_POINT})?{_DIGITS}"
_LAST_MINUS = r"(?:-(?![^\W_]|-))?"
_EXPONENT = f"(?:(?<![.,%)-])-)?[{RAISED_DIGITS}]+"
_NOT_OF_VALUE = re.compile(rf",(?=[0-9]{{3}}(?![0-9]))|[{CURRENCIES}]")


def number_pattern(right_to_left: bool) -> str:
    """From right to left, a minus is often typed last, so that it shows on the left."""
    return f"{_NUMBER}{_LAST_MINUS * right_to_left}|{_EXPONENT}"


def plain_number(written: str) -> str:
    """One spelling of a number: "-$1,200" and "1200-" are both "-1200", and ".5" is "0.5"."""
    if written.isdecimal():
        return written
    number = _NOT_OF_VALUE.sub("", written)
    digits = number.strip("-")
    return "-" * (digits != number) + "0" * digits.startswith(".") + digits
