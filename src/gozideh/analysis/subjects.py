"""Whether some documents are about one thing, told cheaply from how each begins."""

from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Analysis
from gozideh.numeric.arrays import Floats32, Ints, ranges

_OPENING = 150
"""In tokens."""
_DIMENSIONS = 4093
SUBJECT, STORY = 0.09, 0.2
"""The least cosine of two openings on one subject, and of two on one story."""
_SAMPLE, _FEWEST_TOKENS = 40, 40


def likeness(analysis: Analysis, documents: Sequence[int]) -> Floats32:
    """(documents, documents): the cosine of each two openings."""
    tokens = analysis.tokens
    bounds = tokens.offsets.take(analysis.firsts)
    starts, ends = bounds.take(documents), bounds[1:].take(documents)
    row, kept = ranges(starts, np.minimum(ends, starts + _OPENING))
    weight = (16 - tokens.commonness[kept]) * tokens.content[kept]
    cells = row * _DIMENSIONS + tokens.key[kept] % _DIMENSIONS
    vectors = np.sqrt(np.bincount(cells, weight**2.0, len(starts) * _DIMENSIONS), dtype=np.float32)
    vectors = vectors.reshape(len(starts), -1)
    products = vectors @ vectors.T
    norms = np.sqrt(products.diagonal())
    cosines: Floats32 = products / np.outer(norms, norms).clip(min=1e-9)
    return cosines


def chains(cosines: Floats32, least: float) -> Ints:
    """(documents,): equal for those that a chain of such likeness joins."""
    linked, label = cosines >= least, np.arange(len(cosines))
    while not np.array_equal(lowest := np.where(linked, label, label[:, None]).min(axis=1), label):
        label = lowest
    return label


def is_pile(analysis: Analysis) -> bool:
    """Whether the input is three or more articles, with no subject that half of them share."""
    if len(analysis.documents) < 3:
        return False
    sizes = np.diff(analysis.tokens.offsets.take(analysis.firsts))
    articles = (sizes >= _FEWEST_TOKENS).nonzero()[0]
    sample = articles[:: len(articles) // _SAMPLE + 1].tolist()
    if len(sample) < 3:
        return False
    largest = np.bincount(chains(likeness(analysis, sample), SUBJECT)).max()
    return bool(2 * largest <= len(sample))
