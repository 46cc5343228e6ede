"""Markdown's prose, without its marks, code, tables and images."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gozideh.document import Document
from gozideh.readers.file import File, join_blocks
from gozideh.readers.records import document_from

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+) *\n(?=[\w-]+ *[:=])(.*?)\n(?:\1|\.\.\.) *\n", re.S)
_FIELD = re.compile(r"^([\w-]+) *[:=](.*)", re.M)
_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read(file: File) -> list[Document]:
    text = file.text.replace("\r\n", "\n")
    fields = {}
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        fields = {name: value.strip(" \"'[]") for name, value in _FIELD.findall(front[2])}
    blocks = list(_blocks(_PARSER.parse(text)))
    if len(blocks) > 1 and blocks[0][0] == "h1":
        fields.setdefault("title", blocks.pop(0)[1])
    return [document_from(fields | {"text": join_blocks(block for _, block in blocks)})]


def _blocks(tokens: list[Token]) -> Iterator[tuple[str, str]]:
    for opening, token in zip(tokens, tokens[1:], strict=False):
        if token.type == "inline" and opening.tag not in ("td", "th"):
            yield opening.tag, "".join(map(_words, token.children or ()))


def _words(token: Token) -> str:
    if token.type in ("text", "code_inline"):
        return token.content
    return {"softbreak": " ", "hardbreak": "\n"}.get(token.type, "")
