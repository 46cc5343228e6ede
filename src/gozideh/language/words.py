"""From text to tokens. The work is done once for each distinct form, in a bounded cache."""

import re
import struct
from functools import cache
from typing import NamedTuple

import numpy as np

from gozideh.arrays import KEY_BITS
from gozideh.language import Flag, Language, detect
from gozideh.language.folding import bare, fold

RECORD = np.dtype([("key", "<i8"), ("flags", "<i2"), ("commonness", "<i2"), ("letters", "<i4")])
"""A token as the analysis holds it."""

_pack = struct.Struct("<qhhi").pack

_NUMBER = r"(?:(?<![\w.,%)-])-)?[0-9]+(?:[.,/:][0-9]+)*"
# Python's \w leaves out the vowel signs of Indic scripts, Thai and kana.
_LETTERS = r"[^\W0-9_]+(?:[\u0900-\u0963\u0981-\u0eff\u3099\u309a]+[^\W0-9_]*)*"
_TOKEN = re.compile(f"{_LETTERS}|{_NUMBER}")
_SPELT = re.compile(f"{_LETTERS}|[0-9]+|[%$€£¥+<>=]")
_NUMBERS = re.compile(_NUMBER)
_THOUSANDS = re.compile(r",(?=[0-9]{3}(?![0-9]))")
_QUOTE = re.compile("[\"“”«»„]|``|''")
_WORDLIKE = re.compile(r"[^\W_]")

# A prime with no pattern in its bits: a term's bytes modulo this are its key in any process.
_KEY_PRIME = 127_645_398_217
assert _KEY_PRIME < 1 << KEY_BITS

_CACHED_FORMS = 100_000
_CACHED_LENGTH = 60
_STOP, _CAPITAL = Flag.STOP.value, Flag.CAPITAL.value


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
    """The tokens of a text. One that has a letter or a digit has at least one."""
    return [Word(*word) for chunk in text.split() for word in _words_of_chunk(chunk, language)]


def spelling(text: str, language: Language) -> tuple[str, ...]:
    """Equal for two sentences that differ only in case, spacing, punctuation and letter forms."""
    folded = language.respell(fold(text))
    numbers = (_THOUSANDS.sub("", number) for number in _NUMBERS.findall(folded))
    return bare("".join(_SPELT.findall(folded))), *numbers


def _words_of_chunk(chunk: str, language: Language) -> list[tuple[str, str, int]]:
    """The tokens of one run between white space."""
    folded = fold(chunk)
    if not language.letters.match(folded) and folded.isalpha():
        language = detect(folded)
    marks = _CAPITAL if chunk.lstrip("\"'`“‘«([")[:1].isupper() else 0
    if folded.isalpha():
        return [_word(token, language, marks) for token in language.pieces(folded)]
    if _QUOTE.search(chunk):
        marks |= Flag.QUOTE.value
    found = []
    for word in _TOKEN.findall(language.respell(folded)):
        if "0" <= word[-1] <= "9":
            number = _THOUSANDS.sub("", word)
            found.append((number, number, marks | Flag.NUMBER.value))
        else:
            own = language if language.letters.match(word) else detect(word)
            found += [_word(token, own, marks) for token in own.pieces(word)]
    if not found:
        return [("", "", _STOP | Flag.AFFIX.value)] if _WORDLIKE.search(chunk) else []
    if folded[-1] in ",:;؛":
        form, term, flags = found[-1]
        found[-1] = form, term, flags | Flag.PAUSE.value
    return found


def _word(token: str, language: Language, marks: int) -> tuple[str, str, int]:
    flags = language.flags.get(token, 0)
    lemma = token if flags & _STOP else language.lemma(token) or token
    if not flags and language.is_negative(token, lemma):
        flags = Flag.NEGATION.value | language.flags.get(lemma, 0) & _STOP
    return token, bare(lemma), flags | marks


class Records(dict[str, bytes]):
    """The packed tokens of each run between white space. Joining them makes an array.

    A record depends on its text alone, so what the cache holds never changes a result.
    """

    def __init__(self, language: Language) -> None:
        self.language = language

    def __missing__(self, chunk: str) -> bytes:
        commonness = self.language.commonness
        packed = b"".join(
            [
                _pack(key_of(term), flags, commonness.get(term, 0), sum(bare(form).encode()))
                for form, term, flags in _words_of_chunk(chunk, self.language)
            ]
        )
        if len(chunk) <= _CACHED_LENGTH:
            if len(self) >= _CACHED_FORMS:
                self.clear()
            self[chunk] = packed
        return packed


@cache
def records(language: Language) -> Records:
    return Records(language)
