"""Which elements of a page are its article.

Trafilatura finds the article's words, but loses much of their markup. So its words only show
which containers hold the article, and those are read whole from the page itself.
"""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from lxml import etree

from gozideh.readers.file import is_prose
from gozideh.readers.markup.elements import parts_with
from gozideh.readers.markup.roles import is_links, role_of
from gozideh.readers.markup.tables import LONGEST_CELL
from gozideh.readers.markup.tags import BLOCKS

# Importing trafilatura warns that SOCKS proxies are not set up, and it fetches nothing here.
warnings.filterwarnings("ignore", module="urllib3.contrib.socks")

import trafilatura  # noqa: E402
from trafilatura.settings import Extractor  # noqa: E402

_CONTAINERS = frozenset("body div section article main header footer nav aside form".split())
_AROUND = ("nav", "footer", "aside")
_LEAD_CLASS = re.compile(r"\b(lead|lede|summary|introtext|standfirst)\b")
_SITE_NAMES = re.compile(
    "advert|banner|comment|content|cookie|copyright|footer|menu|nav|newsletter|promo|share|side"
)
_NOT_LETTERS = re.compile(r"\W+")
_PROBE = 20
"""A piece of text is looked for by this many of its last letters."""
_EACH_END, _LONGEST_SKIPPED = 150, 1500
_DROPPED = "dropped"


def keep_article(tree: Any) -> None:
    """Drops what lies around the article, and marks as furniture what intrudes on it."""
    is_site = any(map(_is_of_a_site, tree.iter()))
    for element in tree.xpath("/html/body//*"):
        if element.tag != "a" and role_of(element) == "unseen":
            element.tag = _DROPPED
    description = tree.xpath("string(//meta[@name='description']/@content)")
    etree.strip_elements(tree, _DROPPED, "head", with_tail=False)
    if is_site:
        _Found(tree, _lead(tree, description)).prune(tree, is_held=False)
        etree.strip_elements(tree, _DROPPED, with_tail=False)


class _Found:
    """Where the extracted words lie in the page."""

    def __init__(self, tree: Any, lead: Any) -> None:
        self.order = {element: number for number, element in enumerate(tree.iter())}
        self.lead = lead
        self.skipped = {child for element in self.order for child in _middle(element)}
        extracted = [_letters(text) for text in _extract(tree)]
        self.short = {text for text in extracted if len(text) < _PROBE}
        pieces = [piece for piece in self._pieces(tree, tree) if len(piece[2]) >= _PROBE]
        whole = "".join(extracted)
        windows = (whole[start : start + _PROBE] for start in range(len(whole)))
        probes = {text[-_PROBE:] for _, _, text in pieces}.intersection(windows)
        votes: Counter[Any] = Counter()
        for container, _, text in pieces:
            votes[container] += len(text) if text[-_PROBE:] in probes else -len(text)
        self.holders = {container for container, vote in votes.items() if vote > 0}
        """The containers most of whose own text was extracted."""
        if not self.holders:  # The page is a few words, or all tables and code.
            self.holders = {container for container, _, text in self._pieces(tree, tree) if text}
        places = [
            at for held, at, text in pieces if held in self.holders and text[-_PROBE:] in probes
        ]
        self.start, self.end = min(places, default=0), max(places, default=0)
        self.spine: set[Any] = set()
        """They, and the elements around them."""
        for element in (*self.holders, self.lead):
            while element is not None and element not in self.spine:
                self.spine.add(element)
                element = element.getparent()

    def _pieces(self, element: Any, container: Any) -> Iterator[tuple[Any, int, str]]:
        """Each piece of text's container, place and letters."""
        container = element if _is_container(element) else container
        yield container, self.order[element], _letters(element.text)
        for child in element:
            if child in self.skipped:
                continue
            if child.tag not in _AROUND and (child.tag != "a" or len(child)):
                yield from self._pieces(child, container)
            if child.tail:
                yield container, self.order[child], _letters(child.tail)

    def prune(self, element: Any, *, is_held: bool) -> None:
        """`is_held` says whether the nearest container around `element` holds the article."""
        is_held = element in self.holders if _is_container(element) else is_held
        is_held = is_held or element is self.lead
        if not is_held:
            element.text = None
        sections = Counter(_section_class(child) for child in element if child in self.spine)
        for child in element:
            place = self.order[child]
            # The extractor takes a section called "related-work" for links to related pages.
            name = _section_class(child)
            is_section = name is not None and sections[name] + is_held + ("id" in child.attrib) > 1
            if not is_held:
                child.tail = None
            if child in self.spine:
                self.prune(child, is_held=is_held)
            elif is_section or self._belongs(child, is_held=is_held):
                pass
            elif self.start < place <= self.end:
                child.tag, child.attrib["role"] = "div", "complementary"
            else:
                child.tag = _DROPPED

    def _belongs(self, element: Any, *, is_held: bool) -> bool:
        """Whether an element with none of the extracted text is still the article's."""
        place = self.order[element]
        is_near = is_held or self.start < place <= self.end
        if (is_held and element.tag not in BLOCKS) or (is_near and element in self.skipped):
            return True
        parts = parts_with(element)
        if all(part.kind == "furniture" for part in parts):
            return not parts or (is_held and _is_own_furniture(element))
        if is_held and not _is_container(element):
            return not _heads_a_menu(element)
        kinds = {part.kind for part in parts if _letters(part.text) not in self.short}
        if place > self.start and kinds & {"note", "reference"}:
            kinds -= {"note", "reference", "heading"}
        if is_near and "furniture" not in kinds:
            kinds -= {"heading", "row", "code", "caption"}
        return not kinds


