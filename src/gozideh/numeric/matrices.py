"""Sparse matrices. Importing this imports SciPy, so the default method does not."""

from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from gozideh.numeric.arrays import Floats, Ints

if TYPE_CHECKING:
    Sparse: TypeAlias = csr_array[np.float64, tuple[int, int]]
else:
    Sparse = csr_array


def tally(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Sparse:
    """How often each (row, column) occurs. A negative column is left out."""
    kept = columns >= 0
    cells, counts = np.unique(rows[kept] * shape[1] + columns[kept], return_counts=True)
    return of_cells(cells, counts.astype(np.float64), shape)


def maxima(rows: Ints, columns: Ints, values: Floats, shape: tuple[int, int]) -> Sparse:
    """The highest value given for each (row, column). Values are positive."""
    cells, place = np.unique(rows.astype(np.int64) * shape[1] + columns, return_inverse=True)
    highest = np.zeros(len(cells))
    np.maximum.at(highest, place, values)
    return of_cells(cells, highest, shape)


def refill(matrix: Sparse, values: Floats) -> Sparse:
    """The same cells with other values."""
    return Sparse((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def pattern(matrix: Sparse) -> Sparse:
    """1 in every stored cell."""
    return refill(matrix, np.ones(matrix.nnz))


def row_of(matrix: Sparse) -> Ints:
    """The row of each stored cell, as `matrix.indices` is its column."""
    return np.arange(matrix.shape[0]).repeat(np.diff(matrix.indptr))


def times(matrix: Any, dense: Floats) -> Floats:
    """`matrix @ dense`, which SciPy's stubs do not know to be dense."""
    product: Floats = matrix @ dense
    return product


def row_sums(matrix: Sparse) -> Floats:
    return times(matrix, np.ones(matrix.shape[1]))


def column_sums(matrix: Sparse) -> Floats:
    return np.bincount(matrix.indices, matrix.data, matrix.shape[1]).astype(np.float64)


def shares(matrix: Sparse) -> Sparse:
    """Each row over its sum."""
    return refill(matrix, matrix.data / row_sums(matrix)[row_of(matrix)])


def of_cells(cells: Ints, values: NDArray[Any], shape: tuple[int, ...]) -> Sparse:
    """From sorted, distinct cell numbers: row * width + column."""
    height, width = shape
    starts = cells.searchsorted(np.arange(height + 1) * width)
    columns = cells % max(width, 1)
    return Sparse((values, columns.astype(np.int32), starts.astype(np.int32)), (height, width))
