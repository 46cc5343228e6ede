"""How long a summary may be."""

import math
import operator
from collections.abc import Callable, Sized
from dataclasses import dataclass
from numbers import Real
from typing import Literal

import numpy as np

from gozideh.analysis import Analysis
from gozideh.arrays import Ints
from gozideh.errors import UsageError
from gozideh.parameters import check_whole
from gozideh.summary import tidy

Tokenizer = Callable[[str], Sized | int]
Unit = Literal["sentences", "words", "characters", "tokens"]

_DEFAULT_SHARE = 5
_DEFAULT_MOST_WORDS = 250
_HUGE = 2**40
"""More than any input holds, and small enough for an array."""


@dataclass(frozen=True, slots=True)
class Budget:
    """A length, set against one analysis. Sentences fit while their costs sum to `capacity`."""

    unit: Unit
    size: int
    costs: Ints
    """What each sentence costs."""
    capacity: int
    tokenizer: Tokenizer | None = None
    elastic: bool = False
    """The default budget stretches to hold the best sentence whole."""

    def measure(self, text: str) -> int:
        """The length of a summary's text, or of one sentence, in this budget's unit."""
        return _measure(text, self.unit, self.tokenizer)

    def cost(self, text: str) -> int:
        """What a part of a sentence would cost."""
        return self.measure(text) + self.capacity - self.size


@dataclass(frozen=True, slots=True)
class Length:
    """The length that a caller asked for, checked before any text is read."""

    sentences: int | None = None
    words: int | None = None
    characters: int | None = None
    ratio: float | None = None
    tokens: int | None = None
    tokenizer: Tokenizer | None = None

    def __post_init__(self) -> None:
        given = self.given()
        if len(given) > 1:
            raise UsageError(f"give one budget, not {' and '.join(given)}")
        for name, value in given.items():
            if name == "ratio":
                if isinstance(value, bool) or not isinstance(value, Real) or not 0 < value <= 1:
                    raise UsageError(f"ratio must be above 0 and at most 1, not {value!r}")
            else:
                check_whole(name, value, 1)
        if (self.tokens is not None) != callable(self.tokenizer):
            raise UsageError(
                "tokens and tokenizer go together: a count, and a function to count by"
            )

    def given(self) -> dict[str, float]:
        """The budgets that are set, by name."""
        names = ("sentences", "words", "characters", "ratio", "tokens")
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def against(self, analysis: Analysis) -> Budget:
        if self.sentences is not None:
            size = min(int(self.sentences), len(analysis))
            return Budget("sentences", size, np.ones(len(analysis), np.int64), size)
        if self.characters is not None:
            return self._measured(analysis, "characters", self.characters, space=1)
        if self.tokens is not None:
            return self._measured(analysis, "tokens", self.tokens, space=0)
        if self.words is not None:
            size = min(int(self.words), _HUGE)
        elif self.ratio is not None:
            total = sum(len(document.text.split()) for document in analysis.documents)
            size = max(math.floor(self.ratio * total + 1e-9), 1)
        else:
            size = min(analysis.total_words // _DEFAULT_SHARE, _DEFAULT_MOST_WORDS)
            return Budget("words", size, analysis.length, size, elastic=True)
        return Budget("words", size, analysis.length, size)

    def _measured(self, analysis: Analysis, unit: Unit, size: int, space: int) -> Budget:
        # Each sentence pays for the space after it, and the last one's is given back.
        texts = map(analysis.text, range(len(analysis)))
        costs = np.array([_measure(text, unit, self.tokenizer) + space for text in texts], np.int64)
        size = min(int(size), _HUGE)
        return Budget(unit, size, costs.clip(min=1), size + space, self.tokenizer)


def _measure(text: str, unit: Unit, tokenizer: Tokenizer | None) -> int:
    if unit == "words":
        return len(text.split())
    if unit == "characters":
        return len(tidy(text))
    if tokenizer is None:
        return 1
    tokens = tokenizer(tidy(text))
    return len(tokens) if isinstance(tokens, Sized) else operator.index(tokens)
