"""What the words of a text are, in plain Python. `tokens.py` finds the same ones in bulk."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gozideh.lang import Flag, Language, detect
from gozideh.text.folding import bare, fold, places
from gozideh.text.numbers import number_pattern, plain_number
from gozideh.text.punctuation import RAISED_DIGITS

CHUNK = re.compile(r"\S+")
"""A word as budgets count them."""
WORDLIKE = re.compile(r"[^\W_]")

# Python's \w leaves out the vowel signs of Indic scripts, Thai and kana.
_LETTER = rf"[^\W0-9_{RAISED_DIGITS}]"
LETTERS = rf"{_LETTER}+(?:[\u0900-\u0963\u0981-\u0eff\u3099\u309a]+{_LETTER}*)*"

_WORD = {
    right_to_left: re.compile(f"({LETTERS}(?:'{LETTERS})*)|{number_pattern(right_to_left)}")
    for right_to_left in (False, True)
}
_STOP, _NUMBER, _NEGATION = Flag.STOP.value, Flag.NUMBER.value, Flag.NEGATION.value
# A prime below 2 ** arrays.KEY_BITS: a term's bytes modulo this are its key in any process.
_KEY_PRIME = 127_645_398_217


class Word(NamedTuple):
    form: str
    """Folded."""
    term: str
    """What it matches as: its lemma, or its form if it is a stop word or a number."""
    flags: int
    start: int
    end: int
    """Where it is written. The parts of a contraction each have the whole of it."""


_Fields = tuple[str, str, int, int, int]


def key_of(term: str) -> int:
    """The integer that stands for a term."""
    return int.from_bytes(term.encode()) % _KEY_PRIME


def words(text: str, language: Language) -> list[Word]:
    """The words and the numbers of a text. Their flags are those of the language's lists."""
    return list(map(Word._make, word_fields(text, language)))


def word_fields(text: str, language: Language) -> list[_Fields]:
    """The same as plain tuples, which are much quicker to make."""
    folded = fold(text)
    at = places(text, folded)
    if folded.isalpha():
        return _tokens(folded, at, language)
    found = []
    for match in _WORD[language.right_to_left].finditer(folded):
        start, end = match.span()
        if match[1]:
            found += _tokens(match[1], at[start : end + 1], language)
        else:
            number = plain_number(match[0])
            found.append((number, number, _NUMBER, at[start], at[end]))
    return found


def _tokens(letters: str, at: Sequence[int], language: Language) -> list[_Fields]:
    """Those of one folded word. `at` has the place of each of its letters, and of its end."""
    language = language_of(letters, language)
    respelt = language.respell(letters)
    found, start, end = [], 0, 0 if respelt == letters else len(letters)
    for part in respelt.replace("'", " ").split():
        for form in language.pieces(part):
            if respelt == letters:
                start = letters.index(form, end)
                end = start + len(form)
            term, flags = look_up(form, language)
            found.append((form, term, flags, at[start], at[end]))
    return found


def language_of(word: str, of_text: Language) -> Language:
    """A word in another script keeps to its own language's rules."""
    return of_text if of_text.letters.match(word) else detect(word)


def look_up(form: str, language: Language) -> tuple[str, int]:
    """The term and the flags of one folded token."""
    flags = language.flags.get(form, 0)
    lemma = form if flags & _STOP else language.lemma(form)
    lemma = form if lemma == form else fold(lemma) or form
    if not flags and language.is_negative(form, lemma):
        flags = _NEGATION | language.flags.get(lemma, 0) & _STOP
    return bare(lemma), flags


def ends_clause(text: str, language: Language) -> bool:
    """Whether a text's last word is one that usually closes a clause, such as a prefixed verb."""
    *_, before, last = "", "", *fold(text[-24:]).split()
    return last in language.sets["clause_enders"] or before in language.sets["prefixes"]
