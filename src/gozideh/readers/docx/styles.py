"""What a paragraph or a run is, by its own properties and those of its style."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from gozideh.core.document import BlockKind
from gozideh.readers.docx.package import W, local_name, value
from gozideh.readers.layout import Part

Properties = dict[str, str]
"""By the names that the format gives them, such as vertAlign and outlineLvl."""

_NAMES: dict[BlockKind, str] = {
    "furniture": r"toc\b.*|(?:contents|index) (?:\d+|heading)|table of (?:figures|authorities)"
    r"|header|footer|author|byline|date",
    "caption": r".*caption",
    "reference": r".*bibliography(?: \d)?|references?(?: item| list)?",
    "note": r"(?:foot|end)note(?: text)?",
    "code": r"(?:source )?code(?: block)?|(?:html )?preformatted(?: text)?|macro(?: text)?",
    "item": r"list(?: bullet| number)?(?: (?P<level>\d))?",
    "heading": r"heading (?P<level>\d)",
}
_KINDS = {kind: re.compile(pattern) for kind, pattern in _NAMES.items()}
_WANTED = {
    W + name: name
    for name in "rStyle pStyle vanish strike dstrike vertAlign position outlineLvl".split()
}
_BODY_TEXT = 9
"""The outline level of what is no heading."""
_LONGEST_CHAIN = 20


class Styles:
    def __init__(self, definitions: Iterable[Element]) -> None:
        self._definitions = {style.get(f"{W}styleId"): style for style in definitions}
        self._resolved: dict[str | None, Properties] = {None: {}}

    def of_paragraph(self, paragraph: Element) -> Properties:
        own = _properties(paragraph.find(f"{W}pPr"))
        return self._style(own.get("pStyle")) | own

    def of_run(self, run: Element, paragraph: Properties) -> Properties:
        own = _properties(run.find(f"{W}rPr"))
        return paragraph | self._style(own.get("rStyle")) | own if own else paragraph

    def _style(self, identifier: str | None) -> Properties:
        """A style's properties over those of its ancestors, with the nearest name that we know."""
        if identifier not in self._resolved:
            merged: Properties = {}
            style = self._definitions.get(identifier)
            # Word's own styles need no definition.
            names = [re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=C)(?=\d)", " ", identifier or "")]
            for _ in range(_LONGEST_CHAIN):
                if style is None:
                    break
                own = _properties(style.find(f"{W}pPr")) | _properties(style.find(f"{W}rPr"))
                merged = own | merged
                names.insert(-1, value(style, f"{W}name") or "")
                style = self._definitions.get(value(style, f"{W}basedOn") or "")
            known = (name for name in map(str.lower, names) if name == "title" or _named(name))
            self._resolved[identifier] = merged | ({"name": n} if (n := next(known, "")) else {})
        return self._resolved[identifier]


def kind_of(paragraph: Properties) -> Part:
    """A part with the paragraph's kind and level, and no text yet."""
    name = paragraph.get("name", "")
    named = _named(name)
    if named and named.kind not in ("heading", "item"):
        return named
    outline = number(paragraph.get("outlineLvl"), _BODY_TEXT)
    if 0 <= outline < _BODY_TEXT:
        return Part("heading", "", outline + 1)
    if named and named.kind == "heading" and "outlineLvl" not in paragraph:
        return named
    if name == "title":
        return Part("heading", "", 0)
    is_listed = paragraph.get("numId", "0") != "0"
    if is_listed or (named and named.kind == "item" and "numId" not in paragraph):
        depth = max(number(paragraph.get("ilvl"), 0), 0) + 1
        return Part("item", "", max(depth, named.level if named and named.kind == "item" else 0))
    return Part("paragraph", "")


def number(written: str | None, default: int) -> int:
    return int(written) if written and re.fullmatch(r"-?[0-9]{1,6}", written) else default


def _named(name: str) -> Part | None:
    for kind, pattern in _KINDS.items() if name else ():
        if found := pattern.fullmatch(name):
            level = int(found["level"] or 1) if pattern.groupindex else 0
            return Part(kind, "", level)
    return None


def _properties(element: Element | None) -> Properties:
    found: Properties = {}
    for child in () if element is None else element:
        if name := _WANTED.get(child.tag):
            found[name] = child.get(f"{W}val", "")
        elif child.tag == f"{W}numPr":
            found |= {local_name(each): each.get(f"{W}val", "") for each in child}
        elif child.tag == f"{W}rFonts":
            if font := child.get(f"{W}ascii") or child.get(f"{W}asciiTheme"):
                found["font"] = font
        elif child.tag == f"{W}framePr":
            found["dropCap"] = child.get(f"{W}dropCap", "none")
    return found
