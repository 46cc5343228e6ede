"""Where each sentence stands among its document's blocks and sections."""

import re
from itertools import groupby, pairwise
from operator import attrgetter

import numpy as np

from gozideh.analysis import Analysis
from gozideh.lang import Language
from gozideh.numeric.arrays import Floats32
from gozideh.text.folding import fold

_PARTS = "opening", "closing", "side"
_LONGEST_NAME = 6
"""In words. A longer heading states something, and does not name a part."""

STRUCTURE = (
    *("heading", "item", "lead", "section start", "section end"),
    *(f"{part} section" for part in _PARTS),
)


def structure_of(analysis: Analysis) -> Floats32:
    """(STRUCTURE, sentences). The lead is a document's first sentence that is no heading."""
    rows = np.zeros((len(STRUCTURE), len(analysis)), np.float32)
    heading, item, lead, start, end, *_ = rows
    parts = rows[-len(_PARTS) :]
    for language, (first, last) in zip(analysis.languages, pairwise(analysis.firsts), strict=True):
        places, top, at = analysis.places[first:last], first, first
        for place, alike in groupby(places):
            until = at + len(list(alike))
            if place.kind == "heading":
                heading[at:until], top = 1, until if top == at else top
            elif place.kind == "item":
                item[at:until] = 1
            at = until
        if top < last:
            lead[top] = 1
        at = first
        for section, alike in (
            groupby(places, attrgetter("section")) if places and places[-1].section else ()
        ):
            until = at + len(list(alike))
            if section:
                start[at:until] = 1 / np.arange(1, until - at + 1)
                end[at:until] = start[at:until][::-1]
                for part in _parts(section, language):
                    parts[part, at:until] = 1
            at = until
    return rows


def _parts(heading: str, language: Language) -> list[int]:
    if heading.count(" ") >= _LONGEST_NAME:
        return []
    words, sets = re.findall(r"\w+", fold(heading)), language.sets
    return [n for n, part in enumerate(_PARTS) if not sets[f"{part}_headings"].isdisjoint(words)]
