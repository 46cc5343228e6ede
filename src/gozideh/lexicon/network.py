"""A lexicon as arrays, and the part of it that one input uses."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.arrays import Ints
from gozideh.matrices import Sparse, maxima, tally

RELATIONS = {
    "synonym": "synonym",
    "hypernym": "kind",
    "hyponym": "kind",
    "meronym": "part",
    "holonym": "part",
    "related": "related",
    "cooccurrence": "cooccurrence",
}
"""Each relation's table. Links hold both ways, so a relation and its inverse share one."""


@dataclass(frozen=True, eq=False)
class Terms:
    """The terms of one input: its vocabulary, and then the lexicon's phrases that it holds."""

    of_token: Ints
    """Each token's term. It is -1 for a stop word, and for all but one token of a phrase."""
    counts: Sparse
    """How often each sentence has each term."""
    links: Mapping[str, Sparse]

    def relation(self, names: Iterable[str]) -> Sparse:
        """The highest grade of these relations between terms: symmetric, and 1 on the diagonal."""
        every = np.arange(self.counts.shape[1])
        return maxima(every, every, np.ones(len(every)), (len(every), len(every)))


class Lexicon:
    @classmethod
    def empty(cls) -> "Lexicon":
        return cls()

    def terms(self, analysis: Analysis, relations: Iterable[str]) -> Terms:
        """Cut the lexicon down to an input, for these relations or any few of them."""
        tokens, vocabulary = analysis.tokens, analysis.vocabulary
        of_token = np.where(tokens.content, vocabulary.label, -1)
        counts = tally(tokens.owner, of_token, (len(analysis), len(vocabulary.keys)))
        return Terms(of_token, counts, {})
