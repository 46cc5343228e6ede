"""Filling the budget, a pool of candidates at a time. A short summary needs only one pool."""

from collections.abc import Iterator

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.methods.coverage.candidates import Candidate, Examiner, Fitness
from gozideh.methods.coverage.pricing import Pricing
from gozideh.methods.coverage.redundancy import Redundancy
from gozideh.methods.coverage.search import WINDOW, Offer, best_subset, greedy
from gozideh.text.openings import Lean

_LARGEST_POOL = 160
_LONGEST_CHAIN = 4
_SHEDDABLE = 1.3
"""A sentence this many times too long may yet fit, once it sheds its opening."""
_ARTICLE = 80
"""In sentences. A longer input repeats itself more, as do several, and needs more candidates."""


def pool_size(held: float, analysis: Analysis) -> int:
    """How many candidates a summary of about `held` sentences is chosen from."""
    if len(analysis) <= _ARTICLE:
        size = max(WINDOW, 2.4 * held)
    elif len(analysis.documents) == 1:
        size = 6 + 2.4 * held
    else:
        size = 2.4 * (12 + 4 * held)
    return int(min(size, _LARGEST_POOL))


class Selection:
    def __init__(self, analysis: Analysis, budget: Budget, pricing: Pricing) -> None:
        self._analysis, self._budget, self._pricing = analysis, budget, pricing
        self.examiner = Examiner(analysis, budget)
        self._redundancy = Redundancy(analysis)
        self.chosen: dict[int, Candidate] = {}
        self.room = budget.capacity

    def fill(self, ranking: list[int]) -> None:
        costs = self.examiner.costs
        usual = sum(costs) / len(costs)
        fitting = (sentence for sentence in ranking if costs[sentence] <= _SHEDDABLE * self.room)
        # Room for a word or two is not worth another pool.
        slack = 0 if self._budget.unit == "sentences" else min(self.room / 5, usual)
        while pool := self._gather(fitting, pool_size(self.room / usual, self._analysis)):
            picked = self._search(pool)
            if self.room <= slack:
                break
            for candidate in picked:
                self._redundancy.remember(candidate)
                self._pricing.note_chosen(candidate)
        if not self.chosen and not self._budget.elastic:
            self._settle(ranking)

    def _gather(self, ranking: Iterator[int], size: int) -> dict[int, list[int]]:
        """The next best sentences that could be chosen, each with its possible antecedents."""
        pool: dict[int, list[int]] = {}
        for sentence in ranking:
            chain = self._chain(sentence, pool, self.room, _LONGEST_CHAIN)
            if chain and len(pool) + len(chain) <= size:
                pool |= chain
                if len(pool) == size:
                    break
        return pool

    def _chain(
        self, sentence: int, pool: dict[int, list[int]], room: int, links: int
    ) -> dict[int, list[int]] | None:
        """A sentence and what must join the pool with it, or None if it cannot be chosen."""
        if sentence in pool or sentence in self.chosen:
            return {}
        candidate = self.examiner[sentence]
        if candidate.fitness or candidate.cost > room or self._redundancy.is_remembered(candidate):
            return None
        if candidate.lean is Lean.NOTHING:
            return {sentence: []}
        antecedents = self.examiner.antecedents(candidate)
        if not self.chosen.keys().isdisjoint(antecedents):
            return {sentence: []}
        if not pool.keys().isdisjoint(antecedents):
            return {sentence: antecedents}
        for antecedent in antecedents if links > 1 else ():
            if chain := self._chain(antecedent, pool, room - candidate.cost, links - 1):
                return chain | {sentence: antecedents}
        return None

    def _search(self, pool: dict[int, list[int]]) -> list[Candidate]:
        sentences = sorted(pool)
        candidates = [self.examiner.examined[sentence] for sentence in sentences]
        rows = {sentence: 1 << row for row, sentence in enumerate(sentences)}
        repeats = self._redundancy.repeats
        offer = Offer(
            *self._pricing.price(candidates),
            costs=[candidate.cost for candidate in candidates],
            needs=[sum({rows.get(a, 0) for a in pool[s]}) if pool[s] else 0 for s in sentences],
            repeats=lambda one, other: repeats(candidates[one], candidates[other]),
        )
        if self._budget.unit == "sentences":
            # A long sentence costs no more than a short one here, and must not always win.
            effort = np.power(self._analysis.length[sentences], 0.6, dtype=np.float32)
            found = greedy(offer, self.room, effort)
        else:
            found = best_subset(offer, self.room)
        picked = [candidates[row] for row in found]
        for candidate in picked:
            self.chosen[candidate.sentence] = candidate
            self.room -= candidate.cost
        return picked

    def _settle(self, ranking: list[int]) -> None:
        """Nothing that stands alone fits. A whole sentence that leans still beats a cut one."""
        for sentence in ranking:
            candidate = self.examiner.examined.get(sentence)
            if candidate and candidate.fitness <= Fitness.WEAK and candidate.cost <= self.room:
                self.chosen[sentence] = candidate
                self.room -= candidate.cost
                return
