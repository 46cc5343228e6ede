"""The paragraphs in a piece of HTML, such as a feed's entry or a page's article."""

import re
from collections.abc import Iterator
from html import unescape

from gozideh.readers.file import is_prose

# Besides HTML's tags, trafilatura's: head, item, list, quote, row, cell and lb.
_BLOCKS = frozenset(
    """p div section article blockquote ul ol li dl dt dd h1 h2 h3 h4 h5 h6 hr table tr td th
    center details summary head item list quote row cell""".split()
)
_CELLS = ("td", "th", "cell")
_UNREAD = ("script", "style", "pre", "figcaption", "template")
# The standard library's parser takes quadratic time on tags that are never closed.
_MARKUP = re.compile(
    r"""<!--.*?(?:-->|\Z) | <[!?][^<>]*+> | <(/?)([A-Za-z][\w:-]*+)(?:"[^"<]*+"|[^<>])*+>""",
    re.DOTALL | re.VERBOSE,
)
_ENTITY = re.compile(r"&(?:\w{2,32}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_SPACES = re.compile(r"[ \t\r\n\f]+")


def paragraphs_in(html: str) -> Iterator[str]:
    pieces: list[str] = []
    unread, in_cell = "", False
    parts = iter([*_MARKUP.split(html), "/", "p"])
    for text, closing, name in zip(parts, parts, parts, strict=True):
        tag = (name or "").lower()
        if unread:
            unread = "" if closing and tag == unread else unread
            continue
        pieces.append(_SPACES.sub(" ", unescaped(text)))
        if tag in ("br", "lb"):
            pieces.append("\n")
        elif tag in _BLOCKS or tag in _UNREAD:
            yield from (each for each in _joined(pieces) if not in_cell or is_prose(each))
            pieces.clear()
            if tag in _CELLS or tag == "table":
                in_cell = tag in _CELLS and not closing
            unread = tag if tag in _UNREAD and not closing else ""


def unescaped(text: str) -> str:
    """Only whole entities count, so that "R&D" and "a&copy=1" stay as they are."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)


def _joined(pieces: list[str]) -> Iterator[str]:
    """Two line breaks together end a paragraph."""
    lines = (_SPACES.sub(" ", line).strip() for line in "".join(pieces).split("\n"))
    return filter(None, re.split("\n\n+", "\n".join(lines).strip()))
