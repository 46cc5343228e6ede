"""What the PDF says that a font's codes are: its ToUnicode map, else its encoding."""

import re
from itertools import groupby
from typing import Any

from playa.encodingdb import name2unicode
from playa.encodings import SYMBOL_BUILTIN_ENCODING
from playa.font import CIDFont, Font, SimpleFont, Type3Font
from playa.pdftypes import ContentStream, PSLiteral, dict_value, list_value, resolve1

_TEX_SIZE = re.compile(r"(?:display|text|[bB]igg?|wide(?:r|st)?|\d)$")
_TEX_NAMES = {
    "angbracketleft": "⟨",
    "angbracketright": "⟩",
    "bardbl": "‖",
    "circlecopyrt": "○",
    "hat": "ˆ",
    "lscript": "ℓ",
    "mapsto": "↦",
    "negationslash": "\u0338",
    "prime": "′",
    "square": "□",
    "triangle": "△",
    "vector": "\u20d7",
}
# TeX's bitmap fonts name no glyphs, and keep ASCII's places but for these (OT1 and T1).
_TEX_CODES = {
    **dict(enumerate(["ff", "fi", "fl", "ffi", "ffl"], 11)),
    **dict(enumerate(["ff", "fi", "fl", "ffi", "ffl"], 27)),
    **{16: "“", 17: "”", 21: "–", 22: "—", 92: "“", 123: "–", 124: "—", 136: "•"},
}
_BEGINS_RANGES = re.compile(rb"begin(?:bf|cid)range")
_RANGE = re.compile(rb"<([\da-fA-F]+)>\s*<([\da-fA-F]+)>\s*(?:<[^<>]*>|\[[^][]*\]|\d+)")
_PRIVATE = 0xF000
"""Where Windows puts the codes of a font of symbols."""


def count_codes(font: dict[str, Any]) -> int:
    """How many codes a font's ranges span. playa lists each one, and a short range can be vast."""
    count = 0
    for stream in (resolve1(font.get(key)) for key in ("ToUnicode", "Encoding")):
        if isinstance(stream, ContentStream):
            for section in _BEGINS_RANGES.split(stream.buffer)[1:]:
                ranges = _RANGE.findall(section.partition(b"end")[0])
                count += sum(max(0, int(last, 16) - int(first, 16)) for first, last in ranges)
    for descendant in list_value(font.get("DescendantFonts", [])):
        for key, step in (("W", 3), ("W2", 5)):
            widths = map(resolve1, list_value(dict_value(descendant).get(key, [])))
            for is_number, group in groupby(widths, lambda entry: isinstance(entry, int | float)):
                run: list[Any] = list(group) if is_number else []
                count += sum(max(0, b - a) for a, b in zip(run[::step], run[1::step], strict=False))
    return count


def to_unicode(font: Font) -> dict[int, str]:
    """The ToUnicode map alone. Where there is none, playa makes one up, which is not wanted."""
    table = getattr(font, "tounicode", None)
    if table is None or (isinstance(font, CIDFont) and "ToUnicode" not in font.spec):
        return {}
    return {
        int.from_bytes(code): _symbol(font, text)
        for code, text in table.bytes2unicode.items()
        if text not in ("\0", "\ufffd", "\uffff")
    }


def encoded(font: Font, code: int, cid: int) -> str | None:
    """The text that the font's encoding gives a code."""
    if isinstance(font, CIDFont):
        if font.unicode_map:
            return font.unicode_map.cid2unichr.get(cid)
        return chr(code) if isinstance(font.spec.get("ToUnicode"), PSLiteral) else None
    if not isinstance(font, SimpleFont):
        return None
    name = font.encoding.get(code, "")
    # Such a name gives the code alone, and some, like "a65", are also the names of dingbats.
    numbered = name.lstrip("acCGx#") in (str(code), f"{code:02X}", f"{code:02x}")
    if isinstance(font, Type3Font) and (numbered or not name2unicode(name)):
        return _TEX_CODES.get(code) or _ascii(code) if numbered or not font.tounicode else None
    if numbered or not (name or font.tounicode):
        return _ascii(code)
    stem = _TEX_SIZE.sub("", name) if len(name) > 4 else name
    return name2unicode(name) or name2unicode(stem) or _TEX_NAMES.get(stem)


def _ascii(code: int) -> str | None:
    return chr(code) if 32 <= code < 127 else None


def _symbol(font: Font, text: str) -> str:
    if len(text) == 1 and _PRIVATE < ord(text) < _PRIVATE + 256:
        if ord(text) == _PRIVATE + 32:
            return " "
        if "Symbol" in font.basefont:
            return name2unicode(SYMBOL_BUILTIN_ENCODING.get(ord(text) - _PRIVATE, "")) or text
    return text
