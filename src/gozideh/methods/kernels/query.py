"""How a query steers a method whose paper has none."""

from gozideh.analysis import Analysis
from gozideh.arrays import Floats
from gozideh.matrices import Sparse, column_sums, pattern
from gozideh.methods.kernels.terms import other_counts


def query_terms(analysis: Analysis, counts: Sparse) -> Floats:
    """How many of the query's distinct terms each sentence has."""
    return pattern(counts) @ column_sums(other_counts(analysis, analysis.query)).clip(max=1)
