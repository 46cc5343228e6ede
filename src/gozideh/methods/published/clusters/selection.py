"""The first summary (section 3.3.4), and the two ways of fitting its length (section 3.3.5)."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from gozideh.core.budget import Budget
from gozideh.methods.base import rank
from gozideh.methods.kernels.clustering import Clustering
from gozideh.numeric.arrays import Bools, Floats, Ints, group

LENGTH_RULES = ("counts", "score")
_QUERY_LEVELS = 32
_OUT, _SPARED = 1 << 61, 1 << 60
"""Far above any priority, which is under 100 times the cube of the number of sentences."""


class Candidates(NamedTuple):
    """What is known of each sentence before any is scored."""

    has_terms: Bools
    needs: Ints
    """The sentence that must come with it, or -1."""
    wording: Ints
    """Equal for sentences that repeat each other."""
    asked: Floats
    """How many terms of the query it has."""


class _Tally:
    """How many sentences of each cluster the summary holds."""

    def __init__(self, clusters: Clustering) -> None:
        self.label, self.leader = clusters
        groups = group(clusters.label)
        self._order = groups.order
        self._starts = np.append(groups.starts, len(groups.order))
        self.held = np.zeros(len(clusters.leader), np.int64)

    def members(self, sentence: int) -> Ints:
        cluster = self.label[sentence]
        return self._order[self._starts[cluster] : self._starts[cluster + 1]]


class Selection:
    """A summary in the making: `draft` it, and then `fit` it to the budget."""

    def __init__(
        self,
        candidates: Candidates,
        scores: Floats,
        similar: Clustering,
        related: Clustering,
        budget: Budget,
    ) -> None:
        self.steps: dict[int, str] = {}
        """The sentences in the summary, and the step that put each there."""
        self._candidates, self._scores, self._budget = candidates, scores, budget
        self._similar, self._related = _Tally(similar), _Tally(related)
        self._room = budget.capacity
        self._costs: list[int] = budget.costs.tolist()
        self._needs: list[int] = candidates.needs.tolist()
        self._wording: list[int] = candidates.wording.tolist()
        self._holder: dict[int, int] = {}
        """The summary's sentence with each wording."""
        self._inside = np.zeros(len(scores), np.bool_)
        self._merit = len(scores) - 1 - rank(scores).argsort()

    def draft(self) -> None:
        """Each similarity cluster's leader and a sentence related to it; then what those need."""
        leaders = self._similar.leader
        for leader in leaders[self._candidates.has_terms[leaders]].tolist():
            self._add(leader, "leads a similarity cluster")
            if (partner := self._partner(leader)) is not None:
                self._add(partner, "related to a leader")
        for sentence in list(self.steps):
            if self._needs[sentence] >= 0:
                self._add(self._needs[sentence], "needed for coherency")

    def fit(self, rule: str) -> None:
        """Remove the worst sentences until the rest fit, and then add the best that still fit."""
        self._trim(rule)
        self._grow(rule, coherent=True)
        if self._budget.unit == "sentences" or not self.steps:
            self._grow(rule, coherent=False)

    def _partner(self, leader: int) -> int | None:
        """A sentence that is related to a leader, but not similar to it."""
        similar, members = self._similar, self._related.members(leader)
        if len(members) == 1:
            return None
        members = members[~self._inside[members]]
        members = members[similar.label[members] != similar.label[leader]]
        if not len(members):
            return None
        centroid = int(self._related.leader[self._related.label[leader]])
        held = similar.held[similar.label[centroid]]
        if centroid in members and 3 * held <= len(similar.members(centroid)):
            return centroid
        cost = similar.held[similar.label[members]] * len(self._merit) - self._merit[members]
        return int(members[cost.argmin()])

    def _trim(self, rule: str) -> None:
        """A sentence that a kept one needs is spared for as long as any other can go."""
        priority = self._priorities(rule)
        priority.values[~self._inside] += _OUT
        needed = Counter(self._wording[self._needs[i]] for i in self.steps if self._needs[i] >= 0)
        priority.values[[self._holder[w] for w in needed if w in self._holder]] += _SPARED
        while self._room < 0:
            worst = int((priority.values == priority.values.min()).nonzero()[0][-1])
            del self.steps[worst], self._holder[self._wording[worst]]
            self._count(worst, -1)
            priority.change(worst, -1)
            priority.values[worst] += _OUT
            if self._needs[worst] >= 0:
                wording = self._wording[self._needs[worst]]
                needed[wording] -= 1
                if not needed[wording] and wording in self._holder:
                    priority.values[self._holder[wording]] -= _SPARED

    def _grow(self, rule: str, coherent: bool) -> None:
        """If `coherent`, a sentence comes with the one that it needs, or not at all."""
        priority = self._priorities(rule)
        untried = ~self._inside
        priority.values[self._inside] -= _OUT
        dearest = _OUT
        while True:
            if self._room < dearest:
                dear = untried & (self._budget.costs > self._room)
                priority.values[dear] -= _OUT
                untried &= ~dear
                dearest = int(self._budget.costs.max(where=untried, initial=0))
            best = int(priority.values.argmax())
            if not untried[best]:
                return
            untried[best] = False
            priority.values[best] -= _OUT
            if self._wording[best] in self._holder:
                continue
            wanted = {best: "added to reach the length"}
            needed = self._needs[best] if coherent else -1
            if needed >= 0 and self._wording[needed] not in self._holder:
                wanted[needed] = "needed for coherency"
            if sum(self._costs[sentence] for sentence in wanted) <= self._room:
                for sentence, step in wanted.items():
                    if self._add(sentence, step):
                        priority.change(sentence, 1)

    def _add(self, sentence: int, step: str) -> bool:
        """False for a sentence that is there already, in any spelling."""
        if self._wording[sentence] in self._holder:
            return False
        self._holder[self._wording[sentence]] = sentence
        self.steps[sentence] = step
        self._count(sentence, 1)
        return True

    def _count(self, sentence: int, step: int) -> None:
        self._inside[sentence] = step > 0
        self._room -= step * self._costs[sentence]
        for tally in (self._similar, self._related):
            tally.held[tally.label[sentence]] += step

    def _priorities(self, rule: str) -> "_Priority":
        """The rule's criteria as the digits of one integer, so that a pick is one `argmax`."""
        base = len(self._scores)
        asked = self._candidates.asked.clip(max=_QUERY_LEVELS - 1).astype(np.int64)
        if rule == "counts":
            values = asked * base**2 + self._merit
            weights = {self._similar: -_QUERY_LEVELS * base**2, self._related: base}
        else:
            grade = np.unique(self._scores.round(12), return_inverse=True)[1]
            values = (asked * base + grade) * base**2
            weights = {self._similar: -base, self._related: 1}
        values[~self._candidates.has_terms] -= 2 * _QUERY_LEVELS * base**3
        for tally, weight in weights.items():
            values += weight * (tally.held[tally.label] - self._inside)
        return _Priority(values, weights)


class _Priority(NamedTuple):
    """Higher is better. It counts the other sentences of a cluster that the summary holds."""

    values: Ints
    weights: dict[_Tally, int]

    def change(self, sentence: int, step: int) -> None:
        for tally, weight in self.weights.items():
            if len(members := tally.members(sentence)) > 1:
                self.values[members] += step * weight
                self.values[sentence] -= step * weight
