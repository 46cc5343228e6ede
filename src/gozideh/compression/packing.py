"""Filling a context, in which labels, gap marks and fences cost as sentences do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from gozideh.analysis import Analysis
from gozideh.compression.layout import GAP, Layout, context_of
from gozideh.core.budget import Budget
from gozideh.core.context import Context
from gozideh.core.errors import UsageError
from gozideh.methods.kernels.answers import Answers
from gozideh.methods.quoting import cut, quote


class Packing(Answers):
    def __init__(self, analysis: Analysis, budget: Budget, labels: Sequence[str]) -> None:
        super().__init__(analysis, budget)
        self._labels, self._layout = labels, Layout(analysis)
        self._price: Callable[[str], int] = cache(self._price_of)
        self._opened: set[int] = set()
        self._fenced: set[tuple[int, int]] = set()
        self._ends: dict[int, int] = {}

    def cost(self, sentence: int) -> int:
        """Close to what it adds. `context` makes sure."""
        cost = super().cost(sentence)
        if self.budget.unit == "sentences":
            return cost
        document, chosen = self._layout.documents[sentence], self.chosen
        if document not in self._opened:
            cost += self._price(self._labels[document])
        else:
            cost += (1 - (sentence - 1 in chosen) - (sentence + 1 in chosen)) * self._price(GAP)
        text = self.analysis.documents[document].text
        for start, end, *_ in self._layout.fences(sentence):
            cost += 0 if (document, start) in self._fenced else self._price(text[start:end])
        return cost

    def take(self, sentence: int, reason: str) -> bool:
        if taken := super().take(sentence, reason):
            document = self._layout.documents[sentence]
            self._opened.add(document)
            self._fenced.update((document, fence.start) for fence in self._layout.fences(sentence))
        return taken

    def is_new(self, sentence: int) -> bool:
        """Code and tables need their repeated lines, and a reply may be another's "Yes"."""
        spoken = self.analysis.places[sentence].speaker
        return (
            bool(spoken)
            or self.companions.kind(sentence) in ("code", "row")
            or super().is_new(sentence)
        )

    def take_opening(self, sentence: int) -> None:
        """As much of a sentence as there is room for."""
        analysis, budget = self.analysis, self.budget
        room = self.room - (self.cost(sentence) - int(budget.costs[sentence]))
        # The mark of the cut is written close up, so it is no word.
        room -= 0 if budget.unit == "words" else self._price(GAP)
        try:
            whole = quote(analysis, sentence, 0)
            opening = cut(whole, analysis.language(sentence), replace(budget, size=room))
        except UsageError:
            return
        if opening.partial:
            self._ends[sentence] = opening.end
        self.chosen[sentence], self.room = "it is cut", 0

    def context(self, matched: bool | None) -> Context:
        """What is chosen, less the last choices if the whole proves to be too long."""
        chosen = list(self.chosen)
        while True:
            excerpts = self._layout.excerpts({n: self._ends.get(n) for n in chosen})
            context = context_of(excerpts, self._labels, matched)
            excess = self.budget.measure_exactly(context.text) - self.budget.size
            if excess <= 0 or not chosen or self.budget.unit == "sentences":
                return context
            while excess > 0 and chosen:
                excess -= int(self.budget.costs[chosen.pop()])

    def _price_of(self, text: str) -> int:
        """With the white space that sets it apart."""
        measure = self.budget.measure_exactly
        return measure(f"\n{text}\n") - measure("") if text else 0
