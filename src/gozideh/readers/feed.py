"""RSS and Atom: one document an entry."""

import io
from typing import Any

import feedparser

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.readers.file import File, join_blocks, parsing
from gozideh.readers.paragraphs import paragraphs_in
from gozideh.readers.records import document_from
from gozideh.readers.xml import check_xml


def read(file: File) -> list[Document]:
    text = file.text.lstrip()
    check_xml([text])
    with parsing("RSS or Atom"):
        # A stream, because feedparser would open a string or bytes as a path or a URL.
        parsed = feedparser.parse(
            io.BytesIO(text.encode(errors="replace")),
            response_headers={"content-type": "application/xml; charset=utf-8"},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    if not parsed.entries:
        raise InputError("the feed is damaged" if parsed.bozo else "the feed has no entries")
    if parsed.bozo and not any(end in text[-2000:] for end in ("</rss>", "feed>", "RDF>")):
        file.warn("the feed is cut short, so its last entries may be missing")
    agency = _text(parsed.feed.get("title_detail"))
    return [_document(entry, agency) for entry in parsed.entries]


def _document(entry: Any, agency: str) -> Document:
    fields = dict(entry)  # feedparser's own mapping warns when it stands one date in for another.
    contents = [_text(content) for content in fields.get("content", ())]
    summary = _text(fields.get("summary_detail"))
    return document_from(
        {
            "text": max([*contents, summary], key=len),
            "id": fields.get("id") or fields.get("link"),
            "title": _text(fields.get("title_detail")),
            "date": fields.get("published") or fields.get("updated"),
            "source": fields.get("source", {}).get("title") or agency,
            "keywords": [tag.get("term") for tag in fields.get("tags", ())],
        }
    )


def _text(detail: Any) -> str:
    if not detail:
        return ""
    value: str = detail.get("value", "")
    if "html" not in detail.get("type", ""):
        return value.strip()
    # RSS cannot say that a description is plain text, whose blank lines end paragraphs.
    return join_blocks(paragraphs_in(value if "<" in value else value.replace("\n\n", "<p>")))
