"""Gong and Liu, "Generic text summarization using relevance measure and latent semantic
analysis", SIGIR 2001."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.parameters import check_choice, check_whole
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, take
from gozideh.methods.kernels.clustering import scores_of
from gozideh.methods.kernels.terms import heaviest, isf, rank_with_terms, term_counts
from gozideh.numeric.arrays import Floats
from gozideh.numeric.matrices import Sparse, pattern, refill, row_of, times

_EXACT_SENTENCES = 500
_SPARE_TOPICS = 20
_ITERATIONS = 20
_MOST_TOPICS = 300


@dataclass(frozen=True)
class Lsa:
    """For each singular vector in turn, the sentence that has most of it."""

    topics: int = 20
    """How many singular vectors to use. A longer summary goes round them again."""
    weighting: Literal["binary", "count", "tfisf"] = "binary"
    """A term's weight in a sentence: "binary", "count" or "tfisf"."""

    ignores_query = True

    def __post_init__(self) -> None:
        check_whole("topics", self.topics, 1, _MOST_TOPICS)
        check_choice("weighting", self.weighting, ("binary", "count", "tfisf"))

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        counts = term_counts(analysis)
        matrix = pattern(counts) if self.weighting == "binary" else counts
        if self.weighting == "tfisf":
            matrix = refill(counts, counts.data * isf(counts)[counts.indices])
        values, vectors = singular_vectors(matrix, self.topics)
        # A vector's sign is arbitrary, so only sizes count.
        loadings = abs(vectors).round(6)
        place = (-loadings).argsort(axis=0, kind="stable").argsort(axis=0)
        place[loadings == 0] = len(analysis)
        topic = place.argmin(axis=1)
        turn = place.min(axis=1) * len(values) + topic
        ranking = rank_with_terms(turn.max() - turn, counts)

        def reasons(sentence: int) -> Mapping[str, Reason]:
            own = topic[sentence]
            term_loadings = abs(times(matrix.T, vectors[:, own]))
            return {
                "topic": int(own) + 1,
                "singular value": round(float(values[own]), 4),
                "loading": float(loadings[sentence, own]),
                "terms": heaviest(
                    analysis, sentence, refill(counts, term_loadings[counts.indices])
                ),
            }

        return Choice(sorted(take(ranking, analysis, budget)), scores_of(ranking), reasons)


def singular_vectors(matrix: Sparse, most: int) -> tuple[Floats, Floats]:
    """The largest singular values, at least one, and a column over the sentences for each."""
    count = matrix.shape[0]
    # Equal singular values have no one set of vectors: a slight tilt gives the earlier sentence.
    matrix = refill(matrix, matrix.data * (1 - 1e-5 * row_of(matrix) / count))
    if count <= _EXACT_SENTENCES:
        squares, vectors = np.linalg.eigh((matrix @ matrix.T).toarray())
    else:
        # Seeded subspace iteration: it repeats exactly, where ARPACK may restart at random.
        basis = np.random.default_rng(0).standard_normal((count, most + _SPARE_TOPICS))
        transposed = matrix.T.tocsr()
        for step in range(1, _ITERATIONS + 1):
            basis = times(matrix, times(transposed, basis))
            if step % 2 == 0:
                basis = np.linalg.qr(basis)[0]
        projected = times(transposed, basis)
        squares, turned = np.linalg.eigh(projected.T @ projected)
        vectors = basis @ turned
    kept = np.clip(np.count_nonzero(squares > 1e-9 * squares[-1]), 1, most)
    return np.sqrt(squares[::-1][:kept].clip(min=0)), vectors[:, ::-1][:, :kept]
