"""What the features of sentences and those of grams are both made from."""

import math
from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.lang import Flag
from gozideh.methods.coverage.features.structure import STRUCTURE, structure_of
from gozideh.methods.coverage.grams import Grams
from gozideh.methods.coverage.topics import match_query, match_titles
from gozideh.numeric.arrays import Bools, Floats32

FLAGS = [flag.name.lower() for flag in Flag]
"""Every flag of a word is a feature. The nth is bit n."""

_TELLING = "we", "speaker", "pronoun", "quote", "reporting", "filler", "number"
_TELLING_ROWS = np.array([FLAGS.index(name) for name in _TELLING])

SETTING = (
    *("persian", "many", "persian and many", "documents", "compression", "titled", "asked"),
    *("size", "transcript", "sections"),
    *(f"input share {name}" for name in _TELLING),
)
"""The features of a whole input. They tell its genre, so that no user has to."""


class Context:
    """The sentences of a batch, for summaries of about `words[i]` words of input i."""

    def __init__(self, grams: Grams, words: Sequence[float]) -> None:
        self.grams, self.analysis, self.words = grams, grams.analysis, words
        self.titles, self.query = match_titles(grams), match_query(grams)
        absent = [False] * len(words)
        titled = self.titles.given.tolist() if self.titles else absent
        asked = self.query.matched.tolist() if self.query else absent
        inputs = zip(grams.batch.inputs, grams.documents, words, titled, asked, strict=True)
        self.flag_counts, self.first_flags = _count_flags(grams.tokens)
        """(FLAGS, sentences): how many tokens have each flag, and whether the first has."""
        starts = grams.batch.sentences[:-1]
        counts = np.add.reduceat(self.flag_counts.take(_TELLING_ROWS, 0), starts, 1, np.int64)
        shares = np.sqrt(counts / np.add.reduceat(grams.tokens.sizes, starts))
        settings = np.array([_setting(*each) for each in inputs]).T
        self.setting: Floats32 = np.concatenate((settings, shares), dtype=np.float32)
        """(SETTING, inputs)"""
        self.spoken: Bools = self.setting[SETTING.index("transcript")] > 0
        """(inputs,)"""
        self.lengths: Floats32 = self.analysis.length.astype(np.float32)
        """(sentences,)"""
        self.earliness: Floats32 = np.reciprocal(self.analysis.position + 1, dtype=np.float32)
        """(sentences,): 1 for a document's first, 1/2 for its second, and so on."""
        self.early = grams.total(self.earliness)
        """(grams,)"""
        self.structure = structure_of(self.analysis)
        self.framing: Floats32 | None = None
        """(grams,): high for those of both an opening section and a closing one. None for 0."""
        parts = self.structure[STRUCTURE.index("opening section") :][:2]
        if np.count_nonzero(parts):
            opening, closing = (np.minimum(grams.total(part), 2) for part in parts)
            self.framing = np.sqrt(opening * (closing + 0.25) + closing / 4)

    def __len__(self) -> int:
        return len(self.analysis)


def _setting(
    analysis: Analysis, documents: int, words: float, titled: bool, asked: bool
) -> tuple[float, ...]:
    styles = [language.modelled_as for language in analysis.languages]
    persian, many = 2 * styles.count("persian") > len(styles), documents > 1
    # Past what it was trained on, the model is told of the nearest case that it knows.
    count = math.log(min(documents, 30))
    total = analysis.total_words
    compression = math.log(min(max(words / total, 0.005), 0.8))
    size = math.log(min(max(total / documents, 150), 10_000))
    places = set(analysis.places)
    transcript = any(place.speaker for place in places)
    sections = math.log(min(len({place.section for place in places}) / documents + 1, 8))
    return (
        persian,
        many,
        persian and many,
        count,
        compression,
        titled,
        asked,
        size,
        transcript,
        sections,
    )


def _count_flags(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    starts, width = tokens.offsets[:-1], -(-len(FLAGS) // 8)
    packed = tokens.flags.copy().view(np.uint8).reshape(len(tokens), -1)[:, :width]
    bits = np.unpackbits(packed.ravel(), bitorder="little").reshape(len(tokens), -1)
    # Eight flags are summed at once, each in a byte of its own.
    counts = np.add.reduceat(bits.view("<u8"), starts).view(np.uint8)
    return counts.T[: len(FLAGS)], bits.take(starts, 0).T[: len(FLAGS)]
