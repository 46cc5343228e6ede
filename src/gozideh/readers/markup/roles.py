"""What an HTML element is, by its tag, its ARIA role, its class and its style."""

import re
from functools import lru_cache
from typing import Any

from gozideh.readers.markup.symbols import is_symbol_font

_TAGS = {
    "unseen": """head title script style template noscript svg iframe object video audio canvas
        select textarea rt rp mjx-math del s strike""",
    "raised": "sup",
    "lowered": "sub",
    "code": "pre",
    "caption": "caption figcaption",
    "furniture": "nav footer aside time",
}
_ROLES = {
    "unseen": "doc-noteref doc-backlink doc-pagebreak",
    "note": "doc-footnote doc-endnote doc-endnotes",
    "reference": "doc-bibliography doc-biblioentry",
    "furniture": "navigation contentinfo complementary doc-toc",
}
# The classes that mail programs, MediaWiki, WordPress, Pandoc, Sphinx and Word write.
_CLASSES = {
    "unseen": """mw-editsection mw-cite-backlink headerlink footnote-ref footnote-reference
        footnote-back footnote-backref footnote-definition-label msofootnotereference
        msoendnotereference sdfootnoteanc katex-html mathjax_preview
        mathjax mathjax_chtml mathjax_svg sr-only visually-hidden screen-reader-text""",
    "item": """msolistparagraph msolistparagraphcxspfirst msolistparagraphcxspmiddle
        msolistparagraphcxsplast""",
    "quote": "gmail_quote yahoo_quoted protonmail_quote moz-cite-prefix",
    "caption": "caption wp-caption-text thumbcaption gallerytext msocaption",
    "note": """footnote footnotes endnotes footnote-definition msofootnotetext msoendnotetext
        sdfootnote sdendnote""",
    "reference": "references reflist refbegin bibliography csl-entry ref-list msobibliography",
    "furniture": """toc table-of-contents byline author hatnote navbox advertisement
        gmail_signature moz-signature msotoc1 msotoc2 msotoc3""",
}
_BY_TAG, _BY_ROLE, _BY_CLASS = (
    {name: role for role, names in table.items() for name in names.split()}
    for table in (_TAGS, _ROLES, _CLASSES)
)
_STYLE = re.compile(
    r"""(?<![\w-])(?:
    (?P<unseen> display\s*:\s*none | visibility\s*:\s*hidden | mso-list\s*:\s*ignore
        | text-decoration(?:-line)?\s*:[\w\s]{0,40}line-through )
    | (?P<raised> vertical-align\s*:\s*super ) | (?P<lowered> vertical-align\s*:\s*sub ))""",
    re.IGNORECASE | re.VERBOSE,
)
_FONT = re.compile(r"""(?<![\w-])font-family\s*:\s*["']?([^;,"']+)""", re.IGNORECASE)
_ITEM_MARK = re.compile(r"[•◦▪–\uf0b7]+|\w{1,3}[.)]")
_SENTENCE_END = re.compile(r"\w[.!?؟](?!\S)")
_CODE_SIGN = re.compile(r"[{}_#\\]|\w[(=]| = |;$|^\$ |(?<!:)//", re.MULTILINE)
_LONGEST_LABEL = 25
_SHORTEST_HEADLINE = 4
"""In words."""


def role_of(element: Any) -> str | None:
    """A kind of block, "unseen", "raised", "lowered", "symbols" or "typed" (prose in <pre>)."""
    role = _stated_role(element)
    if element.tag == "button" and "aria-expanded" not in element.attrib:
        return "unseen"  # One that opens a passage holds its heading.
    if role == "code" and element.find("code") is None and _is_prose("".join(element.itertext())):
        return "typed"
    if not role and element.tag in ("p", "li", "td") and len(element) and is_links(element):
        return "furniture"
    return role


def is_links(element: Any) -> bool:
    """Whether a block only leads elsewhere: a contents line, or "Read more:" and a headline."""
    if len((element.text or "").strip()) > _LONGEST_LABEL:
        return False
    links = ["".join(link.itertext()) for link in element.iter("a") if link.get("href")]
    linked = "".join(links).strip()
    if not linked:
        return False
    whole = "".join(element.itertext()).strip()
    label = whole[: whole.find(next(filter(None, map(str.strip, links))))].strip()
    if label.endswith(":") and len(linked.split()) >= _SHORTEST_HEADLINE:
        whole = whole.removeprefix(label) if len(label) <= _LONGEST_LABEL else whole
    if whole.endswith(".") and not whole.endswith("..") and len(links) == 1:
        return False
    return sum(map(str.isalpha, whole)) == sum(map(str.isalpha, linked))


def _is_prose(text: str) -> bool:
    words = len(text.split())
    stops, signs = len(_SENTENCE_END.findall(text)), len(_CODE_SIGN.findall(text))
    return words >= 8 and 60 * stops >= words and 30 * signs < words


def symbol_font(element: Any) -> str:
    """The name of the element's font, if that draws symbols for letters."""
    styled = _FONT.search(element.get("style", ""))
    font: str = (styled[1] if styled else element.get("face", "")).partition(",")[0].strip()
    return font if is_symbol_font(font) else ""


def _stated_role(element: Any) -> str | None:
    role = _BY_TAG.get(element.tag)
    # A page may hide its body until its scripts have run.
    if role == "unseen" or not element.attrib or element.tag in ("html", "body"):
        return role
    get = element.get
    if element.tag == "blockquote" and get("type", "").lower() == "cite":
        return "quote"
    if get("hidden") not in (None, "until-found"):
        return "unseen"
    stated = role_in_style(get("style", "")) or _BY_ROLE.get(get("role")) or _of_class(get("class"))
    # A formula is often hidden behind a picture of itself.
    if stated == "unseen" and len(element) == 1 and element[0].tag == "math":
        return None
    # LibreOffice writes an item's bullet or number out, hard against its first word.
    if "display:block" in get("style", "") and _ITEM_MARK.fullmatch(element.text or ""):
        return "unseen"
    if not stated and element.tag in ("font", "span") and symbol_font(element):
        return "symbols"
    return stated or role


@lru_cache(maxsize=256)
def role_in_style(style: str) -> str | None:
    found = _STYLE.search(style)
    return found.lastgroup if found else None


@lru_cache(maxsize=256)
def _of_class(names: str | None) -> str | None:
    return next(filter(None, map(_BY_CLASS.get, (names or "").lower().split())), None)
