"""The features of a unigram or a bigram. Each function gives rows of (wanted grams,)."""

from itertools import product

import numpy as np

from gozideh.methods.coverage.features.context import FLAGS, SETTING, Context
from gozideh.methods.coverage.features.table import FeatureTable, Rows
from gozideh.numeric.arrays import Bools, Floats32, Ints

_BITS = (1 << np.arange(len(FLAGS))).astype(np.min_scalar_type(1 << len(FLAGS) - 1))[:, None, None]
_WORDS = "first word", "last word"


class Wanted:
    """Some of a batch's grams. `pooled` is from `pool_chances`."""

    def __init__(self, context: Context, numbers: Ints, pooled: Floats32) -> None:
        grams = context.grams
        self.context, self.numbers, self.pooled = context, numbers, pooled
        first = grams.first.take(numbers)
        self.bigram: Bools = first >= len(grams.tokens)
        self.tokens = np.empty((2, len(numbers)), np.int64)
        """(2, wanted): an occurrence of the first word and the last, which a unigram is both of."""
        np.subtract(first, self.bigram * len(grams.tokens), out=self.tokens[0])
        np.add(self.tokens[0], self.bigram, out=self.tokens[1])
        self.parts = np.empty((3, len(numbers)), np.int64)
        """(3, wanted): the number of the gram, and those of its first word and its last."""
        self.parts[0] = numbers
        grams.number[0].take(self.tokens, out=self.parts[1:], mode="clip")

    def __len__(self) -> int:
        return len(self.numbers)


def pool_chances(context: Context, chances: Floats32) -> Floats32:
    """(3, grams): sums over each gram's occurrences, of their sentences' chances; of those
    sharpened, and scaled to the summary's length; and of their earliness."""
    grams = context.grams
    likely = np.square(np.square(chances))
    held = np.add.reduceat(likely * context.lengths, grams.batch.sentences[:-1])
    likely *= grams.per_sentence(np.array([min(words, 600) for words in context.words], "f") / held)
    return np.array([grams.total(chances), grams.total(likely), context.early])


GRAM_FEATURES = FeatureTable[Wanted]()
group = GRAM_FEATURES.group


@group(*SETTING)
def setting(wanted: Wanted) -> Rows:
    setting = wanted.context.setting
    if setting.shape[1] == 1:
        return setting
    return setting.take(wanted.context.grams.input.take(wanted.numbers), axis=1)


@group("bigram")
def bigram(wanted: Wanted) -> Rows:
    return wanted.bigram


@group("all sentences", "expected count", "early")
def occurrences(wanted: Wanted) -> Rows:
    return np.log(np.minimum(np.maximum(wanted.pooled.take(wanted.numbers, axis=1), 1e-4), 300))


def _of_parts(signal: str) -> list[str]:
    return [f"{part} {signal}" for part in ("gram", *_WORDS)]


@group(*_of_parts("count"))
def count(wanted: Wanted) -> Rows:
    return np.minimum(wanted.context.grams.log_count.take(wanted.parts), 6)


@group(*_of_parts("spread"))
def spread(wanted: Wanted) -> Rows:
    spread = wanted.context.grams.spread
    return None if spread is None else spread.take(wanted.parts)


@group(*_of_parts("framing"))
def framing(wanted: Wanted) -> Rows:
    framing = wanted.context.framing
    return None if framing is None else framing.take(wanted.parts)


@group(*_of_parts("title"))
def title(wanted: Wanted) -> Rows:
    titles = wanted.context.titles
    return titles.shares.take(wanted.parts) if titles else None


@group(*_of_parts("query"), *_of_parts("near query"))
def query(wanted: Wanted) -> Rows:
    query = wanted.context.query
    return np.vstack((query.asked[wanted.parts], query.near[wanted.parts])) if query else None


@group(*(f"{word} commonness" for word in _WORDS))
def commonness(wanted: Wanted) -> Rows:
    return wanted.context.grams.tokens.commonness.take(wanted.tokens, mode="clip")


@group(*(f"{word} {flag}" for flag, word in product(FLAGS, _WORDS)))
def flags(wanted: Wanted) -> Rows:
    flags = wanted.context.grams.tokens.flags.take(wanted.tokens, mode="clip")
    has: Bools = flags & _BITS != 0
    return has.reshape(-1, len(wanted))
