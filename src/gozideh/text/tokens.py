"""From a run of text between white space to its tokens."""

import re
from collections.abc import Sequence

from gozideh.lang import Flag, Language, detect
from gozideh.text.folding import bare, fold

Token = tuple[str, str, int]
"""A folded form, the term that it matches as, and its flags."""

CHUNK = re.compile(r"\S+")
"""A word as budgets count them."""
PAUSES = ",;:،؛"
WORDLIKE = re.compile(r"[^\W_]")

_NUMBER = r"(?:(?<![\w.,%)-])-)?[0-9]+(?:[.,/:][0-9]+)*"
# Python's \w leaves out the vowel signs of Indic scripts, Thai and kana.
_LETTERS = r"[^\W0-9_]+(?:[\u0900-\u0963\u0981-\u0eff\u3099\u309a]+[^\W0-9_]*)*"
_WORD = re.compile(f"{_LETTERS}|{_NUMBER}")
_SPELT = re.compile(f"{_LETTERS}|[0-9]+|[%$€£¥+<>=]")
_NUMBERS = re.compile(_NUMBER)
_THOUSANDS = re.compile(r",(?=[0-9]{3}(?![0-9]))")
_STOP, _IS_NUMBER, _NEGATION = Flag.STOP.value, Flag.NUMBER.value, Flag.NEGATION.value


def words_of(folded: str, language: Language) -> Sequence[str]:
    """The runs of letters, and the numbers."""
    return (folded,) if folded.isalpha() else _WORD.findall(language.respell(folded))


def tokens_of(word: str, language: Language) -> list[Token]:
    """A term is a word's lemma, or its form if it is a stop word or a number."""
    if word[-1] <= "9":
        number = _THOUSANDS.sub("", word) if "," in word else word
        return [(number, number, _IS_NUMBER)]
    if not language.letters.match(word):
        language = detect(word)
    found = []
    for form in language.pieces(word):
        flags = language.flags.get(form, 0)
        lemma = form if flags & _STOP else language.lemma(form) or form
        if not flags and language.is_negative(form, lemma):
            flags = _NEGATION | language.flags.get(lemma, 0) & _STOP
        found.append((form, bare(lemma), flags))
    return found


def spelling(text: str, language: Language) -> tuple[str, ...]:
    """Equal for two sentences that differ only in case, spacing, punctuation and letter forms."""
    folded = language.respell(fold(text))
    numbers = (_THOUSANDS.sub("", number) for number in _NUMBERS.findall(folded))
    return bare("".join(_SPELT.findall(folded))), *numbers
