"""A source's footers, slogans and adverts, learnt from their repetition; and handles and links."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, combinations

from gozideh.core.document import Document
from gozideh.text.punctuation import is_finished

Span = tuple[int, int]

LINK = re.compile(
    r"(?=[hwt@])(?<![\w@/.-])(?:(?:https?://|www\.|t\.me/)\S*[^\s.,;:!?)»”\"']|@[A-Za-z][\w.]+\w)"
)
"""An address or a handle."""
_TAG = re.compile(r"#\w[\w\u200c]*")
_WORD = re.compile(r"[^\W\d_]{2,}")
_PICTURES = "\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2900-\u297f\u2b00-\u2bff\U0001f000-\U0001faff"
_ORNAMENT = f"[{_PICTURES}‼⁉][{_PICTURES}‼⁉\ufe0f\u200d ]*"
_BULLET = re.compile(f"\n[ \u200c\u200e\u200f]*{_ORNAMENT}")
_LAST_SENTENCES = re.compile(r"[.!?؟](?<=\w\w.) +")
_LONGEST = 300
"""In characters: a longer line is no footer."""
_TAIL = 4
_SIGNATURE_WORDS = 10
_LEAD_IN_WORDS = 14
_UNRELATED = 0.2
"""Articles with less than this share of their own words in common are on different things."""
_COMPARED, _TOP = 6, 1500
"""So many of a line's articles are compared, by so many of their first characters."""


