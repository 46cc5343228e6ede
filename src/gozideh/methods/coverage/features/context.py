"""What the features of sentences and those of grams are both made from."""

import math
from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Analysis
from gozideh.lang import Flag
from gozideh.methods.coverage.grams import Grams
from gozideh.methods.coverage.topics import match_query, match_titles
from gozideh.numeric.arrays import Floats32

FLAGS = [flag.name.lower() for flag in Flag]
"""Every flag of a word is a feature. The nth is bit n."""

SETTING = "persian", "many", "persian and many", "documents", "compression", "titled", "asked"
"""The features of a whole input."""


class Context:
    """The sentences of a batch, for summaries of about `words[i]` words of input i."""

    def __init__(self, grams: Grams, words: Sequence[float]) -> None:
        self.grams, self.analysis, self.words = grams, grams.analysis, words
        self.titles, self.query = match_titles(grams), match_query(grams)
        absent = [False] * len(words)
        titled = self.titles.given.tolist() if self.titles else absent
        asked = self.query.matched.tolist() if self.query else absent
        inputs = zip(grams.batch.inputs, grams.documents, words, titled, asked, strict=True)
        self.setting: Floats32 = np.array([_setting(*each) for each in inputs], np.float32).T
        """(SETTING, inputs)"""
        self.lengths: Floats32 = self.analysis.length.astype(np.float32)
        """(sentences,)"""
        self.earliness: Floats32 = np.reciprocal(self.analysis.position + 1, dtype=np.float32)
        """(sentences,): 1 for a document's first, 1/2 for its second, and so on."""
        self.early = grams.total(self.earliness)
        """(grams,)"""

    def __len__(self) -> int:
        return len(self.analysis)


def _setting(
    analysis: Analysis, documents: int, words: float, titled: bool, asked: bool
) -> tuple[float, ...]:
    styles = [language.modelled_as for language in analysis.languages]
    persian, many = 2 * styles.count("persian") > len(styles), documents > 1
    # Past what it was trained on, the model is told of the nearest case that it knows.
    count = math.log(min(documents, 30))
    compression = math.log(min(max(words / analysis.total_words, 0.005), 0.8))
    return persian, many, persian and many, count, compression, titled, asked
