"""A page's tree, as a browser would have it once the page has loaded."""

import re
from typing import Any

import lxml.html
from lxml import etree

from gozideh.core import limits
from gozideh.core.errors import InputError
from gozideh.readers.file import Warn
from gozideh.readers.markup.notation import UNREAD
from gozideh.readers.markup.roles import role_in_style
from gozideh.readers.markup.tags import check_blocks, too_deep

# Pages hold these, pasted from word processors, but lxml refuses to move them.
_CONTROL = re.compile(
    r"""[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]
    | &\#0*+(?:[1-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d);?
    | &\#x0*+(?:[1-8bcef]|1[\da-f]|fff[ef])(?![\da-f]);?""",
    re.IGNORECASE | re.VERBOSE,
)
_RULE = re.compile(r"(?<![^{}])([^{}]++)\{([^{}]{1,2000}+)\}")
_CLASS_SELECTOR = re.compile(r"(?:span)?\.([\w-]+)")
# What a style sheet hides, a script or another size of screen may show.
_HIDING = re.compile(r"display\s*:\s*none|visibility")
# As LibreOffice and Word save them.
_PICTURED_EQUATIONS = """//node()[self::img[starts-with(@name, 'Object') and @align = 'absmiddle']
    or self::comment()[starts-with(., '[if gte msEquation')]]"""
# React sends a slow part of a page last, hidden, with a script that moves it to its place.
_STREAMED = re.compile(r"(.*)S:([0-9a-f]+)")
_MOVE = re.compile(r"""\$R[CRS]\(\s*["']([^"']+)["']\s*,\s*["']([^"']+)["']""")


def parse_page(html: str, warn: Warn) -> Any:
    check_blocks(html)
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    # The parser drops what follows these tags, which browsers show.
    html = re.sub(r"(?i)</(?:body|html)\s*>", "", _CONTROL.sub(" ", html))
    try:
        tree: Any = lxml.html.document_fromstring(html.encode(errors="replace"), parser=parser)
    except etree.ParserError:
        raise InputError("it is empty") from None
    _check_depth(tree)
    if "S:" in html:
        _place_streamed(tree, dict(_MOVE.findall(html)))
    _apply_style_sheets(tree)
    for script in tree.xpath("//script[starts-with(@type, 'math/tex')]"):
        script.tag = "span"
    if pictures := tree.xpath(_PICTURED_EQUATIONS):
        warn(f"left out equations that are stored as pictures ({len(pictures)}): give the DOCX")
        for picture in pictures:
            picture.tail = UNREAD + (picture.tail or "")
    etree.strip_tags(tree, etree.Comment, etree.ProcessingInstruction)
    return tree


def _check_depth(tree: Any) -> None:
    if tree.xpath("/*" * (limits.NESTING + 1)):
        raise too_deep()


def _apply_style_sheets(tree: Any) -> None:
    """Word processors raise, lower and strike text by class, as in .c3{vertical-align:super}."""
    styles = {
        found[1]: rule[2]
        for sheet in tree.iter("style")
        for rule in _RULE.finditer(sheet.text or "")
        if role_in_style(rule[2]) and not _HIDING.search(rule[2])
        for selector in rule[1].rpartition("*/")[2].split(",")
        if (found := _CLASS_SELECTOR.fullmatch(selector.strip()))
    }
    for element in tree.iter("span") if styles else ():
        for name in element.get("class", "").split():
            if name in styles:
                element.set("style", f"{element.get('style', '')};{styles[name]}")
                break


def _place_streamed(tree: Any, moves: dict[str, str]) -> None:
    """`moves` pairs the ids of parts and their places, in either order."""
    moves |= {second: first for first, second in moves.items()}
    places = {element.get("id"): element for element in tree.iter("template")}
    for part in tree.xpath("//*[@hidden and @id]"):
        name = _STREAMED.fullmatch(part.get("id"))
        if not name:
            continue
        del part.attrib["hidden"]
        place = places.pop(moves.get(name[0], f"{name[1]}B:{name[2]}"), None)
        if place is None or place.getparent() is None or part in place.iterancestors():
            continue
        if "B:" in place.get("id"):
            _drop_placeholder(place)
        part.tail = place.tail
        place.getparent().replace(place, part)
        # It may be a few words of a sentence, so it must not stay a block.
        part.tag = "span"
    _check_depth(tree)


def _drop_placeholder(place: Any) -> None:
    """What shows while a part loads, such as "Loading…", runs up to the comment <!--/$-->."""
    place.tail, depth = None, 0
    while (following := place.getnext()) is not None:
        if following.tag is etree.Comment:
            mark = following.text or ""
            depth += mark.startswith("$") - (mark == "/$")
        if depth < 0 or _STREAMED.fullmatch(following.get("id") or ""):
            return
        place.getparent().remove(following)
