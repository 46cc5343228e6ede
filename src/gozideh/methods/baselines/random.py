"""Chance: the baseline that shows what a score is worth."""

from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.parameters import check_whole
from gozideh.methods.base import Choice, rank, take


@dataclass(frozen=True)
class Random:
    """Sentences drawn at random. The same seed and text give the same draw."""

    seed: int = 0

    ignores_query = True

    def __post_init__(self) -> None:
        check_whole("seed", self.seed)

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        # The text joins the seed, or every document of a corpus would get the same positions.
        generator = np.random.default_rng([self.seed, int(analysis.tokens.key.sum())])
        scores = generator.random(len(analysis))
        chosen = sorted(take(rank(scores), analysis, budget))
        return Choice(chosen, scores, lambda i: {"draw": float(scores[i]), "seed": self.seed})
