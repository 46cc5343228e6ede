"""Similarity and relatedness scores (eqs. 11 to 15), scaled to run from 0 to 1."""

from collections.abc import Iterable

import numpy as np

from gozideh.lexicon import Terms
from gozideh.methods.kernels.terms import expand
from gozideh.numeric.arrays import Bools, Floats, Ints, find, ranges
from gozideh.numeric.matrices import Sparse, pattern, row_sums, tally
from gozideh.numeric.pairs import Measure, products


class Likeness:
    """`owner` is each token's sentence; `plain` marks the tokens that are no name or number."""

    def __init__(self, terms: Terms, owner: Ints, plain: Bools) -> None:
        self._terms = terms
        count, size = terms.counts.shape
        kept = (plain & (terms.of_token >= 0)).nonzero()[0]
        # A repeated term would make runs cross, so only its first use counts.
        _, firsts = np.unique(owner[kept] * size + terms.of_token[kept], return_index=True)
        kept = kept[np.sort(firsts)]
        sentence, term = owner[kept], terms.of_token[kept]
        adjacent = sentence[1:] == sentence[:-1]
        known, pair = np.unique((term[:-1] * size + term[1:])[adjacent], return_inverse=True)

        synonyms = pattern(terms.relation(["synonym"]))
        self._words = tally(sentence, term, (count, size))
        self._pairs = tally(sentence[1:][adjacent], pair, (count, len(known)))
        self._like_words = self._words @ synonyms
        self._like_pairs = self._pairs @ _pair_synonyms(known, synonyms)

    def measure(self, relations: Iterable[str]) -> Measure:
        """(subsequences + overlap) / 3, where words overlap through these relations."""
        subsequences, overlap = self._subsequences(), self._overlap(relations)

        def score(rows: slice) -> Floats:
            scores = subsequences(rows)
            scores += overlap(rows)
            scores /= 3
            return scores

        return score

    def _subsequences(self) -> Measure:
        """Eq. 11: the mean length of the common runs, as a share of each sentence.

        A run of L words holds L matching words and L - 1 matching pairs, so the difference of the
        two totals counts the runs.
        """
        words = products(self._like_words, self._words)
        pairs = products(self._like_pairs, self._pairs)
        inverse = 1 / row_sums(self._words).clip(min=1)

        def score(rows: slice) -> Floats:
            matched, runs = words(rows), pairs(rows)
            np.subtract(matched, runs, out=runs)
            matched /= np.maximum(runs, 1, out=runs)
            matched *= np.add(inverse[rows, None], inverse[: rows.stop], out=runs)
            return matched

        return score

    def _overlap(self, relations: Iterable[str]) -> Measure:
        """Eq. 12. Three words of one sentence may match one of the other, so the fewer count."""
        present = pattern(self._terms.counts)
        reach = expand(present, self._terms.relation(relations))
        forward, backward = products(present, reach), products(reach, present)
        sizes = row_sums(present).clip(min=1)

        def score(rows: slice) -> Floats:
            common, either = forward(rows), backward(rows)
            np.minimum(common, either, out=common)
            np.add(sizes[rows, None], sizes[: rows.stop], out=either)
            either -= common
            common /= either
            return common

        return score


def _pair_synonyms(known: Ints, synonyms: Sparse) -> Sparse:
    """Which of the known pairs of terms match each other, word for word."""
    size = synonyms.shape[0]
    starts, columns = synonyms.indptr.astype(np.int64), synonyms.indices.astype(np.int64)
    first, second = np.divmod(known, size)
    pair, cell = ranges(starts[first], starts[first + 1])
    half, other = ranges(starts[second[pair]], starts[second[pair] + 1])
    match = find(known, columns[cell[half]] * size + columns[other])
    return tally(pair[half], match, (len(known), len(known)))
