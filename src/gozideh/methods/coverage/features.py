"""What the model sees of each sentence and each gram. Matrices have a row for each feature."""

import math

import numpy as np
from numpy.typing import NDArray

from gozideh.lang import Flag
from gozideh.methods.coverage.grams import NOTHING, Grams, Singles
from gozideh.numeric.arrays import Ints, changes

_FLAGS = [flag.name.lower() for flag in Flag if flag is not Flag.FURNITURE]
_MASKS = (1 << np.arange(len(_FLAGS), dtype=np.int16))[:, None, None]
_SETTING = ["persian", "many", "persian and many", "documents", "compression", "titled", "asked"]
_SIGNALS = [
    "count",
    "fresh",
    "fresh count",
    "title",
    "fresh title",
    "query",
    "early",
    "spread",
    "near query",
]
_ROW = {signal: row for row, signal in enumerate(_SIGNALS)}
_PLACES = ["position", "earliness", "first", "depth", "opens paragraph", "length", "tokens"]
_NEIGHBOURS = [
    "opens paragraph",
    "length",
    "share quote",
    "share reporting",
    "relative count unigrams",
    "mean title unigrams",
]

SENTENCE_FEATURES = (
    *_SETTING,
    *_PLACES,
    "rarity",
    *(f"{part} {flag}" for part in ("share", "first word") for flag in _FLAGS),
    *(f"{side} {name}" for side in ("previous", "next") for name in _NEIGHBOURS),
    *(
        f"{scale} {signal} {grams}"
        for scale in ("mean", "relative")
        for signal in _SIGNALS
        for grams in ("unigrams", "bigrams")
    ),
)
_NEIGHBOUR_ROWS = np.array([SENTENCE_FEATURES.index(name) for name in _NEIGHBOURS])

_OF_GRAMS = ["count", "title", "query", "spread", "near query"]
GRAM_FEATURES = (
    *_SETTING,
    "bigram",
    "all sentences",
    "expected count",
    "early",
    *(f"{part} {signal}" for signal in _OF_GRAMS for part in ("gram", "first word", "last word")),
    "first word commonness",
    "last word commonness",
    *(f"{part} {flag}" for flag in _FLAGS for part in ("first word", "last word")),
)
BIGRAM = GRAM_FEATURES.index("bigram")


