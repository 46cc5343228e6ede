"""The marks that end, pause, quote and break text. Every other module takes them from here."""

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


def is_finished(text: str) -> bool:
    """Whether a text ends in a stop, as a heading does not."""
    last = text.rstrip(" " + CLOSERS)[-1:]
    return bool(last) and last in STOPS
