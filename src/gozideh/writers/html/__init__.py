"""A self-contained page with no script: the result, then what it quotes, marked in its source."""

import base64
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from gozideh.core.document import Document
from gozideh.core.summary import Sentence, Summary
from gozideh.lang import detect
from gozideh.writers.briefing import Briefing
from gozideh.writers.citations import Source, citation_numbers, describe, quotations, source_numbers
from gozideh.writers.html import elements
from gozideh.writers.html.source import marked_text
from gozideh.writers.printable import printable
from gozideh.writers.wording import Wording, in_line, separator_for, wording_for

if TYPE_CHECKING:
    from jinja2 import Template

    from gozideh.stories import Digest

ASSETS = Path(__file__).parent.with_name("assets")


class _Cited(NamedTuple):
    number: int
    source: Source
    wording: Wording
    language: str
    text: str
    """Both of these are HTML."""


def summary(result: Summary, documents: Sequence[Document], whole_sources: bool = False) -> str:
    words = wording_for(result.text)
    title, about = "", [words.count("documents", len(documents))]
    if len(documents) == 1:
        source = describe(documents, 0, words)
        title, about = source.title, list(filter(None, [source.outlet, source.date]))
    cited = _cited(documents, result.sentences, source_numbers(result), whole_sources)
    return _page(result.text, cited, kind="summary", title=title, about=about, summary=result)


def digest(result: "Digest", documents: Sequence[Document], whole_sources: bool = False) -> str:
    stories, briefing = result.stories, Briefing(result, documents)
    words = briefing.wording
    about = [
        words.count("stories", len(stories)),
        words.count("articles", sum(len(story.indices) for story in stories)),
    ]
    if days := [day for story in stories for day in story.dates or ()]:
        about.append(words.dates(min(days), max(days)))
    sentences = [sentence for story in stories for sentence in story.summary.sentences]
    cited = _cited(documents, sentences, citation_numbers(result), whole_sources)
    return _page(briefing.text, cited, kind="briefing", title="", about=about, briefing=briefing)


def _cited(
    documents: Sequence[Document],
    sentences: Sequence[Sentence],
    numbers: Mapping[int, int],
    whole: bool,
) -> dict[int, _Cited]:
    """By index."""
    quoted: dict[int, list[Sentence]] = {index: [] for index in numbers}
    for sentence in sentences:
        quoted[sentence.index].append(sentence)
    cited = {}
    for index, number in numbers.items():
        document = documents[index]
        words = wording_for(document.text)
        marks = {
            (s.start, s.end): elements.mark(s.text, f"{number}-{s.start}", words.phrases["back"])
            for s in quoted[index]
        }
        text = marked_text(document, marks, whole) if marks or whole else ""
        source = describe(documents, index, words)
        cited[index] = _Cited(number, source, words, elements.language_of(document.text), text)
    return cited


def _page(text: str, cited: Mapping[int, _Cited], **parts: Any) -> str:
    """The page is in the language of `text`."""
    style = (ASSETS / "report.css").read_text(encoding="utf-8")
    if detect(text).right_to_left or any("rtl" in each.language for each in cited.values()):
        style += _font()
    parts = {"summary": None, "briefing": None} | parts
    return _template().render(parts, text=text, words=wording_for(text), cited=cited, style=style)


@cache
def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined
    from markupsafe import Markup

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # Each of these escapes what it is given.
    for element in (elements.isolated, elements.facts, elements.speaker, elements.language_of):
        environment.filters[element.__name__] = lambda value, make=element: Markup(make(value))
    for function in (printable, quotations, in_line, separator_for):
        environment.filters[function.__name__] = function
    return environment.from_string(Path(__file__).with_name("report.html").read_text("utf-8"))


@cache
def _font() -> str:
    data = base64.b64encode((ASSETS / "vazirmatn.woff2").read_bytes()).decode()
    return (
        "/* Vazirmatn: copyright 2015 The Vazirmatn Project Authors, SIL Open Font License 1.1 */\n"
        "@font-face { font-family: Vazirmatn; font-weight: 100 900; "
        f"src: url(data:font/woff2;base64,{data}); }}\n"
    )
