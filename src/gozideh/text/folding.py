"""One spelling for matching. Folded text is never shown to a reader."""

import re
import unicodedata
from collections.abc import Sequence

KEYBOARD_VARIANTS = {"ی": "يى", "ک": "ك"}
"""What other keyboards type for a letter. Unlike other folds, these never change a word."""

_REPLACEMENTS = {
    **{typed: letter for letter, variants in KEYBOARD_VARIANTS.items() for typed in variants},
    **dict.fromkeys("ےېئ", "ی"),
    "ڪ": "ک",
    **dict.fromkeys("ةۀەہھ", "ه"),
    **dict.fromkeys("أإٱ", "ا"),
    **dict.fromkeys("‘’ʼ`´", "'"),
    **dict.fromkeys("−–", "-"),
    **dict.fromkeys("\u200b\u200c", " "),
    **dict.fromkeys("ـء", ""),
    **dict.fromkeys("٬،", ","),
    "ؤ": "و",
    "٫": ".",
    "⁄": "/",
    "٪": "%",
    # Dictionaries list words under this letter, so it is folded last: see `bare`.
    "آ": "آ",
}

# Accents and Arabic vowel signs are optional; the marks of other scripts spell the word.
_OPTIONAL_MARK = re.compile("[\u0300-\u036f\u0610-\u06ff\u08d3-\u08ff\ufe00-\ufe0f]")


def _fold_character(character: str) -> str:
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Cf" or (category == "Mn" and _OPTIONAL_MARK.match(character)):
        return ""
    if category == "No":  # 10² is not 102
        return character
    plainer = unicodedata.normalize("NFKD", character).casefold().replace("ا\u0653", "آ")
    return character if plainer == character else "".join(map(_fold_character, plainer))


class _Table(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = self[code] = _fold_character(chr(code))
        return folded


_TABLE = _Table()
_UNFOLDED = re.compile("[^a-z0-9 آابپت-غفقلمنهوچژکگی]")


def fold(text: str) -> str:
    """Lower case, plain letters and ASCII digits, with no diacritics; a half-space is a space."""
    if text.isascii():
        return text.lower().replace("`", "'")
    return text.translate(_TABLE) if _UNFOLDED.search(text) else text


def places(text: str, folded: str) -> Sequence[int]:
    """Where each character of the folded text, and its end, is in the text."""
    if text == folded or text.isascii():
        return range(len(text) + 1)
    parts = [_TABLE[ord(character)] for character in text]
    if len(text) == len(folded) and all(parts):
        return range(len(text) + 1)
    return [at for at, part in enumerate(parts) for _ in part] + [len(text)]


def last_word(text: str) -> str:
    """Folded, for looking up in a list of short words."""
    return fold(text[-20:]).rpartition(" ")[2]


def bare(folded: str) -> str:
    """The last fold: people often type alef for alef with madda."""
    return folded.replace("آ", "ا")
