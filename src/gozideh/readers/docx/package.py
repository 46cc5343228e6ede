"""The XML files in a Word document's archive."""

import io
import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from gozideh.core import limits
from gozideh.core.errors import LimitError
from gozideh.readers.archive import member_name
from gozideh.readers.markup.tags import check_found, too_deep
from gozideh.readers.xml import check_entities

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
# Strict DOCX differs from the usual kind in little but these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/math": M[1:-1].encode(),
}
_PARAGRAPH_END = re.compile(rb"</(?:\w++:)?p>")
_MOST_ELEMENTS = 5_000_000
"""In one table or paragraph, all of which are in memory at once."""


class Package:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._members = {member_name(member.filename): member for member in archive.infolist()}
        self._root = self._links("")
        self._main = next(iter(self._root.get("officeDocument", ())), "word/document.xml")
        self._related = self._links(self._main)

    def blocks(self) -> Iterator[Element]:
        """The body's paragraphs and tables, one at a time."""
        return self._elements(self._main, depth=3)

    def related(self, kind: str) -> list[Element]:
        """The top elements of the styles, the footnotes, the headers and so on."""
        return [each for name in self._related.get(kind, ()) for each in self._elements(name)]

    def properties(self) -> list[Element]:
        names = self._root.get("core-properties", ())
        return [each for name in names for each in self._elements(name)]

    def _links(self, name: str) -> dict[str, dict[str, None]]:
        """The members to which one links, by kind. A link that leads nowhere does no harm."""
        folder, base = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{base}.rels")
        links: dict[str, dict[str, None]] = {}
        for link in self._elements(listing) if listing in self._members else ():
            target = unquote(link.get("Target", "")).replace("\\", "/")
            target = member_name(posixpath.normpath(posixpath.join("/", folder, target)))
            if target in self._members:
                links.setdefault(link.get("Type", "").rpartition("/")[2], {})[target] = None
        return links

    def _elements(self, name: str, depth: int = 2) -> Iterator[Element]:
        """The elements at one depth. Each leaves the tree, so that it can be freed after use."""
        with self._archive.open(self._members[name]) as stream:
            data = stream.read(self._members[name].file_size)
        if data.count(b"p>") > limits.SENTENCES:
            check_found(_PARAGRAPH_END.finditer(data))
        check_entities(data)
        for strict, usual in _STRICT.items():
            data = data.replace(strict, usual)
        opened: list[Element] = []
        size = 0
        for event, element in iterparse(io.BytesIO(data), ("start", "end")):
            if event == "start":
                opened.append(element)
                size += 1
                if len(opened) > limits.NESTING:
                    raise too_deep()
                if size > _MOST_ELEMENTS:
                    raise LimitError(
                        f"a table or paragraph is over the limit of {_MOST_ELEMENTS:,} elements: "
                        "split it, or save it as plain text"
                    )
            elif opened.pop() is not None and len(opened) == depth - 1:
                opened[-1].remove(element)
                size = 0
                yield element


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def value(parent: Element | None, tag: str) -> str | None:
    """The value of a property, which is "" for one that is only switched on."""
    found = None if parent is None else parent.find(tag)
    return None if found is None else found.get(tag[: tag.index("}") + 1] + "val", "")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")
