"""Term frequency by inverse sentence frequency: the baseline of the MySum paper, eqs. 1 to 4."""

from collections.abc import Mapping
from dataclasses import dataclass

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.kernels.terms import heaviest, isf, mean_isf, term_counts, termless_last
from gozideh.numeric.matrices import refill


@dataclass(frozen=True)
class Tfisf:
    """The sentences whose words are, on average, in the fewest other sentences."""

    ignores_query = True

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        counts = term_counts(analysis)
        scores = termless_last(mean_isf(counts), counts)
        weights = refill(counts, counts.data * isf(counts)[counts.indices])

        def reasons(sentence: int) -> Mapping[str, Reason]:
            return {
                "mean tf.isf": round(float(scores[sentence]), 6),
                "terms": heaviest(analysis, sentence, weights),
            }

        return Choice(sorted(take(rank(scores), analysis, budget)), scores, reasons)
