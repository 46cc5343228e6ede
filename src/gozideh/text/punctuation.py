"""The marks that end, pause, quote and break text. Every other module takes them from here."""

import re

STOPS = ".!?؟…۔。！？।"
"""What can end a sentence."""
UNSPACED_STOPS = "。！？"
"""These need no space after them."""
PAUSES = ",;:،؛"
OPENERS = "\"'`“‘«(["
CLOSERS = "\"'”’»)]*"
QUOTATION_MARKS = '"“”«»„`'
BREAKS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
"""What ends a line."""
INVISIBLE = "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
"""Direction marks, joiners and the like, as the inside of a regular expression's class."""
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
CASELESS_LETTER = r"[^\W\d_A-Za-z\u00aa-\u058f]"
"""A pattern for a letter of a script that has no capitals."""

_NOTE_NUMBERS = r"\d{1,3}(?:[,،–-] ?\d{1,3})*"
_BRACKETED_NOTE = rf"\[(?:{_NOTE_NUMBERS}|\^\w+|[a-z]{{1,2}}|[^\W\d]+ (?:\d{{1,3}}|needed))\]"
NOTE_MARK = (
    rf"(?:{_BRACKETED_NOTE}(?:,?{_BRACKETED_NOTE})*+|[{RAISED_DIGITS}†‡][{RAISED_DIGITS}†‡,˒⁻]*+"
    # Plain digits are a note only where nothing that they could count comes next.
    rf"|(?<!\d.){_NOTE_NUMBERS}(?= *+(?:[{BREAKS}]|\Z)| ++[{re.escape(OPENERS)}]?[A-Z]))"
)
"""A pattern for the marks of notes, to follow a stop: "[4][9]", "¹²" or "12"."""

_FINISHED = re.compile(rf"[{STOPS}][ {re.escape(CLOSERS)}{INVISIBLE}]*+{NOTE_MARK}?\Z")
_LONGEST_ENDING = 40


def is_finished(text: str) -> bool:
    """Whether a text ends in a stop, as a heading does not."""
    return text[-1:] == "." or bool(_FINISHED.search(text, len(text) - _LONGEST_ENDING))
