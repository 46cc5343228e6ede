"""The default method: cover the words and word pairs that a person's summary would hold.

One model gives each sentence a chance, and the likeliest become candidates. A second gives each of
their unigrams and bigrams the chance that a person's summary holds it. A search then finds the
candidates that cover the most within the budget, and that stand alone together.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.batch import Batch
from gozideh.analysis.dependencies import Extract
from gozideh.core.budget import Budget
from gozideh.core.errors import UsageError
from gozideh.core.parameters import check_number, check_switch
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.coverage.features import Context
from gozideh.methods.coverage.grams import Grams
from gozideh.methods.coverage.model import Model, load, shipped
from gozideh.methods.coverage.order import reading_order
from gozideh.methods.coverage.pricing import Pricing
from gozideh.methods.coverage.selection import Selection, fill
from gozideh.methods.kernels.focus import focused
from gozideh.numeric.arrays import Floats
from gozideh.text.openings import Dependency

_MOST_EXAMINED = 200


@dataclass(frozen=True)
class Coverage:
    """`model` is a file from `gozideh train`. `unigrams` is a word's worth beside a pair's."""

    model: str | os.PathLike[str] | Model | None = None
    unigrams: float = 0.6
    main_point: bool | None = None
    """Whether to favour an article's lead and its title's words. By default it does with the
    shipped model, and leaves that to a model fitted on other people's choices."""

    answers_queries = True

    def __post_init__(self) -> None:
        check_number("unigrams", self.unigrams, 0, 100)
        if self.main_point is None:
            object.__setattr__(self, "main_point", self.model is None)
        check_switch("main_point", self.main_point)
        if isinstance(self.model, str | os.PathLike):
            object.__setattr__(self, "model", load(self.model))
        elif not isinstance(self.model, Model | None):
            raise UsageError(f"model must be the path of a model file, not {self.model!r}")

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        return self.many(Batch.of_one(analysis), [budget])[0]

    def many(self, batch: Batch, budgets: Sequence[Budget]) -> list[Choice]:
        if batch.whole.has_query:
            return [
                focused(*each, self.general) for each in zip(batch.inputs, budgets, strict=True)
            ]
        return self._cover(batch, budgets)

    def general(self, analysis: Analysis, budget: Budget) -> Choice:
        """A summary of the whole, in which a query is only one of the model's features."""
        return self._cover(Batch.of_one(analysis), [budget])[0]

    def _cover(self, batch: Batch, budgets: Sequence[Budget]) -> list[Choice]:
        model = self.model if isinstance(self.model, Model) else shipped()
        context = Context(Grams(batch), list(map(_words_in, budgets, batch.inputs)))
        pricing = Pricing(context, model, self.unigrams, bool(self.main_point))
        spans = [slice(*span) for span in pairwise(batch.sentences)]
        selections = [
            Selection(analysis, budget, pricing.scores[span], bool(self.main_point))
            for analysis, budget, span in zip(batch.inputs, budgets, spans, strict=True)
        ]
        fill(selections, pricing)
        return [_choice(selections[n], pricing, n, span) for n, span in enumerate(spans)]


def _choice(selection: Selection, pricing: Pricing, number: int, span: slice) -> Choice:
    """The answer for input `number`, whose sentences are that span of the batch's."""
    analysis, budget, extracts = selection.analysis, selection.budget, selection.extracts
    chosen, scores = list(selection.chosen), pricing.scores[span].astype(np.float64)
    short = budget.unit == "sentences" and selection.room > 0
    starts = _starts(selection)
    if short or budget.elastic or not chosen:
        best = _demote(scores, selection)
        starts.setdefault(best, analysis.starts[best] + extracts[best].trimmed)
    if short:
        # The count must be met. Nothing is trimmed, as two sentences may differ only in that.
        chosen, starts = take([*chosen, *rank(scores).tolist()], analysis, budget), {}

    def reasons(sentence: int) -> dict[str, Reason]:
        expected, covered = pricing.best_grams(number, extracts[sentence])
        found: dict[str, Reason] = {
            "chance": float(pricing.chances[span][sentence]),
            "expected n-grams": expected,
            "covers": covered,
        }
        if sentence not in selection.chosen:
            found["note"] = "it fills the count" if short else "it is the best, and none fits"
        elif extracts[sentence].dependency is not Dependency.NONE:
            found["note"] = "it leans on an earlier sentence"
        return found

    return Choice(reading_order(chosen, scores, analysis, selection.unmet), scores, reasons, starts)


def _words_in(budget: Budget, analysis: Analysis) -> float:
    """About how many words a budget holds."""
    if budget.unit == "words":
        return max(budget.size, 1)
    return budget.capacity * analysis.total_words / int(budget.costs.sum())


def _starts(selection: Selection) -> dict[int, int]:
    """Where the chosen sentences start. One keeps its connective after its neighbour, if it can."""
    analysis, starts, room = selection.analysis, {}, selection.room
    for sentence, extract in selection.chosen.items():
        trimmed = extract.trimmed
        follows = trimmed > extract.formula and sentence - 1 in selection.chosen
        if follows and analysis.position[sentence]:
            whole = analysis.texts[sentence]
            cost = selection.budget.cost(sentence, whole, whole[extract.formula :])
            if (extra := cost - selection.cost(extract)) <= room:
                room, trimmed = room - extra, extract.formula
        starts[sentence] = analysis.starts[sentence] + trimmed
    return starts


def _demote(scores: Floats, selection: Selection) -> int:
    """Lower the scores of what cannot stand alone, and find the best sentence then."""

    def fault(extract: Extract) -> float:
        unfit = max(extract.fitness - 1, 1) if extract.fitness > selection.worst else 0
        return unfit + (extract.dependency is not Dependency.NONE) / 2

    for sentence in selection.ranking[:_MOST_EXAMINED]:
        if not fault(selection.extracts[sentence]):
            break
    for sentence, extract in selection.extracts.items():
        scores[sentence] *= 0.1 ** fault(extract)
    return int(rank(scores)[0])
