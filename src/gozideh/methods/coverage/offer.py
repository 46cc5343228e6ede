"""What each candidate's grams are worth."""

from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Analysis
from gozideh.arrays import Floats, Ints, changes
from gozideh.budget import Budget
from gozideh.language.openings import Lean
from gozideh.methods.coverage.candidates import Candidate
from gozideh.methods.coverage.features import Features
from gozideh.methods.coverage.grams import NOTHING, Grams, Singles
from gozideh.methods.coverage.model import Model
from gozideh.methods.coverage.search import Offer
from gozideh.summary import Reason

_QUERY_WEIGHT = 1.5
_SHOWN = 6
_NEAR = 4
POOL = [10, 2.5, 2]
SB = [0.3]


def words_in(budget: Budget, analysis: Analysis) -> float:
    """About how many words a budget holds."""
    if budget.unit == "words":
        return max(budget.size, 1)
    return budget.capacity * int(analysis.length.sum()) / int(budget.costs.sum())


def pool_size(features: Features) -> int:
    """How many sentences to examine: a few for each that the summary will hold."""
    analysis = features.grams.analysis
    held = features.words * len(analysis) / int(analysis.length.sum())
    return int(POOL[0] + POOL[1] * held) * (POOL[2] if len(analysis) > 100 else 1)


def query_match(grams: Grams) -> Floats | None:
    """What each sentence earns by holding the query's terms: most for all, little for a few.

    The model learnt from long questions. This makes a query of a word or two decisive.
    """
    if grams.in_query is None:
        return None
    tokens = grams.analysis.tokens
    asked = (grams.in_query[grams.number[0]] * grams.weight[0]).nonzero()[0]
    if not len(asked):
        return None
    terms, weights = grams.number[0, asked], grams.weight[0, asked]
    held = np.unique(tokens.owner[asked] * len(grams) + terms, return_index=True)[1]
    whole = weights[np.unique(terms, return_index=True)[1]].sum()
    share = np.bincount(tokens.owner[asked[held]], weights[held], len(grams.analysis)) / whole
    return (
        _QUERY_WEIGHT * share**2 * min(1, (3 / np.count_nonzero(grams.analysis.query.content)) ** 3)
    )


def grams_of(grams: Grams, firsts: Ints, ends: Ints) -> tuple[Ints, Ints, Singles, Ints]:
    """For some runs of tokens: their distinct grams; each run's, as places in those; counts; offsets."""
    sizes = ends - firsts
    runs = np.arange(len(sizes)).repeat(sizes)
    tokens = np.arange(len(runs)) + (ends - sizes.cumsum())[runs]
    numbers = grams.number.take(tokens, axis=1)
    present = np.zeros(len(grams), np.bool_)
    present[numbers] = True
    wanted = present.nonzero()[0]
    places = np.empty(len(grams), np.int64)
    places[wanted] = np.arange(len(wanted))
    cells = (places[numbers] | runs << 32).ravel()
    cells.sort()
    opens = changes(cells).nonzero()[0]
    counts = np.add.reduceat(np.ones(len(cells), np.float32), opens)
    cells = cells[opens]
    return wanted, cells & 0xFFFFFFFF, counts, cells.searchsorted(np.arange(len(sizes) + 1) << 32)


class Pricing:
    def __init__(
        self,
        features: Features,
        model: Model,
        chances: Singles,
        candidates: Sequence[Candidate],
        unigrams: float,
    ) -> None:
        self.candidates = candidates
        self._grams = grams = features.grams
        self._chances = chances
        self._sentences = np.array([candidate.sentence for candidate in candidates])
        firsts = np.array([candidate.first_token for candidate in candidates])
        ends = grams.analysis.tokens.offsets[1:][self._sentences]
        self._wanted, self._places, self._counts, self._offsets = grams_of(grams, firsts, ends)
        self._once, again = model.grams(features.of_grams(self._wanted, chances))
        self._once[NOTHING] = 0
        np.minimum(again, 0.95, out=again)
        self._log_decay = np.log(again)
        self._worth = self._once / (1 - again)
        self._worth[grams.first[self._wanted] < grams.size] *= np.float32(unigrams)

    def offer(self, budget: Budget, match: Floats | None) -> Offer:
        costs = np.array([candidate.cost for candidate in self.candidates])
        words = self._grams.analysis.length[self._sentences].astype(np.float32)
        bonus = words * (
            SB[0] * self._chances[self._sentences]
            + (0 if match is None else match[self._sentences].astype(np.float32))
        )
        # Counted in sentences, a long one would cost no more than a short one, and always win.
        effort = words**0.7 if budget.unit == "sentences" else np.power(costs, 0.85, dtype="f")
        return Offer(
            self._places,
            self._counts,
            self._offsets,
            self._worth,
            self._log_decay,
            bonus,
            costs,
            effort,
            self._antecedents(),
        )

    def _antecedents(self) -> list[list[int] | None]:
        places = {candidate.sentence: place for place, candidate in enumerate(self.candidates)}
        found: list[list[int] | None] = []
        for place, candidate in enumerate(self.candidates):
            if candidate.antecedent is None:
                found.append(None)
                continue
            own = [places[candidate.antecedent]] if candidate.antecedent in places else []
            pointing = (
                candidate.opening.lean is Lean.DEMONSTRATIVE
                and candidate.shed == candidate.opening.after_connective
            )
            found.append(sorted({*own, *self._mentions(place)}) if pointing else own)
        return found

    def _mentions(self, place: int) -> list[int]:
        """The candidates close before "this plan ..." in its document that speak of a plan."""
        grams, candidate = self._grams, self.candidates[place]
        analysis = grams.analysis
        offsets, first = analysis.tokens.offsets, candidate.first_token
        head = grams.weight[0, first : min(first + 3, offsets[candidate.sentence + 1])].nonzero()[0]
        if not len(head):
            return []
        noun = int(analysis.tokens.key[first + head[0]])
        top = candidate.sentence - int(analysis.position[candidate.sentence])
        return [
            earlier
            for earlier in range(max(place - 2 * _NEAR, 0), place)
            if (other := self.candidates[earlier].sentence) >= top
            and (other == top or other >= candidate.sentence - _NEAR)
            and noun in analysis.tokens.key[offsets[other] : offsets[other + 1]].tolist()
        ]

    def reasons(self, sentence: int, chosen: Sequence[int]) -> dict[str, Reason]:
        analysis = self._grams.analysis
        place = int(self._sentences.searchsorted(sentence))
        if place not in chosen or self.candidates[place].sentence != sentence:
            return {"note": "it fills the count"}
        candidate = self.candidates[place]
        forms = [word.form for word in analysis.words(sentence)]
        first, end = analysis.tokens.offsets[sentence : sentence + 2].tolist()
        chances = {}
        for token in range(candidate.first_token, end):
            for length in (1, 2):
                if self._grams.weight[0, token : token + length].all() and token + length <= end:
                    gram = self._wanted.searchsorted(self._grams.number[length - 1, token])
                    chances[" ".join(forms[token - first :][:length])] = length * self._once[gram]
        covers = tuple(sorted(chances, key=lambda gram: -chances[gram])[:_SHOWN])
        expected = self._once[self._places[self._offsets[place] : self._offsets[place + 1]]].sum()
        reasons: dict[str, Reason] = {"expected n-grams": float(expected), "covers": covers}
        if candidate.antecedent is not None:
            reasons["note"] = "it leans on an earlier sentence, which comes with it"
        return reasons
