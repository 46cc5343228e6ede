"""How long a summary may be."""

from dataclasses import dataclass, field
from numbers import Real
from typing import Literal

from gozideh.core.errors import UsageError
from gozideh.core.parameters import check_whole
from gozideh.core.summary import tidy
from gozideh.core.tokenizers import TokenCounter
from gozideh.core.tokenizers import Tokenizer as Tokenizer
from gozideh.numeric.arrays import Ints

Unit = Literal["sentences", "words", "characters", "tokens"]


@dataclass(frozen=True, slots=True)
class Budget:
    """A length, set against one analysis. Sentences fit while their costs sum to `capacity`."""

    unit: Unit
    size: int
    costs: Ints
    """(sentences,): what each costs, with the name of its speaker."""
    capacity: int
    tokenizer: TokenCounter | None = None
    elastic: bool = False
    """The default budget stretches to hold the best sentence whole."""

    def measure(self, text: str) -> int:
        """The length of a summary's text, or of one sentence, in this budget's unit."""
        return measure(text, self.unit, self.tokenizer)

    def measure_exactly(self, text: str) -> int:
        """The same for a text whose white space is kept as it is."""
        if self.unit == "characters":
            return len(text)
        return self.tokenizer(text) if self.tokenizer else self.measure(text)

    def cost(self, sentence: int, whole: str, part: str) -> int:
        """What a part of a sentence would cost, given the text of both."""
        saved = self.measure(whole) - self.measure(part)
        return max(int(self.costs[sentence]) - saved, 1)


@dataclass(frozen=True, slots=True)
class Length:
    """The length that a caller asked for, checked before any text is read."""

    sentences: int | None = None
    words: int | None = None
    characters: int | None = None
    ratio: float | None = None
    tokens: int | None = None
    tokenizer: Tokenizer | None = None
    counter: TokenCounter | None = field(default=None, init=False, compare=False, repr=False)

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
        if (self.tokens is not None) != (self.tokenizer is not None):
            raise UsageError(
                "tokens and tokenizer go together: a count, and a function to count by"
            )
        if self.tokens is not None:
            object.__setattr__(self, "counter", TokenCounter(self.tokenizer, self.tokens))

    def given(self) -> dict[str, float]:
        """The budgets that are set, by name."""
        names = ("sentences", "words", "characters", "ratio", "tokens")
        return {name: value for name in names if (value := getattr(self, name)) is not None}


def measure(text: str, unit: Unit, tokenizer: TokenCounter | None) -> int:
    """The length of a text in a unit."""
    if unit == "words":
        return len(text.split())
    if unit == "characters":
        return len(tidy(text))
    return tokenizer(tidy(text)) if tokenizer else 1
