"""HTML's tags as a tree, with the standard library alone."""

import re
from collections import Counter
from collections.abc import Iterable
from html import unescape
from itertools import islice
from xml.etree.ElementTree import Element, TreeBuilder

from gozideh.core import limits
from gozideh.core.document import check_count
from gozideh.core.errors import LimitError

BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p
    pre section summary table tbody td tfoot th thead tr ul""".split()
)
_VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# A tag, the open elements that it ends, and the containers beyond which it ends none.
_ENDS = {
    **dict.fromkeys(BLOCKS, (("p",), ("table", "blockquote", "li"))),
    **dict.fromkeys(_HEADINGS, (("p", *_HEADINGS), ("table", "blockquote", "li"))),
    "body": (("head",), ()),
    "a": (("a",), ("table",)),
    "li": (("li",), ("ul", "ol", "table")),
    **dict.fromkeys(("dd", "dt"), (("dd", "dt"), ("dl", "table"))),
    **dict.fromkeys(("td", "th"), (("td", "th"), ("table",))),
    "tr": (("tr", "td", "th", "caption"), ("table",)),
    **dict.fromkeys(("tbody", "tfoot"), (("thead", "tbody", "tr", "caption"), ("table",))),
}
# The standard library's parser takes quadratic time on tags that are never closed.
_MARKUP = re.compile(
    r"""<!--.*?(?:-->|\Z) | <[!?][^<>]*+>
    | <(script|style)(?:\s[^<>]*+)?(?<!/)>.*?(?:</\1\s*+>|\Z)
    | <(/?)([a-z][\w:-]*+)((?:[\s/](?:=\s*+"[^"]{0,2000}+"(?=[\s/>])|[^<>])*+)?)>""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s=/"']++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_ENTITY = re.compile(r"&(?:\w{2,32}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_END_TAG = re.compile(r"</([\w:-]++)")
_BARE_TAG = re.compile(r"<([A-Za-z][\w:-]*+)[\w ,]*+>")
_LEFT_OPEN = BLOCKS | _VOID | set("html head a b i u em strong font span small sub sup".split())
_BLOCK_TAG = re.compile(r"<(?:p|li|tr|div|h[1-6]|dd|br)[\s/>]", re.IGNORECASE)


def parse(markup: str, *, keep_lines: bool = False) -> Element:
    """Tags need not be closed, as in a browser. `keep_lines` takes a line's end for a <br>."""
    check_blocks(markup)
    markup = _with_placeholders_escaped(markup)
    builder = TreeBuilder()
    builder.start("div", {})
    opened: list[str] = []
    counts: Counter[str] = Counter()

    def close(depth: int) -> None:
        while len(opened) > depth:
            counts[opened[-1]] -= 1
            builder.end(opened.pop())

    def add(text: str) -> None:
        first, *others = text.split("\n") if keep_lines else (text,)
        builder.data(unescaped(first))
        for line in others:
            builder.start("br", {})
            builder.end("br")
            builder.data(unescaped(line))

    if keep_lines:
        check_count(markup.count("\n") // 2)
    position = 0
    for tag in _MARKUP.finditer(markup):
        add(markup[position : tag.start()])
        position = tag.end()
        name = (tag[3] or "").lower()
        if name and tag[2] and name not in _VOID:
            if counts[name]:
                close(_innermost(opened, (name,), ("table",)))
        elif name:
            if name in _ENDS and any(counts[ended] for ended in _ENDS[name][0]):
                while (depth := _innermost(opened, *_ENDS[name])) < len(opened):
                    close(depth)
            builder.start(name, _attributes(tag[4]) if tag[4] else {})
            opened.append(name)
            counts[name] += 1
            if len(opened) > limits.NESTING:
                raise too_deep()
            if name in _VOID or tag[4] == "/" or tag[4].endswith((" /", '"/', "'/")):
                close(len(opened) - 1)
    add(markup[position:])
    close(0)
    builder.end("div")
    return builder.close()


def check_blocks(markup: str) -> None:
    """Refuses too many paragraphs before a tree of them is built."""
    if markup.count("<") > limits.SENTENCES:
        check_found(_BLOCK_TAG.finditer(markup))


def check_found(blocks: Iterable[object]) -> None:
    """Counts no further than the limit."""
    check_count(sum(1 for _ in islice(blocks, limits.SENTENCES + 1)))


def unescaped(text: str) -> str:
    """Only whole entities count, so that "R&D" and "a&copy=1" stay as they are."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text) if "&" in text else text


def too_deep(limit: int = limits.NESTING) -> LimitError:
    return LimitError(
        f"its markup is nested over the limit of {limit} levels: save it as plain text"
    )


def _with_placeholders_escaped(markup: str) -> str:
    """A bare name that is never closed is text, as in List<String> or "the <select> element"."""
    tags = _LEFT_OPEN | {name.lower() for name in set(_END_TAG.findall(markup))}
    return _BARE_TAG.sub(lambda t: t[0] if t[1].lower() in tags else "&lt;" + t[0][1:], markup)


def _innermost(opened: list[str], names: tuple[str, ...], barriers: tuple[str, ...]) -> int:
    """The depth of the last open element with one of these names; with none, the whole depth."""
    for depth in reversed(range(len(opened))):
        if opened[depth] in names:
            return depth
        if opened[depth] in barriers:
            break
    return len(opened)


def _attributes(written: str) -> dict[str, str]:
    found = _ATTRIBUTE.findall(written)
    return {name.lower(): unescaped("".join(value)) for name, *value in found}
