"""Counting a text's tokens with whatever a caller has. No tokenizer's package is imported."""

import copy
import operator
from collections.abc import Callable, Mapping, Sized
from functools import lru_cache
from typing import Any, Protocol

from gozideh.core.errors import UsageError


class Encoder(Protocol):
    @property
    def encode(self) -> Callable[..., object]: ...


Tokenizer = Callable[[str], object] | Encoder
"""An object of `tokenizers`, transformers or tiktoken, or a function for tokens or a count."""

_PROBE = "word "
_FEWEST_PROBED, _MOST_PROBED = 64, 4096
_MOST_SPECIAL = 4


class TokenCounter:
    """Counts real tokens: with those that a model adds at the ends, and without padding."""

    def __init__(self, tokenizer: Any, budget: int) -> None:
        known = _known(tokenizer)
        function = tokenizer if callable(tokenizer) else getattr(tokenizer, "encode", None)
        if isinstance(tokenizer, str) or not callable(function):
            kind = type(tokenizer).__name__
            raise UsageError(f"tokenizer must be a tokenizer or a function, not {kind}")
        self._encode = known or function
        self.special = self("")
        """How many tokens a text has besides its own, such as [CLS] and [SEP]."""
        if not known:
            self._probe(budget)

    def __call__(self, text: str) -> int:
        # Half a character, as broken JSON leaves, cannot be passed to compiled code.
        return _count(
            self._encode(text if text.isascii() else text.encode(errors="replace").decode())
        )

    def _probe(self, budget: int) -> None:
        """A function hides its tokenizer's settings, but what it gives shows them."""
        way_out = "so its tokens cannot be counted: pass the tokenizer object itself"
        if self.special > _MOST_SPECIAL and self(_PROBE * 2) == self.special:
            raise UsageError(f"the tokenizer gives {self.special} tokens for no text, {way_out}")
        words = min(max(budget + 1, _FEWEST_PROBED), _MOST_PROBED)
        count = self(_PROBE * words)
        if count <= budget and self(_PROBE * 2 * words) <= count:
            raise UsageError(f"the tokenizer never gives more than {count} tokens, {way_out}")


def _known(tokenizer: Any) -> Callable[[str], object] | None:
    """How to encode with a library's tokenizer, given as itself or as one of its methods."""
    if getattr(tokenizer, "__name__", None) in ("encode", "__call__"):
        tokenizer = getattr(tokenizer, "__self__", tokenizer)
    if hasattr(tokenizer, "encode_ordinary"):
        # tiktoken's `encode` refuses a text that mentions a special token.
        return lambda text: tokenizer.encode_ordinary(text)
    if hasattr(tokenizer, "no_padding"):
        if tokenizer.padding or tokenizer.truncation:
            tokenizer = _unlimited(tokenizer, tokenizer.get_vocab_size())
        return lambda text: tokenizer.encode(text).ids
    if hasattr(tokenizer, "model_max_length"):
        return lambda text: tokenizer.encode(text, padding=False, truncation=False, verbose=False)
    return None


@lru_cache(maxsize=4)
def _unlimited(tokenizer: Any, vocabulary: int) -> Any:
    """A copy that neither pads nor cuts. Adding to the vocabulary makes another."""
    own = copy.deepcopy(tokenizer)
    own.no_padding()
    own.no_truncation()
    return own


def _count(result: Any) -> int:
    if isinstance(result, Mapping):
        if "input_ids" not in result:
            raise UsageError(
                "the tokenizer gives a mapping with no input_ids, which are the tokens"
            )
        mask = result.get("attention_mask")
        return len(_flat(result["input_ids"])) if mask is None else int(sum(_flat(mask)))
    if hasattr(result, "attention_mask"):
        return int(sum(result.attention_mask))
    result = _flat(result)
    if isinstance(result, Sized):
        return len(result)
    if not hasattr(result, "__index__") or isinstance(result, bool) or result < 0:
        raise UsageError(f"the tokenizer must give tokens or their number, not {result!r:.40}")
    return operator.index(result)


def _flat(tokens: Any) -> Any:
    """An array as a list, and a batch of one text as that text."""
    tokens = tokens.tolist() if hasattr(tokens, "tolist") else tokens
    batch = isinstance(tokens, list) and len(tokens) == 1 and isinstance(tokens[0], list)
    return tokens[0] if batch else tokens