class Features:
    """The features of one input, for a summary of about so many words."""

    def __init__(self, grams: Grams, words: float) -> None:
        analysis = grams.analysis
        self.grams, self.words = grams, words
        many = grams.documents > 1
        codes = [language.code for language in analysis.languages]
        persian = 2 * codes.count("fa") > len(codes)
        # Past what it was trained on, the model is told of the nearest case that it knows.
        setting = [
            persian,
            many,
            persian and many,
            math.log(min(grams.documents, 30)),
            math.log(min(max(words / analysis.total_words, 0.005), 0.8)),
            grams.in_title is not None,
            grams.in_query is not None,
        ]
        self._setting = np.array(setting, np.float32)[:, None]
        self._back = np.array([[-grams.size], [1 - grams.size]])
        """From a place in the bigrams' row to the bigram's two tokens."""
        self._lengths = analysis.length.astype(np.float32)
        self._earliness = np.reciprocal(analysis.position.astype(np.float32) + 1)
        self._early = grams.total(self._earliness)

    def of_sentences(self) -> Singles:
        analysis = self.grams.analysis
        sizes = analysis.tokens.sizes.astype(np.float32)
        starts = analysis.tokens.offsets[:-1]
        matrix = np.zeros((len(SENTENCE_FEATURES), len(analysis)), np.float32)
        matrix[: len(_SETTING)] = self._setting

        places = matrix[len(_SETTING) :]
        np.log(np.maximum(self._earliness, 1 / 200), out=places[0])
        places[1] = self._earliness
        places[2] = analysis.position == 0
        np.divide(analysis.position, analysis.document_sizes[analysis.document], out=places[3])
        places[4] = changes(analysis.paragraph)
        np.log(self._lengths, out=places[5])
        np.log(sizes, out=places[6])

        mass = np.add.reduceat(self.grams.weight, starts, axis=1)
        np.divide(mass[0], sizes, out=places[7])
        bits = _bits(analysis.tokens.flags)
        # Sixteen flags are summed at once, each in a byte of its own.
        counts = np.add.reduceat(bits.view("<u8"), starts).view(np.uint8)
        np.sqrt(counts.T[: len(_FLAGS)] / sizes, out=places[8 : 8 + len(_FLAGS)])
        places[8 + len(_FLAGS) : 8 + 2 * len(_FLAGS)] = bits.take(starts, 0).T[: len(_FLAGS)]

        mean, relative = matrix[-4 * len(_SIGNALS) :].reshape(2, len(_SIGNALS), 2, -1)
        self._sum_signals(mean)
        mass += 1
        mean /= mass
        np.divide(mean, np.maximum.reduce(mean, 2, keepdims=True, initial=1e-6), out=relative)
        np.minimum(mean, 3, out=mean)

        previous, following = places[8 + 2 * len(_FLAGS) : -4 * len(_SIGNALS)].reshape(
            2, len(_NEIGHBOURS), -1
        )
        own, joined = matrix.take(_NEIGHBOUR_ROWS, 0), 1 - places[2, 1:]
        np.multiply(own[:, :-1], joined, out=previous[:, 1:])
        np.multiply(own[:, 1:], joined, out=following[:, :-1])
        return matrix

    def _sum_signals(self, sums: Singles) -> None:
        grams = self.grams
        starts = grams.analysis.tokens.offsets[:-1]

        values = np.empty_like(grams.weight)

        def add(row: int, by_gram: Singles, fresh_row: int | None = None) -> None:
            np.multiply(
                by_gram.take(grams.number, out=values, mode="clip"), grams.weight, out=values
            )
            np.add.reduceat(values, starts, axis=1, out=sums[row])
            if fresh_row:
                add_fresh(fresh_row, values)

        def add_fresh(row: int, by_place: Singles) -> None:
            np.add.reduceat(
                np.multiply(by_place, grams.fresh, out=values), starts, 1, out=sums[row]
            )

        add(_ROW["count"], grams.log_count, _ROW["fresh count"])
        add_fresh(_ROW["fresh"], grams.weight)
        add(_ROW["early"], np.log1p(self._early * (3 / grams.documents)))
        if grams.in_title is not None:
            add(_ROW["title"], grams.in_title, _ROW["fresh title"])
        if grams.in_query is not None and grams.near_query is not None:
            add(_ROW["query"], grams.in_query)
            add(_ROW["near query"], grams.near_query)
        if grams.spread is not None:
            add(_ROW["spread"], grams.spread)

    def pooled(self, chances: Singles) -> Singles:
        """For every gram, three sums over its occurrences: of their sentences' chances; of those
        sharpened, and scaled to the summary's length; and of their earliness."""
        likely = np.square(np.square(chances))
        likely *= min(self.words, 600) / float(np.add.reduce(likely * self._lengths))
        return np.array([self.grams.total(chances), self.grams.total(likely), self._early])

    def of_grams(self, wanted: Ints, pooled: Singles) -> Singles:
        grams = self.grams
        analysis = grams.analysis
        matrix = np.zeros((len(GRAM_FEATURES), len(wanted)), np.float32)
        matrix[: len(_SETTING)] = self._setting
        rows = matrix[len(_SETTING) :]

        # Rows of `parts`: the gram, and its first and last word, which a unigram is both of.
        parts = np.empty((3, len(wanted)), np.int64)
        parts[0] = wanted
        first = grams.first.take(wanted)
        bigram = rows[0] = first >= grams.size
        tokens = np.where(bigram, first + self._back, first)
        tokens[1, NOTHING] = 0
        grams.number[0].take(tokens, out=parts[1:], mode="clip")

        sums = pooled.take(wanted, axis=1)
        np.log(np.minimum(np.maximum(sums, 1e-4), 300), out=rows[1:4])

        signals = grams.log_count, grams.in_title, grams.in_query, grams.spread, grams.near_query
        for row, signal in zip(range(4, 19, 3), signals, strict=True):
            if signal is not None:
                signal.take(parts, out=rows[row : row + 3], mode="clip")
        np.minimum(rows[4:7], 6, out=rows[4:7])
        rows[19:21] = analysis.tokens.commonness[tokens]
        rows[21:].reshape(len(_FLAGS), 2, -1)[:] = analysis.tokens.flags[tokens] & _MASKS != 0
        return matrix


def _bits(flags: Ints) -> NDArray[np.uint8]:
    """A row for each token, with a column for each of sixteen flags."""
    return np.unpackbits(flags.astype("<u2").view(np.uint8), bitorder="little").reshape(-1, 16)
