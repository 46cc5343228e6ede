"""Choosing sentences for a query. The one that matches wins, and brings what it needs."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from gozideh.analysis import Analysis
from gozideh.analysis.companions import Companions
from gozideh.analysis.dependencies import Extracts, Fitness
from gozideh.core.budget import Budget
from gozideh.methods.kernels.repeats import Repeats
from gozideh.numeric.arrays import Floats

_LENGTH_POWER = 0.5
"""Sentences are ranked by their chance over their cost to this power."""
_FAVOURITE, _KEYWORDS = 0.4, 2
"""A sentence with this chance comes first whatever its length, as does the best for keywords."""
_PASSED_BACK = 0.25
"""The share of a lesser match's chance that its antecedent gains."""
_ALONE = 0.04
"""With less chance than this, a sentence comes only together with what it leans on."""
_NEAR = "it is near a match"
_COMPLETING, _ANTECEDENT = "it completes a match", "another leans on it"


class Answers:
    """The sentences chosen so far, and the room that is left."""

    def __init__(self, analysis: Analysis, budget: Budget) -> None:
        self.analysis, self.budget = analysis, budget
        self.chosen: dict[int, str] = {}
        """In the order of their choice, each with the reason."""
        self.room = budget.capacity
        self.extracts = Extracts(analysis)
        self.companions = Companions(analysis, self.extracts)
        self._costs: list[int] = budget.costs.tolist()
        self._cheapest = min(self._costs)
        # A count of sentences must be met, if need be by one fact in other words.
        self._repeats = Repeats(analysis, reworded=budget.unit != "sentences")

    def cost(self, sentence: int) -> int:
        return self._costs[sentence]

    def is_new(self, sentence: int) -> bool:
        return self._repeats.admit(sentence)

    def take(self, sentence: int, reason: str) -> bool:
        """Unless it does not fit, or is there already in any spelling."""
        if sentence in self.chosen or (cost := self.cost(sentence)) > self.room:
            return False
        if not self.is_new(sentence):
            return False
        self.chosen[sentence] = reason
        self.room -= cost
        return True

    def take_best(self, chances: Floats) -> None:
        """The best that has the query word for word, else a clear favourite, with all it needs."""
        match, fitting = self.analysis.match, self.budget.costs <= self.room
        pool = match.verbatim[fitting[match.verbatim]]
        certain = len(pool) or len(match.keys) <= _KEYWORDS
        if not certain and chances.max() < _FAVOURITE:
            return
        if not len(pool):
            pool = (fitting & (match.counts > 0)).nonzero()[0]
        for best in pool[(-chances[pool]).argsort(kind="stable")].tolist():
            if not certain and chances[best] < _FAVOURITE:
                return
            if self.take(best, "it matches best"):
                self._bring(self.companions.completing(best), _COMPLETING)
                self._bring(self.companions.antecedents(best), _ANTECEDENT)
                return

    def take_likely(self, chances: Floats, floor: float) -> None:
        """By chance for length: those with a term of the query, or a chance of at least `floor`."""
        counts, effort = self.analysis.match.counts, self.budget.costs**-_LENGTH_POWER
        likely = ((chances >= floor) | (counts > 0)).nonzero()[0]
        losses = (-chances * effort).take(likely).tolist()
        queue = [(loss, n, False) for loss, n in zip(losses, likely.tolist(), strict=True)]
        heapify(queue)
        while queue and self.room >= self._cheapest:
            loss, sentence, needed = heappop(queue)
            if self._costs[sentence] > self.room:
                continue
            reason = _ANTECEDENT if needed else "it matches" if counts[sentence] else _NEAR
            if reason == _NEAR and self.extracts[sentence].fitness > Fitness.FRAGMENT:
                continue
            if not needed and chances[sentence] < _ALONE:
                self.fill([sentence], reason)
            elif self.take(sentence, reason):
                self._bring(self.companions.completing(sentence), _COMPLETING)
                for other in self.companions.antecedents(sentence)[:1]:
                    gain = chances[other] - _PASSED_BACK * loss / effort[sentence]
                    heappush(queue, (-gain * effort[other], other, True))

    def fill(self, ranking: Iterable[int], reason: str) -> None:
        """Take each that fits together with what it leans on."""
        for sentence in ranking:
            if self.room < self._cheapest:
                break
            if self._costs[sentence] <= self.room:
                needed = [n for n in self.companions.antecedents(sentence) if n not in self.chosen]
                cost = sum(map(self.cost, [sentence, *needed]))
                if cost <= self.room and self.take(sentence, reason):
                    self._bring(needed, _ANTECEDENT)
                    self._bring(self.companions.completing(sentence), _COMPLETING)

    def bring_antecedents(self) -> None:
        """Those of every chosen sentence, while there is room."""
        for sentence in list(self.chosen) if self.room >= self._cheapest else ():
            self._bring(self.companions.antecedents(sentence), _ANTECEDENT)

    def misses_the_answer(self, chances: Floats) -> bool:
        """Whether no match fits, or the answer to a question is likelier than not in a sentence
        that does not. The opening of that sentence then says more than any others would."""
        match, best = self.analysis.match, int(chances.argmax())
        if len(match.hits) and not match.counts[list(self.chosen)].any():
            return True
        keywords = len(match.keys) <= _KEYWORDS or len(match.verbatim)
        return not keywords and chances[best] > 0.5 and self._costs[best] > self.budget.capacity

    def dangles(self) -> bool:
        """Whether the first choice lacks what it leans on."""
        needed = self.companions.antecedents(next(iter(self.chosen))) if self.chosen else []
        return bool(needed) and needed[0] not in self.chosen

    def _bring(self, sentences: Iterable[int], reason: str) -> None:
        """In order, until one does not fit."""
        for sentence in sentences:
            if sentence not in self.chosen and self.cost(sentence) > self.room:
                break
            self.take(sentence, reason)
