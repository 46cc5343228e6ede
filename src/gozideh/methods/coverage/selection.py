"""Filling the budget, a pool of candidates at a time. A short summary needs only one pool."""

from collections.abc import Iterator, Sequence

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extract, Extracts, Fitness
from gozideh.core.budget import Budget
from gozideh.methods.coverage.pricing import Pool, Prices, Pricing
from gozideh.methods.coverage.redundancy import Redundancy
from gozideh.methods.coverage.search import WINDOW, Knapsack, best_subset, greedy
from gozideh.text.openings import Dependency

_LARGEST_POOL = 160
_LONGEST_CHAIN = 4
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
        size = 6 + 2.4 * held
    else:
        size = 2.4 * (12 + 4 * held)
    return int(min(size, _LARGEST_POOL))


class Selection:
    """The sentences chosen so far from one input, given its sentences from the best down."""

    def __init__(self, analysis: Analysis, budget: Budget, ranking: list[int]) -> None:
        self.analysis, self.budget, self.ranking = analysis, budget, ranking
        self.extracts = Extracts(analysis)
        self.chosen: dict[int, Extract] = {}
        self.room = budget.capacity
        self._redundancy = Redundancy(analysis)
        self._costs: list[int] = budget.costs.tolist()
        self._trimmed_costs: dict[int, int] = {}
        total = sum(self._costs)
        self._usual = total / len(analysis)
        # With room for everything, a short sentence takes no better one's place.
        self.worst = Fitness.SHORT if total <= self.room else Fitness.GOOD
        # Room for a word or two is not worth another pool.
        self._slack = 0 if budget.unit == "sentences" else min(self.room / 5, self._usual)
        self._waiting: Iterator[int] = iter(ranking)
        self._pool: Antecedents = {}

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
        size, longest = pool_size(self.room / self._usual, self.analysis), _TRIMMABLE * self.room
        pool = self._pool = {}
        for sentence in self._waiting:
            if self._costs[sentence] <= longest:
                chain = self._chain(sentence, self.room, _LONGEST_CHAIN)
                if chain and len(pool) + len(chain) <= size:
                    pool |= chain
                    if len(pool) == size:
                        break
        return [self.extracts[sentence] for sentence in sorted(pool)]

    def choose(self, candidates: Sequence[Extract], prices: Prices) -> list[Extract]:
        """Take the best set of the last pool's candidates."""
        sentences = [candidate.sentence for candidate in candidates]
        needs = [0] * len(sentences)
        if any(self._pool.values()):
            rows = {sentence: 1 << row for row, sentence in enumerate(sentences)}
            needs = [sum({rows.get(other, 0) for other in self._pool[each]}) for each in sentences]
        costs, repeats = list(map(self.cost, candidates)), self._redundancy.repeats
        problem = Knapsack(
            *prices, costs, needs, lambda one, other: repeats(candidates[one], candidates[other])
        )
        if self.budget.unit == "sentences":
            # A long sentence costs no more than a short one here, and must not always win.
            effort = np.power(self.analysis.length[sentences], 0.6, dtype=np.float32)
            found = greedy(problem, self.room, effort)
        else:
            found = best_subset(problem, self.room)
        for row in found:
            self.chosen[sentences[row]] = candidates[row]
            self.room -= costs[row]
        return [candidates[row] for row in found]

    def goes_on(self, picked: Sequence[Extract]) -> bool:
        """Whether there is room for another pool, which then must not repeat these."""
        if self.room <= self._slack:
            return False
        self._redundancy.remember(picked)
        return True

    def settle(self) -> None:
        """If nothing that stands alone fits, a whole sentence that does not beats a cut one."""
        for sentence in () if self.chosen or self.budget.elastic else self.ranking:
            extract = self.extracts.get(sentence)
            if extract and extract.fitness <= Fitness.FRAGMENT and self.cost(extract) <= self.room:
                self.chosen[sentence] = extract
                self.room -= self.cost(extract)
                return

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
            if chain := self._chain(antecedent, room - cost, links - 1):
                return chain | {sentence: antecedents}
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
