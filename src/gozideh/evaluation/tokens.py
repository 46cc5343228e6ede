"""The words that ROUGE counts. Stop words stay, and punctuation goes."""

import re
import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import chain

import Stemmer

from gozideh.lang import by_code
from gozideh.text.folding import bare, fold

Tokenize = Callable[[str], list[str]]

_PERSIAN = by_code("fa")
_SPACE_FOR_PUNCTUATION = bytes(code if chr(code).isalnum() else 32 for code in range(256))
_ANY_WORD = re.compile(r"[^\W_]+")
# Persian is often typed with no space before a number; \w leaves out Indic and Thai vowel signs.
_FOLDED_WORD = re.compile(
    rf"{_PERSIAN.letters.pattern}|(?:[^\W_\u0600-\u077f]|[\u0900-\u0963\u0981-\u0eff])+"
)
_EZAFE = re.compile(r"ه +ی\b")
# The fixed convention of `scorer` folds exactly these letters, digits and marks. It is kept apart
# from `fold`, so that a change to the product's matching cannot move the published scores.
_PLAIN_FOLD = str.maketrans(
    "يىكۀةأإؤ" + "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩",
    "ییکههااو" + "0123456789" * 2,
    "".join(map(chr, (*range(0x64B, 0x653), 0x640))),
)
_PORTER, _PORTER_LOCK = Stemmer.Stemmer("porter", 0), threading.Lock()
_CACHED_WORDS = 100_000


def full_tokens(text: str, stem: bool = False) -> list[str]:
    """ROUGE-1.5.5's tokens for ASCII; other text is folded, and matches however it is spaced."""
    if text.isascii():
        return ascii_tokens(text, stem)
    words = _FOLDED_WORD.findall(_EZAFE.sub("ه", fold(text)))
    return list(chain.from_iterable([_pieces(word, stem) for word in words]))


def ascii_tokens(text: str, stem: bool = True) -> list[str]:
    """Runs of ASCII letters and digits, as in ROUGE-1.5.5."""
    words = (
        text.lower().encode("ascii", "replace").translate(_SPACE_FOR_PUNCTUATION).decode().split()
    )
    return list(map(_porter, words)) if stem else words


def plain_tokens(text: str) -> list[str]:
    """Runs of any letters and digits. It needs no dictionary, so other programs can repeat it."""
    return _ANY_WORD.findall(text.translate(_PLAIN_FOLD).lower())


@lru_cache(_CACHED_WORDS)
def _porter(word: str) -> str:
    if len(word) <= 3:
        return word
    with _PORTER_LOCK:
        return str(_PORTER.stemWord(word))


@lru_cache(_CACHED_WORDS)
def _pieces(word: str, stem: bool) -> tuple[str, ...]:
    if not _PERSIAN.letters.match(word):
        return (_porter(word) if stem else word,)
    return tuple(bare(_lemma(piece) if stem else piece) for piece in _PERSIAN.pieces(word))


def _lemma(token: str) -> str:
    lemma = fold(_PERSIAN.lemma(token)) or token
    return token if _PERSIAN.is_negative(token, lemma) else lemma
