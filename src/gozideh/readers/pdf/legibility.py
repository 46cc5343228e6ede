"""Whether what came out of a PDF is text at all."""

import re
from collections import Counter

from gozideh.readers.pdf.blocks.words import any_of
from gozideh.readers.pdf.fonts.glyph import UNKNOWN

_COMMON = re.compile(any_of("common"))
_ARABIC_WORD = re.compile("[ء-يپ-ی]+")
_VOWEL_SIGNS = re.compile("[\u064b-\u065f\u0670]")
_SAMPLE = 100_000


def is_scrambled(text: str, shaped: bool) -> bool:
    """Whether the fonts name the wrong letters or none, or the letters are in the wrong order.

    `shaped` is whether the fonts showed that they know their Arabic letters' forms.
    """
    text = _VOWEL_SIGNS.sub("", text[:_SAMPLE])
    tokens = text.split()
    counts = Counter("".join(tokens))
    total = counts.total() - sum(counts[filler] for filler in "._-|…" + UNKNOWN)
    readable = sum(n for char, n in counts.items() if char.isalnum() or char > "\u0900")
    spoiled = sum(UNKNOWN in token for token in tokens) if counts[UNKNOWN] else 0
    # One bad font spoils its own paragraphs, and leaves the rest to be read.
    whole = sum(len(paragraph) for paragraph in text.split("\n\n") if UNKNOWN not in paragraph)
    if (spoiled > 0.2 * len(tokens) and whole < 0.3 * len(text)) or (
        total > 100 and readable < 0.4 * total
    ):
        return True
    words = _ARABIC_WORD.findall(text)
    if len(words) > len(tokens) / 2:
        common = sum(bool(_COMMON.fullmatch(word)) for word in words)
        backwards = sum(bool(_COMMON.fullmatch(word[::-1])) for word in words)
        rare = not shaped and len(words) > 60 and common < 0.03 * len(words)
        return backwards > 2 * common + 1 or rare
    # Every language in Latin letters has over a quarter of vowels; a wrong code page has few.
    latin = sum(n for char, n in counts.items() if char.isalpha() and char < "\u0250")
    vowels = sum(counts[vowel] for vowel in "aeiouAEIOUéáíóäöüı")
    return latin > max(100, total / 2) and vowels < 0.26 * latin
