"""Sentences that carry on the subject of the one before.

Kamyar, Kahani, Kamyar and Poormasoomi, "An Automatic Linguistics Approach for Persian Document
Summarization". Equation and table numbers are that paper's.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.parameters import check_choice
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, take
from gozideh.methods.kernels.query import query_reason, query_terms
from gozideh.methods.kernels.terms import mean_isf, rank_with_terms, term_counts
from gozideh.methods.kernels.tuples import check_numbers
from gozideh.numeric.arrays import Floats, Ints, changes
from gozideh.tagging import parse
from gozideh.tagging.references import mentions


class Transition(IntEnum):
    CONTINUE = 0
    RETAIN = 1
    SMOOTH_SHIFT = 2
    ROUGH_SHIFT = 3


class Centres(NamedTuple):
    """For each sentence. A centre is given as the token of a noun, and is -1 if undefined."""

    preferred: Ints
    backward: Ints
    transition: Ints
    """A document's first sentence has none, and is given as `CONTINUE`."""


@dataclass(frozen=True)
class Centering:
    """Ranks by the weight of a sentence's transition times the weight of its terms."""

    backward: Literal["standard", "preferred"] = "standard"
    """The backward centre is the most salient entity of the sentence before that recurs
    ("standard"), or that sentence's preferred centre if it recurs ("preferred", Figure 2)."""
    frequencies: tuple[float, ...] = (0.15, 0.24, 0.19, 0.42)
    """How usual continue, retain, smooth shift and rough shift are in a corpus (Table 2)."""
    beta: tuple[float, ...] = (2.6, 1.0, 1.8, 0.85)
    """The worth of each transition, in the same order (Table 3)."""

    def __post_init__(self) -> None:
        check_choice("backward", self.backward, ("standard", "preferred"))
        check_numbers("frequencies", self.frequencies, len(Transition))
        check_numbers("beta", self.beta, len(Transition))

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        centres = self.centres(analysis)
        weights = self.transition_weights(count_transitions(analysis, centres.transition))
        by_transition = weights[analysis.document, centres.transition]
        counts = term_counts(analysis)
        by_terms, asked = mean_isf(counts) / np.log(2), query_terms(analysis)
        scores = by_transition * by_terms
        scores += asked * (scores.max() + 1)

        def reasons(sentence: int) -> dict[str, Reason]:
            transition = Transition(centres.transition[sentence]).name.lower().replace("_", " ")
            found: dict[str, Reason] = {
                "transition": transition if analysis.position[sentence] else "opening",
                "preferred centre": _word(analysis, centres.preferred[sentence]),
                "backward centre": _word(analysis, centres.backward[sentence]),
                "transition weight": round(float(by_transition[sentence]), 4),
                "term weight": round(float(by_terms[sentence]), 4),
            }
            return found | query_reason(analysis, asked, sentence)

        return Choice(
            sorted(take(rank_with_terms(scores, counts), analysis, budget)), scores, reasons
        )

    def centres(self, analysis: Analysis) -> Centres:
        """Each sentence's centres, and its transition from the sentence before."""
        token, role, referent = mentions(analysis, parse(analysis))
        sentence = analysis.tokens.owner[token]
        by_salience = np.lexsort((-role, sentence))
        sentence, referent = sentence[by_salience], referent[by_salience]
        best = changes(sentence)
        preferred, backward = np.full((2, len(analysis)), -1)
        preferred[sentence[best]] = referent[best]

        terms, size = analysis.vocabulary.label, len(analysis.vocabulary.keys)
        cells = sentence * size + terms[referent]
        recurs = np.isin(cells + size, cells, kind="sort")
        if self.backward == "preferred":
            recurs &= best
        following, referent = sentence[recurs] + 1, referent[recurs]
        first = changes(following) & (analysis.position[following] > 0)
        backward[following[first]] = referent[first]

        entity = np.append(terms, -1)
        found = transitions(entity[preferred], entity[backward])
        return Centres(preferred, backward, found * (analysis.position > 0))

    def transition_weights(self, counts: Ints) -> Floats:
        """Eq. 3 for each document, repaired so that a transition that is usual there earns less."""
        shares = counts / counts.sum(axis=1, keepdims=True).clip(min=1)
        excess = shares - shares.mean(axis=1, keepdims=True)
        deviation = shares.std(axis=1, keepdims=True).clip(min=1e-9)
        weights: Floats = np.multiply(self.beta, self.frequencies) / (
            1 + np.exp(excess / deviation)
        )
        return weights


def transitions(preferred: Ints, backward: Ints) -> Ints:
    """Table 1, for a run of sentences with these entities as centres. -1 is undefined."""
    before = np.append(-1, backward[:-1])
    shifts = (backward != before) & (before >= 0)
    return np.where(backward < 0, Transition.ROUGH_SHIFT, 2 * shifts + (backward != preferred))


def count_transitions(analysis: Analysis, transition: Ints) -> Ints:
    """How often each document has each transition."""
    cells = (analysis.document * len(Transition) + transition)[analysis.position > 0]
    size = len(analysis.documents) * len(Transition)
    return np.bincount(cells, minlength=size).reshape(-1, len(Transition))


def _word(analysis: Analysis, token: int) -> str:
    if token < 0:
        return "none"
    sentence = int(analysis.tokens.owner[token])
    return analysis.words(sentence)[int(token - analysis.tokens.offsets[sentence])].form
