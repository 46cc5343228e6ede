"""Markdown as GitHub shows it, by way of HTML."""

import re
from textwrap import dedent

import pyromark
from pyromark import Options

from gozideh.core.document import Document
from gozideh.readers.file import File
from gozideh.readers.front_matter import split_front_matter
from gozideh.readers.layout import Part
from gozideh.readers.markup.article import article_from
from gozideh.readers.markup.elements import parts_of
from gozideh.readers.markup.tags import check_found, parse

_EXTENSIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_DEFINITION_LIST
    | Options.ENABLE_GFM
)
_LINE = re.compile(r"^[^\S\n]*+\S", re.MULTILINE)
# MkDocs indents the text of a note, which elsewhere would make it code.
_ADMONITION = re.compile(r"^(?:!!!|\?\?\?\+?) \w.*+\n((?:\n*+(?: {4}|\t).*+)++)", re.MULTILINE)
_CONTAINER_FENCE = re.compile(r"^:::.{0,80}+$", re.MULTILINE)
# 2*3*4 is a product, which emphasis would turn into 234.
_EMPHASIS_IN_A_NUMBER = re.compile(r"(?<=\d)</?(em|strong)>(?=\d)")
_ANCHOR = re.compile(r" ?\{ ?[#.:][^{}]*+\}$")


def read(file: File) -> list[Document]:
    fields, text = split_front_matter(re.sub("\r\n?", "\n", file.text), file.warn)
    parts = [_tidy(part) for part in parts_of(parse(_as_html(text)))]
    return [article_from(parts, fields)]


def _as_html(text: str) -> str:
    check_found(_LINE.finditer(text))
    text = _ADMONITION.sub(lambda note: "\n" + dedent(note[1]), _CONTAINER_FENCE.sub("", text))
    html = pyromark.html(text.replace("\0", ""), options=_EXTENSIONS)
    if "```" not in text and "~~~" not in text:
        html = html.replace("<pre><code>", "<pre>")  # An indent may open a paragraph of prose.
    return _EMPHASIS_IN_A_NUMBER.sub(lambda tag: "*" if tag[1] == "em" else "**", html)


def _tidy(part: Part) -> Part:
    if part.kind == "heading":
        return part._replace(text=_ANCHOR.sub("", part.text))
    return part
