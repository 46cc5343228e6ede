"""Filling the budget, a pool of candidates at a time. A short summary needs only one pool."""

from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extract, Extracts, Fitness
from gozideh.core.budget import Budget
from gozideh.methods.coverage.parts import find_lead, plan_parts
from gozideh.methods.coverage.penalties import Penalties
from gozideh.methods.coverage.pricing import Pool, Prices, Pricing
from gozideh.methods.coverage.redundancy import Redundancy
from gozideh.methods.coverage.search import WINDOW, Knapsack, best_subset, greedy
from gozideh.numeric.arrays import Floats32
from gozideh.text.openings import Dependency

_LARGEST_POOL = 160
_LONGEST_CHAIN = 4
_LEAD_GAIN = 0.5
_TRIMMABLE = 1.3
"""A sentence this many times too long may yet fit, once its opening is trimmed."""
_ARTICLE = 80
"""In sentences. A longer input repeats itself more, as do several, and needs more candidates."""


_NONE = Dependency.NONE

Antecedents = dict[int, list[int]]
"""For each sentence of a pool, those of which one must come with it, if it needs any."""


def pool_size(held: float, analysis: Analysis) -> int:
    """How many candidates a summary of about `held` sentences is chosen from."""
    if len(analysis) <= _ARTICLE:
        size = max(WINDOW, 2.4 * held)
    elif len(analysis.documents) == 1:
        size = 12 + 4 * held
    else:
        size = 2.4 * (12 + 4 * held)
    return int(min(size, _LARGEST_POOL))


