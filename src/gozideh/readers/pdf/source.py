"""The file itself, opened by playa and checked against the limits."""

import logging
import re
import zlib
from abc import ABCMeta
from contextlib import suppress

import playa
from playa.exceptions import PDFEncryptionError
from playa.pdftypes import ContentStream, InlineImage, resolve1
from playa.utils import decode_text

from gozideh.core import limits
from gozideh.core.errors import InputError
from gozideh.readers.file import check_size
from gozideh.readers.pdf.fonts.glyph import plain

_STREAM = re.compile(rb">>\s*stream\r?\n?")
_OBJECT = re.compile(rb"(\d{1,10})\s+(\d{1,5})\s*obj")
_UNREAD = re.compile(rb"/Subtype\s*/Image\b|/Type\s*/EmbeddedFile\b")
_CHUNK = 1 << 20

# It logs every oddity that it gets past, which Python would print.
logging.getLogger("playa").addHandler(logging.NullHandler())

# Compiled, these share `Mapping`'s record of what is an instance. Asking whether a dict is a
# stream would then say yes, or make every dict in the process no `Mapping`. So each gets its own.
for _class in (ContentStream, InlineImage):
    _class._abc_impl = ABCMeta("Own", (), {})._abc_impl  # type: ignore[attr-defined]


def open_document(data: bytes) -> playa.Document:
    try:
        document = playa.Document(data, space="screen")
    except PDFEncryptionError:
        raise InputError("it is encrypted: save a copy with no password") from None
    _check_streams(data, document)
    return document


def check_unpacked(size: int) -> None:
    check_size(size, limits.UNPACKED_BYTES, "the PDF's unpacked size")


def property_of(document: playa.Document, name: str) -> str:
    properties = resolve1(document.trailer.get("Info"))
    return (text_of(properties.get(name)) if isinstance(properties, dict) else None) or ""


def text_of(value: object) -> str | None:
    value = resolve1(value)  # type: ignore[arg-type]
    return plain(decode_text(value)) if isinstance(value, bytes) else None


def _check_streams(data: bytes, document: playa.Document) -> None:
    """playa unpacks a stream whole, so sizes are counted first. Images are never unpacked."""
    size = end = 0
    while stream := _STREAM.search(data, end):
        head = data[end : stream.start()]
        end = data.find(b"endstream", stream.end()) % (len(data) + 1)
        head = head[max(0, head.rfind(b"obj") - 20) :]
        if _UNREAD.search(head):
            continue
        packed = data[stream.end() : end]
        if document.decipher and (numbers := _OBJECT.search(head)):
            with suppress(ValueError):
                whole = packed[: len(packed) // 16 * 16]
                packed = document.decipher(int(numbers[1]), int(numbers[2]), whole, None)
        with suppress(zlib.error):
            for _ in range(max(1, head.count(b"/Fl"))):
                inflater, pieces = zlib.decompressobj(), []
                while piece := inflater.decompress(packed, _CHUNK):
                    size += len(piece)
                    check_unpacked(size)
                    pieces.append(piece)
                    packed = inflater.unconsumed_tail
                packed = b"".join(pieces)
