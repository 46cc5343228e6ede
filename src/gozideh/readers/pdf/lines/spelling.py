"""Text as it was typed, from the glyphs' names."""

import re
from collections import Counter
from unicodedata import normalize

from gozideh.readers.pdf.lines.bidi import with_brackets_facing

# Between digits or spaces a kashida is a dash, and after heh alone it marks a Hijri year.
_STRETCH = re.compile(
    r"(?<=[^\W\d_ـه]|[\u064b-\u0652])ـ+|(?<=ه)ـ++(?=[^\W\d])|(?<!\S)ـ++(?=[^\W\d])"
)
_IDLE = re.compile(r"[\u200b\u200e\u200f\ufeff]|(?<!\S)\u200c+|\u200c(?![^\s\u200c])")
_PERCENT = re.compile(r"(?<![\w%٪])([%٪])(\d++(?:[./٫]\d++)?+)(?![%٪])")
_MIXED_NUMBER = re.compile(r"(?<!\d)(?=[0-9٠-٩]*+[۰-۹])\d{2,}+")
_PERSIAN_DIGITS = str.maketrans("0123456789٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹" * 2)
_PERSIAN_SHAPES = str.maketrans("ھہەى٠١٢٣٤٥٦٧٨٩", "هههی۰۱۲۳۴۵۶۷۸۹")
# Some fonts use one glyph for "m" and for the Roman numeral, and TeX strikes "=" through for "≠".
_NUMERAL = re.compile("[\u2160-\u217f]")
_NEGATED = re.compile(" ?\u0338 ?([=<>≡∈⊂⊆∃])")
_DECOMPOSED = re.compile("[اوي][\u0653-\u0655]")
_ARABIC_SCRIPT = re.compile("[\u0600-\u06ff]")
_JOINED = re.compile(r"[يك](?=[ء-ی])")
_AS_PERSIAN = str.maketrans("يك", "یک")


def respelled(texts: list[str]) -> list[str]:
    """A document's texts. Persian and Arabic letters that share a glyph go by its language."""
    whole = "".join(text for text in texts if not text.isascii())
    counts = Counter(whole)
    persian = sum(map(counts.__getitem__, "پچژگی"))
    is_persian = persian > 5 * sum(map(counts.__getitem__, "ةےٹڈڑںێۆڵ"))
    final_arabic = len(re.findall(r"ي\b", whole))
    spelled = []
    for text in with_brackets_facing(texts):
        if not text.isascii():
            text = _NUMERAL.sub(lambda numeral: normalize("NFKC", numeral[0]), text)
            text = _NEGATED.sub(lambda sign: normalize("NFC", f" {sign[1]}\u0338"), text)
            text = " ".join(_IDLE.sub("", text).split())
        if _ARABIC_SCRIPT.search(text):
            text = _PERCENT.sub(r"\2\1", _STRETCH.sub("", text) if "ـ" in text else text)
            text = text.replace("االله", "الله")  # The ligature's code includes an alef.
            text = _DECOMPOSED.sub(lambda letter: normalize("NFC", letter[0]), text)
            text = _MIXED_NUMBER.sub(lambda number: number[0].translate(_PERSIAN_DIGITS), text)
            if is_persian:
                text = text.translate(_PERSIAN_SHAPES)
                if counts["ی"] > final_arabic:
                    text = _JOINED.sub(lambda letter: letter[0].translate(_AS_PERSIAN), text)
        spelled.append(text)
    return spelled
