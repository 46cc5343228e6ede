"""What each page draws. pdfminer runs the page; its own layout knows nothing of Persian."""

import io
import logging
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream, resolve1
from pdfminer.utils import Matrix, decode_text

from gozideh.core import limits
from gozideh.core.errors import InputError
from gozideh.readers.file import check_size

UNKNOWN = "\ufffd"

_Code = tuple[int, int]  # a font, and a glyph in it

_SHAPED = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
_UNNAMED = re.compile("[\0-\x08\x0e-\x1f\ud800-\uf8ff]")

# It logs every oddity that it gets past, which Python would print.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


@dataclass(slots=True)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float
    size: float


@dataclass
class Page:
    title: str
    height: float
    glyphs: list[Glyph] = field(default_factory=list)
    has_images: bool = False


def draw(data: bytes) -> Iterator[Page]:
    try:
        document = PDFDocument(_Parser(io.BytesIO(data)))
    except PDFEncryptionError:
        raise InputError("it is encrypted: save a copy with no password") from None
    title = _string(document.info[0].get("Title")) if document.info else ""
    resources = PDFResourceManager()
    strokes: set[_Code] = set()
    for source in PDFPage.create_pages(document):
        left, bottom, right, top = source.mediabox
        page = Page(title, abs(right - left if source.rotate % 180 else top - bottom))
        device = _Device(resources, page, strokes)
        PDFPageInterpreter(resources, device).process_page(source)
        yield page


class _Device(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager, page: Page, strokes: set[_Code]) -> None:
        super().__init__(resources)
        self.strokes = strokes
        self.page = page
        self.spans: list[tuple[int, str | None]] = []
        self.matrices: list[Matrix | None] = []
        self.nameless: list[tuple[_Code, Glyph]] = []

    def render_char(
        self,
        matrix: Matrix,
        font: PDFFont,
        size: float,
        scaling: float,
        _: float,
        cid: int,
        *__: Any,
    ) -> float:
        advance: float = font.char_width(cid) * size * scaling
        a, b, _, d, x, y = matrix
        if abs(b) < 0.2 * abs(a):  # Slanted and upright lines are watermarks and stamps.
            left, right = sorted((x, x + a * advance))
            text, named = _name(font, cid)
            glyph = Glyph(text, left, right, y, abs(d * size))
            if not named:
                self.nameless.append(((id(font), cid), glyph))
            self.page.glyphs.append(glyph)
        return advance

    def begin_tag(self, tag: object, props: Any = None) -> None:
        stated = props.get("ActualText") if isinstance(props, dict) else None
        self.spans.append((len(self.page.glyphs), None if stated is None else _string(stated)))

    def end_tag(self) -> None:
        """A span may state its text. That is how half-spaces and ligatures are kept."""
        start, stated = self.spans.pop() if self.spans else (0, None)
        if stated is not None and (drawn := self.page.glyphs[start:]):
            left, right = min(g.left for g in drawn), max(g.right for g in drawn)
            base = max(drawn, key=lambda glyph: glyph.right - glyph.left)
            self.page.glyphs[start:] = [Glyph(stated, left, right, base.baseline, base.size)]

    def end_page(self, page: PDFPage) -> None:
        """Justified Persian is stretched with a nameless stroke, drawn over itself."""
        self.strokes |= {
            code
            for (code, one), (next_code, other) in pairwise(self.nameless)
            if code == next_code
            and one.baseline == other.baseline
            and abs(one.left - other.left) < 0.9 * (one.right - one.left)
        }
        for code, glyph in self.nameless:
            if code in self.strokes:
                glyph.text = ""

    def begin_figure(self, name: str, bbox: object, matrix: Matrix) -> None:
        self.matrices.append(self.ctm)

    def end_figure(self, name: str) -> None:
        self.ctm = self.matrices.pop()

    def render_image(self, name: str, stream: PDFStream) -> None:
        self.page.has_images = True


class _Parser(PDFParser):
    """Counts what its streams unpack to, as they are needed: images never are."""

    unpacked = 0

    def push(self, *entries: Any) -> None:
        super().push(
            *((at, _Stream(it, self) if isinstance(it, PDFStream) else it) for at, it in entries)
        )


class _Stream(PDFStream):
    def __init__(self, stream: PDFStream, parser: _Parser) -> None:
        super().__init__(stream.attrs, stream.rawdata or b"", stream.decipher)
        self.parser = parser

    def decode(self) -> None:
        data = self.rawdata or b""
        if self.decipher and self.objid is not None and self.genno is not None:
            data = self.decipher(self.objid, self.genno, data, self.attrs)
        for name, _ in self.get_filters():
            if name not in LITERALS_FLATE_DECODE:
                break
            data = zlib.decompressobj().decompress(data, limits.UNPACKED_BYTES + 1)
            self.parser.unpacked += len(data)
            check_size(self.parser.unpacked, limits.UNPACKED_BYTES, "the PDF's unpacked size")
        super().decode()


def _name(font: PDFFont, cid: int) -> tuple[str, bool]:
    """A glyph's text, and whether the font states it: pdfminer otherwise goes by its number."""
    try:
        text = _letters(font.to_unichr(cid))
    except PDFUnicodeNotDefined:
        return UNKNOWN, False
    stated = getattr(getattr(font, "unicode_map", None), "cid2unichr", None)
    return text, not stated or cid in stated


def _string(value: object) -> str:
    value = resolve1(value)
    return _letters(decode_text(value)) if isinstance(value, bytes) else ""


def _letters(text: str) -> str:
    """Plain letters for shaped ones and ligatures."""
    if text.isascii() and text.isprintable():
        return text
    text = _SHAPED.sub(lambda shaped: unicodedata.normalize("NFKC", shaped[0]).strip(), text)
    return _UNNAMED.sub(UNKNOWN, text)
