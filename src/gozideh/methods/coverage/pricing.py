"""What the grams of some candidates are worth."""

from collections.abc import Sequence

import numpy as np

from gozideh.methods.coverage.candidates import Candidate
from gozideh.methods.coverage.features import BIGRAM, Features
from gozideh.methods.coverage.grams import NOTHING, Grams, Singles
from gozideh.methods.coverage.model import Model
from gozideh.numeric.arrays import Ints

_SENTENCE_WEIGHT = 0.25
"""What a sentence's own chance adds for each of its words: people copy more than pairs."""
_QUERY_WEIGHT = 1.5
_SHORT_QUERY, _LONG_QUERY = 4, 9
_SHOWN = 6


class Pricing:
    def __init__(self, features: Features, model: Model, unigrams: float) -> None:
        self._features, self._model, self._unigrams = features, model, float(unigrams)
        self._grams = features.grams
        self.chances = model.sentences(features.of_sentences())[0]
        """The share of each sentence that a person's summary would hold."""
        self._pooled = features.pooled(self.chances)
        match = _query_match(self._grams)
        self.scores = self.chances if match is None else self.chances + match
        self._bonus = self.chances * _SENTENCE_WEIGHT
        if match is not None:
            self._bonus += match
        self._bonus *= self._grams.analysis.length
        self._held: Singles | None = None

    def price(self, candidates: Sequence[Candidate]) -> tuple[Singles, Singles, Singles]:
        """An `Offer`'s worth, shares and bonus.

        If a summary holds a gram with chance p, and then once more with chance d each time, c
        copies of it match p (1 − d^c) / (1 − d) times on average.
        """
        grams = self._grams
        numbers = np.concatenate(
            [grams.number[:, c.first_token : c.end_token] for c in candidates], axis=1
        )
        wanted, columns = _distinct(numbers, len(grams))
        features = self._features.of_grams(wanted, self._pooled)
        once, again = self._model.grams(features)
        once[NOTHING] = 0
        np.minimum(again, 0.95, out=again)
        worth = once / (1 - again)
        worth *= features[BIGRAM] * (1 - self._unigrams) + self._unigrams
        if self._held is not None:
            worth *= again ** np.minimum(self._held[wanted], 10)

        rows = np.arange(0, len(candidates) * len(wanted), len(wanted))
        cells = (columns + rows.repeat([c.end_token - c.first_token for c in candidates])).ravel()
        kept = np.ones(len(candidates) * len(wanted), np.float32)
        np.multiply.at(kept, cells, again.take(columns.ravel()))
        shares = np.subtract(1, kept, out=kept).reshape(len(candidates), -1)
        return worth, shares, self._bonus.take([c.sentence for c in candidates])

    def note_chosen(self, candidate: Candidate) -> None:
        """Its grams are worth less in later prices."""
        if self._held is None:
            self._held = np.zeros(len(self._grams), np.float32)
        self._held[self._grams.number[:, candidate.first_token : candidate.end_token]] += 1

    def best_grams(self, candidate: Candidate) -> tuple[float, tuple[str, ...]]:
        """How many of its grams a person's summary would hold, and the likeliest of substance."""
        grams, first, end = self._grams, candidate.first_token, candidate.end_token
        wanted, columns = _distinct(grams.number[:, first:end], len(grams))
        once = self._model.grams(self._features.of_grams(wanted, self._pooled))[0]
        forms = [word.form for word in grams.analysis.words(candidate.sentence)][first - end :]
        content = grams.analysis.tokens.content[first:end]
        worth = {
            " ".join(forms[at : at + length]): length * once[columns[length - 1, at]]
            for length in (1, 2)
            for at in range(len(forms) - length + 1)
            if content[at : at + length].all()
        }
        return float(once[1:].sum()), tuple(sorted(worth, key=lambda g: -worth[g])[:_SHOWN])


def _distinct(numbers: Ints, limit: int) -> tuple[Ints, Ints]:
    """The distinct numbers in order, and each number's place among them."""
    if limit > 50 * numbers.size:
        wanted, places = np.unique(numbers, return_inverse=True)
        return wanted, places
    present = np.zeros(limit, np.bool_)
    present[numbers] = True
    wanted = present.nonzero()[0]
    places = np.empty(limit, np.int64)
    places[wanted] = np.arange(len(wanted))
    return wanted, places.take(numbers)


def _query_match(grams: Grams) -> Singles | None:
    """What each word of a sentence earns by the share of the query's terms that the sentence holds.

    The model learnt from long questions. This makes a query of a few words decisive.
    """
    if grams.query_share is None:
        return None
    terms = np.count_nonzero(grams.analysis.query.content)
    brevity = np.interp(terms, (_SHORT_QUERY, _LONG_QUERY), (1, 0.01))
    return grams.query_share * np.float32(_QUERY_WEIGHT * brevity)
