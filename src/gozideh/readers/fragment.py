"""The paragraphs in a piece of HTML, such as a feed's entry or a page's article."""

import re
from html.parser import HTMLParser

from gozideh.readers.file import is_prose

# Besides HTML's tags, trafilatura's: head, item, list, quote, row, cell and lb.
_BLOCKS = frozenset(
    """p div section article blockquote ul ol li dl dt dd h1 h2 h3 h4 h5 h6 hr table tr td th
    center details summary head item list quote row cell""".split()  # noqa: SIM905
)
_CELLS = ("td", "th", "cell")
_UNREAD = ("script", "style", "pre", "figcaption", "svg", "template")
_SPACES = re.compile(r"[ \t\r\n\f]+")


def paragraphs_in(html: str) -> list[str]:
    parser = _Paragraphs()
    # The standard parser raises on a marked section such as <![if]>, and reads it as a comment so.
    parser.feed(html.replace("<![", "<! ["))
    parser.close()
    parser.end_paragraph()
    return parser.paragraphs


class _Paragraphs(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[str] = []
        self.pieces: list[str] = []
        self.unread: str | None = None
        self.in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNREAD:
            self.unread = self.unread or tag
        elif tag in ("br", "lb"):
            self.pieces.append("\n")
        elif tag in _BLOCKS:
            self.end_paragraph()
            self.in_cell |= tag in _CELLS

    def handle_endtag(self, tag: str) -> None:
        if tag == self.unread:
            self.unread = None
        elif tag in _BLOCKS:
            self.end_paragraph()
            self.in_cell &= tag not in (*_CELLS, "table")

    def handle_data(self, data: str) -> None:
        if not self.unread:
            self.pieces.append(_SPACES.sub(" ", data))

    def end_paragraph(self) -> None:
        lines = (_SPACES.sub(" ", line).strip() for line in "".join(self.pieces).split("\n"))
        self.pieces.clear()
        for paragraph in re.split("\n\n+", "\n".join(lines).strip()):
            if paragraph and (not self.in_cell or is_prose(paragraph)):
                self.paragraphs.append(paragraph)
