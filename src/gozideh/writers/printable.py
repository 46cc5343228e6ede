"""Users' text, made safe to show. Every format but JSON passes each piece of it through here."""

import re

from gozideh.core.summary import tidy

_EMBEDDINGS, _END_EMBEDDING = "\u202a\u202b", "\u202c"
_ISOLATES, _END_ISOLATE = "\u2066\u2067\u2068", "\u2069"
_OVERRIDES = "\u202d\u202e"
BIDI_CONTROLS = _EMBEDDINGS + _END_EMBEDDING + _OVERRIDES + _ISOLATES + _END_ISOLATE
"""Those that open or close a run (Unicode Standard Annex 9). The direction marks do neither."""

_BIDI = re.compile(f"([{BIDI_CONTROLS}])")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """One line, with nothing that a terminal would obey or that could reorder other text.

    Call it on each field before joining them, or a run could open in one and close in the next.
    """
    return _CONTROL.sub("\ufffd", tidy(_balanced(text)))


def _balanced(text: str) -> str:
    """Only the bidi controls that pair up. The web page's `printable.js` has the same rule.

    An override shows letters backwards, so it becomes the embedding of the same direction.
    """
    for override, embedding in zip(_OVERRIDES, _EMBEDDINGS, strict=True):
        text = text.replace(override, embedding)
    pieces = _BIDI.split(text)  # Controls are at the odd places.
    kept = ["" if place % 2 else piece for place, piece in enumerate(pieces)]
    isolates: list[int] = []
    embeddings: list[list[int]] = [[]]  # Those still open, outside and within each open isolate.
    for place in range(1, len(pieces), 2):
        control, opener = pieces[place], None
        if control in _ISOLATES:
            isolates.append(place)
            embeddings.append([])
        elif control in _EMBEDDINGS:
            embeddings[-1].append(place)
        elif control == _END_EMBEDDING and embeddings[-1]:
            opener = embeddings[-1].pop()
        elif control == _END_ISOLATE and isolates:
            opener = isolates.pop()
            embeddings.pop()
        if opener is not None:
            kept[opener], kept[place] = pieces[opener], control
    return "".join(kept)
