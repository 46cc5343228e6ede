"""How much of two passages is said in both: Shahabi's fuzzy proximity, made fair to length."""

import numpy as np

from gozideh.lang import Flag
from gozideh.methods.kernels.composition import compose
from gozideh.numeric.arrays import Bools, Floats, ranges
from gozideh.numeric.matrices import (
    Sparse,
    maxima,
    pattern,
    refill,
    row_of,
    row_sums,
    shares,
    tally,
)
from gozideh.numeric.pairs import Measure, products
from gozideh.paraphrases.passages import Passages

_STOP_WEIGHT = 0.05
_COMMONNESS_DISCOUNT = 0.06
"""A word loses this much weight at each level of commonness, down to 0.1."""
_REPLACED_WEIGHT = 1.0
"""Words put in the place of others change the meaning more than added ones, so count again."""


def overlap(passages: Passages) -> Measure:
    """The weighted share of both passages' words that the other has, or has a synonym of.

    The paper divides by the smaller passage, so that a few words inside a long text score 1.
    """
    tokens = passages.analysis.tokens
    rarity = np.where(passages.is_number, 1, 1 - _COMMONNESS_DISCOUNT * tokens.commonness)
    weight = np.where(tokens.content, rarity, _STOP_WEIGHT)
    held = Sparse((weight, (passages.owner, passages.term)), passages.shape)
    size = row_sums(held).clip(min=1e-9)
    # A phrase is covered word by word, and then as a whole for whatever that adds.
    term, word = passages.term, passages.word
    part = (term != word) & ~tokens.having(Flag.AFFIX)
    parts = shares(maxima(term[part], word[part], rarity[part], (passages.shape[1],) * 2))
    held = held + held @ parts
    covered = _less_parts(_covered(passages), parts)
    own_said, other_said = products(held, covered), products(covered, held)

    def measure(rows: slice) -> Floats:
        own, other = own_said(rows), other_said(rows)
        said = own + other
        total = np.minimum(np.subtract(size[rows, None], own, out=own), size[: rows.stop] - other)
        total *= _REPLACED_WEIGHT
        total += size[rows, None]
        total += size[: rows.stop]
        scores: Floats = np.divide(said, total, out=total)
        return scores

    return measure


def _covered(passages: Passages) -> Sparse:
    """How well each passage stands for each term, from 0 to 1."""
    tokens, word, term = passages.analysis.tokens, passages.word, passages.term
    terms = passages.shape[1]

    def present(wanted: Bools) -> Sparse:
        owner = np.tile(passages.owner[wanted], 2)
        return pattern(tally(owner, np.append(word[wanted], term[wanted]), passages.shape))

    # Stop words and numbers have no synonyms: "in" is not an inch, nor a million a billion.
    speaking = present(tokens.content & ~passages.is_number)
    by_synonym = compose(speaking, passages.links["synonym"]).grades(terms)
    by_synonym.data[np.isin(by_synonym.indices, word[passages.is_number])] = 0
    return present(np.ones(len(tokens), np.bool_)).maximum(by_synonym).tocsr()


def _less_parts(covered: Sparse, parts: Sparse) -> Sparse:
    """Each phrase's cover, less what its words have of their own."""
    starts = parts.indptr.astype(np.int64)
    cell, part = ranges(starts[covered.indices], starts[covered.indices + 1])
    if not len(cell):
        return covered
    of_words = covered[row_of(covered)[cell], parts.indices[part]] * parts.data[part]
    return refill(covered, (covered.data - np.bincount(cell, of_words, covered.nnz)).clip(min=0))
