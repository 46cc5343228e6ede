"""A tree of HTML elements as parts. It may be lxml's or the standard library's."""

import re
from collections.abc import Iterator
from typing import Any

from gozideh.core.document import BLOCK_KINDS
from gozideh.readers.layout import Part
from gozideh.readers.markup.mathml import formula
from gozideh.readers.markup.notation import GAP, lowered, raised, spaced
from gozideh.readers.markup.roles import role_of, symbol_font
from gozideh.readers.markup.symbols import as_meant, symbols
from gozideh.readers.markup.tables import Cell, Row, span, table_parts
from gozideh.readers.markup.tags import BLOCKS

_BODY = Part("paragraph", "")
_APART = ("code", "caption", "note", "reference", "quote", "furniture")
"""Whatever lies inside one of these is of its kind."""
_BREAK = "\0"
_SPACES = re.compile(r"[ \t\r\n\f]{2,}|[\t\r\n\f]")
_BLANK_LINE = re.compile("\n\n+")
_NOTE_TARGET = re.compile(
    r"#(?:_|body_|sd)?(?:ftnt?|edn|fn|(?:foot|end)?note|cite_note)(?:[\W\d_]|ref)"
)
_PICTURED_TEXT = re.compile(r"\b(?:(?:la)?tex|math|emoji)\b")
_LONGEST_MARK = 5
_NOTE_MARK = re.compile(r"\s*(?:\[[^\[\]]{1,30}\][\s,]*)+")


def parts_of(element: Any, within: Part = _BODY) -> list[Part]:
    """The parts inside an element. Its loose text is of the kind and level of `within`."""
    walk = _Walk()
    walk.content(element, within)
    walk.end(within)
    return walk.parts


def parts_with(element: Any) -> list[Part]:
    """The parts of an element, with what its own tag says of them."""
    walk = _Walk()
    walk.element(element, _BODY)
    walk.end(_BODY)
    return walk.parts


class _Walk:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.pieces: list[str] = []
        """The text of the part that is open."""
        self.notes: list[Part] = []
        """Those that stood within it, and will follow it."""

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
        elif tag == "img":
            self.pieces.append(_pictured_text(element))
        elif tag in ("math", "mml:math"):
            self.pieces.append(formula(element).strip())
        elif tag in BLOCKS and within.kind == "code":
            self.content(element, within)
            self.pieces.append(_BREAK)
        elif role == "typed":
            self.end(within)
            self.parts.append(within._replace(text=as_meant("".join(element.itertext()))))
        elif tag in BLOCKS or (role in BLOCK_KINDS and self._stands_alone(element)):
            self.end(within)
            inner = _inside(tag, role, within)
            if tag == "table":
                self.parts += _table(element, inner)
            else:
                self.content(element, inner)
                self.end(inner)
        elif role == "note":
            self.notes += parts_of(element, Part("note", ""))
        elif role == "symbols":
            self.pieces.append(symbols("".join(element.itertext()), symbol_font(element)))
        elif role in ("raised", "lowered"):
            text = " ".join(part.text for part in parts_of(element))
            whole = "".join(element.itertext())
            if role == "lowered" or not _is_note_mark(element, text):
                script = raised(text) if role == "raised" else lowered(text)
                self.pieces.append(" " * whole[:1].isspace() + script + " " * whole[-1:].isspace())
        elif tag == "q":
            self.pieces.append("“")
            self.content(element, within)
            self.pieces.append("”")
        elif tag == "a" and _is_inner_link(element):
            # A link to a note that nothing else gives away must still not join a number.
            if not _is_note_link(element):
                self.pieces.append(GAP * (element.text or "").isdigit())
                self.content(element, within)
        else:
            self.content(element, within)

    def _stands_alone(self, element: Any) -> bool:
        """Whether an inline element, such as a <span> for a caption, is no part of a sentence."""
        before = (piece for piece in reversed(self.pieces) if piece.strip())
        return not (element.tail or "").strip() and next(before, _BREAK) == _BREAK

    def end(self, within: Part) -> None:
        """Ends the open part. Two line breaks together end one too."""
        text = "".join(self.pieces)
        self.pieces.clear()
        if text and not text.isspace():
            texts = _paragraphs(as_meant(spaced(text)), is_code=within.kind == "code")
            self.parts += (Part(within.kind, each, within.level) for each in texts if each.strip())
        if self.notes:
            self.parts += (note for note in self.notes if any(map(str.isalpha, note.text)))
            self.notes.clear()


def _paragraphs(text: str, *, is_code: bool) -> list[str]:
    if is_code:
        return [text.replace(_BREAK, "\n").replace("\r\n", "\n")]
    if _BREAK not in text:
        return [_SPACES.sub(" ", text).strip()]
    lines = (line.strip() for line in _SPACES.sub(" ", text).split(_BREAK))
    return _BLANK_LINE.split("\n".join(lines).strip())


def _inside(tag: str, role: str | None, within: Part) -> Part:
    """The kind and level of the text in a block element."""
    if within.kind in _APART:
        return within
    if role in BLOCK_KINDS:
        return Part(role, "", int(role == "item"))
    if len(tag) == 2 and tag[1].isdigit():
        return Part("heading", "", int(tag[1]))
    if tag in ("ul", "ol") or (tag == "li" and within.kind != "item"):
        return Part("item", "", within.level + 1 if within.kind == "item" else 1)
    return within


def _pictured_text(image: Any) -> str:
    """The text that a picture stands for, if it is a formula, an emoji or a drop cap."""
    text: str = image.get("alt", "").strip()
    is_text = len(text) == 1 or _PICTURED_TEXT.search(image.get("class", ""))
    return text if is_text and "fallback" not in image.get("class", "") else ""


def _is_note_mark(element: Any, text: str) -> bool:
    """Whether raised text points to a note, as [2] does, and is not an exponent."""
    return bool(_NOTE_MARK.fullmatch(text)) or any(map(_is_inner_link, element.iter("a")))


def _is_note_link(link: Any) -> bool:
    if not _is_inner_link(link):
        return False
    if len(link) == 1 and not link.text and role_of(link[0]) == "raised":
        return True
    is_short = len("".join(link.itertext()).strip()) <= _LONGEST_MARK
    return is_short and bool(_NOTE_TARGET.search(link.get("href")))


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
        labels = [cell.tag == "th" for cell, parts in zip(cells, contents, strict=True) if parts]
        spans = ((span(cell.get("colspan")), span(cell.get("rowspan"))) for cell in cells)
        sized = [Cell(parts, *size) for parts, size in zip(contents, spans, strict=True)]
        rows.append(Row(sized, bool(labels) and all(labels)))
    loose.end(within)
    yield from loose.parts
