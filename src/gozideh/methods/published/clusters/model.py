"""What is fitted on a corpus: the features' weights and the two thresholds."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from gozideh.analysis import Analysis
from gozideh.core.errors import UsageError
from gozideh.core.parameters import check_choice, check_number
from gozideh.methods.kernels.tuples import check_numbers
from gozideh.methods.models import ModelPath, damaged, read_model
from gozideh.methods.published.clusters.features import FEATURES


class Part(NamedTuple):
    """A model is fitted apart for each kind of input."""

    language: str
    documents: str
    """Either "single" or "multiple"."""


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


def part_of(analysis: Analysis) -> Part:
    """The language is that of most sentences. A document with no sentence does not count."""
    documents = analysis.document.tolist()
    language = Counter(analysis.languages[index].code for index in documents).most_common(1)[0][0]
    return Part(language, "single" if documents[0] == documents[-1] else "multiple")


def nearest(model: Mapping[Part, Fitted], wanted: Part) -> Fitted:
    """A model need not have every part."""
    return model[
        max(model, key=lambda p: (p.documents == wanted.documents, p.language == wanted.language))
    ]


def read_fitted(path: ModelPath) -> dict[Part, Fitted]:
    parameters, model = read_model(path, "clusters"), {}
    try:
        for stored in parameters["parts"]:
            part = Part(*(stored[name] for name in Part._fields))
            check_choice("documents", part.documents, ("single", "multiple"))
            weights = tuple(stored["weights"][name] for name in FEATURES)
            model[part] = Fitted(weights, *(stored[name] for name in Fitted._fields[1:]))
            model[part].check()
    except (KeyError, TypeError, UsageError):
        raise damaged(path) from None
    if not model:
        raise damaged(path)
    return model
