"""A web page's article, without its menus."""

import re
import warnings
from typing import Any

import lxml.html
from lxml import etree

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.dates import parse_date
from gozideh.readers.file import File, is_prose, join_blocks
from gozideh.readers.markup.tags import too_deep
from gozideh.readers.paragraphs import paragraphs_in
from gozideh.readers.records import document_from

# Importing trafilatura warns that SOCKS proxies are not set up, and it fetches nothing here.
warnings.filterwarnings("ignore", module="urllib3.contrib.socks")

import trafilatura  # noqa: E402
from trafilatura.settings import Extractor  # noqa: E402

_NOT_ARTICLE = """//nav | //footer | //aside | //script | //style | //pre[code] | //figcaption
    | //*[@hidden and not(self::html or self::body)]"""
_MENU = "//ul[li[2] and not(.//text()[normalize-space() and not(ancestor::a)])]"
_MENU_HEADING = f"{_MENU}/preceding-sibling::*[1][self::h2 or self::h3 or self::h4]"
_TIME_IN_A_SENTENCE = "//p[string-length(normalize-space()) > 60]//time[not(@itemprop)]"
# Pages hold these, pasted from word processors, but lxml refuses to move them.
_CONTROL = re.compile(
    r"""[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]
    | &\#0*+(?:[1-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d);?
    | &\#x0*+(?:[1-8bcef]|1[\da-f]|fff[ef])(?![\da-f]);?""",
    re.IGNORECASE | re.VERBOSE,
)
_LEAD_CLASS = re.compile(r"\b(lead|lede|summary|introtext|standfirst)\b")
_DATE_NAMES = """article:published_time datepublished pubdate publishdate publish_date date dc.date
    dc.date.issued dcterms.date dcterms.issued dcterms.created citation_publication_date"""
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_SITE_SEPARATOR = re.compile(r"\s[-|–—·»:]+\s")


def read(file: File) -> list[Document]:
    tree = _parse(file.text)
    for time in tree.xpath(_TIME_IN_A_SENTENCE):
        time.drop_tag()
    fields = _metadata(tree)
    for element in tree.xpath(f"{_NOT_ARTICLE} | {_MENU} | {_MENU_HEADING}"):
        element.drop_tree()
    lead = _lead(tree)
    options = Extractor(output_format="python", comments=False)
    # Below this size the extractor falls back on all the page's text, so a short page lowers it.
    size = len(" ".join(tree.text_content().split()))
    options.min_extracted_size = min(options.min_extracted_size, 1 + size // 5)
    article: Any = trafilatura.bare_extraction(tree, options=options)
    if article is None:
        raise InputError("the page has no article; if scripts draw it, save it from a browser")
    blocks = list(paragraphs_in(etree.tostring(article.body, encoding="unicode")))
    if len(blocks) > 1:
        blocks[:3] = [block for block in blocks[:3] if _tidy(block) != fields["title"]]
    if lead not in _tidy(" ".join(blocks)):
        blocks.insert(0, lead)
    return [document_from(fields | {"text": join_blocks(blocks)})]


def _parse(html: str) -> Any:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    # The parser drops what follows these tags, which browsers show.
    html = re.sub(r"(?i)</(?:body|html)\s*>", "", _CONTROL.sub(" ", html))
    try:
        tree = lxml.html.document_fromstring(html.encode(errors="replace"), parser=parser)
    except etree.ParserError:
        raise InputError("it is empty") from None
    if tree.xpath("/*" * (limits.NESTING + 1)):
        raise too_deep()
    return tree


def _lead(tree: Any) -> str:
    """Agencies set an article's opening under its headline, apart from the body."""
    for element in tree.xpath("(//h1)[last()]/following::*[position() <= 30]"):
        if element.tag in ("p", "div", "h2") and _LEAD_CLASS.search(element.get("class", "")):
            text = _tidy(element.text_content())
            return text if is_prose(text) and not element.xpath(".//p[2] | .//br") else ""
    return ""


def _metadata(tree: Any) -> dict[str, str | None]:
    meta: dict[str, str] = {}
    for tag in tree.xpath("//meta[@content]"):
        for attribute in ("property", "name", "itemprop"):
            meta.setdefault(tag.get(attribute, "").lower(), tag.get("content"))
    linked = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    # Only dates that the page marks as such: one found in its text could be any event's.
    dates = [meta[name] for name in _DATE_NAMES.split() if meta.get(name)]
    dates += _LINKED_DATE.findall(linked.replace("\\/", "/"))[:1]
    times = tree.xpath("//*[@itemprop='datePublished' and not(self::meta)] | //article//time")
    for time in (times or _only(tree.xpath("//time")))[:1]:
        dates.append(time.get("datetime") or time.text_content())
    return {
        "title": _title(tree, meta),
        "date": next(filter(parse_date, dates), dates[0] if dates else None),
        "source": meta.get("og:site_name") or meta.get("source") or meta.get("publisher"),
        "keywords": meta.get("news_keywords") or meta.get("keywords"),
    }


def _title(tree: Any, meta: dict[str, str]) -> str | None:
    """The headline. A page's <title> often adds the site's name, and an <h1> may be a logo."""
    stated = _tidy(meta.get("og:title") or tree.xpath("string(//head/title)"))
    site = meta.get("og:site_name")

    def headings(path: str) -> list[str]:
        texts = (_tidy(heading.text_content()) for heading in tree.xpath(path))
        return [text for text in texts if text and text != site]

    repeated = [text for text in headings("//h1 | //h2") if text in stated]
    if repeated and 3 * len(longest := max(repeated, key=len)) > len(stated):
        return longest
    if inside := headings("//article//h1 | //main//h1") or _only(headings("//h1[not(a)]")):
        return inside[0]
    parts = _SITE_SEPARATOR.split(stated)
    if len(parts) > 1 and site in (parts[0], parts[-1]):
        return " - ".join(part for part in parts if part != site)
    return stated or None


def _only(items: list[Any]) -> list[Any]:
    return items if len(items) == 1 else []


def _tidy(text: str) -> str:
    return " ".join(text.split())
