"""The default method: cover the words and word pairs that a person's summary would hold.

One model gives each sentence a chance, and the likeliest become candidates. A second gives each of
their unigrams and bigrams the chance that a person's summary holds it. A search then finds the
candidates that cover the most within the budget, and that stand alone together.
"""

import os
from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.errors import UsageError
from gozideh.core.parameters import check_number
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.coverage.candidates import Examiner
from gozideh.methods.coverage.features import Features
from gozideh.methods.coverage.grams import Grams
from gozideh.methods.coverage.model import Model, load, shipped
from gozideh.methods.coverage.order import reading_order
from gozideh.methods.coverage.pricing import Pricing
from gozideh.methods.coverage.selection import Selection
from gozideh.numeric.arrays import Floats
from gozideh.text.openings import Lean

_MOST_EXAMINED = 200


@dataclass(frozen=True)
class Coverage:
    """`model` is a file from `gozideh train`. `unigrams` is a word's worth beside a pair's."""

    model: str | os.PathLike[str] | Model | None = None
    unigrams: float = 0.5

    def __post_init__(self) -> None:
        check_number("unigrams", self.unigrams, 0, 100)
        if isinstance(self.model, str | os.PathLike):
            object.__setattr__(self, "model", load(self.model))
        elif not isinstance(self.model, Model | None):
            raise UsageError(f"model must be the path of a model file, not {self.model!r}")

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        model = self.model if isinstance(self.model, Model) else shipped()
        features = Features(Grams(analysis), _words_in(budget, analysis))
        pricing = Pricing(features, model, self.unigrams)
        ranking = (-pricing.scores).argsort(kind="stable").tolist()
        selection = Selection(analysis, budget, pricing)
        selection.fill(ranking)

        examiner, chosen = selection.examiner, list(selection.chosen)
        scores = pricing.scores.astype(np.float64)
        short = budget.unit == "sentences" and selection.room > 0
        starts = _starts(selection, analysis, budget)
        if short or budget.elastic or not chosen:
            best = _demote(scores, ranking, examiner)
            starts.setdefault(best, analysis.spans[best][1] + examiner[best].shed)
        if short:
            # The count must be met. Nothing is shed, as two sentences may differ only in that.
            chosen, starts = take([*chosen, *rank(scores).tolist()], analysis, budget), {}

        def reasons(sentence: int) -> dict[str, Reason]:
            candidate = examiner[sentence]
            expected, covered = pricing.best_grams(candidate)
            found: dict[str, Reason] = {
                "chance": float(pricing.chances[sentence]),
                "expected n-grams": expected,
                "covers": covered,
            }
            if sentence not in selection.chosen:
                found["note"] = "it fills the count" if short else "it is the best, and none fits"
            elif candidate.lean is not Lean.NOTHING:
                found["note"] = "it leans on an earlier sentence"
            return found

        return Choice(reading_order(chosen, scores, analysis), scores, reasons, starts)


def _words_in(budget: Budget, analysis: Analysis) -> float:
    """About how many words a budget holds."""
    if budget.unit == "words":
        return max(budget.size, 1)
    return budget.capacity * analysis.total_words / int(budget.costs.sum())


def _starts(selection: Selection, analysis: Analysis, budget: Budget) -> dict[int, int]:
    """Where the chosen sentences start. One keeps its connective after its neighbour, if it can."""
    starts, room = {}, selection.room
    for sentence, candidate in selection.chosen.items():
        shed = candidate.shed
        if (
            shed > candidate.formula
            and analysis.position[sentence]
            and sentence - 1 in selection.chosen
        ):
            extra = budget.cost(analysis.text(sentence)[candidate.formula :]) - candidate.cost
            if extra <= room:
                room, shed = room - extra, candidate.formula
        starts[sentence] = analysis.spans[sentence][1] + shed
    return starts


def _demote(scores: Floats, ranking: list[int], examiner: Examiner) -> int:
    """Lower the scores of what cannot stand alone, and find the best sentence then."""
    for sentence in ranking[:_MOST_EXAMINED]:
        candidate = examiner[sentence]
        if not candidate.fitness and candidate.lean is Lean.NOTHING:
            break
    for sentence, candidate in examiner.examined.items():
        scores[sentence] *= 0.1 ** (candidate.fitness + (candidate.lean is not Lean.NOTHING) / 2)
    return int(rank(scores)[0])
