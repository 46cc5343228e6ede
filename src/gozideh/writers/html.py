"""A self-contained page with no script: the result, then each source with its sentences marked."""

import base64
import html
import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gozideh.core.document import Document
from gozideh.core.summary import Sentence, Summary
from gozideh.writers.citations import cite, describe
from gozideh.writers.text import printable, reasons
from gozideh.writers.wording import Wording, in_line, separator_for, wording_for

if TYPE_CHECKING:
    from gozideh.stories import Digest, Story

ASSETS = Path(__file__).with_name("assets")

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
# A line break inside a sentence is only wrapping.
_PARAGRAPH = re.compile(r'(?<![^.!?؟"”»\n])\r?\n\s*')
_CONTENTS_FROM = 4


def summary(result: Summary, documents: Sequence[Document]) -> str:
    report = _Report(documents, wording_for(result.text))
    words = report.wording
    title = documents[0].title if len(documents) == 1 else None
    facts = describe(documents, 0)[bool(title) : -1] if len(documents) == 1 else []
    if len(documents) > 1:
        facts = [words.count("documents", len(documents))]
    body = f'<section class="story">{report.quote(result, None)}</section>'
    return report.page(words.phrases["summary"], title, facts, body)


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    stories = result.stories
    report = _Report(documents, wording_for(" ".join(story.summary.text for story in stories)))
    words = report.wording
    facts = [
        words.count("stories", len(stories)),
        words.count("articles", sum(len(story.indices) for story in stories)),
    ]
    if days := [day for story in stories for day in story.dates or ()]:
        facts.append(words.dates(min(days), max(days)))
    parts = [_contents(stories)] if len(stories) >= _CONTENTS_FROM else []
    parts += [report.story(rank, story) for rank, story in enumerate(stories, 1)]
    if result.omitted:
        parts.append(f'<p class="facts">{words.count("omitted", len(result.omitted))}</p>')
    return report.page(words.phrases["briefing"], None, facts, "\n".join(parts))


class _Report:
    """Collects the sentences that are quoted, so that the sources can mark them."""

    def __init__(self, documents: Sequence[Document], wording: Wording) -> None:
        self.documents, self.wording = documents, wording
        self.quoted: dict[int, list[Sentence]] = {}
        self.numbers: dict[int, int] = {}

    def story(self, rank: int, story: "Story") -> str:
        words = wording_for(story.summary.text)
        sentences = self.quote(story.summary, story.originals)
        keywords = "".join(f"<li>{_isolated(phrase)}</li>" for phrase in story.keywords)
        others = [self._describe(index) for index in story.originals if index not in self.quoted]
        others += [[*self._describe(index), words.phrases["reprint"]] for index in story.reprints]
        listed = "".join(f"<li>{_facts(parts)}</li>" for parts in others)
        also = f"<summary>{words.count('also', len(others))}</summary><ul>{listed}</ul>"
        return f"""<section class="story" id="story-{rank}" {_language(words)}>
<h2><span class="rank">{words.number(rank)}</span> {_isolated(story.title)}</h2>
<p class="facts">{_facts(words.facts(story))}</p>
{sentences}
<ul class="keywords" aria-label="{words.phrases["keywords"]}">{keywords}</ul>
{f"<details>{also}</details>" if others else ""}</section>"""

    def quote(self, result: Summary, among: Sequence[int] | None) -> str:
        items = []
        indices = cite(result, self.documents, among).indices
        for sentence, index in zip(result.sentences, indices, strict=True):
            self.quoted.setdefault(index, []).append(sentence)
            number = self.numbers.setdefault(index, len(self.numbers) + 1)
            words, key = wording_for(self.documents[index].text), f"{number}-{sentence.start}"
            name = _escape(in_line(self._describe(index)))
            why = _facts(reasons(sentence))
            why = why and f'<span class="reasons" dir="ltr">{why}</span>'
            items.append(
                f'<li id="quote-{key}" {_language(words)}>{_escape(sentence.text)}'
                f'{" …" * sentence.partial}&nbsp;<a class="citation" href="#source-{key}" '
                f'title="{name}">{words.number(number)}</a>{why}</li>'
            )
        return '<ul class="sentences">\n' + "\n".join(items) + "\n</ul>"

    def page(self, kind: str, title: str | None, facts: Sequence[str], body: str) -> str:
        words = self.wording
        sources = "\n".join(map(self._source, self.quoted))
        heading = f"<h2>{words.phrases['sources']}</h2>" if sources else ""
        style = (ASSETS / "report.css").read_text(encoding="utf-8")
        if words.code == "fa" or 'lang="fa"' in body:
            style += _font()
        return f"""<!DOCTYPE html>
<html {_language(words)}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{_escape(title or kind)}</title>
<style>{style}</style>
</head>
<body>
<header>{f'<p class="kind">{kind}</p>' if title else ""}
<h1>{_isolated(title or kind)}</h1>
<p class="facts">{_facts(facts)}</p></header>
<main>
{body}
<section class="sources">{heading}
{sources}</section>
</main>
<footer>{words.phrases["note"]}</footer>
</body>
</html>"""

    def _source(self, index: int) -> str:
        text, number = self.documents[index].text, self.numbers[index]
        words = wording_for(text)
        parts, done = [], 0
        for sentence in sorted(self.quoted[index], key=lambda sentence: sentence.start):
            key = f"{number}-{sentence.start}"
            parts.append(
                f'{_paragraphs(text[done : sentence.start])} <mark id="source-{key}">'
                f'{_escape(sentence.text)}</mark><a class="back" href="#quote-{key}" '
                f'aria-label="{words.phrases["back"]}">↑</a> '
            )
            done = sentence.end
        name, *facts = self._describe(index)
        return f"""<article {_language(words)}>
<h3><span class="citation">{words.number(number)}</span> {_isolated(name)}</h3>
<p class="facts">{_facts(facts)}</p>
<div class="text"><p>{"".join(parts)}{_paragraphs(text[done:])}</p></div></article>"""

    def _describe(self, index: int) -> list[str]:
        *known, name = describe(self.documents, index)
        # The page is sent to others, who need not learn how the sender's disk is laid out.
        return [*known, Path(name).name if os.path.isabs(name) else name]  # noqa: PTH117


def _contents(stories: Sequence["Story"]) -> str:
    items = (
        f'<li><a href="#story-{rank}">{_isolated(story.title)}</a></li>'
        for rank, story in enumerate(stories, 1)
    )
    return f"<nav><ol>{''.join(items)}</ol></nav>"


def _paragraphs(text: str) -> str:
    return "</p><p>".join(map(_escape, _PARAGRAPH.split(text)))


def _facts(parts: Sequence[str]) -> str:
    return separator_for(parts).join(map(_isolated, parts))


def _isolated(text: str) -> str:
    """Text that keeps its own direction, and cannot change that of its neighbours."""
    return f'<bdi dir="{wording_for(text).direction}">{_escape(text)}</bdi>'


def _escape(text: str) -> str:
    return html.escape(printable(text))


def _language(wording: Wording) -> str:
    return f'lang="{wording.code}" dir="{wording.direction}"'


@cache
def _font() -> str:
    data = base64.b64encode((ASSETS / "vazirmatn.woff2").read_bytes()).decode()
    return (
        "/* Vazirmatn: copyright 2015 The Vazirmatn Project Authors, SIL Open Font License 1.1 */\n"
        "@font-face { font-family: Vazirmatn; font-weight: 100 900; "
        f"src: url(data:font/woff2;base64,{data}); }}\n"
    )
