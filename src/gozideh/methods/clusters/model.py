"""What is fitted on a corpus: the features' weights and the two thresholds."""

from typing import Any, NamedTuple

from gozideh.errors import UsageError
from gozideh.methods.clusters.features import FEATURES
from gozideh.methods.kernels.tuples import check_numbers
from gozideh.models import ModelPath, damaged, read_model
from gozideh.parameters import check_number

KINDS = ("single", "multiple")
"""A model is fitted apart for one document and for several."""


class Fitted(NamedTuple):
    weights: tuple[float, ...]
    """In the order of `FEATURES`."""
    similarity_threshold: float
    relatedness_threshold: float

    def check(self) -> None:
        check_numbers("weights", self.weights, len(FEATURES))
        check_number("similarity_threshold", self.similarity_threshold, high=1)
        check_number("relatedness_threshold", self.relatedness_threshold, high=1)

    def stored(self) -> dict[str, Any]:
        """As a model file holds it."""
        return self._asdict() | {"weights": dict(zip(FEATURES, self.weights, strict=True))}


def read_fitted(path: ModelPath) -> dict[str, Fitted]:
    """By kind."""
    parameters, found = read_model(path, "clusters"), {}
    try:
        for kind in KINDS:
            stored = parameters[kind]
            weights = tuple(stored["weights"][name] for name in FEATURES)
            found[kind] = Fitted(weights, *(stored[name] for name in Fitted._fields[1:]))
            found[kind].check()
    except (KeyError, TypeError, UsageError):
        raise damaged(path) from None
    return found
