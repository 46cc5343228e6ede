"""Stretches of a few sentences that are about one thing."""

from typing import NamedTuple

import numpy as np

from gozideh.analysis import Analysis
from gozideh.numeric.arrays import Ints, changes

_LONG_PARAGRAPH, _USUAL_WORDS = 40, 200


class Passages(NamedTuple):
    starts: Ints
    """(passages,): each one's first sentence."""
    of: Ints
    """(sentences,): each one's passage."""


def passages_of(analysis: Analysis) -> Passages:
    """A passage is a long paragraph, or a run of short ones under one heading."""
    opens = changes(analysis.document)
    paragraphs = changes(analysis.paragraph).nonzero()[0]
    if len(paragraphs) > np.count_nonzero(opens):
        words = np.add.reduceat(analysis.length, paragraphs)
        long = words >= _LONG_PARAGRAPH
        long[1:] |= long[:-1].copy()
        opens[paragraphs] |= long | changes(words.cumsum() // _USUAL_WORDS)
        headings = np.array([place.kind == "heading" for place in analysis.places])
        opens[1:] &= ~headings[:-1] | changes(analysis.document)[1:]
        opens |= headings
    return Passages(opens.nonzero()[0], opens.cumsum() - 1)
