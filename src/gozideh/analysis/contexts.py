"""Words as fuzzy sets of their contexts, by mass assignment (the MySum paper, sections 3 and 4)."""

from typing import NamedTuple

import numpy as np

from gozideh.analysis import Tokens
from gozideh.numeric.arrays import Floats, Ints, changes, ranges
from gozideh.numeric.matrices import Sparse, refill, row_of, row_sums

_EDGE = -1
_SPREAD = 0x2545F4914F6CDD1D


class Contexts(NamedTuple):
    """How often a word stands between two others. A row may be given twice: its counts add up."""

    word: Ints
    """A term's key."""
    context: Ints
    """One key for the terms before and after."""
    times: Ints

    @classmethod
    def of(cls, tokens: Tokens) -> "Contexts":
        """Stop words go first. A sentence's edge is a neighbour, but not on both sides."""
        word = tokens.key[tokens.content]
        opens = changes(tokens.owner[tokens.content])
        closes = np.roll(opens, -1)
        before = np.where(opens, _EDGE, np.roll(word, 1))
        after = np.where(closes, _EDGE, np.roll(word, -1))
        kept = ~(opens & closes)
        return cls(word[kept], (before * _SPREAD + after)[kept], np.ones(kept.sum(), np.int64))

    def plus(self, *others: "Contexts") -> "Contexts":
        return Contexts(*map(np.concatenate, zip(self, *others, strict=True)))

    def summed(self) -> "Contexts":
        """Each row once, and none whose count is 0."""
        order = np.lexsort((self.context, self.word))
        word, context = self.word[order], self.context[order]
        starts = (changes(word) | changes(context)).nonzero()[0]
        count = np.add.reduceat(self.times[order], starts)
        starts = starts[count > 0]
        return Contexts(word[starts], context[starts], count[count > 0])

    def among(self, words: Ints) -> "Contexts":
        """The rows of these words. It needs the order that `summed` gives."""
        rows = ranges(self.word.searchsorted(words), self.word.searchsorted(words, "right"))[1]
        return Contexts(*(column[rows] for column in self))

    def matrix(self, rows: Ints, height: int) -> Sparse:
        """Words by contexts, given each word's row."""
        distinct, columns = np.unique(self.context, return_inverse=True)
        cells = rows.astype(np.int32), columns.astype(np.int32)
        return Sparse((self.times.astype(np.float64), cells), (height, len(distinct)))


class FuzzySets(NamedTuple):
    """One fuzzy set a row."""

    memberships: Sparse
    distributions: Sparse
    """The least prejudiced distribution of each set."""

    @classmethod
    def of(cls, memberships: Sparse) -> "FuzzySets":
        """Each mass is spread evenly over its nested set."""
        order, place, mass = masses(memberships)
        chances = np.empty(len(order))
        chances[order] = _tail_sums(mass / place, memberships)
        return cls(memberships, refill(memberships, chances))

    def unify(self, mixtures: Sparse, given: Sparse | None = None) -> Sparse:
        """Point semantic unification: Pr(mixture | given), for weighted sums of the sets.

        With no `given`, each set is given in turn.
        """
        distributions = self.distributions if given is None else given @ self.distributions
        return (distributions @ (mixtures @ self.memberships).T).T.tocsr()


def memberships(counts: Sparse) -> Sparse:
    """Counts as fuzzy sets: the paper's Figure 1, summed from the rarest context up."""
    order, place, drop = masses(counts)
    grades = np.empty(len(order))
    grades[order] = _tail_sums(drop * place, counts)
    return refill(counts, grades / row_sums(counts)[row_of(counts)])


def masses(memberships: Sparse) -> tuple[Ints, Ints, Floats]:
    """The mass assignment of each row, whose best k elements make its k-th nested set.

    Gives the cells from best to worst, a row at a time; each one's k; and that set's mass.
    """
    row = row_of(memberships)
    order = np.lexsort((-memberships.data, row))
    grades = memberships.data[order]
    following = np.where(np.roll(changes(row), -1), 0, np.roll(grades, -1))
    return order, np.arange(len(row)) - memberships.indptr[row] + 1, grades - following


def _tail_sums(values: Floats, matrix: Sparse) -> Floats:
    """For each cell, the sum of the values from it to the end of its row."""
    # Taking each row's total off at its end keeps the running sum, and so its error, small.
    row = row_of(matrix)
    totals = np.bincount(row, values)[row].astype(np.float64)
    balanced = values - totals * np.roll(changes(row), -1)
    tails: Floats = totals - (balanced.cumsum() - balanced)
    return tails
