"""Fonts, which turn the codes that a page shows into glyphs with text."""

import re
from contextlib import suppress
from functools import cache, cached_property
from statistics import median
from typing import Any

import playa
from playa.font import CIDFont, Type3Font
from playa.font import Font as Source
from playa.pdftypes import ObjRef, dict_value, resolve1

from gozideh.readers.pdf.fonts.glyph import KASHIDA, LEFT, MEDIAL, UNKNOWN, Glyph, kind_of
from gozideh.readers.pdf.fonts.naming import Names
from gozideh.readers.pdf.fonts.stated import count_codes

_MOST_CODES = 300_000
"""A font has 65,536 glyphs at most, each with a name and a width."""
_BOLD = re.compile(r"(?i:bold|black|heavy|demi|titr)|-Medi(?!um)|Bd\b|(?:CM|SF|EC)(?:SS)?BX|CMB\d")
_MONOSPACED = re.compile(r"(?i:mono(?!type)|courier|consol|menlo|typewriter)|MonL|(?:CM|SF)TT")
_FAMILY = re.compile(r"(?:[A-Z]{6}\+)?(.*?)(?i:[-, ]?(?:bold|bd|ital|obl|regular|identity).*)?$")


class Font:
    def __init__(self, source: Source, fonts: "Fonts") -> None:
        self._source = source
        self._fonts = fonts
        self.words = cache(self._words)
        self._glyphs: dict[int, Glyph] = {}
        self.names = Names(source, fonts.by_word)
        self.name = source.basefont.rpartition("+")[2]
        self.family = _FAMILY.sub(r"\1", source.basefont)
        weight = resolve1(source.descriptor.get("FontWeight"))
        heavy = isinstance(weight, int | float) and weight >= 600
        self.bold = heavy or bool(_BOLD.search(source.basefont))
        self.monospaced = bool(_MONOSPACED.search(source.basefont))
        self.vertical = source.vertical
        self.single_byte = not isinstance(source, CIDFont)
        self.true_spaces = fonts.by_browser
        """Whether each space is a typed one, even where kerning covers it."""
        self.em = _em(source)
        self.strokes: set[int] = set()
        """Nameless glyphs that were seen to stretch words."""

    def _words(self, string: bytes) -> list[Glyph]:
        """The glyphs, with those of a left-to-right word as one: there are far fewer to place."""
        words = []
        text, width, length = "", 0.0, 0
        for glyph in self.glyphs(string):
            if glyph.kind == LEFT:
                text, width, length = text + glyph.text, width + glyph.width, length + 1
                continue
            if length:
                words.append(Glyph(text, LEFT, width, 0, 0, length))
                text, width, length = "", 0.0, 0
            words.append(glyph)
        return [*words, Glyph(text, LEFT, width, 0, 0, length)] if length else words

    def glyphs(self, string: bytes) -> list[Glyph]:
        known = self._glyphs.get
        if not isinstance(self._source, CIDFont):
            return [known(code) or self._glyph(code, code) for code in string]
        codes = [(int.from_bytes(code), cid) for code, cid in self._source.cmap.decode(string)]
        return [known(code) or self._glyph(code, cid) for code, cid in codes]

    def _glyph(self, code: int, cid: int) -> Glyph:
        text, forms = self.names.of(code, cid) or self._borrowed(code, cid) or (UNKNOWN, 0)
        forms = MEDIAL if text == KASHIDA else forms
        width = -self._source.vdisp(cid) if self.vertical else self._source.hdisp(cid)
        if text == UNKNOWN and not width and self.names.is_vowel_sign(cid):
            text = ""  # The word is read without it.
        self._glyphs[code] = Glyph(text, kind_of(text), width, forms, code)
        return self._glyphs[code]

    def _borrowed(self, code: int, cid: int) -> tuple[str, int] | None:
        """The letter that has the same number in another face of the family."""
        if self.single_byte:
            return None
        names = (face.names.of(code, cid) for face in self._relatives)
        return next((name for name in names if name and name[0].isalpha()), None)

    @cached_property
    def _relatives(self) -> list["Font"]:
        """The family's faces that number their glyphs as this one does."""
        mine = self.names.stated
        faces = []
        for face in self._fonts.families.get(self.family, [])[:8]:
            theirs = face.names.stated
            agreed = [mine[code] == theirs[code] for code in mine.keys() & theirs.keys()]
            if face is not self and sum(agreed) > 0.7 * len(agreed):
                faces.append(face)
        return faces


class Fonts:
    """A document's fonts, each read once."""

    def __init__(self, document: playa.Document, producer: str) -> None:
        self._document = document
        self._fonts: dict[int, Font] = {}
        self.by_word = "Microsoft" in producer and "Word" in producer
        self.by_browser = producer.startswith("Skia")
        self.missing = Font(Source({}, {}), self)

    def get(self, entry: Any) -> Font:
        """The font for an entry of a page's resources. A broken one has only unknown glyphs."""
        number = entry.objid if isinstance(entry, ObjRef) else 0
        key = number or id(entry)
        if key not in self._fonts:
            self._fonts[key] = self.missing
            with suppress(Exception):
                if count_codes(spec := dict_value(entry)) <= _MOST_CODES:
                    self._fonts[key] = Font(self._document.get_font(number, spec), self)
        return self._fonts[key]

    @cached_property
    def families(self) -> dict[str, list[Font]]:
        for page in self._document.pages:
            entries = resolve1(page.resources.get("Font"))
            for entry in entries.values() if isinstance(entries, dict) else ():
                self.get(entry)
        families: dict[str, list[Font]] = {}
        for font in self._fonts.values():
            families.setdefault(font.family, []).append(font)
        return families


def _em(source: Source) -> float:
    """The type's size at a stated size of 1. A bitmap font may count in pixels."""
    if not isinstance(source, Type3Font):
        return 1
    usual = median([abs(width) for code in source.widths if (width := source.hdisp(code))] or [0.5])
    return 1 if 0.15 < usual < 1.5 else 2 * usual
