"""Azmi Murad and Martin, "Similarity-based estimation for document summarization using fuzzy
sets", International Journal of Computer Science and Security 1(4), 2007."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.contexts import Contexts, FuzzySets, memberships
from gozideh.analysis.word_similarity import WordSimilarity
from gozideh.core.budget import Budget
from gozideh.core.errors import UsageError
from gozideh.core.parameters import check_number
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.kernels.query import query_counts
from gozideh.methods.kernels.terms import heaviest, other_counts, term_counts, termless_last
from gozideh.numeric.arrays import Bools, Floats, ranges
from gozideh.numeric.matrices import (
    Sparse,
    column_sums,
    refill,
    row_of,
    row_sums,
    shares,
    times,
)

_CROWDED_CONTEXT = 128
_LONG_SENTENCE = 200
_BLOCK_ROWS = 512


@dataclass(frozen=True)
class Mysum:
    """The sentences whose words can best stand in for the others', and that share the topic's."""

    topic_weight: float = 1.0
    """Multiplies the similarity to the query, else to the keywords, else to the title."""
    background: str | os.PathLike[str] | WordSimilarity | Contexts | None = None
    """More text to learn contexts from: a file, a folder, or a model as it is at this moment."""

    def __post_init__(self) -> None:
        check_number("topic_weight", self.topic_weight, 0, 1e6)
        background = self.background
        if isinstance(background, str | os.PathLike):
            from gozideh.readers import read

            documents, background = read(background), WordSimilarity()
            for document in documents:
                background.add(document)
        if isinstance(background, WordSimilarity):
            object.__setattr__(self, "background", background.contexts())
        elif not isinstance(background, Contexts | None):
            raise UsageError(f"background must be a path or a WordSimilarity, not {background!r}")

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        frequencies = shares(term_counts(analysis))
        sets = self._fuzzy_sets(analysis)
        # Eq. 17 without its n by n matrix: every sentence is given at once, less the one scored.
        fit = times(sets.memberships, times(sets.distributions.T, column_sums(frequencies)))
        average = (frequencies @ fit - _self_similarity(frequencies, sets)) / len(analysis)
        average = average.round(12).clip(min=0)
        source, topic = _topic_similarity(analysis, frequencies)
        scores = termless_last(average + self.topic_weight * topic, frequencies)
        weights = refill(frequencies, frequencies.data * fit[frequencies.indices])

        def reasons(sentence: int) -> Mapping[str, Reason]:
            return {
                "average similarity": float(average[sentence]),
                "topic similarity": float(topic[sentence]),
                "topic": source,
                "terms": heaviest(analysis, sentence, weights),
            }

        return Choice(sorted(take(rank(scores), analysis, budget)), scores, reasons)

    def _fuzzy_sets(self, analysis: Analysis) -> FuzzySets:
        """A row for each term of the vocabulary."""
        keys = analysis.vocabulary.keys
        contexts = Contexts.of(analysis.tokens)
        if isinstance(self.background, Contexts):
            contexts = contexts.plus(self.background.among(keys))
        counts = contexts.matrix(analysis.term_numbers(contexts.word), len(keys))
        return FuzzySets.of(memberships(counts))


def _topic_similarity(analysis: Analysis, frequencies: Sparse) -> tuple[str, Floats]:
    """Eq. 16, and where the topic came from."""
    if asked := analysis.query.content.sum():
        return "query", frequencies @ (query_counts(analysis) / asked)
    if keyed := analysis.keywords.content.sum():
        topic = column_sums(other_counts(analysis, analysis.keywords)) / keyed
        return "keywords", frequencies @ topic
    titles = analysis.titles
    if not titles.content.any() or not frequencies.nnz:
        return "none", np.zeros(len(analysis))
    sizes = np.bincount(titles.owner, titles.content, len(titles.sizes)).clip(min=1)
    document = analysis.document[row_of(frequencies)]
    in_title = other_counts(analysis, titles)[document, frequencies.indices] / sizes[document]
    return "title", row_sums(refill(frequencies, frequencies.data * in_title))


def _self_similarity(frequencies: Sparse, sets: FuzzySets) -> Floats:
    """Eq. 15 between each sentence and itself.

    Going through a word's contexts is quadratic in a frequent word, and going through pairs of
    words is quadratic in a crowded context or a long sentence. So each part takes the cheap way.
    """
    crowded = np.bincount(sets.memberships.indices) > _CROWDED_CONTEXT
    wide, narrow = (
        FuzzySets(*(matrix[:, columns.nonzero()[0]] for matrix in sets))
        for columns in (crowded, ~crowded)
    )
    similarity = narrow.memberships @ narrow.distributions.T
    own, both_ways = similarity.diagonal(), similarity + similarity.T
    both_ways.sort_indices()
    result = np.zeros(frequencies.shape[0])
    for start in range(0, len(result), _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        block = frequencies[rows]
        long = np.diff(block.indptr) > _LONG_SENTENCE
        result[rows] = _by_pairs(block, ~long, own, both_ways)
        if crowded.any():
            result[rows] += _by_contexts(block, wide)
        for row in long.nonzero()[0].tolist():
            result[start + row] += _by_contexts(block[row : row + 1], narrow)[0]
    return result


def _by_contexts(block: Sparse, sets: FuzzySets) -> Floats:
    return row_sums((block @ sets.memberships) * (block @ sets.distributions))


def _by_pairs(block: Sparse, wanted: Bools, own: Floats, both_ways: Sparse) -> Floats:
    row = row_of(block)
    cells = wanted[row].nonzero()[0]
    sums = block.data**2 * own[block.indices] * wanted[row]
    first, second = ranges(cells + 1, block.indptr[row[cells] + 1].astype(np.int64))
    if len(first):
        first = cells[first]
        linked = both_ways[block.indices[first], block.indices[second]]
        sums += block.data * np.bincount(first, linked * block.data[second], block.nnz)
    return row_sums(refill(block, sums))
