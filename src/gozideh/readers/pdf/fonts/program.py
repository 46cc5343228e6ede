"""An embedded font's own account of its glyphs: its cmap, its substitutions and its outlines."""

import io
import logging
import struct
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray

from gozideh.readers.pdf.fonts.glyph import (
    FINAL,
    INITIAL,
    ISOLATED,
    MEDIAL,
    UNKNOWN,
    form_of,
    is_arabic,
    plain,
)

_FEATURES = {"isol": ISOLATED, "fina": FINAL, "init": INITIAL, "medi": MEDIAL}
_LONGEST_CHAIN = 4
"""Substitutions from a glyph back to one that the cmap names."""

_T = TypeVar("_T")

# It logs every oddity that it gets past, which Python would print.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class Name(NamedTuple):
    texts: list[str]
    """All that the glyph is used for."""
    forms: int


class Outline(NamedTuple):
    ends: list[int]
    """Each contour's last point."""
    points: NDArray[np.float64]
    """In ems."""


def _or_none(read: Callable[..., _T]) -> Callable[..., _T | None]:
    """Subsetting leaves tables missing or broken. Such a table says nothing of the glyphs."""

    @wraps(read)
    def guarded(*arguments: Any) -> _T | None:
        try:
            return read(*arguments)
        except Exception:
            return None

    return guarded


class Program:
    """A TrueType or OpenType font. Glyphs go by their numbers."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def name(self, glyph: int, depth: int = 0) -> Name | None:
        """What the cmap gives a glyph, else what it gives the glyphs that this one replaces."""
        if codes := (self._cmap or {}).get(glyph):
            # A plain letter means the isolated form.
            forms = sum({form_of(code) or ISOLATED * is_arabic(code) for code in codes})
            return Name([*map(plain, codes)], forms)
        texts, forms = [], 0
        sources = (self._sources or {}).get(glyph, []) if depth < _LONGEST_CHAIN else []
        for replaced, form in sources[:4]:
            names = [name for part in replaced if (name := self.name(part, depth + 1))]
            if len(names) == len(replaced) == 1:
                texts += names[0].texts
                # A plain letter's substitute may be any of its forms.
                forms |= form or names[0].forms * (names[0].forms != ISOLATED)
            elif len(names) == len(replaced):
                texts.append("".join(name.texts[0] for name in names))
        return Name(texts, forms) if texts else None

    @_or_none
    def outline(self, glyph: int) -> Outline:
        table = self._font["glyf"]
        points, ends, _ = table[str(glyph)].getCoordinates(table)
        return Outline(ends, np.reshape(points.array, (-1, 2)) / self._font["head"].unitsPerEm)

    @_or_none
    def heights(self, glyph: int) -> tuple[float, float]:
        """Its bottom and top in ems, from its header, which is far quicker than its outline."""
        stored, em = self._font["glyf"].glyphs[str(glyph)], self._font["head"].unitsPerEm
        packed = vars(stored).get("data")
        bottom, top = (
            struct.unpack_from(">4xh2xh", packed) if packed else (stored.yMin, stored.yMax)
        )
        return bottom / em, top / em

    @cached_property
    def _font(self) -> TTFont:
        font = TTFont(io.BytesIO(self._data), lazy=True)
        # This spares making up a name for each glyph.
        font.setGlyphOrder([*map(str, range(font["maxp"].numGlyphs))])
        return font

    @cached_property
    @_or_none
    def _cmap(self) -> dict[int, list[str]]:
        # The later codes come first: Persian letters before Arabic ones, and these before ASCII.
        tables = (table for table in self._font["cmap"].tables if table.isUnicode())
        pairs = {pair for table in tables if not table.isSymbol() for pair in table.cmap.items()}
        codes = defaultdict(list)
        for code, name in sorted(pairs, key=lambda pair: (pair[0] > 0xFB00, -pair[0])):
            if (glyph := self._font.getGlyphID(name)) and plain(chr(code)) != UNKNOWN:
                codes[glyph].append(chr(code))
        return dict(codes)

    @cached_property
    @_or_none
    def _sources(self) -> dict[int, list[tuple[list[int], int]]]:
        """For each glyph, the glyphs that it replaces, with the form that this gives them."""
        table, number = self._font["GSUB"].table, self._font.getGlyphID
        forms: dict[int, int] = defaultdict(int)
        for record in table.FeatureList.FeatureRecord:
            for index in record.Feature.LookupListIndex:
                forms[index] |= _FEATURES.get(record.FeatureTag, 0)
        sources = defaultdict(list)
        # Every lookup is read, since some are reached only through contextual ones.
        for index, lookup in enumerate(table.LookupList.Lookup):
            for subtable in lookup.SubTable:
                for old, new in _substitutions(getattr(subtable, "ExtSubTable", subtable)):
                    sources[number(new)].append(([*map(number, old)], forms[index]))
        return dict(sources)


def _substitutions(table: Any) -> Iterator[tuple[list[str], str]]:
    if table.LookupType == 1:
        yield from (([old], new) for old, new in table.mapping.items())
    elif table.LookupType == 2:
        yield from (([old], new[0]) for old, new in table.mapping.items() if len(new) == 1)
    elif table.LookupType == 3:
        yield from (([old], new) for old, many in table.alternates.items() for new in many)
    elif table.LookupType == 4:
        for first, ligatures in table.ligatures.items():
            yield from (([first, *each.Component], each.LigGlyph) for each in ligatures)
