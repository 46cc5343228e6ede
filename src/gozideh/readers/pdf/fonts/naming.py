"""Which text a glyph has, when the PDF and the embedded font may disagree or say nothing."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

from playa.font import CIDFont
from playa.font import Font as Source
from playa.pdftypes import ContentStream, resolve1

from gozideh.readers.pdf.fonts.glyph import (
    FINAL,
    ISOLATED,
    JOINS_NEXT,
    KASHIDA,
    RIGHT,
    UNKNOWN,
    form_of,
    is_arabic,
    kind_of,
    plain,
)
from gozideh.readers.pdf.fonts.outlines import (
    HEIGHT_TOLERANCE,
    UNMARKED,
    Letter,
    is_small,
    is_stroke,
    nearest,
)
from gozideh.readers.pdf.fonts.program import Name, Outline, Program
from gozideh.readers.pdf.fonts.stated import encoded, to_unicode

# Letters that share glyphs, and brackets, which are mirrored on purpose.
_ALIKE = str.maketrans("يىكھہە)]}»›>", "ییکههه([{«‹<")
_ALPHABET = frozenset("آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیـ")
_SPARE_CODE = "\u061d"
"""Where the HM fonts for XePersian keep a narrow kashida."""
_DOTLESS = frozenset("ٮٯڡ")
"""Some fonts draw a letter as one of these, and its dots as another glyph."""


class Names:
    """The text and the forms of one font's glyphs."""

    def __init__(self, source: Source, by_word: bool) -> None:
        self._source = source
        self._by_word = by_word
        self.stated = to_unicode(source)
        self._has_arabic = any(map(is_arabic, self.stated.values()))

    def of(self, code: int, cid: int) -> Letter | None:
        stated = self.stated.get(code)
        if stated is None:
            stated = encoded(self._source, code, cid)
        text = UNKNOWN if stated is None else plain(stated)
        if "dings" in self._source.basefont and not text.isspace():
            return "•", 0  # Wingdings has bullets at the codes of letters.
        doubtful = self._has_arabic or text.isdecimal() or text == UNKNOWN
        if doubtful and (own := self._own(cid)):
            return _believed(text, own.texts), own.forms
        if text.isdecimal() and self._misnames_digits:
            return UNKNOWN, 0
        if stated is None or text == UNKNOWN:
            return self._by_outline(cid)
        if text == _SPARE_CODE and self._source.hdisp(cid) < 0.15:
            return KASHIDA, 0
        return text, form_of(stated) or ISOLATED * (stated in self._isolated)

    def is_vowel_sign(self, cid: int) -> bool:
        """Whether a glyph is a small mark in a font that draws its letters with their dots."""
        texts = set(self.stated.values())
        outline = self._outline(cid) if any(map(form_of, texts)) and not _DOTLESS & texts else None
        return outline is not None and is_small(outline)

    def _own(self, cid: int) -> Name | None:
        return self._program.name(self._number(cid)) if self._program else None

    def _outline(self, cid: int) -> Outline | None:
        number = self._number(cid) if self._program else 0
        return self._program.outline(number) if self._program and number else None

    def _number(self, cid: int) -> int:
        return 0 if self._numbers is None else self._numbers.get(cid, 0)

    def _by_outline(self, cid: int) -> Letter | None:
        if (outline := self._outline(cid)) is None:
            return None
        if not outline.ends:
            return " ", 0
        if self._has_arabic and is_stroke(outline):
            return KASHIDA, 0
        if (like := nearest(outline, self._letters_as_tall(cid))) is None:
            return None
        text, forms = like
        # The likeness shows on which side a letter ends, but hardly how it begins.
        return text, JOINS_NEXT if forms & JOINS_NEXT else forms and ISOLATED | FINAL

    def _letters_as_tall(self, cid: int) -> Iterator[tuple[Letter, Outline]]:
        if not self._program or not (own := self._program.heights(self._number(cid))):
            return
        for code, (bottom, top) in self._heights.items():
            if abs(own[0] - bottom) < HEIGHT_TOLERANCE and (letter := self.of(code, code)):
                tall = abs(own[1] - top) < HEIGHT_TOLERANCE or letter[0] in UNMARKED
                if tall and (outline := self._outline(code)) and outline.ends:
                    yield letter, outline

    @cached_property
    def _program(self) -> Program | None:
        if not isinstance(self._source, CIDFont):
            return None
        descriptor = self._source.descriptor
        stream = resolve1(descriptor.get("FontFile2") or descriptor.get("FontFile3"))
        return Program(stream.buffer) if isinstance(stream, ContentStream) else None

    @cached_property
    def _numbers(self) -> Mapping[int, int] | None:
        return self._source.cid2gid if isinstance(self._source, CIDFont) else None

    @cached_property
    def _heights(self) -> dict[int, tuple[float, float]]:
        """Of the named Arabic letters."""
        return {
            code: heights
            for code, text in self.stated.items()
            if self._program and is_arabic(text) and kind_of(plain(text)) == RIGHT
            if (heights := self._program.heights(self._number(code)))
        }

    @cached_property
    def _isolated(self) -> set[str]:
        """Where joined glyphs are named by their forms, a letter named once is the isolated one."""
        uses = Counter(text for text in self.stated.values() if is_arabic(text))
        if 2 * sum(bool(form_of(text)) for text in uses) < len(uses):
            return set()
        return {text for text, count in uses.items() if count == len(text) == 1}

    @cached_property
    def _misnames_digits(self) -> bool:
        """Whether the names of digits that the font itself does not confirm are in doubt."""
        if not isinstance(self._source, CIDFont) or not (self._by_word or self._has_arabic):
            return False
        digits = sorted((code, text) for code, text in self.stated.items() if _is_digit(text))
        owns = [self._own(code) for code, _ in digits]
        named = zip(digits, owns, strict=True)
        if any(own and _believed(text, own.texts) != text for (_, text), own in named):
            return True
        if self._by_word:  # It keeps the font's glyph numbers, in which digits stand in order.
            return any(
                later - code < 10
                and abs(ord(other) - ord(text)) < 10
                and ord(other) - ord(text) != later - code
                for (code, text), (later, other) in pairwise(digits)
            )
        return len({text for _, text in digits}) < len(digits) and not all(owns)


def _is_digit(text: str) -> bool:
    return len(text) == 1 and text.isdecimal()


def _believed(stated: str, own: list[str]) -> str:
    """The PDF's name for a glyph, unless the font uses that glyph only for something else."""
    if stated.translate(_ALIKE) in (text.translate(_ALIKE) for text in own):
        return stated
    if _is_digit(stated):
        values = [int(text) for text in own if _is_digit(text)]
        if values:  # The font's value, in the PDF's script.
            value = int(stated) if int(stated) in values else values[0]
            return chr(ord(stated) - int(stated) + value)
    text = next((text for text in own if text in _ALPHABET), own[0])
    if stated == UNKNOWN:
        return text
    if (text in _DOTLESS or text in "ںى") and is_arabic(stated):
        return stated
    if is_arabic(text) or text.isdecimal():
        return text
    # Old fonts keep Arabic glyphs at Latin codes.
    latin = text.isalpha() or ("¡" <= text < "\u2000" and text not in "«»")
    misnamed = is_arabic(stated) or stated.isdecimal() or stated.isspace()
    return text if misnamed and not latin else stated
