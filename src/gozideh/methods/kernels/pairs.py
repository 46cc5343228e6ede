"""Comparing every pair of sentences, a block of rows at a time, so that memory stays flat."""

from collections.abc import Callable, Iterator

from gozideh import limits
from gozideh.arrays import Floats, Ints
from gozideh.errors import LimitError
from gozideh.matrices import Sparse

Measure = Callable[[slice], Floats]
"""Scores the sentences in `rows` against sentences 0 to `rows.stop`, as a dense array."""

Neighbours = Iterator[tuple[Ints, Floats]]
"""For each sentence in turn, its earlier neighbours in input order, and their scores."""

MARGIN = 1e-9
"""Keeps float noise from deciding a threshold test."""

_BLOCK_CELLS = 1 << 20
_BLOCK_ROWS = 256
_STRIDE = 2048


def check_pairwise(count: int) -> None:
    """Call this before any costly work."""
    if count > limits.PAIRWISE_SENTENCES:
        raise LimitError(
            f"{count:,} sentences are too many to compare in pairs (the limit is "
            f"{limits.PAIRWISE_SENTENCES:,}): give fewer at a time or, for a summary, "
            "use the coverage method"
        )


def products(left: Sparse, right: Sparse) -> Measure:
    """The measure `left @ right.T`. Each call gives a new array, which the caller may change."""
    columns = right[:0].T.tocsr()

    def measure(rows: slice) -> Floats:
        nonlocal columns
        if columns.shape[1] < rows.stop:
            columns = right[: rows.stop + _STRIDE].T.tocsr()
        return (left[rows] @ columns).toarray()[:, : rows.stop]

    return measure


def pairs(count: int, measure: Measure, threshold: float, *, strict: bool = False) -> Neighbours:
    """The pairs that score at least the threshold or, if `strict`, above it. 0 never passes.

    The graph is never held whole: among near copies it has hundreds of millions of edges.
    """
    check_pairwise(count)
    floor = max(threshold + MARGIN if strict else threshold - MARGIN, MARGIN)
    step = min(_BLOCK_CELLS // max(count, 1), _BLOCK_ROWS)
    for start in range(0, count, step):
        scores = measure(slice(start, min(start + step, count)))
        passing = scores >= floor
        for row in range(len(scores)):
            near = passing[row, : start + row].nonzero()[0]
            yield near, scores[row][near]
