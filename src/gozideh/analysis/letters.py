"""Matching by letter trigrams, for inflections, compounds and spellings that terms miss."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gozideh.numeric.arrays import Floats32
from gozideh.text.characters import letter_codes

_LONGEST_WORD = 24


def likeness(words: Sequence[str], texts: Sequence[str]) -> Floats32:
    """(words, texts): the share of each word's trigrams that each text has."""
    # A word's first trigram opens with the space before it. Its end is left free to differ.
    padded = [f" {word[:_LONGEST_WORD]:2}" for word in words]
    pieces = padded + [f" {text}" for text in texts]
    bounds = np.array([0, *map(len, pieces)]).cumsum()
    trigrams = _trigrams("".join(pieces))
    sizes = [len(word) - 2 for word in padded]
    word = np.arange(len(words)).repeat(sizes)
    asked = trigrams.take(np.arange(len(word)) + 2 * word)

    rows = np.zeros(1 << 16, np.int16)
    rows[asked] = np.arange(1, len(asked) + 1)
    found = rows.take(trigrams)
    places = found.astype(np.bool_).nonzero()[0]
    held = np.zeros((len(asked) + 1, len(pieces) + 1), np.uint8)
    held[found.take(places), bounds.searchsorted(places, "right")] = 1
    own = held[rows.take(asked), len(words) + 1 :]
    counts = np.add.reduceat(own, word.searchsorted(np.arange(len(words))), dtype=np.uint8)
    shares: Floats32 = np.divide(counts, np.array(sizes)[:, None], dtype=np.float32)
    return shares


def _trigrams(text: str) -> NDArray[np.uint16]:
    """A hash of the three characters from each place on."""
    codes = letter_codes(text)
    hashes: NDArray[np.uint16] = codes[:-2] * 40503 + codes[1:-1] * 251 + codes[2:]
    return hashes
