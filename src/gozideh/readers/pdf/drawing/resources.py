"""What a document's pages share."""

from typing import Any

import playa
from playa.pdftypes import LIT, ContentStream, ObjRef, resolve1

from gozideh.readers.pdf.drawing.canvas import Canvas
from gozideh.readers.pdf.fonts import Fonts
from gozideh.readers.pdf.source import check_unpacked, property_of

_LEAST_COST = 2000
"""The bytes that running a stream counts for, however short it is."""


class Resources:
    def __init__(self, document: playa.Document) -> None:
        self.fonts = Fonts(document, property_of(document, "Producer"))
        layers = dictionary(dictionary(document.catalog.get("OCProperties")).get("D"))
        self._off = _numbers(layers.get("OFF"))
        self._contents: dict[int, tuple[bytes, bool]] = {}
        self._run = 0

    def content(self, stream: ContentStream, canvas: Canvas) -> bytes:
        if id(stream) not in self._contents:
            try:
                self._contents[id(stream)] = stream.decode(strict=True), False
            except ValueError:
                self._contents[id(stream)] = stream.decode(), bool(stream.rawdata.strip())
        content, damaged = self._contents[id(stream)]
        canvas.damaged |= damaged
        return content

    def count(self, content: bytes) -> None:
        """A stream counts each time that it is run, since forms can multiply one another."""
        self._run += max(len(content), _LEAST_COST)
        check_unpacked(self._run)

    def is_off(self, layer: Any) -> bool:
        """Whether a layer, or each of a group of layers, is hidden when the file opens."""
        group = dictionary(layer)
        if group.get("P") in (LIT("AnyOff"), LIT("AllOff")):
            return False
        layers = _numbers(group.get("OCGs", layer))
        return bool(layers) and layers <= self._off


def dictionary(value: Any) -> dict[str, Any]:
    value = resolve1(value)
    return value if isinstance(value, dict) else {}


def _numbers(references: Any) -> set[int]:
    many = resolve1(references)
    many = many if isinstance(many, list) else [references]
    return {each.objid for each in many if isinstance(each, ObjRef)}
