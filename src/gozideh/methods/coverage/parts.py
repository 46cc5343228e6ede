"""Where in a text a summary looks: at an article's lead first, and at every stretch of a book."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extracts, Fitness
from gozideh.numeric.arrays import Floats32
from gozideh.text.openings import Dependency

_LONGEST_ARTICLE = 150
"""In sentences. A longer text does not state its point in its lead."""
_LEAD_DEPTH = 6
_STRONG_LEAD = 0.6
"""As a share of the best sentence's score. A weaker lead is an anecdote, or a greeting."""
_FEWEST_WORDS, _FEWEST_SENTENCES, _MOST_PARTS = 3000, 1.5, 16
"""A part has at least so many words, and gives the summary about so many sentences."""


class Part(NamedTuple):
    waiting: Iterator[int]
    """Its sentences that no pool has had yet, from the best down."""
    reserved: int
    """The room that it must leave for later parts."""


def find_lead(extracts: Extracts, scores: Floats32, worst: Fitness) -> int | None:
    """A lone article's first sentence that can stand alone, unless the model thinks it weak."""
    analysis = extracts.analysis
    if (
        len(analysis.documents) == 1
        and len(analysis) <= _LONGEST_ARTICLE
        and not analysis.has_query
    ):
        for sentence in range(min(len(analysis), _LEAD_DEPTH)):
            extract = extracts[sentence]
            states = extract.fitness <= worst and extract.text[-1] not in "?؟"
            if states and extract.dependency is Dependency.NONE:
                strong = scores.item(sentence) >= _STRONG_LEAD * scores.item(scores.argmax())
                return sentence if strong and not analysis.places[sentence].speaker else None
    return None


def plan_parts(
    analysis: Analysis, ranking: list[int], lead: int | None, room: int, usual_cost: float
) -> list[Part]:
    """From the last to be filled to the first. Each stretch of a long text has its share of the
    room, and what they leave goes to the best of the whole."""
    whole = Part(chain(() if lead is None else (lead,), ranking), 0)
    if len(analysis) <= _LONGEST_ARTICLE or len(analysis.documents) > 1 or analysis.has_query:
        return [whole]
    words = analysis.total_words
    count = int(min(room / usual_cost / _FEWEST_SENTENCES, words / _FEWEST_WORDS, _MOST_PARTS))
    # A meeting's decisions are not spread evenly.
    if count < 3 or analysis.places[len(analysis) // 2].speaker:
        return [whole]
    ranked = np.array(ranking)
    part = ((analysis.length.cumsum() - 1) * count // words).take(ranked)
    return [whole] + [
        Part(iter(ranked[part == count - 1 - later].tolist()), later * room // count)
        for later in range(count)
    ]
