"""How a query steers a method whose paper has none."""

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.summary import Reason
from gozideh.numeric.arrays import Floats


def query_terms(analysis: Analysis) -> Floats:
    """How many of the query's distinct terms each sentence has."""
    return analysis.match.counts.astype(np.float64)


def query_counts(analysis: Analysis) -> Floats:
    """(vocabulary,): how often the query has each term."""
    match, counts = analysis.match, np.zeros(len(analysis.vocabulary.keys))
    times = np.bincount(match.find(match.query)[1], minlength=len(match.keys))
    counts[analysis.vocabulary.label[match.hits]] = times[match.hit_terms]
    return counts


def query_reason(analysis: Analysis, asked: Floats, sentence: int) -> dict[str, Reason]:
    """For an explanation: nothing if there is no query."""
    return {"query terms": int(asked[sentence])} if len(analysis.query) else {}
