"""Sentences as the models see them: one row of hashes for each token that is not an affix.

The rows are the same whether a half-space was typed, left out or typed as a space.
"""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np

from gozideh.lang import Flag, Language
from gozideh.numeric.arrays import Bools, Ints, changes
from gozideh.tagging.crf import Hashes
from gozideh.text.words import Word, words

_FIELDS = ("form", "stem", "term", "ending", "shape", "p1", "p2", "p3", "s1", "s2", "s3", "s4")
_RECORD = np.dtype([(name, "<u4") for name in ("kind", "marks", *_FIELDS)])
_pack = struct.Struct(f"<{len(_FIELDS) + 2}I").pack
_HOST, _PREFIX, _SUFFIX, _PUNCTUATION = range(4)
_PREFIXES = ("می", "نمی")

_RUN = re.compile(r"([^\W_]+)")
_MARK_CLASSES = (",،", ":;؛", ".!?؟…", '"“”«»`', "([", ")]", "-–—", "'’", "/&@", "$€£%٪")
_MARK_BITS = {mark: 1 << bit for bit, marks in enumerate(_MARK_CLASSES) for mark in marks}
BREAKS = np.uint32(sum(_MARK_BITS[mark] for mark in ",:()"))
"""The punctuation that ends a phrase."""
_EDGE = 1 << len(_MARK_CLASSES)
_CACHED_LENGTH = 60


class Sentences:
    """A batch of sentences in one language. `sizes` is how many tokens each has."""

    def __init__(self, texts: Sequence[str], sizes: Ints, language: Language) -> None:
        chunks = " ".join(texts).split()
        packed = {
            chunk: (_cached if len(chunk) <= _CACHED_LENGTH else _records)(chunk, language)
            for chunk in dict.fromkeys(chunks)
        }
        records = np.frombuffer(b"".join(map(packed.__getitem__, chunks)), _RECORD)
        tokens = (records["kind"] != _PUNCTUATION).nonzero()[0]
        kind, form = records["kind"][tokens], records["form"][tokens]
        owner = np.arange(len(sizes)).repeat(sizes)

        self.hosts: Ints = (kind == _HOST).nonzero()[0]
        """Which of the tokens the rows stand for."""
        self.rows = records[tokens[self.hosts]]
        self.sentence: Ints = owner[self.hosts]
        self.opens: Bools = changes(self.sentence)
        self.places: Ints = np.arange(len(self.hosts))

        def affix(step: int, wanted: int) -> Hashes:
            at = (self.hosts + step).clip(0, len(tokens) - 1)
            return np.where((kind[at] == wanted) & (owner[at] == self.sentence), form[at], 0)

        self.prefix, self.suffix = affix(-1, _PREFIX), affix(1, _SUFFIX)
        self.after: Hashes = np.bitwise_or.reduceat(records["marks"], tokens[self.hosts])
        """The punctuation between each row and the next, as bits."""
        self.after[np.roll(self.opens, -1)] = _EDGE
        self.before: Hashes = np.roll(self.after, 1)

    def __len__(self) -> int:
        return len(self.hosts)

    def column(self, name: str) -> Hashes:
        return np.ascontiguousarray(self.rows[name])

    def shifted(self, step: int) -> Ints:
        """The row so many steps on, or -1 outside the sentence."""
        return self._within(self.places + step)

    def previous(self, wanted: Bools) -> Ints:
        """The nearest earlier row of the sentence that is wanted, or -1."""
        found = np.maximum.accumulate(np.where(wanted, self.places, -1))
        return self._within(np.append(-1, found[:-1]))

    def next(self, wanted: Bools) -> Ints:
        """The nearest later row of the sentence that is wanted, or -1."""
        found = np.minimum.accumulate(np.where(wanted, self.places, len(self))[::-1])[::-1]
        return self._within(np.append(found[1:], -1))

    def _within(self, rows: Ints) -> Ints:
        same = self.sentence.take(rows, mode="clip") == self.sentence
        return np.where(same & (rows >= 0) & (rows < len(self)), rows, -1)


def _records(chunk: str, language: Language) -> bytes:
    """The tokens of a run between white space, with the punctuation around them."""
    tokens = words(chunk, language)
    parts = _RUN.split(chunk)
    gaps, runs = parts[::2], parts[1::2]
    if not tokens:
        return _punctuation(chunk)
    if len(runs) != len(tokens):
        gaps = [gaps[0], *[""] * (len(tokens) - 1), gaps[-1]]
        runs = ["".join(runs[:1])] * len(tokens)
    packed = [
        _token(token, run) + _punctuation(gap)
        for token, run, gap in zip(tokens, runs, gaps[1:], strict=True)
    ]
    return _punctuation(gaps[0]) + b"".join(packed)


_cached = lru_cache(maxsize=100_000)(_records)


def _punctuation(gap: str) -> bytes:
    bits = sum({_MARK_BITS.get(mark, 0) for mark in gap}) if gap else 0
    return _pack(_PUNCTUATION, bits, *[0] * len(_FIELDS)) if bits else b""


def _token(token: Word, written: str) -> bytes:
    form, term, flags = token
    kind = _HOST if not flags & Flag.AFFIX.value else _PREFIX if form in _PREFIXES else _SUFFIX
    if form[-1:].isdigit():
        form = term = re.sub("[0-9]", "0", form)
        shape = "0"
    elif flags & Flag.NUMBER.value:
        shape = "number"
    else:
        shape = "A" if written.isupper() else "Aa" if written[:1].isupper() else "a"
        shape += "" if form.isascii() else "+"
    ending = form[len(term) :] if form.startswith(term) else "~" + form[-1:]
    parts = form, form[:-1], term, ending, shape, form[:1], form[:2], form[:3]
    endings = form[-1:], form[-2:], form[-3:], form[-4:]
    return _pack(kind, 0, *[crc32(part.encode()) for part in (*parts, *endings)])
