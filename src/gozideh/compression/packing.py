"""Filling a context, in which labels, gap marks and fences cost as sentences do."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from gozideh.analysis import Analysis
from gozideh.compression.layout import GAP, Layout, context_of
from gozideh.core.budget import Budget
from gozideh.core.context import Context
from gozideh.methods.kernels.answers import Answers


class Packing(Answers):
    def __init__(self, analysis: Analysis, budget: Budget, labels: Sequence[str]) -> None:
        super().__init__(analysis, budget)
        self._labels, self._layout = labels, Layout(analysis)
        self._price: Callable[[str], int] = cache(self._price_of)
        self._opened: set[int] = set()
        self._fenced: set[tuple[int, int]] = set()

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

    def top_up(self, ranking: Iterable[int]) -> None:
        """Fill what is left with prose. A heading, a row or code must adjoin what is chosen."""

        def makes_sense(sentence: int) -> bool:
            kind = self.companions.kind(sentence)
            if kind in ("row", "code"):
                return sentence - 1 in self.chosen
            return kind != "heading" or sentence + 1 in self.chosen

        fitting = (n for n in ranking if self.budget.costs.item(n) <= self.room)
        self.fill(filter(makes_sense, fitting), "there is room for it")

    def context(self, matched: bool | None) -> Context:
        """What is chosen, less the last choices if the whole proves to be too long."""
        chosen = list(self.chosen)
        while True:
            excerpts = self._layout.excerpts(chosen)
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
