"""How a query steers a method whose paper has none."""

from gozideh.analysis import Analysis
from gozideh.core.summary import Reason
from gozideh.methods.kernels.terms import other_counts
from gozideh.numeric.arrays import Floats
from gozideh.numeric.matrices import Sparse, column_sums, pattern


def query_terms(analysis: Analysis, counts: Sparse) -> Floats:
    """How many of the query's distinct terms each sentence has."""
    wanted = column_sums(other_counts(analysis, analysis.query)).clip(max=1)
    asked: Floats = pattern(counts) @ wanted
    return asked


def query_reason(analysis: Analysis, asked: Floats, sentence: int) -> dict[str, Reason]:
    """For an explanation: nothing if there is no query."""
    return {"query terms": int(asked[sentence])} if len(analysis.query) else {}