def without_furniture(
    articles: Sequence[Document], others: Sequence[Document] = ()
) -> list[Document]:
    """Copies in which furniture is white space, so that every offset holds.

    `others` only help to show what is repeated.
    """
    everything = [*articles, *others]
    lines = [_short_lines(article.text) for article in everything]
    holders: dict[tuple[str | None, str], list[int]] = defaultdict(list)
    for index, own in enumerate(lines):
        for wording in {wording for _, wording in own if wording}:
            holders[everything[index].source, wording].append(index)
    repeated = {key: found for key, found in holders.items() if len(found) > 1}
    own_words: dict[int, set[str]] = {}

    def words_of(index: int) -> set[str]:
        """Those near an article's top, outside the lines that its source repeats."""
        if index not in own_words:
            article = everything[index]
            spans = [span for span, line in lines[index] if (article.source, line) in repeated]
            text = f"{article.title or ''} {blanked(article.text[:_TOP], spans)}"
            own_words[index] = {word for word in _WORD.findall(text.lower()) if len(word) > 3}
        return own_words[index]

    footers = {
        key
        for key, found in repeated.items()
        if len(found) >= _needed(key[1])
        and _is_footer(key[1], [words_of(i) for i in found[:: len(found) // _COMPARED + 1]])
    }
    return [
        _cleaned(article, [span for span, line in own if (article.source, line) in footers])
        for article, own in zip(articles, lines, strict=False)
    ]


def blanked(text: str, spans: Iterable[Span], fill: str = "\n\n") -> str:
    """The text with white space for each span. By default that ends a paragraph."""
    parts, done = [], 0
    for start, end in sorted(spans):
        start, end = max(start, done), min(end, len(text))
        if start < end:
            parts += [text[done:start], fill[: end - start].ljust(end - start)]
            done = end
    return "".join([*parts, text[done:]])


def _lines(text: str) -> list[tuple[int, str]]:
    """Those that have text, each with its start."""
    lines = text.split("\n")
    starts = accumulate([len(line) + 1 for line in lines], initial=0)
    return [each for each in zip(starts, lines, strict=False) if each[1] and not each[1].isspace()]


def _short_lines(text: str) -> list[tuple[Span, str]]:
    """Each with its wording. A footer may be run into the last line, so that is split."""
    lines = _lines(text)
    if lines:
        start, last = lines.pop()
        cuts = [m.end() for m in _LAST_SENTENCES.finditer(last, max(len(last) - _LONGEST, 0))]
        lines += [(start + a, last[a:b]) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    # The links of a footer differ from post to post.
    return [
        ((start, start + len(line)), (LINK.sub("", line) if "/" in line else line).strip())
        for start, line in lines
        if len(line) <= _LONGEST
    ]


def _needed(line: str) -> int:
    """In articles. An agency repeats its background sentences, so a sentence needs more."""
    return 2 + is_finished(line)


def _is_footer(line: str, articles: Sequence[set[str]]) -> bool:
    """Whether a line stands in articles on different things, and is about none of them."""
    own = {word for word in _WORD.findall(line.lower()) if len(word) > 3}
    if line.endswith(":") and len(own) < _LEAD_IN_WORDS:
        return False  # It names who speaks.
    apart = [words for words in articles if words and len(own & words) <= _UNRELATED * len(own)]
    if len(apart) < max(_needed(line), len(articles) / 2):
        return False
    return any(
        len(one & other) < _UNRELATED * min(len(one), len(other))
        for one, other in combinations(apart, 2)
    )


def _cleaned(article: Document, footers: list[Span]) -> Document:
    text, title = article.text, article.title
    if any(sign in text for sign in ("@", "://", "www.", "t.me/", "#")):
        footers = [*footers, *_signatures(text)]
        text = blanked(text, [link.span() for link in LINK.finditer(text)], " ")
    text = blanked(text, footers)
    if not _WORD.search(text):
        text = article.text  # Its story must have something to show.
    text, joint = _with_lead_in(text)
    if not text.isascii():
        # A picture that opens a line is a bullet. One inside a sentence is part of it.
        bullets = [(m.start(), m.end() - 1) for m in _BULLET.finditer("\n" + text)]
        text = blanked(text, bullets, " ")
    if title:
        title = plain_title(title)
    if (text, title) == (article.text, article.title):
        return article
    blocks = list(article.blocks)
    if len(blocks) > 1 and blocks[0].end <= joint and blocks[1].start <= joint < blocks[1].end:
        blocks[:2] = [dataclasses.replace(blocks[1], start=blocks[0].start)]
    return dataclasses.replace(article, text=text, title=title, blocks=tuple(blocks))


def plain_title(title: str) -> str:
    """Without handles, links and pictures."""
    return " ".join(re.sub(_ORNAMENT, " ", LINK.sub("", title)).split())


def _signatures(text: str) -> Iterator[Span]:
    """Lines of tags and links, and the few words that sign a post off beside them."""
    lines = _lines(text)
    signed = False
    for number, (start, line) in enumerate(lines):
        if len(line) > _LONGEST and "#" not in line:
            signed = False
            continue
        rest, links = LINK.subn("", line)
        rest, tags = _TAG.subn("", rest)
        words = len(_WORD.findall(rest))
        closing = number > 0 and number >= len(lines) - _TAIL and words <= _SIGNATURE_WORDS
        # After a lead-in comes what was said, however short.
        closing = closing and not (number == 1 and lines[0][1].rstrip().endswith(":"))
        unfinished = closing and not is_finished(rest.strip() or "-")
        signed = (bool(links or tags) and not words) or (unfinished and (signed or bool(links)))
        if signed:
            yield start, start + len(line)
            signed = number > 0
        elif tags > 1 and (run := re.search(f"(?<=[.!?؟»])(?: +{_TAG.pattern})+ *$", line)):
            yield start + run.start(), start + len(line)


def _with_lead_in(text: str) -> tuple[str, int]:
    """A first line that ends in a colon is run into the next, which starts at the offset."""
    first, _, rest = text.lstrip().partition("\n")
    if not (first.rstrip().endswith(":") and len(first.split()) <= _LEAD_IN_WORDS and rest.strip()):
        return text, -1
    start, end = len(text) - len(rest) - 1 - first.endswith("\r"), len(text) - len(rest.lstrip())
    return blanked(text, [(start, end)], " "), end
