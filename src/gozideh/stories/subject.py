"""Which articles are about a subject, and do not merely mention its words."""

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.errors import UsageError
from gozideh.lang import Flag
from gozideh.numeric.arrays import Bools, Floats32, find
from gozideh.stories.vocabulary import vocabulary

_OPENING = 2
"""In sentences."""
_RECURRING = 0.2
"""A subject that is in neither title nor opening must be in this share of the sentences."""
_NEEDED = 0.99, 0.99, 0.65, 0.6, 0.5
"""The share of a subject's weight that one sentence must hold, by its number of terms."""


def about(pile: Analysis) -> Bools:
    """For each article. "floods and cranes" is two subjects, and either will do."""
    query, match = pile.query, pile.match
    if not query.content.any():
        raise UsageError("the query has only common words: name a subject")
    parts = vocabulary().lists["conjunctions"].holds(query.key)
    parts[1:] |= query.having(Flag.PAUSE)[:-1]
    part, term = parts.cumsum(), find(match.keys, query.key)
    found = np.zeros(len(pile.documents), np.bool_)
    for number in np.unique(part[term >= 0]):
        terms = np.unique(term[(part == number) & (term >= 0)])
        weights = np.zeros_like(match.weights)
        weights[terms] = match.weights[terms] / match.weights[terms].sum()
        found |= _about_one(pile, weights, _NEEDED[min(len(terms), len(_NEEDED)) - 1])
    return found


def _about_one(pile: Analysis, weights: Floats32, needed: float) -> Bools:
    match, count = pile.match, len(pile.documents)
    saying = weights @ match.sentences >= needed
    times = np.bincount(pile.document[saying], minlength=count)
    found: Bools = times >= (_RECURRING * pile.document_sizes).clip(min=2)
    found[pile.document[saying & (pile.position < _OPENING)]] = True
    # A title may name the thing, and leave the rest to its text.
    in_title = weights @ match.titles
    found |= (in_title >= needed) | ((in_title >= 0.5) & (times > 0))
    return found
