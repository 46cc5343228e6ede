"""A self-contained page with no script: the result, then each source with its sentences marked."""

import base64
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gozideh.core.document import Document
from gozideh.core.summary import Sentence, Summary
from gozideh.writers.citations import Quotation, describe, quotations
from gozideh.writers.html.elements import escape, facts, isolated, language_of, speaker
from gozideh.writers.html.source import marked_text
from gozideh.writers.printable import printable
from gozideh.writers.wording import in_line, wording_for

if TYPE_CHECKING:
    from gozideh.stories import Digest, Story

ASSETS = Path(__file__).parent.with_name("assets")

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
_CONTENTS_FROM = 4


def summary(result: Summary, documents: Sequence[Document]) -> str:
    report = _Report(documents, result.text)
    words = report.wording
    title, about = None, [words.count("documents", len(documents))]
    if len(documents) == 1:
        title = printable(documents[0].title or "")
        about = describe(documents, 0)[bool(title) : -1]
    notices = "".join(f'<p class="facts">{notice}</p>' for notice in words.notices(result))
    body = f'<section class="story">{notices}{report.sentences(result)}</section>'
    return report.page(words.phrases["summary"], title, about, body)


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    stories = result.stories
    report = _Report(documents, " ".join(story.summary.text for story in stories))
    words = report.wording
    about = [
        words.count("stories", len(stories)),
        words.count("articles", sum(len(story.indices) for story in stories)),
    ]
    if days := [day for story in stories for day in story.dates or ()]:
        about.append(words.dates(min(days), max(days)))
    parts = [report.contents(stories)] if len(stories) >= _CONTENTS_FROM else []
    parts += [report.story(rank, story) for rank, story in enumerate(stories, 1)]
    if result.omitted:
        parts.append(f'<p class="facts">{words.count("omitted", len(result.omitted))}</p>')
    return report.page(words.phrases["briefing"], None, about, "\n".join(parts))


class _Report:
    """Collects the sentences that are quoted, so that the sources can mark them."""

    def __init__(self, documents: Sequence[Document], text: str) -> None:
        """The report is in the language of `text`."""
        self.documents = documents
        self.wording, self.language = wording_for(text), language_of(text)
        self.quoted: dict[int, list[Sentence]] = {}
        self.numbers: dict[int, int] = {}

    def contents(self, stories: Sequence["Story"]) -> str:
        items = (
            f'<li><span class="rank">{self.wording.number(rank)}</span> '
            f'<a href="#story-{rank}">{isolated(story.title)}</a></li>'
            for rank, story in enumerate(stories, 1)
        )
        return f"<nav><ol>{''.join(items)}</ol></nav>"

    def story(self, rank: int, story: "Story") -> str:
        words = wording_for(story.summary.text)
        sentences = self.sentences(story.summary)
        keywords = "".join(f"<li>{isolated(phrase)}</li>" for phrase in story.keywords)
        others = [self._describe(index) for index in story.originals if index not in self.quoted]
        others += [[*self._describe(index), words.phrases["reprint"]] for index in story.reprints]
        listed = "".join(f"<li>{facts(parts)}</li>" for parts in others)
        also = f"<summary>{words.count('also', len(others))}</summary><ul>{listed}</ul>"
        return f"""<section class="story" id="story-{rank}" {language_of(story.summary.text)}>
<h2><span class="rank">{words.number(rank)}</span> {isolated(story.title)}</h2>
<p class="facts">{facts(words.facts(story))}</p>
{sentences}
<ul class="keywords" aria-label="{words.phrases["keywords"]}">{keywords}</ul>
{f"<details>{also}</details>" if others else ""}</section>"""

    def sentences(self, result: Summary) -> str:
        items = "\n".join(map(self._sentence, quotations(result)))
        return f'<ul class="sentences">\n{items}\n</ul>'

    def page(self, kind: str, title: str | None, about: Sequence[str], body: str) -> str:
        words = self.wording
        sources = "\n".join(map(self._source, self.quoted))
        heading = f"<h2>{words.phrases['sources']}</h2>" if sources else ""
        style = (ASSETS / "report.css").read_text(encoding="utf-8")
        if 'dir="rtl"' in self.language + body:
            style += _font()
        return f"""<!DOCTYPE html>
<html {self.language}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{escape(title or kind)}</title>
<style>{style}</style>
</head>
<body>
<header>{f'<p class="kind">{kind}</p>' if title else ""}
<h1>{isolated(title or kind)}</h1>
<p class="facts">{facts(about)}</p></header>
<main>
{body}
<section class="sources">{heading}
{sources}</section>
</main>
<footer>{words.phrases["note"]}</footer>
</body>
</html>"""

    def _sentence(self, quoted: Quotation) -> str:
        sentence, index = quoted.sentence, quoted.sentence.index
        self.quoted.setdefault(index, []).append(sentence)
        number = self.numbers.setdefault(index, len(self.numbers) + 1)
        text, key = self.documents[index].text, f"{number}-{sentence.start}"
        words, name = wording_for(text), escape(in_line(self._describe(index)))
        place = words.comma.join(map(isolated, words.place(sentence)))
        place = place and f' <span class="place">{place}</span>'
        why = facts(quoted.reasons)
        why = why and f'<span class="reasons" dir="ltr">{why}</span>'
        return (
            f'<li id="quote-{key}" {language_of(text)}>{speaker(quoted.speaker)}'
            f'{escape(quoted.text)}&nbsp;<a class="citation" href="#source-{key}" '
            f'title="{name}">{words.number(number)}</a>{place}{why}</li>'
        )

    def _source(self, index: int) -> str:
        document, number = self.documents[index], self.numbers[index]
        words = wording_for(document.text)
        marks = {
            (sentence.start, sentence.end): (
                f'<mark id="source-{number}-{sentence.start}">{escape(sentence.text)}</mark>'
                f'<a class="back" href="#quote-{number}-{sentence.start}" '
                f'aria-label="{words.phrases["back"]}">↑</a>'
            )
            for sentence in self.quoted[index]
        }
        name, *about = self._describe(index)
        return f"""<article {language_of(document.text)}>
<h3><span class="citation">{words.number(number)}</span> {isolated(name)}</h3>
<p class="facts">{facts(about)}</p>
<div class="text">{marked_text(document, marks)}</div></article>"""

    def _describe(self, index: int) -> list[str]:
        *known, name = describe(self.documents, index)
        # The page is sent to others, who need not learn how the sender's disk is laid out.
        return [*known, Path(name).name if os.path.isabs(name) else name]  # noqa: PTH117


@cache
def _font() -> str:
    data = base64.b64encode((ASSETS / "vazirmatn.woff2").read_bytes()).decode()
    return (
        "/* Vazirmatn: copyright 2015 The Vazirmatn Project Authors, SIL Open Font License 1.1 */\n"
        "@font-face { font-family: Vazirmatn; font-weight: 100 900; "
        f"src: url(data:font/woff2;base64,{data}); }}\n"
    )
