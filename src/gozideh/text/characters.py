"""Text as arrays: the part that each character plays, and a hash of each run of word characters."""

import re
import unicodedata
from itertools import product
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from gozideh.lang import Flag
from gozideh.numeric.arrays import Ints, ranges
from gozideh.text.folding import fold
from gozideh.text.numbers import CURRENCIES
from gozideh.text.punctuation import PAUSES, QUOTATION_MARKS

LONGEST = (1 << 16) - 1
"""The most characters that `scan` takes."""
_LONGEST_RUN = 255
"""A longer one is cut, so that a place within a run fits in a byte."""

MARKS = Flag.CAPITAL.value | Flag.QUOTE.value | Flag.PAUSE.value
"""The flags that a token takes from the roles at its two edges."""
# A role's other bits: the character is part of a run; it is the first after white space.
_IN_RUN, _OPENS_CHUNK = 1, 2

_KINDS = " aA0.,:;/-'`\"%?"
"""Each kind of character, by an example of it."""
_KIND_BITS = 4
_NUMERIC = re.compile(f"[0-9{CURRENCIES}]*")


class Runs(NamedTuple):
    """The stretches of a text that hold its words. Each can be read apart from the rest."""

    starts: Ints
    ends: Ints
    hashes: NDArray[np.uint64]
    """Equal for runs whose characters fold alike."""
    roles: NDArray[np.uint16]
    """One for each character of the text, and one for its end."""

    def chunks(self) -> Ints:
        """Where each stretch between white space starts."""
        return (self.roles & _OPENS_CHUNK).astype(np.bool_).nonzero()[0]


def scan(text: str) -> Runs:
    codes = np.frombuffer(f" {text}  ".encode("utf-32-le", "surrogatepass"), "<u4")
    values, kinds = _values_and_kinds(codes)
    trios = kinds[:-2] << _KIND_BITS
    trios |= kinds[1:-1]
    trios <<= _KIND_BITS
    trios |= kinds[2:]
    roles = _ROLES.take(trios)
    inside = np.zeros(len(roles) + 1, np.bool_)
    inside[1:] = roles & _IN_RUN
    edges = (inside[1:] != inside[:-1]).nonzero()[0]
    starts, ends = edges[::2].copy(), edges[1::2].copy()
    if np.count_nonzero(ends - starts > _LONGEST_RUN):
        run, piece = ranges(0 * starts, (ends - starts - 1) // _LONGEST_RUN + 1)
        starts = starts[run] + piece * _LONGEST_RUN
        ends = np.minimum(starts + _LONGEST_RUN, ends[run])

    # A polynomial hash: the sum of value * base ** place over a run, divided by base ** start.
    values >>= 16
    values *= _POWERS[: len(values)]
    sums = np.add.accumulate(values, out=values)
    return Runs(starts, ends, (sums.take(ends) - sums.take(starts)) * _INVERSES.take(starts), roles)


def letter_codes(text: str) -> NDArray[np.uint16]:
    """A small hash of each letter's or digit's fold, and 1 for any other character."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    letters: NDArray[np.uint16] = _LETTERS.take(codes)
    if not letters.all():
        new = codes[letters == 0]
        values, kinds = _values_and_kinds(new)
        _LETTERS[new] = np.maximum((values >> 16).astype(np.uint16) * _IS_LETTER.take(kinds), 1)
        letters = _LETTERS.take(codes)
    return letters


def _values_and_kinds(codes: NDArray[np.uint32]) -> tuple[NDArray[np.uint64], NDArray[np.uint16]]:
    values = _VALUES.take(codes)
    kinds = values.astype(np.uint16)
    if not kinds.all():
        new = (kinds == 0).nonzero()[0]
        for code in set(codes[new].tolist()):
            _VALUES[code] = _value(chr(code))
        kinds[new] = values[new] = _VALUES.take(codes[new])
    return values, kinds


def _value(character: str) -> int:
    """A hash of a character's fold, above 16 bits that hold its kind, from 1."""
    folded = fold(character).encode(errors="surrogatepass")
    return (1 << 32 | crc32(folded)) << 16 | _KINDS.index(_kind(character)) + 1


def _kind(character: str) -> str:
    folded = fold(character)
    if character.isspace():
        return " "
    # What folds to nothing, such as a vowel sign, may stand in a word or in a number.
    if _NUMERIC.fullmatch(folded) or character.isdigit():
        return "0"
    if any(unicodedata.category(part)[0] in "LMN" for part in folded):
        return "A" if character.isupper() else "a"
    if character in QUOTATION_MARKS:
        return "`" if folded == "'" else '"'
    if folded[-1] in ".,:/-'":
        return folded[-1]
    return ";" if character in PAUSES else "%" if folded in "%)" else "?"


def _role(before: str, kind: str, after: str) -> int:
    """A run may hold more than its words, but it must hold all that `words` needs to see."""
    role = _OPENS_CHUNK if before == " " != kind else 0
    if kind in "aA0":
        role |= Flag.QUOTE if before in '"`' else 0
        return role | _IN_RUN | (Flag.CAPITAL if kind == "A" and before not in "aA0" else 0)
    apostrophe = kind in "'`" and before in "aA0" and after in "aA0"
    separator = kind in ",:/" and before == after == "0"
    point = kind == "." and after == "0" and before not in ".,%"
    first_minus = kind == "-" and after in "0." and before not in ".,%-"
    last_minus = kind == "-" and before == "0" and after not in "aA-"
    if apostrophe or separator or point or first_minus or last_minus:
        return role | _IN_RUN
    # An apostrophe after other punctuation, as in the typewriter's '', closes a quotation.
    if kind != " " and (kind in '"`' or after in "\"`'"):
        role |= Flag.QUOTE
    if kind != " " and ((kind in ",:;" and after == " ") or after in ",:;"):
        role |= Flag.PAUSE
    return role


def _powers(base: int) -> NDArray[np.uint64]:
    """From the first power on, modulo 2 ** 64."""
    return np.full(LONGEST + 3, base, np.uint64).cumprod()


_VALUES = np.zeros(0x110000, np.uint64)
"""By code point, filled as characters are met."""
_LETTERS = np.zeros(0x110000, np.uint16)
# No character has the kind 0, so any example may stand in its place.
_ROLES = np.array([_role(*kinds) for kinds in product(" " + _KINDS, repeat=3)], np.uint16)
_IS_LETTER = np.array([kind in "aA0" for kind in " " + _KINDS])
_BASE = 0x9E3779B97F4A7C15
_POWERS, _INVERSES = _powers(_BASE), _powers(pow(_BASE, -1, 1 << 64))
