"""Erkan and Radev, "LexRank: graph-based lexical centrality as salience in text summarization",
JAIR 22, 2004."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.document import Document
from gozideh.core.parameters import check_number, check_switch
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.kernels.limit import check_pairwise, screen
from gozideh.methods.kernels.query import query_counts
from gozideh.methods.kernels.terms import isf, term_counts, termless_last
from gozideh.numeric.arrays import Floats
from gozideh.numeric.matrices import Sparse, of_cells, refill, row_of, row_sums, times
from gozideh.numeric.pairs import blocks, passes, products

Graph = Callable[[Floats], Floats]
"""Multiplies a vector by the symmetric matrix of links, where each sentence links to itself."""

_TOLERANCE = 1e-10
_MOST_STEPS = 500
_SPARSE_SHARE = 1 / 8


@dataclass(frozen=True)
class Lexrank:
    """The sentences on which a random walk between similar sentences spends most time."""

    threshold: float = 0.1
    """Sentences are linked if their cosine is above this."""
    continuous: bool = False
    """Weigh every link by its cosine instead. This takes linear time, and has no pairwise limit."""
    damping: float = 0.85
    """The chance of following a link. Else the walk jumps: anywhere, or towards the query."""

    def __post_init__(self) -> None:
        check_number("threshold", self.threshold, 0, 1)
        check_switch("continuous", self.continuous)
        check_number("damping", self.damping, 0, 0.99)

    def screen(self, documents: Sequence[Document]) -> None:
        if not self.continuous:
            screen(documents)

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        if not self.continuous:
            check_pairwise(len(analysis))
        counts = term_counts(analysis)
        rarity = isf(counts)
        weights = refill(counts, counts.data * rarity[counts.indices])
        lengths = np.sqrt(row_sums(refill(weights, weights.data**2)))
        units = refill(weights, weights.data / np.where(lengths, lengths, 1)[row_of(weights)])
        graph = _cosines(units) if self.continuous else _links(units, self.threshold)
        relevance = times(units, query_counts(analysis) * rarity)
        jumps = relevance / relevance.mean() if relevance.any() else np.ones(len(analysis))
        degree = graph(np.ones(len(analysis)))
        walk = _stationary(graph, degree, jumps, self.damping).round(7).clip(min=0)
        scores = termless_last(walk, counts)

        def reasons(sentence: int) -> Mapping[str, Reason]:
            others = float(degree[sentence] - 1)
            return {
                "lexrank": float(walk[sentence]),
                **({"sum of cosines": others} if self.continuous else {"links": round(others)}),
                **({"query weight": float(jumps[sentence])} if relevance.any() else {}),
            }

        return Choice(sorted(take(rank(scores), analysis, budget)), scores, reasons)


def _stationary(graph: Graph, degree: Floats, jumps: Floats, damping: float) -> Floats:
    """The walk's distribution, scaled to a mean of 1.

    With p = degree * y it solves a symmetric system, in a fraction of the power method's steps.
    """
    residual = (1 - damping) * jumps
    solution = np.zeros(len(degree))
    direction = residual / degree
    energy = (residual * direction).sum()
    for _ in range(_MOST_STEPS):
        if abs(residual).max() < _TOLERANCE:
            break
        image = degree * direction - damping * graph(direction)
        step = energy / (direction * image).sum()
        solution += step * direction
        residual -= step * image
        before, energy = energy, (residual * residual / degree).sum()
        direction = residual / degree + energy / before * direction
    return degree * solution


def _cosines(units: Sparse) -> Graph:
    transposed = units.T.tocsr()
    empty = row_sums(units) == 0
    return lambda vector: units @ (transposed @ vector) + vector * empty


def _links(units: Sparse, threshold: float) -> Graph:
    """Keeps the lower triangle, and a crowded block of it as bits, so that any graph fits."""
    row_blocks = blocks(units.shape[0])
    cosine = products(units, units)
    stored: list[tuple[slice, Sparse | NDArray[np.uint8]]] = []
    for rows in row_blocks:
        linked = passes(cosine(rows), threshold, strict=True)
        linked[:, rows] = np.tril(linked[:, rows], -1)
        if np.count_nonzero(linked) > _SPARSE_SHARE * linked.size:
            stored.append((rows, np.packbits(linked, axis=1)))
        else:
            cells = linked.ravel().nonzero()[0]
            stored.append((rows, of_cells(cells, np.ones(len(cells), np.int8), linked.shape)))

    def multiply(vector: Floats) -> Floats:
        result = vector.copy()
        for rows, kept in stored:
            block = np.unpackbits(kept, 1, rows.stop) if isinstance(kept, np.ndarray) else kept
            block = block.astype(np.float64)
            result[rows] += times(block, vector[: rows.stop])
            result[: rows.stop] += times(block.T, vector[rows])
        return result

    return multiply