def _extract(tree: Any) -> list[str]:
    """The pieces of text that Trafilatura takes for the article."""
    page = deepcopy(tree)
    for element in list(page.iter()):
        for child in _middle(element):
            child.tag, child.tail = _DROPPED, None
        if element.tag == "ul" and _is_menu(element):
            element.tag = _DROPPED
    etree.strip_elements(page, _DROPPED, "figcaption", *_AROUND, with_tail=False)
    options = Extractor(output_format="python", comments=False)
    # Below this size the extractor falls back on all the page's text, so a short page lowers it.
    size = len(" ".join(page.text_content().split()))
    options.min_extracted_size = min(options.min_extracted_size, 1 + size // 5)
    article: Any = trafilatura.bare_extraction(page, options=options)
    return list(article.body.itertext()) if article else []


def _middle(element: Any) -> list[Any]:
    """The children that the extractor is spared, since its time grows faster than their number."""
    middle = list(element)[_EACH_END:-_EACH_END] if len(element) > 2 * _EACH_END else []
    return [child for child in middle if len(child.text_content()) < _LONGEST_SKIPPED]


def _is_of_a_site(element: Any) -> bool:
    """A page with no such element, as a word processor saves it, is all article."""
    if element.tag in ("div", "section", "p", "td", "ul"):
        names = f"{element.get('class')} {element.get('id')}"
        is_menu = element.tag != "p" and is_links(element) and not _is_own_furniture(element)
        return is_menu or bool(_SITE_NAMES.search(names))
    if element.tag in _AROUND:
        return role_of(element) == "furniture" and not _is_own_furniture(element)
    return element.tag in ("article", "main", "script", "form", "iframe")


def _is_container(element: Any) -> bool:
    """A table's cell is one where it is a column of the page."""
    if element.tag != "td":
        return element.tag in _CONTAINERS
    has_blocks = next(element.iter("p", "br", "div", "table"), None) is not None
    return has_blocks and len(element.text_content()) > LONGEST_CELL


def _section_class(element: Any) -> str | None:
    """The class of a section that opens with a heading, unless it is of readers' comments."""
    name: str = element.get("class", "")
    if (element.tag != "section" and "section" not in name) or "comment" in element.get("id", ""):
        return None
    opening = [child.tag for child in element[:3]]
    return name if "p" in opening and {"h2", "h3", "h4"}.intersection(opening) else None


def _is_menu(element: Any) -> bool:
    items = element.findall("li")
    return len(items) > 1 and all(role_of(item) == "furniture" for item in items)


def _heads_a_menu(element: Any) -> bool:
    following = element.getnext()
    return element.tag in ("h2", "h3", "h4") and following is not None and _is_menu(following)


def _is_own_furniture(element: Any) -> bool:
    """A byline or a table of contents, as opposed to links to other pages."""
    links = [link.get("href", "") for link in element.iter("a")]
    if not links or "byline" in element.get("class", ""):
        return element.tag not in _AROUND
    return all(link.startswith("#") and link != "#" for link in links)


def _lead(tree: Any, description: str) -> Any:
    """Agencies set an article's opening under its headline, apart from the body."""
    opening = _letters(description)[: 3 * _PROBE]
    for number, element in enumerate(tree.xpath("(//h1)[last()]/following::*[position() <= 150]")):
        is_named = number < 30 and _LEAD_CLASS.search(element.get("class", ""))
        is_described = len(opening) > _PROBE and _letters(element.text).startswith(opening)
        if element.tag in ("p", "div", "h2") and (is_named or is_described):
            if not is_prose(element.text_content()) or element.xpath(".//p[2] | .//br"):
                break
            element.tag = "p" if element.tag == "h2" else element.tag
            return element
    return None


def _letters(text: str | None) -> str:
    return _NOT_LETTERS.sub("", text) if text else ""
