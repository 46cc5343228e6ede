"""Where in a page the words lie that Trafilatura takes for its article."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from lxml import etree

from gozideh.readers.markup.roles import role_of
from gozideh.readers.markup.tables import LONGEST_CELL
from gozideh.readers.markup.tags import BLOCKS

# Importing trafilatura warns that SOCKS proxies are not set up, and it fetches nothing here.
warnings.filterwarnings("ignore", module="urllib3.contrib.socks")

import trafilatura  # noqa: E402
from trafilatura.settings import Extractor  # noqa: E402

_CONTAINERS = frozenset("body div section article main header footer nav aside form".split())
AROUND = ("nav", "footer", "aside")
DROPPED = "dropped"
"""The tag of elements that are about to go."""
_NOT_LETTERS = re.compile(r"\W+")
_PROBE = 20
"""A passage is looked for by this many letters from its middle."""
_EACH_END, _LONGEST_SKIPPED = 150, 1500


class _Passage(NamedTuple):
    letters: str
    container: Any
    after: Any
    """The last element that starts before its end."""


class Extraction:
    def __init__(self, tree: Any) -> None:
        self.order = {element: number for number, element in enumerate(tree.iter())}
        self.skipped = {child for element in self.order for child in _middle(element)}
        extracted = [letters_of(text) for text in _extract(tree)]
        passages = [each for each in self._passages(tree, tree) if each.letters]
        whole = "".join(extracted)
        windows = (whole[start : start + _PROBE] for start in range(len(whole)))
        self._found = {_probe(each.letters) for each in passages}.intersection(windows)
        self._found.update(text for text in extracted if len(text) < _PROBE)

        # A few words, such as a menu's, may be anywhere, so they have no vote.
        voters = [each for each in passages if len(each.letters) >= _PROBE]
        votes: Counter[Any] = Counter()
        for letters, container, _ in voters:
            votes[container] += len(letters) * (2 if self.has(letters) else -1)
        self.holders = {container for container, vote in votes.items() if vote > 0}
        """The containers a third of whose own text was extracted; on a tiny page, all of them."""
        self.holders = self.holders or {each.container for each in passages}
        places = [
            each.after
            for each in voters
            if each.container in self.holders and self.has(each.letters)
        ]
        self.first, self.last = (places[0], places[-1]) if places else (tree, tree)

    def has(self, text: str) -> bool:
        return _probe(letters_of(text)) in self._found

    def is_amid(self, element: Any) -> bool:
        return self.order[self.first] < self.order[element] <= self.order[self.last]

    def _passages(self, block: Any, container: Any) -> Iterator[_Passage]:
        """The runs of text between the edges of blocks, but for links and what is skipped."""
        container = block if is_container(block) else container
        pieces, after = [block.text or ""], block
        for child in block:
            if child in self.skipped:
                continue
            if child.tag == "br" or next(child.iter(*BLOCKS), None) is not None:
                yield _Passage(letters_of("".join(pieces)), container, after)
                pieces.clear()
                if child.tag not in AROUND and not _only_links(child):
                    yield from self._passages(child, container)
            else:
                pieces.append(child.text_content())
            pieces.append(child.tail or "")
            after = child
        yield _Passage(letters_of("".join(pieces)), container, after)


def is_container(element: Any) -> bool:
    """A table's cell is one where it is a column of the page."""
    if element.tag != "td":
        return element.tag in _CONTAINERS
    has_blocks = next(element.iter("p", "br", "div", "table"), None) is not None
    return has_blocks and len(element.text_content()) > LONGEST_CELL


def is_menu(element: Any) -> bool:
    items = element.findall("li")
    return len(items) > 1 and all(map(_only_links, items))


def letters_of(text: str | None) -> str:
    return _NOT_LETTERS.sub("", text) if text else ""


def _only_links(element: Any) -> bool:
    return element.tag in ("p", "li") and role_of(element) == "furniture"


def _probe(letters: str) -> str:
    start = max(len(letters) - _PROBE, 0) // 2
    return letters[start : start + _PROBE]


def _extract(tree: Any) -> list[str]:
    """The pieces of text that Trafilatura takes for the article."""
    page = deepcopy(tree)
    for element in list(page.iter()):
        for child in _middle(element):
            child.tag, child.tail = DROPPED, None
        if element.tag == "ul" and is_menu(element):
            element.tag = DROPPED
    etree.strip_elements(page, DROPPED, "figcaption", *AROUND, with_tail=False)
    options = Extractor(output_format="python", comments=False)
    # Below this size the extractor falls back on all the page's text, so a short page lowers it.
    size = len(" ".join(page.text_content().split()))
    options.min_extracted_size = min(options.min_extracted_size, 1 + size // 5)
    article: Any = trafilatura.bare_extraction(page, options=options)
    return list(article.body.itertext()) if article else []


def _middle(element: Any) -> list[Any]:
    """The children that the extractor is spared, since its time grows faster than their number."""
    middle = list(element)[_EACH_END:-_EACH_END] if len(element) > 2 * _EACH_END else []
    return [child for child in middle if len(child.text_content()) < _LONGEST_SKIPPED]
