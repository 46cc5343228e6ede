"""The elements of DocBook, JATS, TEI and home-made XML, under HTML's names."""

import re
from xml.etree.ElementTree import Element, tostring

from gozideh.readers.markup.tags import BLOCKS

_HTML = {
    "p": "para simpara paragraph",
    "ul": "list itemizedlist orderedlist",
    "li": "item listitem list-item",
    "table": "informaltable",
    "tbody": "tgroup",
    "tr": "row",
    "td": "cell entry",
    "figure": "fig table-wrap",
    "pre": "programlisting preformat screen",
    "br": "lb break",
    "sup": "superscript",
    "sub": "subscript",
    # A sentence, in corpora.
    "span": "s",
}
_NAMES = {name: html for html, names in _HTML.items() for name in names.split()}
_ROLES = dict.fromkeys(("fn", "footnote"), "doc-footnote") | dict.fromkeys(
    ("ref-list", "bibliography", "listbibl"), "doc-bibliography"
)
_HEADINGS = ("title", "head", "heading", "subhead", "subheading")
_SECTIONS = ("sec", "section", "chapter", "div", "sect1", "sect2", "sect3")
_MATHML = re.compile(r"m(?:su[bp]|subsup|frac|root|sqrt|over|under|text|fenced)|annotation")
_INLINE = "a b i u em strong span sup sub del ins strike br img math".split()


def as_html(text: Element) -> str:
    """It changes `text`. A note within a sentence moves to the end."""
    notes: list[Element] = []
    _rename(text, 0, notes, is_within_line=False)
    text.extend(notes)
    text.tag, text.attrib, text.tail = "div", {}, None
    return tostring(text, "unicode")


def _rename(parent: Element, depth: int, notes: list[Element], *, is_within_line: bool) -> None:
    """`depth` counts the sections around `parent`. An unknown element is a block, or in a line."""
    texts = (parent.text, *(child.tail for child in parent))
    is_within_line = is_within_line or any(text and text.strip() for text in texts)
    for child in parent:
        name = child.tag.rpartition("}")[2].lower()
        if name in _ROLES:
            child.tag, child.attrib = "div", {"role": _ROLES[name]}
        elif name in _HEADINGS and not is_within_line:
            is_caption = parent.tag in ("figure", "table", "caption")
            child.tag = "caption" if is_caption else f"h{min(max(depth, 1), 6)}"
        elif name == "hi" and child.get("rend", "").startswith(("sup", "sub")):
            child.tag = child.attrib["rend"][:3]
        elif child.get("ref-type") == "fn" or (name == "tex-math" and len(parent) > 1):
            child.tag = "del"
        elif name == "code" and not is_within_line:
            child.tag = "pre"
        elif name in _NAMES:
            child.tag = _NAMES[name]
        else:
            is_known = name in BLOCKS or name in _INLINE or _MATHML.fullmatch(name)
            child.tag = name if is_known else "span" if is_within_line else "div"
        if name == "s":
            child.tail = child.tail or " "
        is_line = child.tag in ("p", "td", "th") or child.tag[1:].isdigit()
        is_inline = child.tag not in BLOCKS
        _rename(child, depth + (name in _SECTIONS), notes, is_within_line=is_line or is_inline)
        if is_within_line and child.get("role") == "doc-footnote":
            notes.append(Element("div", child.attrib))
            notes[-1].text, notes[-1][:] = child.text, child[:]
            child.tag = "del"
