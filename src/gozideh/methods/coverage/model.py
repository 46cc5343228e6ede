"""The fitted numbers: two small networks, which NumPy applies."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np

from gozideh.methods.coverage.features import GRAM_FEATURES, SENTENCE_FEATURES
from gozideh.methods.models import SHIPPED, ModelPath, damaged, read_model
from gozideh.numeric.arrays import Floats32

_LARGEST = 1e4
_ONE_THREAD = 1 << 18
"""A larger product wakes OpenBLAS's threads, which then spin and slow everything else."""


def chance(logits: Floats32) -> Floats32:
    """The logistic function, kept off 0 and 1."""
    result: Floats32 = np.tanh(logits * 0.5) * 0.4999 + 0.5
    return result


class Network(NamedTuple):
    """One hidden layer."""

    hidden: Floats32
    hidden_bias: Floats32
    output: Floats32
    output_bias: Floats32

    def __call__(self, features: Floats32, bounds: Sequence[int] = ()) -> Floats32:
        """(features, items) to chances of (outputs, items).

        BLAS may round an item by its place in a product. So the items of each input, which lie
        between two `bounds`, have products of their own, and come out the same in any batch.
        """
        logits = np.empty((len(self.output), features.shape[1]), np.float32)
        step = max(_ONE_THREAD // max(self.hidden.size, 1), 1)
        for first, last in pairwise(bounds or (0, features.shape[1])):
            for start in range(first, last, step):
                span = slice(start, min(start + step, last))
                layer = self.hidden @ np.ascontiguousarray(features[:, span])
                layer += self.hidden_bias
                logits[:, span] = self.output @ np.maximum(layer, 0, out=layer)
        return chance(logits + self.output_bias)

    def stored(self, names: Sequence[str]) -> dict[str, Any]:
        def listed(array: Floats32) -> Any:
            return array.astype(float).round(5).tolist()

        return {
            "hidden": dict(zip(names, listed(self.hidden.T), strict=True)),
            "hidden_bias": listed(self.hidden_bias[:, 0]),
            "output": listed(self.output),
            "output_bias": listed(self.output_bias[:, 0]),
        }

    @classmethod
    def restored(cls, stored: Any, names: Sequence[str], outputs: int) -> Self:
        """Weights are stored by feature, so a file outlives the adding of a feature."""
        bias = _numbers(stored["hidden_bias"]).reshape(-1, 1)
        hidden = np.zeros((len(bias), len(names)), np.float32)
        for name, weights in stored["hidden"].items():
            hidden[:, names.index(name)] = _numbers(weights).reshape(len(bias))
        output = _numbers(stored["output"]).reshape(outputs, len(bias))
        return cls(hidden, bias, output, _numbers(stored["output_bias"]).reshape(outputs, 1))


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    sentences: Network
    """Gives the share of a sentence's grams that a person's summary holds."""
    grams: Network
    """Gives the chance that such a summary holds a gram, and that it then holds it again."""

    def stored(self) -> dict[str, Any]:
        return {
            "sentences": self.sentences.stored(SENTENCE_FEATURES.names),
            "grams": self.grams.stored(GRAM_FEATURES.names),
        }


def load(path: ModelPath) -> Model:
    stored = read_model(path, "coverage")
    try:
        return Model(
            Network.restored(stored["sentences"], SENTENCE_FEATURES.names, 1),
            Network.restored(stored["grams"], GRAM_FEATURES.names, 2),
        )
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise damaged(path) from None


@cache
def shipped() -> Model:
    return load(SHIPPED / "coverage.json")


def _numbers(values: Any) -> Floats32:
    array = np.array(values, np.float64)
    if not (np.abs(array) < _LARGEST).all():
        raise ValueError("a weight is missing or out of range")
    return array.astype(np.float32)
