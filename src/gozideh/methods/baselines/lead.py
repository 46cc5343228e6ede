"""The first sentences: the baseline that news summarisers find hardest to beat."""

from dataclasses import dataclass

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.methods.base import Choice, rank, take


@dataclass(frozen=True)
class Lead:
    """Every document's first sentence, then every second one, and so on."""

    ignores_query = True

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        scores = 1 / (1.0 + analysis.position)
        chosen = sorted(take(rank(scores), analysis, budget))
        return Choice(chosen, scores, lambda i: {"position": int(analysis.position[i]) + 1})
