"""One spelling for matching. Folded text is never shown to a reader."""

import re
import unicodedata

INVISIBLE = "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
"""Direction marks, joiners and the like, as the inside of a regular expression's class."""

_REPLACEMENTS = {
    **dict.fromkeys("يىےېئ", "ی"),
    **dict.fromkeys("كڪ", "ک"),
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
    return text.translate(_TABLE) if _UNFOLDED.search(text) else text


def bare(folded: str) -> str:
    """The last fold: people often type alef for alef with madda."""
    return folded.replace("آ", "ا")
