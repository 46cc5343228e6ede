"""What each sentence costs, in the unit of the length that was asked for."""

import math

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget, Length, Unit, measure
from gozideh.core.summary import speaker_label
from gozideh.core.tokenizers import TokenCounter
from gozideh.numeric.arrays import Ints

_DEFAULT_SHARE = 5
_DEFAULT_MOST_WORDS = 250
_HUGE = 2**40
"""More than any input holds, and small enough for an array."""


def budget_for(length: Length, analysis: Analysis) -> Budget:
    if length.sentences is not None:
        size = min(int(length.sentences), len(analysis))
        return Budget("sentences", size, np.ones(len(analysis), np.int64), size)
    if length.characters is not None:
        return _budget(analysis, "characters", length.characters)
    if length.tokens is not None:
        return _budget(analysis, "tokens", length.tokens, length.counter)
    if length.words is not None:
        return _budget(analysis, "words", length.words)
    if length.ratio is not None:
        total = sum(len(document.text.split()) for document in analysis.documents)
        return _budget(analysis, "words", max(math.floor(length.ratio * total + 1e-9), 1))
    size = min(analysis.total_words // _DEFAULT_SHARE, _DEFAULT_MOST_WORDS)
    return _budget(analysis, "words", size, elastic=True)


def _budget(
    analysis: Analysis,
    unit: Unit,
    size: int,
    tokenizer: TokenCounter | None = None,
    elastic: bool = False,
) -> Budget:
    # In characters, each sentence pays for the space after it, and the last one's is given back.
    # In tokens it is the other way: a model's own tokens at the ends are paid for only once.
    space = -tokenizer.special if tokenizer else int(unit == "characters")
    size = min(int(size), _HUGE)
    costs = analysis.length
    if unit != "words":
        costs = np.array([max(measure(t, unit, tokenizer) + space, 1) for t in analysis.texts])
    speakers = [place.speaker for place in analysis.places]
    if any(speakers):
        prices = {s: measure(speaker_label(s), unit, tokenizer) + space for s in set(speakers) if s}
        labels: Ints = np.array([prices.get(speaker or "", 0) for speaker in speakers])
        # Any sentence may come to open a turn, unless there is room for them all.
        opens = [one != other for one, other in zip(speakers, [None, *speakers], strict=False)]
        whole = costs + labels * opens
        costs = whole if whole.sum() <= size + space else costs + labels
    return Budget(unit, size, costs, max(size + space, 0), tokenizer, elastic)
