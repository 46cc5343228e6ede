"""HTML and entities inside a text that does not say it has them: a cell, a field or a paste."""

import dataclasses
import re

from gozideh.core.document import Document
from gozideh.readers.file import File
from gozideh.readers.fragment import parts_in
from gozideh.readers.layout import Part
from gozideh.readers.markup.structure import structured
from gozideh.readers.markup.tags import BLOCKS, unescaped

_FORMATTING = "|".join(
    [
        *sorted(BLOCKS),
        *"a b big code del em font html i ins mark small span strong sub sup u".split(),
    ]
)
# A paper that marks sentences with <s> or speaks of <title> must not lose what follows.
_HIDING = "del head iframe noscript s script strike style title video".split()
_TAGS = "|".join([_FORMATTING, *_HIDING, *"br col img input link meta o:p source wbr".split()])
_OPENED = re.compile(rf"<({_FORMATTING})(?:\s[^<>]*+>|>(?! [a-z]))", re.IGNORECASE)
_CLOSED = re.compile(r"</([a-z][\w:-]*+)\s*+>", re.IGNORECASE)
# Prose that names a tag has spaces around it, and gives it no attribute.
_SURE_TAG = re.compile(
    rf"""\A\s*+<(?:p|div|li|br)\s*+/?> | [.!?؟:]\s?</?(?:p|br)\s*+/?> | \w<br\s*+/?> | <br\s?/>
    | <(?:{_TAGS})\s++[\w-]++=[^<>]*+>""",
    re.IGNORECASE | re.VERBOSE,
)
_CODE = re.compile(r"(```.*?```|`[^`\n]*+`)", re.DOTALL)
_TAG = re.compile(r"<([a-z][\w:-]*+)(\s*+/?>|\s++[\w:-]++\s*+=)?", re.IGNORECASE)
_BLOCK = re.compile(rf"(</?(?:{'|'.join(sorted(BLOCKS - {'hr'}))})(?:\s[^<>]*+)?>)", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<[^<>]*+>|(\n)")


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
    known = {*_TAGS.split("|")}.difference(_HIDING)

    def escaped(tag: re.Match[str]) -> str:
        """So that "x<y" and "List<String>" stay text."""
        name = tag[1].lower()
        return tag[0] if name in closed or (name in known and tag[2]) else "&lt;" + tag[0][1:]

    markup = _TAG.sub(escaped, markup)
    return [
        part._replace(text=unescaped(part.text)) if part.kind != "code" else part
        for part in parts_in(_with_line_breaks(markup))
    ]


def _with_line_breaks(markup: str) -> str:
    """Outside every block, lines are as they were typed: so WordPress and Markdown mix the two."""
    pieces = _BLOCK.split(markup)
    depth = 0
    for number, piece in enumerate(pieces):
        if number % 2:
            depth = max(depth + (-1 if piece[1] == "/" else 1), 0)
        elif not depth and "\n" in piece and "<br" not in piece.lower():
            pieces[number] = _LINE_BREAK.sub(lambda found: "<br>" if found[1] else found[0], piece)
        elif not depth:
            pieces[number] = re.sub(r"\n[^\S\n]*+\n", "<br><br>", piece)
    return "".join(pieces)
