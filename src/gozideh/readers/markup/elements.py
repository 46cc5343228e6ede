"""A tree of HTML elements as parts. It may be lxml's or the standard library's."""

import re
from collections.abc import Iterator
from typing import Any

from gozideh.core.document import BLOCK_KINDS
from gozideh.readers.layout import Part
from gozideh.readers.markup.mathml import formula
from gozideh.readers.markup.notation import lowered, raised
from gozideh.readers.markup.roles import role_of
from gozideh.readers.markup.tables import Row, table_parts
from gozideh.readers.markup.tags import BLOCKS

_BODY = Part("paragraph", "")
_APART = ("code", "caption", "note", "reference", "quote", "furniture")
"""Whatever lies inside one of these is of its kind."""
_BREAK = "\0"
_SPACES = re.compile(r"[ \t\r\n\f]{2,}|[\t\r\n\f]")
_BLANK_LINE = re.compile("\n\n+")
_NOTE_MARK = re.compile(r"\s*(?:\[[^\[\]]{1,30}\][\s,]*)+")


def parts_of(element: Any, within: Part = _BODY) -> list[Part]:
    """The parts inside an element. Its loose text is of the kind and level of `within`."""
    walk = _Walk()
    walk.content(element, within)
    walk.end(within)
    return walk.parts


class _Walk:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.pieces: list[str] = []
        """The text of the part that is open."""

    def content(self, element: Any, within: Part) -> None:
        if element.text:
            self.pieces.append(element.text)
        for child in element:
            if isinstance(child.tag, str):
                self.element(child, within)
            if child.tail:
                self.pieces.append(child.tail)

    def element(self, element: Any, within: Part) -> None:
        tag, role = element.tag, role_of(element)
        if role == "unseen":
            return
        if tag == "br":
            self.pieces.append(_BREAK)
        elif tag in ("math", "mml:math"):
            self.pieces.append(formula(element).strip())
        elif tag in BLOCKS and within.kind == "code":
            self.content(element, within)
            self.pieces.append(_BREAK)
        elif tag in BLOCKS:
            self.end(within)
            inner = _inside(tag, role, within)
            if tag == "table":
                self.parts += _table(element, inner)
            else:
                self.content(element, inner)
                self.end(inner)
        elif role in ("raised", "lowered"):
            text = " ".join(part.text for part in parts_of(element))
            whole = "".join(element.itertext())
            if role == "lowered" or not _is_note_mark(element, text):
                script = raised(text) if role == "raised" else lowered(text)
                self.pieces.append(" " * whole[:1].isspace() + script + " " * whole[-1:].isspace())
        elif not (tag == "a" and _is_note_link(element)):
            self.content(element, within)

    def end(self, within: Part) -> None:
        """Ends the open part. Two line breaks together end one too."""
        text = "".join(self.pieces)
        self.pieces.clear()
        if not text or text.isspace():
            return
        if within.kind == "code":
            texts = [text.replace(_BREAK, "\n").replace("\r\n", "\n")]
        elif _BREAK in text:
            lines = (line.strip() for line in _SPACES.sub(" ", text).split(_BREAK))
            texts = _BLANK_LINE.split("\n".join(lines).strip())
        else:
            texts = [_SPACES.sub(" ", text).strip()]
        self.parts += (Part(within.kind, text, within.level) for text in texts if text)


def _inside(tag: str, role: str | None, within: Part) -> Part:
    """The kind and level of the text in a block element."""
    if within.kind in _APART:
        return within
    if role in BLOCK_KINDS:
        return Part(role, "")
    if len(tag) == 2 and tag[1].isdigit():
        return Part("heading", "", int(tag[1]))
    if tag == "li":
        return Part("item", "", within.level + 1 if within.kind == "item" else 1)
    return within


def _is_note_mark(element: Any, text: str) -> bool:
    """Whether raised text points to a note, as [2] does, and is not an exponent."""
    return bool(_NOTE_MARK.fullmatch(text)) or any(map(_is_inner_link, element.iter("a")))


def _is_note_link(link: Any) -> bool:
    if not _is_inner_link(link):
        return False
    is_raised = len(link) == 1 and not link.text and role_of(link[0]) == "raised"
    return is_raised or link.get("href").startswith(("#_ftn", "#_edn"))


def _is_inner_link(link: Any) -> bool:
    return "#" in link.get("href", "")


def _table(table: Any, within: Part) -> Iterator[Part]:
    rows: list[Row] = []
    yield from _collect(table, within, rows)
    is_layout = table.get("role") in ("presentation", "none")
    for part in table_parts(rows, is_layout=is_layout):
        yield within._replace(text=part.text) if within.kind in _APART else part


def _collect(group: Any, within: Part, rows: list[Row]) -> Iterator[Part]:
    """Adds a group's rows to `rows`, and gives what stands outside them, such as a caption."""
    cells: list[Any] = []
    loose = _Walk()
    loose.pieces.append(group.text or "")
    for child in group:
        if not isinstance(child.tag, str) or role_of(child) == "unseen":
            pass
        elif child.tag in ("td", "th"):
            cells.append(child)
        elif child.tag in ("thead", "tbody", "tfoot", "tr", "form"):
            first = len(rows)
            yield from _collect(child, within, rows)
            if child.tag == "thead":
                rows[first:] = [Row(row.cells, True) for row in rows[first:]]
        else:
            loose.element(child, within)
        loose.pieces.append(child.tail or "")
    if cells:
        contents = [parts_of(cell, _inside(cell.tag, role_of(cell), within)) for cell in cells]
        labels = (cell.tag == "th" for cell, parts in zip(cells, contents, strict=True) if parts)
        rows.append(Row(contents, all(labels)))
    loose.end(within)
    yield from loose.parts
