"""A language's trained models, as `tools/train_taggers.py` stores them."""

from functools import cache
from pathlib import Path

import numpy as np

from gozideh.tagging.crf import Crf, Hashes
from gozideh.tagging.features import Classes
from gozideh.tagging.sentences import Sentences

DATA = Path(__file__).with_name("data")


class WordClasses:
    """Classes of words that keep the same company in news, for words that no treebank has."""

    def __init__(self, forms: Hashes, classes: Hashes) -> None:
        self.forms, self.classes = forms, classes

    def of(self, text: Sentences) -> Classes:
        form, stem = (self._look_up(text.column(name)) for name in ("form", "stem"))
        return Classes._make([*form, stem[Classes._fields.index("likely")]])

    def _look_up(self, forms: Hashes) -> Hashes:
        at = self.forms.searchsorted(forms).clip(max=len(self.forms) - 1)
        return np.where(self.forms[at] == forms, self.classes[:, at], 0).astype(np.uint32)


@cache
def word_classes(code: str) -> WordClasses:
    with np.load(DATA / f"{code}.npz") as stored:
        return WordClasses(stored["forms"], stored["classes"])


@cache
def model(code: str, name: str) -> Crf:
    with np.load(DATA / f"{code}.npz") as stored:
        return Crf(*(stored[f"{name}.{part}"] for part in ("slots", "weights", "transitions")))
