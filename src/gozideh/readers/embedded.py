"""HTML and entities inside a text that does not say it has them: a cell, a field or a paste."""

import dataclasses
import re

from gozideh.core.document import Document
from gozideh.readers.file import File
from gozideh.readers.fragment import parts_in
from gozideh.readers.layout import Part
from gozideh.readers.markup.structure import structured
from gozideh.readers.markup.tags import BLOCKS, unescaped

_TAGS = "|".join(
    sorted(BLOCKS)
    + """a abbr b bdi bdo big br cite code col colgroup del em font head html i iframe img input ins
    kbd label link mark meta nobr noscript picture q s script small source span strike strong style
    sub sup time title tt u video wbr""".split()
)
_OPENED = re.compile(rf"<({_TAGS})(?:\s[^<>]*+)?>", re.IGNORECASE)
_CLOSED = re.compile(r"</([a-z][\w:-]*+)\s*+>", re.IGNORECASE)
# Prose that names a tag has spaces around it, and gives it no attribute.
_SURE_TAG = re.compile(
    rf"""\A\s*+<(?:p|div|li|br)\s*+/?> | [.!?؟:]\s?</?(?:p|br)\s*+/?> | \w<br\s*+/?> | <br\s?/>
    | <(?:{_TAGS})\s++[\w-]++=[^<>]*+>""",
    re.IGNORECASE | re.VERBOSE,
)
_CODE = re.compile(r"(```.*?```|`[^`\n]*+`)", re.DOTALL)
_STRAY = re.compile(rf"<(?!/|!|(?:{_TAGS}|\w+:\w+)(?:\s*+/?>|\s++[\w:-]++\s*+=))([\w-]*+)", re.I)
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
_PARAGRAPH = re.compile(r"<(?:p|div)[\s>]", re.IGNORECASE)


def read(file: File) -> list[Document]:
    return [read_markup(Document(file.text))]


def read_markup(document: Document) -> Document:
    """The document that its text stands for. One with blocks has been read already."""
    if document.blocks:
        return document
    text, parts = _read(document.text)
    if parts is None:
        return document if text == document.text else dataclasses.replace(document, text=text)
    text, blocks = structured(parts)
    return dataclasses.replace(document, text=text, blocks=blocks)


def without_markup(label: str) -> str:
    """A title or a name, on one line."""
    text, parts = _read(label)
    return " ".join((text if parts is None else " ".join(part.text for part in parts)).split())


def has_tags(text: str) -> bool:
    """Whether a text is marked up, and does not just speak of tags or show code."""
    if "<" not in text:
        return False
    prose = _CODE.sub("", text) if "`" in text else text
    closed = {name.lower() for name in _CLOSED.findall(prose)}
    is_paired = closed and not closed.isdisjoint(map(str.lower, _OPENED.findall(prose)))
    return bool(is_paired or _SURE_TAG.search(prose))


def _read(text: str) -> tuple[str, list[Part] | None]:
    """A text less its entities, and its parts if it has tags. Exports often escape twice."""
    for _ in range(2):
        if has_tags(text):
            return text, _parts(text)
        if "&" not in text:
            break
        pieces = _CODE.split(text)
        pieces[::2] = map(unescaped, pieces[::2])
        text = "".join(pieces)
    return text, None


def _parts(markup: str) -> list[Part]:
    closed = {name.lower() for name in _CLOSED.findall(markup)}
    # "x<y" and "List<String>" are text.
    markup = _STRAY.sub(lambda tag: tag[0] if tag[1].lower() in closed else f"&lt;{tag[1]}", markup)
    if not _PARAGRAPH.search(markup) and "pre" not in closed:  # as WordPress stores a post
        markup = _BLANK_LINE.sub("\n<br><br>\n", markup) if closed & BLOCKS else markup
    return [
        part._replace(text=unescaped(part.text)) if part.kind != "code" else part
        for part in parts_in(markup)
    ]
