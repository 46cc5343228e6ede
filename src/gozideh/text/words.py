"""Tokens as packed records. The work is done once for each distinct form, in a bounded cache."""

import struct
from functools import cache
from typing import NamedTuple

import numpy as np

from gozideh.lang import Flag, Language
from gozideh.lang.base import DATA
from gozideh.text.folding import bare, fold
from gozideh.text.tokens import PAUSES, WORDLIKE, tokens_of, words_of

RECORD = np.dtype([("key", "<i8"), ("letters", "<i4"), ("commonness", "<i2"), ("flags", "<i2")])
"""A token as the analysis holds it."""
FORM_SEPARATOR = b"\xff" * 8
"""Between words in a table of common forms. No record holds it."""

_RECORD = struct.Struct("<qihh")
_SIZE = _RECORD.size
# Letters such as a tatweel fold to nothing, but every sentence must have a token.
_PLACEHOLDER = _RECORD.pack(0, 0, 0, Flag.STOP | Flag.AFFIX)
# A prime below 2 ** arrays.KEY_BITS: a term's bytes modulo this are its key in any process.
_KEY_PRIME = 127_645_398_217

_EDGES = ".,;:!?()[]\"'`“”‘’«»„،؛؟…"
_QUOTES = frozenset('"“”«»„`')
# These flags are in a record's last byte.
_CAPITAL, _QUOTE, _PAUSE = Flag.CAPITAL >> 8, Flag.QUOTE >> 8, Flag.PAUSE >> 8
_BYTES = [bytes([value]) for value in range(256)]

_CACHED_FORMS = 170_000
_CACHED_LENGTH = 60


class Word(NamedTuple):
    form: str
    """Folded."""
    term: str
    """What it matches as: its lemma, or its form if it is a stop word or a number."""
    flags: int


def key_of(term: str) -> int:
    """The integer that stands for a term."""
    return int.from_bytes(term.encode()) % _KEY_PRIME


def words(text: str, language: Language) -> list[Word]:
    """The tokens of a text as strings. One that has a letter or a digit has at least one."""
    known, found = records(language), []
    for chunk in text.split():
        plain = words_of(fold(chunk.strip(_EDGES)), language)
        tokens = [token for word in plain for token in tokens_of(word, language)] or [("", "", 0)]
        for (form, term, _), record in zip(tokens, _RECORD.iter_unpack(known[chunk]), strict=False):
            found.append(Word(form, term, record[-1]))
    return found


def _pack(word: str, language: Language) -> bytes:
    """The records of a folded word, without the flags that its case and punctuation add."""
    packed = []
    for form, term, flags in tokens_of(word, language):
        letters = sum(bare(form).encode()) & 0xFFFFFF
        packed.append(_RECORD.pack(key_of(term), letters, language.commonness.get(term, 0), flags))
    return b"".join(packed)


class Records(dict[str, bytes]):
    """The packed tokens of each run between white space. Joining them makes an array.

    A record depends on its text alone, so what the cache holds never changes a result. It starts
    with the commonest words, which would otherwise cost more than the rest of a first summary.
    """

    def __init__(self, language: Language) -> None:
        self._language = language
        self._start_over()

    def _start_over(self) -> None:
        packed = (DATA / f"{self._language.code}.forms.bin").read_bytes().split(FORM_SEPARATOR)
        self.clear()
        self.update(zip(self._language.table("forms"), packed, strict=True))

    def __missing__(self, chunk: str) -> bytes:
        core = chunk.strip(_EDGES)
        if core == chunk:
            packed = self._unpunctuated(chunk)
        elif packed := self[core]:
            if not _QUOTES.isdisjoint(chunk) or "''" in chunk:
                packed = _marked(packed, _QUOTE)
            if chunk[-1] in PAUSES:
                packed = packed[:-1] + _BYTES[packed[-1] | _PAUSE]
        if len(chunk) <= _CACHED_LENGTH:
            if len(self) >= _CACHED_FORMS:
                self._start_over()
            self[chunk] = packed
        return packed

    def _unpunctuated(self, core: str) -> bytes:
        folded = core.lower() if core.isascii() and "`" not in core else fold(core)
        if folded.isalpha():
            packed = _pack(core, self._language) if folded == core else self[folded]
        else:
            packed = b"".join(map(self._word, words_of(folded, self._language)))
            if not packed:
                return _PLACEHOLDER if WORDLIKE.search(core) else b""
            if not _QUOTES.isdisjoint(core):
                packed = _marked(packed, _QUOTE)
        return _marked(packed, _CAPITAL) if core[0].isupper() else packed

    def _word(self, word: str) -> bytes:
        return self[word] if word.isalpha() else _pack(word, self._language)


def _marked(packed: bytes, marks: int) -> bytes:
    """Records, each with some more flags."""
    if len(packed) == _SIZE:
        return packed[:-1] + _BYTES[packed[-1] | marks]
    marked = bytearray(packed)
    for last in range(_SIZE - 1, len(marked), _SIZE):
        marked[last] |= marks
    return bytes(marked)


@cache
def records(language: Language) -> Records:
    return Records(language)
