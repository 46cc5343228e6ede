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
from gozideh.text.punctuation import QUOTATION_MARKS, STOPS
from gozideh.text.tokens import Tokens, form_and_term

_FIELDS = ("form", "stem", "term", "ending", "shape", "p1", "p2", "p3", "s1", "s2", "s3", "s4")
_RECORD = np.dtype([(name, "<u4") for name in ("kind", *_FIELDS)])
_pack = struct.Struct(f"<{len(_FIELDS) + 1}I").pack
_HOST, _PREFIX, _SUFFIX = range(3)

_MARK_CLASSES = (",،", ":;؛", STOPS, QUOTATION_MARKS, "([", ")]", "-–—", "'’", "/&@", "$€£%٪")
_MARK_BITS = np.zeros(1 << 16, np.uint32)
for bit, marks in enumerate(_MARK_CLASSES):
    _MARK_BITS[list(map(ord, marks))] = 1 << bit
BREAKS = np.bitwise_or.reduce(_MARK_BITS[list(b",:()")])
"""The punctuation that ends a phrase."""
_EDGE = 1 << len(_MARK_CLASSES)
_CACHED_LENGTH = 60


class Sentences:
    """A batch of sentences in one language, with their tokens."""

    def __init__(self, texts: Sequence[str], tokens: Tokens, language: Language) -> None:
        self.language = language
        text, owner = " ".join(texts) + " ", tokens.owner
        origins = np.cumsum([0, *(len(each) + 1 for each in texts)])[owner]
        starts, ends = tokens.start + origins, tokens.end + origins
        columns = starts, ends, tokens.key, tokens.flags & (Flag.AFFIX | Flag.NUMBER)
        packed = [
            (_cached if end - start <= _CACHED_LENGTH else _token)(
                text[start:end], key, flags, language
            )
            for start, end, key, flags in zip(*(each.tolist() for each in columns), strict=True)
        ]
        records = np.frombuffer(b"".join(packed), _RECORD)
        kind, form = records["kind"], records["form"]

        self.hosts: Ints = (kind == _HOST).nonzero()[0]
        """Which of the tokens the rows stand for."""
        self.rows = records.take(self.hosts)
        self.sentence: Ints = owner[self.hosts]
        self.opens: Bools = changes(self.sentence)
        self.places: Ints = np.arange(len(self.hosts))

        def affix(step: int, wanted: int) -> Hashes:
            at = (self.hosts + step).clip(0, len(tokens) - 1)
            return np.where((kind[at] == wanted) & (owner[at] == self.sentence), form[at], 0)

        self.prefix, self.suffix = affix(-1, _PREFIX), affix(1, _SUFFIX)
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
        gaps = np.column_stack((ends[self.hosts], np.roll(starts[self.hosts], -1))).ravel()
        self.after: Hashes = np.bitwise_or.reduceat(_MARK_BITS.take(codes, mode="clip"), gaps)[::2]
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


def _token(written: str, key: int, flags: int, language: Language) -> bytes:
    form, term = form_and_term(written, key, language)
    kind = _HOST
    if flags & Flag.AFFIX.value:
        kind = _PREFIX if form in language.sets["prefixes"] else _SUFFIX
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
    return _pack(kind, *[crc32(part.encode()) for part in (*parts, *endings)])


_cached = lru_cache(maxsize=100_000)(_token)
