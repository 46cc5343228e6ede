"""A page's headline, date, source and keywords."""

import re
from typing import Any

from gozideh.dates import parse_date
from gozideh.readers.markup.elements import parts_of

_DATE_NAMES = """article:published_time datepublished pubdate publishdate publish_date date dc.date
    dc.date.issued dcterms.date dcterms.issued dcterms.created citation_publication_date"""
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_SITE_SEPARATOR = re.compile(r"\s[-|–—·»:]+\s")
_TIME_IN_A_SENTENCE = "ancestor::p[string-length(normalize-space()) > 60] and not(@itemprop)"


def metadata_of(tree: Any) -> dict[str, str | None]:
    meta: dict[str, str] = {}
    for tag in tree.xpath("//meta[@content]"):
        for attribute in ("property", "name", "itemprop"):
            meta.setdefault(tag.get(attribute, "").lower(), tag.get("content"))
    linked = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    # Only dates that the page marks as such: one found in its text could be any event's.
    dates = [meta[name] for name in _DATE_NAMES.split() if meta.get(name)]
    dates += _LINKED_DATE.findall(linked.replace("\\/", "/"))[:1]
    alone = f"time[not({_TIME_IN_A_SENTENCE})]"
    times = tree.xpath("//*[@itemprop='datePublished' and not(self::meta)]")
    times = times or tree.xpath(f"//{alone}[ancestor::article]") or _only(tree.xpath(f"//{alone}"))
    for time in times[:1]:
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
        texts = (_tidy(" ".join(part.text for part in parts_of(h))) for h in tree.xpath(path))
        return [text for text in texts if text and text != site]

    repeated = [text for text in headings("//*[self::h1 or self::h2]") if text in stated]
    if repeated and 3 * len(longest := max(repeated, key=len)) > len(stated):
        return longest
    if inside := headings("//h1[ancestor::article or ancestor::main]") or _only(
        headings("//h1[not(a)]")
    ):
        return inside[0]
    parts = _SITE_SEPARATOR.split(stated)
    if len(parts) > 1 and site in (parts[0], parts[-1]):
        return " - ".join(part for part in parts if part != site)
    return stated or None


def _only(items: list[Any]) -> list[Any]:
    return items if len(items) == 1 else []


def _tidy(text: str) -> str:
    return " ".join(text.split())
