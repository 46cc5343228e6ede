"""What a method is, and the steps that most of them end with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.summary import Reason
from gozideh.numeric.arrays import Floats, Ints, descending


@dataclass(frozen=True, slots=True)
class Choice:
    """A method's answer."""

    sentences: Sequence[int]
    """The chosen sentences, in reading order. Empty if none fits."""
    scores: Floats
    """(sentences,): each one's score. If none fits, the best one's opening is used."""
    reasons: Callable[[int], Mapping[str, Reason]]
    """Why a sentence was chosen, in the method's own terms. Called only for an explanation."""
    starts: Mapping[int, int] = field(default_factory=dict)
    """The new start of each chosen sentence that has its opening trimmed."""


@runtime_checkable
class Method(Protocol):
    """A frozen dataclass of parameters. The analysis that it is given has at least one sentence.

    One that limits its input may also have `screen(documents)`, to refuse before the analysis.
    One that is quicker on several inputs at once may have `many(batch, budgets)`, for a list of
    the same choices. One that takes no notice of a query sets `ignores_query`. One that sets
    `answers_queries` is given code, rows and notes too when there is a query.
    """

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice: ...


def rank(scores: Floats) -> Ints:
    """The sentences, best first. A tie goes to the earlier."""
    return descending(scores)


def take(ranking: Iterable[int] | Ints, analysis: Analysis, budget: Budget) -> list[int]:
    """Walk a ranking, passing over repeats and what does not fit. Keeps the ranking's order."""
    costs: list[int] = budget.costs.tolist()
    room, cheapest = budget.capacity, min(costs)
    taken: list[int] = []
    seen = set()
    for sentence in ranking:
        if costs[sentence] <= room and (spelling := analysis.spelling(sentence)) not in seen:
            seen.add(spelling)
            taken.append(int(sentence))
            room -= costs[sentence]
            if room < cheapest:
                break
    return taken