class Selection:
    """The sentences chosen so far from one input, given a score for each."""

    def __init__(
        self, analysis: Analysis, budget: Budget, scores: Floats32, main_point: bool
    ) -> None:
        self.analysis, self.budget = analysis, budget
        self.ranking: list[int] = (-scores).argsort(kind="stable").tolist()
        self.extracts = Extracts(analysis)
        self.chosen: dict[int, Extract] = {}
        self.room = budget.capacity
        self._costs: list[int] = budget.costs.tolist()
        self._trimmed_costs: dict[int, int] = {}
        total = sum(self._costs)
        self._usual = total / len(analysis)
        # With room for everything, a short sentence takes no better one's place.
        self.worst = Fitness.SHORT if total <= self.room else Fitness.GOOD
        self._lead = find_lead(self.extracts, scores, self.worst) if main_point else None
        self._redundancy = Redundancy(analysis, self._lead)
        self._parts = plan_parts(analysis, self.ranking, self._lead, self.room, self._usual)
        self._pool: Antecedents = {}
        self.unmet: set[int] = set()
        """The chosen sentences that have a need which their own documents do not meet."""

    def cost(self, extract: Extract) -> int:
        sentence = extract.sentence
        if not extract.trimmed:
            return self._costs[sentence]
        if sentence not in self._trimmed_costs:
            whole = self.analysis.texts[sentence]
            self._trimmed_costs[sentence] = self.budget.cost(sentence, whole, extract.text)
        return self._trimmed_costs[sentence]

    def next_pool(self) -> list[Extract]:
        """The next best sentences that could be chosen, with their antecedents, in order."""
        pool = self._pool = {}
        while self._parts and not pool:
            waiting, room = self._parts[-1].waiting, self._free()
            size = pool_size(room / self._usual, self.analysis)
            for sentence in waiting:
                if self._costs[sentence] <= _TRIMMABLE * room:
                    joining = self._chain(sentence, room, _LONGEST_CHAIN)
                    if joining and len(pool) + len(joining) <= size:
                        pool |= joining
                        if len(pool) == size:
                            break
            if not pool:
                self._parts.pop()
        return [self.extracts[sentence] for sentence in sorted(pool)]

    def choose(self, candidates: Sequence[Extract], prices: Prices) -> list[Extract]:
        """Take the best set of the last pool's candidates."""
        sentences = [candidate.sentence for candidate in candidates]
        costs, repeats = list(map(self.cost, candidates)), self._redundancy.repeats
        lead = None
        if self._lead is not None and self._lead in self._pool:
            # The reader has no title, so an article's lead is worth more than its grams.
            lead, row = self.extracts[self._lead], sentences.index(self._lead)
            prices.bonus[row] += _LEAD_GAIN * (
                prices.shares[row] @ prices.worth + prices.bonus[row]
            )
        penalties = Penalties(candidates, self.chosen, lead, self.extracts, self._redundancy)
        problem = Knapsack(
            prices,
            costs,
            [penalties.bits(needs) if needs else 0 for needs in map(self._pool.get, sentences)],
            # Where everything fits, no sentence has to pay its way.
            penalties if self.worst is Fitness.GOOD else lambda row: (),
            lambda one, other: repeats(candidates[one], candidates[other]),
        )
        if self.budget.unit == "sentences":
            # A long sentence costs no more than a short one here, and must not always win.
            effort = np.power(self.analysis.length[sentences], 0.6, dtype=np.float32)
            found = greedy(problem, self._free(), effort)
        else:
            found = best_subset(problem, self._free())
        if len(self.analysis.documents) > 1:
            alone = {sentences[row] for row in found}.isdisjoint
            needy = (row for row in found if any(alone(need[0]) for need in penalties.needs(row)))
            self.unmet.update(sentences[row] for row in needy)
        for row in found:
            self.chosen[sentences[row]] = candidates[row]
            self.room -= costs[row]
        return [candidates[row] for row in found]

    def goes_on(self, picked: Sequence[Extract]) -> bool:
        """Whether there is room for another pool, which then must not repeat these."""
        # Room for a word or two is not worth another pool.
        slack = 0 if self.budget.unit == "sentences" else min(self.budget.capacity / 5, self._usual)
        while self._parts and self._free() <= slack:
            self._parts.pop()
        if self._parts:
            self._redundancy.remember(picked)
        return bool(self._parts)

    def settle(self) -> None:
        """If nothing that stands alone fits, a whole sentence that does not beats a cut one."""
        for sentence in () if self.chosen or self.budget.elastic else self.ranking:
            extract = self.extracts.get(sentence)
            if extract and extract.fitness <= Fitness.FRAGMENT and self.cost(extract) <= self.room:
                self.chosen[sentence] = extract
                self.room -= self.cost(extract)
                return

    def _free(self) -> int:
        return self.room - self._parts[-1].reserved

    def _chain(self, sentence: int, room: int, links: int) -> Antecedents | None:
        """A sentence and what must join the pool with it, or None if it cannot be chosen."""
        if sentence in self._pool or sentence in self.chosen:
            return {}
        extract = self.extracts[sentence]
        cost = self.cost(extract) if extract.trimmed else self._costs[sentence]
        if extract.fitness > self.worst or cost > room or self._redundancy.is_remembered(extract):
            return None
        if extract.dependency is _NONE:
            return {sentence: []}
        antecedents = self.extracts.antecedents(extract)
        if not self.chosen.keys().isdisjoint(antecedents):
            return {sentence: []}
        if not self._pool.keys().isdisjoint(antecedents):
            return {sentence: antecedents}
        for antecedent in antecedents if links > 1 else ():
            if earlier := self._chain(antecedent, room - cost, links - 1):
                return earlier | {sentence: antecedents}
        return None


def fill(selections: Sequence[Selection], pricing: Pricing) -> None:
    """Fill every input's budget in rounds. The pools of one round are priced together."""
    unfilled = list(range(len(selections)))
    while pools := [Pool(n, pool) for n in unfilled if (pool := selections[n].next_pool())]:
        unfilled = []
        for (number, candidates), prices in zip(pools, pricing.price(pools), strict=True):
            picked = selections[number].choose(candidates, prices)
            if selections[number].goes_on(picked):
                pricing.note_chosen(Pool(number, picked))
                unfilled.append(number)
    for selection in selections:
        selection.settle()
