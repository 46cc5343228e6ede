"""RSS and Atom: one document an entry."""

import io
import re
from html import escape
from typing import Any

import feedparser

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.readers.file import File, parsing
from gozideh.readers.fragment import parts_in
from gozideh.readers.layout import Part
from gozideh.readers.markup.article import article_from
from gozideh.readers.markup.tags import unescaped
from gozideh.readers.xml import check_xml

_MEDIA_PREFIX = re.compile(r"""xmlns:(\w++)=["']https?://search\.yahoo\.com/mrss""")
_LONGEST_CREDIT = 45
"""In characters, besides the two names."""


def read(file: File) -> list[Document]:
    text = file.text.lstrip()
    check_xml([text])
    with parsing("RSS or Atom"):
        # A stream, because feedparser would open a string or bytes as a path or a URL.
        parsed = feedparser.parse(
            io.BytesIO(_without_media_fields(text).encode(errors="replace")),
            response_headers={"content-type": "application/xml; charset=utf-8"},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    if not parsed.entries:
        raise InputError("the feed is damaged" if parsed.bozo else "the feed has no entries")
    if parsed.bozo and not any(end in text[-2000:] for end in ("</rss>", "feed>", "RDF>")):
        file.warn("the feed is cut short, so its last entries may be missing")
    agency = _line(parsed.feed.get("title_detail"))
    return [_document(entry, agency) for entry in parsed.entries]


def _without_media_fields(text: str) -> str:
    """feedparser takes a photo's title and description for the entry's, so they are renamed."""
    prefixes = "|".join({"media", *_MEDIA_PREFIX.findall(text)[:5]})
    tag = rf"<(/?)(?:{prefixes}):(title|description)\b[^<>]*?(/?)>"
    return re.sub(tag, r"<\1\2-of-media\3>", text)


def _document(entry: Any, agency: str) -> Document:
    fields = dict(entry)  # feedparser's own mapping warns when it stands one date in for another.
    title = _line(fields.get("title_detail")) or fields.get("title-of-media", "")
    versions = map(_parts, (*fields.get("content", ()), fields.get("summary_detail")))
    parts = max(versions, key=lambda parts: sum(len(part.text) for part in parts))
    # A video has no other text.
    parts = parts or parts_in(fields.get("description-of-media", ""))
    if len(parts) > 1 and _is_credit(parts[-1].text, title, agency):
        parts[-1] = Part("furniture", parts[-1].text)
    return article_from(
        parts,
        {
            "id": fields.get("id") or fields.get("link"),
            "title": title,
            "date": fields.get("published") or fields.get("updated"),
            "source": fields.get("source", {}).get("title") or agency,
            "keywords": [tag.get("term") for tag in fields.get("tags", ())],
        },
    )


def _parts(detail: Any) -> list[Part]:
    value: str = (detail or {}).get("value", "")
    # RSS cannot say that a description is plain text, but `parts_in` can tell.
    parts = parts_in(value if value and "html" in detail.get("type", "") else escape(value))
    # Many feeds escape an entity such as &zwnj; twice.
    return [p if p.kind == "code" else p._replace(text=unescaped(p.text)) for p in parts]


def _line(detail: Any) -> str:
    return " ".join(word for part in _parts(detail) for word in part.text.split())


def _is_credit(text: str, title: str, agency: str) -> bool:
    """Whether this is WordPress's closing line, "The post TITLE appeared first on SITE"."""
    has_both = bool(title and agency) and title in text and agency in text
    return has_both and len(text) <= len(title) + len(agency) + _LONGEST_CREDIT
