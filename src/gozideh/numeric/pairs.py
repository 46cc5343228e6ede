"""Comparing every pair of items, a block of rows at a time, so that memory stays flat."""

from collections.abc import Callable, Iterator

import numpy as np

from gozideh.numeric.arrays import Bools, Floats, Ints
from gozideh.numeric.matrices import Sparse, row_of

Measure = Callable[[slice], Floats]
"""Scores the items in `rows` against items 0 to `rows.stop`: (rows, rows.stop)."""

Neighbours = Iterator[tuple[Ints, Floats]]
"""For each item in turn, its earlier neighbours in input order, and their scores."""

MARGIN = 1e-9
"""Keeps float noise from deciding a threshold test."""

_BLOCK_CELLS = 1 << 20
_BLOCK_ROWS = 256
_STRIDE = 1024
_DENSE_SHARE = 0.01
_DENSE_COLUMNS = 384


def products(left: Sparse, right: Sparse) -> Measure:
    """The measure `left @ right.T`. Each call gives a new array, which the caller may change."""
    dense = _crowded(left, right)
    if len(dense):
        dense_left, dense_right = left[:, dense].toarray(), right[:, dense].toarray()
        rest = np.setdiff1d(np.arange(left.shape[1]), dense)
        left, right = left[:, rest], right[:, rest]
    columns = right[:_STRIDE].T.tocsr()

    def measure(rows: slice) -> Floats:
        nonlocal columns
        if columns.shape[1] < rows.stop:
            columns = right[: rows.stop + _STRIDE].T.tocsr()
        sparse = left[rows] @ columns
        if not len(dense):
            return sparse.toarray()[:, : rows.stop]
        scores = dense_left[rows] @ dense_right[: columns.shape[1]].T
        scores.reshape(-1)[row_of(sparse) * scores.shape[1] + sparse.indices] += sparse.data
        return scores[:, : rows.stop]

    return measure


def blocks(count: int) -> Iterator[slice]:
    """The rows to give a measure, in turn."""
    step = min(_BLOCK_CELLS // max(count, 1), _BLOCK_ROWS)
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


def passes(scores: Floats, threshold: float, *, strict: bool = False) -> Bools:
    """Which scores are at least the threshold or, if `strict`, above it. 0 never passes."""
    return scores >= max(threshold + MARGIN if strict else threshold - MARGIN, MARGIN)


def pairs(count: int, measure: Measure, threshold: float, *, strict: bool = False) -> Neighbours:
    """The pairs that pass the threshold.

    The graph is never held whole: among near copies it has hundreds of millions of edges.
    """
    for rows in blocks(count):
        scores = measure(rows)
        passing = passes(scores, threshold, strict=strict)
        for row in range(len(scores)):
            near = passing[row, : rows.start + row].nonzero()[0]
            yield near, scores[row][near]


def _crowded(left: Sparse, right: Sparse) -> Ints:
    """The columns that so many pairs share that a dense product is faster."""
    count, width = left.shape
    if count < _STRIDE:
        return np.empty(0, np.int64)
    shared = np.bincount(left.indices, minlength=width) * np.bincount(
        right.indices, minlength=width
    )
    crowded = (shared > _DENSE_SHARE * count * count).nonzero()[0]
    return crowded[np.argsort(-shared[crowded], kind="stable")[:_DENSE_COLUMNS]]
