"""JSON Feed, and posts from WordPress's REST API, as records with the usual names."""

import re
from typing import Any

from gozideh.readers.records.values import Record, flattened

_HOST = re.compile(r"https?://(?:www\.)?([^/:?#]+)")


def is_feed(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and "jsonfeed.org" in str(value.get("version"))
        and isinstance(value.get("items"), list)
    )


def feed_items(feed: Record) -> list[Any]:
    return [_item(item, feed) if isinstance(item, dict) else item for item in feed["items"]]


def is_post(record: Any) -> bool:
    return isinstance(record, dict) and "content.rendered" in flattened(record)


def post(record: Record) -> Record:
    """A post names its site only in a link or through a plug-in, and its tags only by number."""
    fields = flattened(record)
    host = _HOST.match(str(fields.get("link")))
    groups = fields.get("_embedded.wp:term")
    terms = [term for group in _listed(groups) for term in _listed(group) if isinstance(term, dict)]
    return {
        "text": fields["content.rendered"] or fields.get("excerpt.rendered"),
        "id": fields.get("link") or fields.get("id"),
        "title": fields.get("title.rendered"),
        "date": fields.get("date") or fields.get("date_gmt"),
        "source": fields.get("yoast_head_json.og_site_name") or (host and host[1]),
        "keywords": [term.get("name") for term in terms if term.get("taxonomy") == "post_tag"],
    }


def _item(item: Record, feed: Record) -> Record:
    plain = item.get("content_text") or item.get("summary")
    return {
        "text": item.get("content_html") or plain,
        "id": item.get("id") or item.get("url"),
        "title": item.get("title"),
        "date": item.get("date_published") or item.get("date_modified"),
        "source": feed.get("title"),
        "keywords": item.get("tags"),
    }


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
