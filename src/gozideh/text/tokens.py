"""The tokens of many texts as arrays, found in one vectorised pass."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple, Self

import numpy as np

from gozideh.lang import Flag, Language
from gozideh.numeric.arrays import Bools, Ints, ranges
from gozideh.text.characters import LONGEST, MARKS, scan
from gozideh.text.folding import fold
from gozideh.text.records import RECORD, Records, word_table
from gozideh.text.words import Word, key_of, language_of, look_up, words

_STOP = Flag.STOP.value
_NONE = np.empty(0, np.int64)
_PLACEHOLDER = np.array((1, Flag.STOP | Flag.AFFIX, 0, 0, 0, 0), RECORD)


class Tokens:
    """The tokens of several texts, end to end. Stop words are flagged, not deleted.

    Unless it says otherwise, an array has an item for each token.
    """

    def __init__(self, records: Records, places: Ints, offsets: Ints) -> None:
        self._records, self._places = records, places
        self.offsets = offsets
        """(texts + 1,): text i has the tokens from `offsets[i]` up to `offsets[i + 1]`."""
        self.sizes: Ints = offsets[1:] - offsets[:-1]
        """(texts,): how many tokens each has."""
        self.key: Ints = records["key"]
        """Each token's term, as an integer that is the same in every process."""
        self.flags: Ints = records["flags"]
        """Bits of `Flag`."""
        self.commonness: Ints = records["commonness"]
        """How usual the term is in news, from 0 to 15."""
        self.letters: Ints = records["letters"]
        """A checksum: however they are spaced, repeats have equal sums of it, modulo 256."""

    @classmethod
    def of(cls, texts: Sequence[str], languages: Sequence[Language]) -> "Tokens":
        return tokenize(texts, languages).tokens

    def __len__(self) -> int:
        return len(self.key)

    @property
    def start(self) -> Ints:
        """Where each token is written, in its own text."""
        return self._places

    @cached_property
    def end(self) -> Ints:
        ends: Ints = self._places + (self._records["end"] - self._records["start"])
        return ends

    @cached_property
    def owner(self) -> Ints:
        """The text that each token is in."""
        return np.arange(len(self.sizes)).repeat(self.sizes)

    @cached_property
    def content(self) -> Bools:
        """Which tokens are not stop words."""
        content: Bools = self.flags & _STOP == 0
        return content

    @cached_property
    def terms(self) -> Ints:
        """Each token's key, or 0 for a stop word."""
        return self.key * self.content

    def having(self, flags: int) -> Bools:
        """Which tokens have any of these flags."""
        flagged: Bools = self.flags & int(flags) != 0
        return flagged

    def between(self, first: int, last: int) -> Self:
        """The tokens of the texts from `first` up to `last`, without a copy."""
        offsets = self.offsets[first : last + 1]
        span = slice(offsets.item(0), offsets.item(-1))
        return type(self)(self._records[span], self._places[span], offsets - span.start)

    def among(self, texts: Ints) -> Self:
        """The tokens of some of the texts, in the order given."""
        kept = ranges(self.offsets[texts], self.offsets[texts + 1])[1]
        offsets = np.append(0, self.sizes[texts].cumsum())
        return type(self)(self._records.take(kept), self._places.take(kept), offsets)

    def with_one_each(self) -> Self:
        """A stop word for each text that has no token, as one whose letters fold to nothing."""
        if self.sizes.all():
            return self
        at = self.offsets[:-1][self.sizes == 0]
        offsets = np.append(0, self.sizes.clip(min=1).cumsum())
        return type(self)(
            np.insert(self._records, at, _PLACEHOLDER), np.insert(self._places, at, 0), offsets
        )

    def words(self, number: int, text: str, language: Language) -> list[Word]:
        """The tokens of one of the texts, as strings."""
        span = slice(*self.offsets[number : number + 2])
        columns = self.key[span], self.flags[span], self.start[span], self.end[span]
        return [
            Word(*form_and_term(text[start:end], key, language), flags, start, end)
            for key, flags, start, end in zip(*(each.tolist() for each in columns), strict=True)
        ]


class Tokenized(NamedTuple):
    tokens: Tokens
    lengths: Ints
    """(texts,): how many stretches between white space each has."""


def tokenize(texts: Sequence[str], languages: Sequence[Language]) -> Tokenized:
    """The texts are joined by spaces, and read a window at a time."""
    bounds = [0, *accumulate([len(text) + 1 for text in texts])]
    parts, first = [], 0
    for language, alike in groupby(languages):
        last = first + len(list(alike))
        for start, window in _windows(" ".join(texts[first:last])):
            parts.append(_read(window, bounds[first] + start, language))
        first = last
    if not parts:
        return Tokenized(Tokens(np.empty(0, RECORD), _NONE, np.zeros(1, np.int64)), _NONE)
    records, places, chunks = parts[0] if len(parts) == 1 else map(_join, zip(*parts, strict=True))
    origins = np.array(bounds)
    tokens = Tokens(records, places, places.searchsorted(origins))
    places -= origins[:-1].repeat(tokens.sizes)
    counts = chunks.searchsorted(origins)
    return Tokenized(tokens, counts[1:] - counts[:-1])


def form_and_term(written: str, key: int, language: Language) -> tuple[str, str]:
    """The strings of the token that is written so and has this key."""
    for word in words(written, language):
        if key_of(word.term) == key:
            return word.form, word.term
    # A piece of a word may itself look like several.
    form = fold(written)
    return form, form and look_up(form, language_of(form, language))[0]


def _windows(text: str) -> Iterator[tuple[int, str]]:
    """Stretches that end at a space, where there is one, each with its start."""
    start = 0
    while len(text) - start > LONGEST:
        end = text.rfind(" ", start, start + LONGEST) + 1 or start + LONGEST
        yield start, text[start:end]
        start = end
    yield start, text[start:]


def _read(window: str, origin: int, language: Language) -> tuple[Records, Ints, Ints]:
    """A window's records, where each is written, and where each stretch between spaces starts."""
    runs = scan(window)
    records, run_starts = word_table(language)(window, runs)
    starts = run_starts + records["start"]
    run_starts += records["end"]
    marks = runs.roles.take(starts)
    marks |= runs.roles.take(run_starts)
    records["flags"] |= marks & MARKS
    return records, starts + origin, runs.chunks() + origin


def _join(arrays: Sequence[Records]) -> Records:
    # NumPy copies plain bytes many times faster than it copies fields.
    return np.concatenate([array.view(np.uint8) for array in arrays]).view(arrays[0].dtype)
