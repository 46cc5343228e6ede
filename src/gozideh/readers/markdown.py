"""Markdown's prose, without its marks, code, tables and images."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gozideh.core.document import Document
from gozideh.readers.file import File, is_prose, join_blocks
from gozideh.readers.markup.tags import too_deep
from gozideh.readers.paragraphs import paragraphs_in
from gozideh.readers.records import document_from

_FRONT_MATTER = re.compile(r"\s*+(---|\+\+\+) *\n(?=[\w-]+ *[:=])(.*?)\n(?:\1|\.\.\.) *\n", re.S)
_FIELD = re.compile(r"^([\w-]+) *[:=](.*(?:\n[ -].*)*)", re.M)
_NOTE = re.compile(r"^\[\^[\w-]+\]:.*", re.M)
_MARK = re.compile(r"\[\^[\w-]+\]|^\[(?:[ xX]|![A-Z]+)\] ")  # footnotes, tasks and alerts
# The parser silently drops what lies deeper than this.
_DEEPEST = 40


def read(file: File) -> list[Document]:
    text = re.sub("\r\n?", "\n", file.text)
    fields: dict[str, object] = {}
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        fields = {name.lower(): _value(value) for name, value in _FIELD.findall(front[2])}
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    blocks = list(_blocks(parser.parse(_NOTE.sub("", text))))
    if len(blocks) > 1 and (blocks[0][0] == "h1" or blocks[0][1] == fields.get("title")):
        heading = blocks.pop(0)[1]
        fields["title"] = fields.get("title") or heading
    return [document_from(fields | {"text": join_blocks(block for _, block in blocks)})]


def _value(written: str) -> str | list[str]:
    """A front matter's value: a string, perhaps quoted or folded, or a list."""
    written = written.strip()
    if written.startswith("[") and written.endswith("]"):
        return [_unquoted(item) for item in written[1:-1].split(",")]
    if written.startswith("- "):
        return [_unquoted(item.lstrip(" -")) for item in written.split("\n")]
    return _unquoted(re.sub(r"^[>|][+-]?\n", "", written))


def _unquoted(value: str) -> str:
    value = " ".join(value.split())
    if value[:1] in ("'", '"') and value.endswith(value[0]):
        return value[1:-1].replace('\\"', '"').replace("''", "'")
    return value


def _blocks(tokens: list[Token]) -> Iterator[tuple[str, str]]:
    """Each block's tag and text."""
    for before, token in pairwise([Token("start", "", 0), *tokens]):
        if token.level >= _DEEPEST - 1:
            raise too_deep(_DEEPEST)
        if token.type == "html_block":
            yield from (("p", paragraph) for paragraph in paragraphs_in(token.content))
        elif token.type == "inline":
            text = _MARK.sub("", "".join(_words(token.children or []))).strip()
            if text and (before.tag not in ("td", "th") or is_prose(text)):
                yield before.tag, text


def _words(tokens: list[Token]) -> Iterator[str]:
    struck = 0
    for token in tokens:
        if token.tag == "s":
            struck += token.nesting
        elif token.type in ("text", "code_inline") and not struck:
            yield token.content
        elif token.type == "softbreak":
            yield " "
        elif token.type == "hardbreak" or token.content.startswith("<br"):
            yield "\n"
