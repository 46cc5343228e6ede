"""Telegram Desktop's exports, in JSON or HTML: one document a post."""

import datetime
import html
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from gozideh.core.document import Document
from gozideh.dates import parse_datetime, unix_time
from gozideh.readers.file import File
from gozideh.readers.layout import lay_out
from gozideh.readers.markup.elements import parts_of
from gozideh.readers.markup.tags import parse
from gozideh.readers.records.values import label_of, whole

_TAGS = {"strikethrough": "s", "pre": "pre", "blockquote": "blockquote"}
"""The kinds of formatting that bear on the text, and the tags that the HTML export gives them."""
_VIA_BOT = re.compile(r" via @\w+$")


def read(file: File) -> list[Document]:
    """One page of an HTML export."""
    page = parse(file.text)
    header = next(_divs(page, "page_header"), None)
    chat = None if header is None else _name(next(_divs(header, "text"), None))
    posts = []
    sender = None
    for message in _divs(page, "message"):
        if "default" not in _classes(message) or (body := _child(message, "body")) is None:
            continue
        # A run of posts names its sender once. A forwarded post has a body of its own inside.
        sender = _VIA_BOT.sub("", _name(_child(body, "from_name")) or "") or sender
        stamp, inner = _child(body, "date"), _child(body, "forwarded", "body")
        written = None if stamp is None else stamp.get("title")
        date = parse_datetime(written, "day first")
        number = message.get("id", "").removeprefix("message")
        text = _child(body if inner is None else inner, "text")
        posts.append(_post(text, chat, number, date.isoformat() if date else written, sender))
    return posts


def chats_in(export: Any) -> list[dict[str, Any]]:
    """The chats in the JSON export of one, or of a whole account. Empty for any other JSON."""
    if not isinstance(export, dict):
        return []
    groups = (export.get(name) for name in ("chats", "left_chats"))
    lists = (group.get("list") for group in groups if isinstance(group, dict))
    chats = [export, *(chat for each in lists if isinstance(each, list) for chat in each)]
    return [chat for chat in chats if _is_chat(chat)]


def posts_in(chat: dict[str, Any]) -> Iterator[Document]:
    name = label_of(chat.get("name"))
    for message in chat["messages"]:
        if isinstance(message, dict) and message.get("type") != "service":
            number, sender = label_of(message.get("id")), label_of(message.get("from"))
            yield _post(_marked_up(message.get("text")), name, number, _date(message), sender)


def _is_chat(chat: object) -> bool:
    messages = chat.get("messages") if isinstance(chat, dict) else None
    return isinstance(messages, list) and any(
        isinstance(message, dict)
        and message.get("type") in ("message", "service")
        and {"id", "date", "text"} <= message.keys()
        for message in messages[:20]
    )


def _marked_up(text: object) -> Element:
    """A JSON post's text as the HTML export has it, so that both are read alike."""
    pieces = []
    for piece in text if isinstance(text, list) else [text]:
        kind, words = (piece.get("type"), piece.get("text")) if type(piece) is dict else ("", piece)
        if isinstance(words, str):
            markup = html.escape(whole(words).replace("\0", ""), quote=False).replace("\n", "<br>")
            tag = _TAGS.get(str(kind))
            pieces.append(f"<{tag}>{markup}</{tag}>" if tag else markup)
    return parse("".join(pieces))


def _date(message: dict[str, Any]) -> str | None:
    """The date is by the exporter's clock, whose offset the Unix time beside it shows."""
    written = label_of(message.get("date"))
    moment = unix_time(str(message.get("date_unixtime")))
    try:
        local = datetime.datetime.fromisoformat(written or "").replace(tzinfo=datetime.UTC)
        zone = datetime.timezone(local - moment) if moment else None
    except ValueError:
        return written
    return local.replace(tzinfo=zone).isoformat() if zone else written


def _post(
    body: Element | None, chat: str | None, number: str | None, date: str | None, sender: str | None
) -> Document:
    text, blocks = lay_out([] if body is None else parts_of(body))
    # A post's headline and items are plain lines, which are told apart as in any plain text.
    is_plain = all(block.kind == "paragraph" for block in blocks)
    return Document(
        text,
        id=f"{chat or sender}/{number}" if number and (chat or sender) else None,
        date=date,
        source=sender or chat,
        blocks=() if is_plain else blocks,
    )


def _classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def _divs(root: Element, name: str) -> Iterator[Element]:
    return (div for div in root.iter("div") if name in _classes(div))


def _child(parent: Element, *names: str) -> Element | None:
    return next((child for child in parent if set(names) <= set(_classes(child))), None)


def _name(element: Element | None) -> str | None:
    return None if element is None else label_of("".join(element.itertext()))
