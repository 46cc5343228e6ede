"""Which elements of a page are its article.

Trafilatura finds the article's words, but loses much of their markup. So its words only show
which containers hold the article, and those are read whole from the page itself.
"""

import re
from collections import Counter
from typing import Any

from lxml import etree

from gozideh.readers.file import is_prose
from gozideh.readers.html.extraction import (
    AROUND,
    DROPPED,
    Extraction,
    is_container,
    is_menu,
    letters_of,
)
from gozideh.readers.layout import Part
from gozideh.readers.markup.elements import parts_with
from gozideh.readers.markup.roles import is_links, role_of
from gozideh.readers.markup.tags import BLOCKS
from gozideh.text.punctuation import is_finished

_LEAD_CLASS = re.compile(r"\b(lead|lede|summary|introtext|standfirst)\b")
_SITE_NAMES = re.compile(
    "advert|banner|comment|cookie|copyright|footer|menu|nav|newsletter|promo|share|sidebar"
)
_SHORTEST_DESCRIPTION, _OPENING = 20, 60
"""In letters."""


def keep_article(tree: Any) -> None:
    """Drops what lies around the article, and marks as furniture what intrudes on it."""
    is_site = any(map(_is_of_a_site, tree.iter()))
    for element in tree.xpath("/html/body//*"):
        if element.tag != "a" and role_of(element) == "unseen":
            element.tag = DROPPED
    description = tree.xpath("string(//meta[@name='description']/@content)")
    etree.strip_elements(tree, DROPPED, "head", with_tail=False)
    if is_site:
        _Pruner(tree, _lead(tree, description)).prune(tree, is_held=False)
        etree.strip_elements(tree, DROPPED, with_tail=False)


class _Pruner:
    def __init__(self, tree: Any, lead: Any) -> None:
        self.found = found = Extraction(tree)
        self.lead = lead
        self.spine: set[Any] = set()
        """The containers of the article, and the elements around them."""
        for element in (*found.holders, lead):
            while element is not None and element not in self.spine:
                self.spine.add(element)
                element = element.getparent()
        # What wraps the whole article is no caption or byline, whatever its class.
        for wrapper in {*found.first.iterancestors()} & {*found.last.iterancestors()}:
            wrapper.attrib.clear()

    def prune(self, element: Any, *, is_held: bool) -> None:
        """`is_held` says whether the nearest container around `element` holds the article."""
        is_held = element in self.found.holders if is_container(element) else is_held
        is_held = is_held or element is self.lead
        if not is_held:
            element.text = None
        sections = Counter(_section_class(child) for child in element if child in self.spine)
        for child in element:
            # The extractor takes a section called "related-work" for links to related pages.
            name = _section_class(child)
            is_section = name is not None and sections[name] + is_held + ("id" in child.attrib) > 1
            if not is_held:
                child.tail = None
            if child in self.spine:
                self.prune(child, is_held=is_held)
            elif is_section or self._belongs(child, is_held=is_held):
                pass
            elif self.found.is_amid(child):
                child.tag, child.attrib["role"] = "div", "complementary"
            else:
                child.tag = DROPPED

    def _belongs(self, element: Any, *, is_held: bool) -> bool:
        """Whether an element off the spine is still the article's."""
        found = self.found
        is_near = is_held or found.is_amid(element)
        if (is_held and element.tag not in BLOCKS) or (is_near and element in found.skipped):
            return True
        parts = parts_with(element)
        if all(part.kind == "furniture" for part in parts):
            return not parts or (is_held and _is_own_furniture(element))
        if is_held and not is_container(element) and not _has_site_name(element):
            return not _heads_a_menu(element)
        if found.order[element] < found.order[found.last] and _is_missed_prose(element, parts):
            return True
        kinds = {part.kind for part in parts if not found.has(part.text)}
        if found.order[element] > found.order[found.first] and kinds & {"note", "reference"}:
            kinds -= {"note", "reference", "heading"}
        if is_near and "furniture" not in kinds:
            kinds -= {"heading", "row", "code", "caption"}
        return not kinds


def _is_of_a_site(element: Any) -> bool:
    """A page with no such element, as a word processor saves it, is all article."""
    if element.tag in ("div", "section", "p", "td", "ul"):
        leads_away = element.tag != "p" and is_links(element) and not _is_own_furniture(element)
        return leads_away or _has_site_name(element)
    if element.tag in AROUND:
        return role_of(element) == "furniture" and not _is_own_furniture(element)
    return element.tag in ("article", "main", "script", "form", "iframe")


def _has_site_name(element: Any) -> bool:
    return bool(_SITE_NAMES.search(f"{element.get('class')} {element.get('id')}"))


def _is_missed_prose(element: Any, parts: list[Part]) -> bool:
    """Whole sentences straight under <article>, with no link or form such as an advert has."""
    is_plain = not _has_site_name(element) and next(element.iter("a", "input"), None) is None
    is_text = all(p.kind == "paragraph" and is_prose(p.text) and is_finished(p.text) for p in parts)
    return is_plain and is_text and element.getparent().tag == "article"


def _section_class(element: Any) -> str | None:
    """The class of a section that opens with a heading, unless it is of readers' comments."""
    name: str = element.get("class", "")
    if (element.tag != "section" and "section" not in name) or "comment" in element.get("id", ""):
        return None
    opening = [child.tag for child in element[:3]]
    return name if "p" in opening and {"h2", "h3", "h4"}.intersection(opening) else None


def _heads_a_menu(element: Any) -> bool:
    following = element.getnext()
    return element.tag in ("h2", "h3", "h4") and following is not None and is_menu(following)


def _is_own_furniture(element: Any) -> bool:
    """A byline or a table of contents, as opposed to links to other pages."""
    links = [link.get("href", "") for link in element.iter("a")]
    if not links or "byline" in element.get("class", ""):
        return element.tag not in AROUND
    return all(link.startswith("#") and link != "#" for link in links)


def _lead(tree: Any, description: str) -> Any:
    """Agencies set an article's opening under its headline, apart from the body."""
    opening = letters_of(description)[:_OPENING]
    for number, element in enumerate(tree.xpath("(//h1)[last()]/following::*[position() <= 150]")):
        is_named = number < 30 and _LEAD_CLASS.search(element.get("class", ""))
        is_described = len(opening) > _SHORTEST_DESCRIPTION and letters_of(element.text).startswith(
            opening
        )
        if element.tag in ("p", "div", "h2") and (is_named or is_described):
            if not is_prose(element.text_content()) or element.xpath(".//p[2] | .//br"):
                break
            element.tag = "p" if element.tag == "h2" else element.tag
            return element
    return None
