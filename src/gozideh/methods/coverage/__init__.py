"""The default method: cover the words and word pairs that a person's summary would hold.

One model gives each sentence a chance, and the likeliest become candidates. A second gives each of
their unigrams and bigrams the chance that a person's summary holds it. The search then finds the
candidates that cover the most within the budget, and that stand alone together.
"""

import os
from dataclasses import dataclass, replace

import numpy as np

from gozideh.analysis import Analysis
from gozideh.arrays import Floats, Ints
from gozideh.budget import Budget
from gozideh.errors import UsageError
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.coverage.candidates import Candidate, Examiner, Fitness
from gozideh.methods.coverage.features import Features
from gozideh.methods.coverage.grams import Grams
from gozideh.methods.coverage.model import Model, load, shipped
from gozideh.methods.coverage.offer import Pricing, pool_size, query_match, words_in
from gozideh.methods.coverage.order import reading_order
from gozideh.methods.coverage.redundancy import Redundancy
from gozideh.methods.coverage.search import Search
from gozideh.summary import Reason

ROUNDS = [2, 3]


@dataclass(frozen=True)
class Coverage:
    """`model` is a file from `gozideh train`. `unigrams` is a word's worth beside a pair's."""

    model: str | os.PathLike[str] | Model | None = None
    unigrams: float = 0.5

    def __post_init__(self) -> None:
        if isinstance(self.model, str | os.PathLike):
            object.__setattr__(self, "model", load(self.model))
        elif not isinstance(self.model, Model | None):
            raise UsageError(f"model must be the path of a model file, not {self.model!r}")
        if not isinstance(self.unigrams, int | float) or not 0 <= self.unigrams <= 100:
            raise UsageError(f"unigrams must be from 0 to 100, not {self.unigrams!r}")

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        model = self.model if isinstance(self.model, Model) else shipped()
        features = Features(Grams(analysis), words_in(budget, analysis))
        chances = model.sentences(features.of_sentences())[0]
        match = query_match(features.grams)
        scores = chances.astype(np.float64) if match is None else chances + match
        # The best few are examined even if too long: one of them may have to be cut.
        ranking = rank(
            np.where(
                (budget.costs > 1.3 * budget.capacity) & (scores < scores.max()), scores - 9, scores
            )
        )

        examiner = Examiner(analysis, budget)
        size = pool_size(features)
        while True:
            candidates = examiner.candidates(ranking[:size].tolist())
            pricing = Pricing(features, model, chances, candidates, self.unigrams)
            exhausted = size >= len(analysis)
            search = _search(analysis, budget, pricing, match, exhausted)
            if exhausted or not _wants_more(search, budget, ranking[size:]):
                break
            size *= 5

        _demote(scores, candidates)
        picked = [candidates[place] for place in search.chosen]
        shed = _shed(picked or candidates, search.room, budget, analysis)
        chosen = [candidate.sentence for candidate in picked]
        if budget.unit == "sentences" and search.room:
            # The count must be met. Whole sentences are used, as two may differ only in what goes.
            chosen, shed = take([*chosen, *rank(scores).tolist()], analysis, budget), {}

        def reasons(sentence: int) -> dict[str, Reason]:
            return {"chance": float(chances[sentence])} | pricing.reasons(sentence, search.chosen)

        starts = {sentence: analysis.spans[sentence][1] + cut for sentence, cut in shed.items()}
        return Choice(reading_order(chosen, scores, analysis), scores, reasons, starts)


def _search(
    analysis: Analysis, budget: Budget, pricing: Pricing, match: Floats | None, exhausted: bool
) -> Search:
    candidates = pricing.candidates
    offer = pricing.offer(budget, match)
    fitness = np.array([candidate.fitness for candidate in candidates])
    unfinished = fitness == Fitness.UNFINISHED
    if 2 * np.count_nonzero(unfinished) > len(candidates):
        fitness[unfinished] = Fitness.GOOD
    search = Search(
        offer, fitness == Fitness.GOOD, budget.capacity, Redundancy(analysis, candidates)
    )
    search.fill()
    if search.chosen and budget.unit != "sentences" and len(search.chosen) < len(candidates):
        search.improve(ROUNDS[len(analysis) > 100])
    if not search.chosen and exhausted and not budget.elastic:
        # A whole sentence that leans or is slight still reads better than a cut one.
        alone = replace(offer, antecedents=[None] * len(candidates))
        search = Search(
            alone, fitness <= Fitness.WEAK, budget.capacity, Redundancy(analysis, candidates)
        )
        search.fill()
    return search


def _wants_more(search: Search, budget: Budget, rest: Ints) -> bool:
    """Whether the candidates ran out, and left room that other sentences could use."""
    slack = 0 if budget.unit == "sentences" else budget.capacity // 4
    return search.room > slack and int(budget.costs[rest].min()) <= search.room


def _demote(scores: Floats, candidates: list[Candidate]) -> None:
    """What cannot stand alone ranks lower, for filling a count or for cutting the best."""
    for candidate in candidates:
        if candidate.fitness or candidate.antecedent is not None:
            scores[candidate.sentence] *= 0.1 ** (candidate.fitness or 0.5)


def _shed(picked: list[Candidate], room: int, budget: Budget, analysis: Analysis) -> dict[int, int]:
    """How much each sentence sheds. It keeps its connective after its neighbour, room allowing."""
    sentences = {candidate.sentence for candidate in picked}
    shed = {}
    for candidate in picked:
        sentence, cut, formula = candidate.sentence, candidate.shed, candidate.opening.after_formula
        if cut > formula and sentence - 1 in sentences and analysis.position[sentence]:
            extra = budget.cost(analysis.text(sentence)[formula:]) - candidate.cost
            if extra <= room and budget.unit != "sentences":
                room, cut = room - extra, formula
        if cut:
            shed[sentence] = cut
    return shed
