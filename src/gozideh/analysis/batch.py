"""Several inputs analysed as one, so that NumPy's cost for each call is paid once for all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

from gozideh.analysis import Analysis

# Within these, the number of an input fits beside a key and its position: see `arrays.group`.
_MOST_INPUTS, _MOST_CHARACTERS = 64, 100_000

_Input = TypeVar("_Input")


class Batch:
    """An analysis whose documents are those of several inputs, `sizes[i]` of them for input i."""

    def __init__(self, whole: Analysis, sizes: Sequence[int]) -> None:
        self.whole = whole
        self.documents = [0, *accumulate(sizes)]
        """Input i has the documents from `documents[i]` up to `documents[i + 1]`."""
        self.sentences = [whole.firsts[document] for document in self.documents]
        """The same for its sentences."""
        self.inputs = [whole]
        if len(sizes) != 1:
            self.inputs = [whole.subset(range(*span)) for span in pairwise(self.documents)]

    @classmethod
    def of_one(cls, analysis: Analysis) -> "Batch":
        return cls(analysis, [len(analysis.documents)])

    def without_empty(self) -> "Batch":
        """The inputs that have a sentence."""
        if all(map(len, self.inputs)):
            return self
        spans = zip(self.inputs, pairwise(self.documents), strict=True)
        kept = [range(*span) for analysis, span in spans if len(analysis)]
        whole = self.whole.subset([document for documents in kept for document in documents])
        return Batch(whole, list(map(len, kept)))


def batched(
    inputs: Iterable[_Input], characters: Callable[[_Input], int]
) -> Iterator[list[_Input]]:
    """Inputs in order, as many at a time as a batch may hold. A long one goes alone."""
    batch: list[_Input] = []
    total = 0
    try:
        for each in inputs:
            size = characters(each)
            if batch and (total + size > _MOST_CHARACTERS or len(batch) == _MOST_INPUTS):
                yield batch
                batch, total = [], 0
            batch.append(each)
            total += size
    except Exception:
        # The inputs before a bad one still get their results.
        if batch:
            yield batch
        raise
    if batch:
        yield batch
