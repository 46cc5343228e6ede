"""What the sentences of a batch are worth, and the grams of some of them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gozideh.analysis.dependencies import Extract
from gozideh.methods.coverage.emphasis import emphasis
from gozideh.methods.coverage.features import (
    GRAM_FEATURES,
    SENTENCE_FEATURES,
    Context,
    Wanted,
    pool_chances,
)
from gozideh.methods.coverage.model import Model
from gozideh.numeric.arrays import Floats32, Ints, ranges

_SENTENCE_WEIGHT = 0.18
"""What a sentence's own chance adds for each of its words: people copy more than pairs."""
_EMPHASIS_WEIGHT = 1.8
"""A sentence's grams are worth about this much a word, for each unit of its chance."""
_TITLE_WEIGHT = 0.25
"""What a term of the title adds, since the reader has only the summary."""
_QUERY_WEIGHT = 1.5
_SHORT_QUERY, _LONG_QUERY = 4, 9
_SHOWN = 6


class Pool(NamedTuple):
    """The candidates among which one input's next sentences are chosen."""

    input: int
    candidates: Sequence[Extract]


class Prices(NamedTuple):
    worth: Floats32
    """(grams,): what each is worth to a summary that holds it again and again."""
    shares: Floats32
    """(candidates, grams): the share of each gram's remaining worth that a candidate takes."""
    bonus: Floats32
    """(candidates,): what each is worth besides its grams."""


class Pricing:
    def __init__(self, context: Context, model: Model, unigrams: float, main_point: bool) -> None:
        self._titles = context.titles if main_point else None
        self._context, self._model, self._unigrams = context, model, float(unigrams)
        self._grams = grams = context.grams
        self._first_sentences = grams.batch.sentences
        self._first_tokens: list[int] = grams.tokens.offsets.take(self._first_sentences).tolist()
        self.chances = model.sentences(SENTENCE_FEATURES(context), self._first_sentences)[0]
        """(sentences,): the share of each that a person's summary would hold."""
        self._pooled = pool_chances(context, self.chances)
        self.scores, self._bonus = self.chances, self.chances * _SENTENCE_WEIGHT
        if (factors := emphasis(context)) is not None:
            self.scores = self.chances * factors
            self._bonus += (self.scores - self.chances) * _EMPHASIS_WEIGHT
        if context.query:
            # The model learnt from long questions. This makes a query of a few words decisive.
            terms = np.count_nonzero(context.analysis.query.content)
            brevity = np.interp(terms, (_SHORT_QUERY, _LONG_QUERY), (1, 0.01))
            match = context.query.shares * np.float32(_QUERY_WEIGHT * brevity)
            self.scores, self._bonus = self.scores + match, self._bonus + match
        self._bonus *= context.lengths
        self._held: Floats32 | None = None

    def price(self, pools: Sequence[Pool]) -> Iterator[Prices]:
        """For pools of different inputs, in order.

        If a summary holds a gram with chance p, and then once more with chance d each time, c
        copies of it match p (1 − d^c) / (1 − d) times on average.
        """
        candidate, wanted, columns = self._grams_of(pools)
        blanks = wanted.numbers.searchsorted(self._grams.blanks.take([p.input for p in pools]))
        bounds = [*blanks.tolist(), len(wanted)]
        once, again = self._model.grams(GRAM_FEATURES(wanted), bounds)
        once[blanks] = 0
        np.minimum(again, 0.95, out=again)
        worth = once / (1 - again)
        worth *= np.where(wanted.bigram, np.float32(1), np.float32(self._unigrams))
        if titles := self._titles:
            rarity = self._grams.weight.take(self._grams.first.take(wanted.numbers))
            worth += _TITLE_WEIGHT * titles.shares.take(wanted.numbers) ** 2 * (rarity > 0)
        if self._held is not None:
            worth *= again ** np.minimum(self._held[wanted.numbers], 10)

        # Each pool's matrix of shares is a stretch of one array.
        rows: list[int] = []
        sentences: list[int] = []
        size = 0
        for (number, candidates), (first, last) in zip(pools, pairwise(bounds), strict=True):
            width = last - first
            rows += range(size - first, size - first + len(candidates) * width, width)
            sentences += [self._first_sentences[number] + each.sentence for each in candidates]
            size += len(candidates) * width
        kept = np.ones(size, np.float32)
        cells = columns + np.array(rows).take(candidate)
        np.multiply.at(kept, cells.ravel(), again.take(columns.ravel()))
        shares, bonus = np.subtract(1, kept, out=kept), self._bonus.take(sentences)
        for (_, candidates), (first, last) in zip(pools, pairwise(bounds), strict=True):
            count, size = len(candidates), len(candidates) * (last - first)
            yield Prices(worth[first:last], shares[:size].reshape(count, -1), bonus[:count])
            shares, bonus = shares[size:], bonus[count:]

    def note_chosen(self, chosen: Pool) -> None:
        """Their grams are worth less in later prices."""
        if self._held is None:
            self._held = np.zeros(len(self._grams), np.float32)
        numbers = self._grams.number[:, self._first_tokens[chosen.input] :]
        for extract in chosen.candidates:
            self._held[numbers[:, extract.first_token : extract.end_token]] += 1

    def best_grams(self, number: int, extract: Extract) -> tuple[float, tuple[str, ...]]:
        """How many of its grams a person's summary would hold, and the likeliest of substance."""
        _, wanted, columns = self._grams_of([Pool(number, [extract])])
        once = self._model.grams(GRAM_FEATURES(wanted))[0]
        analysis = self._grams.batch.inputs[number]
        first, end = extract.first_token, extract.end_token
        forms = [word.form for word in analysis.words(extract.sentence)][first - end :]
        content = analysis.tokens.content[first:end]
        worth = {
            " ".join(forms[at : at + length]): length * once[columns[length - 1, at]]
            for length in (1, 2)
            for at in range(len(forms) - length + 1)
            if content[at : at + length].all()
        }
        return float(once[1:].sum()), tuple(sorted(worth, key=lambda g: -worth[g])[:_SHOWN])

    def _grams_of(self, pools: Sequence[Pool]) -> tuple[Ints, Wanted, Ints]:
        """The candidate of each of their tokens, (tokens,); their distinct grams; and the place of
        each token's two grams among those, (2, tokens)."""
        spans = [
            self._first_tokens[number] + token
            for number, candidates in pools
            for extract in candidates
            for token in (extract.first_token, extract.end_token)
        ]
        candidate, tokens = ranges(*np.array(spans).reshape(-1, 2).T)
        distinct, columns = _distinct(self._grams.number.take(tokens, axis=1), len(self._grams))
        return candidate, Wanted(self._context, distinct, self._pooled), columns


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
