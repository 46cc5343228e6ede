"""What each sentence costs, in the unit of the length that was asked for."""

import math

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget, Length, Tokenizer, Unit, measure

_DEFAULT_SHARE = 5
_DEFAULT_MOST_WORDS = 250
_HUGE = 2**40
"""More than any input holds, and small enough for an array."""


def budget_for(length: Length, analysis: Analysis) -> Budget:
    if length.sentences is not None:
        size = min(int(length.sentences), len(analysis))
        return Budget("sentences", size, np.ones(len(analysis), np.int64), size)
    if length.characters is not None:
        return _measured(analysis, "characters", length.characters, space=1)
    if length.tokens is not None:
        return _measured(analysis, "tokens", length.tokens, 0, length.tokenizer)
    if length.words is not None:
        size = min(int(length.words), _HUGE)
    elif length.ratio is not None:
        total = sum(len(document.text.split()) for document in analysis.documents)
        size = max(math.floor(length.ratio * total + 1e-9), 1)
    else:
        size = min(analysis.total_words // _DEFAULT_SHARE, _DEFAULT_MOST_WORDS)
        return Budget("words", size, analysis.length, size, elastic=True)
    return Budget("words", size, analysis.length, size)


def _measured(
    analysis: Analysis, unit: Unit, size: int, space: int, tokenizer: Tokenizer | None = None
) -> Budget:
    # Each sentence pays for the space after it, and the last one's is given back.
    texts = map(analysis.text, range(len(analysis)))
    costs = np.array([measure(text, unit, tokenizer) + space for text in texts], np.int64)
    size = min(int(size), _HUGE)
    return Budget(unit, size, costs.clip(min=1), size + space, tokenizer)
