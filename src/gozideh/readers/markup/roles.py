"""What an HTML element is, by its tag, its ARIA role, its class and its style."""

import re
from functools import lru_cache
from typing import Any

_TAGS = {
    "unseen": """head title script style template noscript svg iframe object video audio canvas
        button select textarea rt rp del s strike""",
    "raised": "sup",
    "lowered": "sub",
    "code": "pre",
    "caption": "caption figcaption",
    "furniture": "nav footer",
}
_ROLES = {
    "unseen": "doc-noteref doc-backlink doc-pagebreak",
    "note": "doc-footnote doc-endnote doc-endnotes",
    "reference": "doc-bibliography doc-biblioentry",
    "furniture": "navigation contentinfo doc-toc",
}
# The classes that mail programs, MediaWiki, WordPress, Pandoc, Sphinx and Word write.
_CLASSES = {
    "unseen": """mw-editsection mw-cite-backlink headerlink footnote-ref footnote-reference
        footnote-back footnote-backref msofootnotereference msoendnotereference sdfootnoteanc
        katex-html mathjax_preview""",
    "quote": "gmail_quote yahoo_quoted protonmail_quote moz-cite-prefix",
    "caption": "caption wp-caption-text thumbcaption gallerytext msocaption",
    "note": "footnote footnotes endnotes msofootnotetext msoendnotetext sdfootnote",
    "reference": "references reflist refbegin bibliography csl-entry ref-list msobibliography",
    "furniture": """toc table-of-contents byline hatnote navbox advertisement gmail_signature
        moz-signature msotoc1 msotoc2 msotoc3""",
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


def role_of(element: Any) -> str | None:
    """A kind of block, "unseen", "raised" or "lowered". None for an element that says nothing."""
    role = _BY_TAG.get(element.tag)
    if role == "unseen" or not element.attrib:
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
    return stated or role


@lru_cache(maxsize=256)
def role_in_style(style: str) -> str | None:
    found = _STYLE.search(style)
    return found.lastgroup if found else None


@lru_cache(maxsize=256)
def _of_class(names: str | None) -> str | None:
    return next(filter(None, map(_BY_CLASS.get, (names or "").lower().split())), None)
