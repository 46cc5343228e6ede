"""Max-min composition of sentences with a graded relation, as sparse products.

A grade is a pile of steps, one for each distinct grade up to it in its column. The highest of
several grades is then the union of their steps, and the lowest is the intersection.
"""

from typing import NamedTuple

import numpy as np

from gozideh.methods.kernels.terms import expand
from gozideh.numeric.arrays import Floats, Ints, changes, ranges
from gozideh.numeric.matrices import Sparse, refill, row_of, tally


class Composition(NamedTuple):
    """For each sentence and term, the best grade that links one of its own terms to that one."""

    steps: Sparse
    """1 for each step that a sentence reaches."""
    height: Floats
    """Of each step."""
    term: Ints
    """Of each step."""

    def weighted(self) -> Sparse:
        """`weighted() @ steps.T` is the size of each two sentences' fuzzy intersection."""
        return refill(self.steps, self.height[self.steps.indices])

    def grades(self, terms: int) -> Sparse:
        """Sentences by terms."""
        every = np.arange(len(self.term))
        return self.weighted() @ tally(every, self.term, (len(every), terms))


def compose(counts: Sparse, relation: Sparse) -> Composition:
    order = np.lexsort((relation.data, relation.indices))
    term, grade = relation.indices[order].astype(np.int64), relation.data[order]
    opens_term = changes(term)
    opens_step = opens_term | (np.diff(grade, prepend=0) != 0)
    top = opens_step.cumsum() - 1
    bottom = np.maximum.accumulate(np.where(opens_term, top, 0))
    height = np.where(opens_term, grade, np.diff(grade, prepend=0))[opens_step]
    link, step = ranges(bottom, top + 1)
    reach = tally(row_of(relation)[order][link], step, (relation.shape[0], len(height)))
    return Composition(expand(counts, reach), height, term[opens_step])
