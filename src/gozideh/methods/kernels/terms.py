"""Sentences as rows of terms. A term is the lemma of a word that is not a stop word."""

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.methods.base import rank
from gozideh.numeric.arrays import Floats, Ints
from gozideh.numeric.matrices import Sparse, pattern, shares, tally, times

_SHOWN_TERMS = 5


def term_counts(analysis: Analysis) -> Sparse:
    """How often each sentence has each term of the vocabulary. A stop word's column is empty."""
    tokens, vocabulary = analysis.tokens, analysis.vocabulary
    terms = np.where(tokens.content, vocabulary.label, -1)
    return tally(tokens.owner, terms, (len(analysis), len(vocabulary.keys)))


def other_counts(analysis: Analysis, tokens: Tokens) -> Sparse:
    """The same columns for titles, keywords or a query. Terms of no sentence are left out."""
    terms = np.where(tokens.content, analysis.term_numbers(tokens.key), -1)
    return tally(tokens.owner, terms, (len(tokens.sizes), len(analysis.vocabulary.keys)))


def isf(counts: Sparse) -> Floats:
    """Each term's inverse sentence frequency: log(sentences / sentences that have it)."""
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    rarity: Floats = np.log(counts.shape[0] / holders.clip(min=1))
    return rarity


def mean_isf(counts: Sparse) -> Floats:
    """Each sentence's sum of relative term frequency times inverse sentence frequency."""
    return times(shares(counts), isf(counts))


def expand(counts: Sparse, relation: Sparse) -> Sparse:
    """1 for each term that a sentence can stand for."""
    return pattern(counts @ relation)


def term_names(analysis: Analysis, sentence: int) -> dict[int, str]:
    """A sentence's terms by number, each as the sentence first has it, for an explanation."""
    first, last = analysis.tokens.offsets[sentence : sentence + 2]
    names: dict[int, str] = {}
    for term, word, content in zip(
        analysis.vocabulary.label[first:last].tolist(),
        analysis.words(sentence),
        analysis.tokens.content[first:last],
        strict=True,
    ):
        if content:
            names.setdefault(term, word.form)
    return names


def heaviest(analysis: Analysis, sentence: int, weights: Sparse) -> tuple[str, ...]:
    """The few terms that weigh most in a sentence's row, for an explanation."""
    cells = slice(*weights.indptr[sentence : sentence + 2])
    weight = dict(zip(weights.indices[cells].tolist(), weights.data[cells].round(9), strict=True))
    names = term_names(analysis, sentence)
    order = sorted(names, key=lambda term: -weight[term])
    return tuple(names[term] for term in order[:_SHOWN_TERMS] if weight[term] > 0)


def termless_last(scores: Floats, counts: Sparse) -> Floats:
    """Scores of 0 or more, changed so that a sentence with no term loses even to a score of 0."""
    return np.where(np.diff(counts.indptr) > 0, scores + 1e-9, 0)


def rank_with_terms(scores: Floats, counts: Sparse) -> Ints:
    """Best first by scores of 0 or more, and the sentences that have no term last."""
    return rank(termless_last(scores, counts))
