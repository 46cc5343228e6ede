"""Filling the budget, a pool of candidates at a time. A short summary needs only one pool."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extract, Extracts, Fitness
from gozideh.analysis.needs import Need, inner_needs, opening_needs
from gozideh.core.budget import Budget
from gozideh.methods.coverage.parts import find_lead, plan_parts
from gozideh.methods.coverage.penalties import Needs, penalties_of
from gozideh.methods.coverage.pricing import Pool, Prices, Pricing
from gozideh.methods.coverage.redundancy import Redundancy
from gozideh.methods.coverage.search import WINDOW, Knapsack, best_subset, greedy
from gozideh.numeric.arrays import Floats32

_LARGEST_POOL = 160
_LONGEST_CHAIN = 4
_LAZY_ATTEMPTS = 3
_TRIMMABLE = 1.3
"""A sentence this many times too long may yet fit, once its opening is trimmed."""
_ARTICLE = 80
"""In sentences. A longer input repeats itself more, as do several, and needs more candidates."""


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

    def __init__(self, analysis: Analysis, budget: Budget, scores: Floats32) -> None:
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
        self._lead = find_lead(self.extracts, scores, self.worst)
        self._redundancy = Redundancy(analysis, self._lead)
        self._parts = plan_parts(analysis, self.ranking, self._lead, self.room, self._usual)
        self._pool: Needs = {}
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
        costs = list(map(self.cost, candidates))
        # Inner needs are slow to find, and only ever lower a worth. So they are found for the best
        # set alone, which is searched for again if one of them is not met.
        unread = set() if self.worst is Fitness.SHORT else set(range(len(candidates)))
        for attempt in count():
            found = self._search(candidates, prices, costs)
            rows = unread.intersection(found) if attempt < _LAZY_ATTEMPTS else set(unread)
            unread -= rows
            picked = {sentences[row] for row in found}
            needs = [need for row in rows for need in self._read(candidates[row])]
            if not any(picked.isdisjoint(need.antecedents) for need in needs):
                break
        for row in found:
            self.chosen[sentences[row]] = candidates[row]
            self.room -= costs[row]
        unmet = self.chosen.keys().isdisjoint
        self.unmet.update(
            sentences[row] for row in found for need in self._pool[sentences[row]] if unmet(need[0])
        )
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

    def _search(self, candidates: Sequence[Extract], prices: Prices, costs: list[int]) -> list[int]:
        # Where everything fits, no sentence has to pay its way.
        lead = None if self.worst is Fitness.SHORT else self._lead
        penalties = penalties_of(self._pool, candidates, lead, self._redundancy)
        repeats = self._redundancy.repeats
        problem = Knapsack(
            prices, costs, penalties, lambda one, other: repeats(candidates[one], candidates[other])
        )
        if self.budget.unit != "sentences":
            return best_subset(problem, self._free())
        # A long sentence costs no more than a short one here, and must not always win.
        lengths = self.analysis.length[[candidate.sentence for candidate in candidates]]
        return greedy(problem, self._free(), np.power(lengths, 0.6, dtype=np.float32))

    def _read(self, extract: Extract) -> list[Need]:
        """Add a candidate's inner needs to the pool."""
        needs = self._unmet(inner_needs(extract, self.extracts))
        self._pool[extract.sentence] += needs
        return needs

    def _unmet(self, needs: list[Need]) -> list[Need]:
        return [need for need in needs if self.chosen.keys().isdisjoint(need.antecedents)]

    def _chain(self, sentence: int, room: int, links: int) -> Needs | None:
        """A sentence and what must join the pool with it, or None if it cannot be chosen."""
        if sentence in self._pool or sentence in self.chosen:
            return {}
        extract = self.extracts[sentence]
        cost = self.cost(extract) if extract.trimmed else self._costs[sentence]
        if extract.fitness > self.worst or cost > room or self._redundancy.is_remembered(extract):
            return None
        needs = self._unmet(opening_needs(extract, self.extracts))
        own = {sentence: needs}
        if not needs or not self._pool.keys().isdisjoint(antecedents := needs[0].antecedents):
            return own
        for antecedent in antecedents if links > 1 else ():
            if earlier := self._chain(antecedent, room - cost, links - 1):
                return earlier | own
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
