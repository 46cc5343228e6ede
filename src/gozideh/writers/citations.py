"""A summary's sentences as every format shows them, and the documents that they cite."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from gozideh.core.document import Document
from gozideh.core.summary import Reason, Sentence, Summary
from gozideh.writers.links import safe_link, short_name
from gozideh.writers.printable import printable
from gozideh.writers.wording import Wording, wording_for

if TYPE_CHECKING:
    from gozideh.stories import Digest, Story

CUT_MARK = "…"


class Quotation(NamedTuple):
    """A sentence, ready to show."""

    sentence: Sentence
    speaker: str
    """Empty unless it differs from the last sentence's."""

    @property
    def text(self) -> str:
        return printable(self.sentence.text) + CUT_MARK * self.sentence.partial

    @property
    def line(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text

    @property
    def reasons(self) -> list[str]:
        return [f"{printable(name)}: {_shown(value)}" for name, value in self.sentence.reasons]


def quotations(summary: Summary) -> Iterator[Quotation]:
    last = None
    for sentence in summary.sentences:
        named = sentence.speaker if sentence.speaker != last else None
        yield Quotation(sentence, printable(named or ""))
        last = sentence.speaker


def source_numbers(summary: Summary) -> dict[int, int]:
    """The number, from 1, of each document that is quoted, by its index in the input."""
    indices = dict.fromkeys(sentence.index for sentence in summary.sentences)
    return {index: number for number, index in enumerate(indices, 1)}


def cited_by(story: "Story") -> list[int]:
    """The articles of a story's summary, then of its figures and its timeline; else its first."""
    readings = [reading for figure in story.figures for reading in figure.readings]
    indices = [
        *source_numbers(story.summary),
        *(reading.index for reading in readings),
        *(day.index for day in story.timeline),
    ]
    return list(dict.fromkeys(indices or story.originals[:1]))


def citation_numbers(result: "Digest") -> dict[int, int]:
    """As `source_numbers`, running through the whole briefing. Every format has these."""
    indices = (index for story in result.stories for index in cited_by(story))
    return {index: number for number, index in enumerate(indices, 1)}


def citation(sentence: Sentence, number: int) -> str:
    """Such as `[2, p. 14, § Results]`."""
    wording = wording_for(sentence.text)
    return f"[{wording.listed([str(number), *wording.place(sentence)])}]"


class Source(NamedTuple):
    """A document as a list of sources names it. Each part is printable, and may be empty."""

    title: str
    outlet: str
    date: str
    name: str
    """Its id, or the short form of its path or address."""
    link: str | None

    @property
    def facts(self) -> list[str]:
        return list(filter(None, self[:4]))


def describe(documents: Sequence[Document], index: int, wording: Wording) -> Source:
    """Its date is in the wording's calendar."""
    from gozideh.dates import parse_datetime

    document = documents[index]
    name = str(index if document.id is None else document.id)
    date = parse_datetime(document.date)
    return Source(
        printable(document.title or ""),
        printable(short_name(document.source or "")),
        wording.moment(date) if date else printable(str(document.date or "")),
        "standard input" if name == "-" else printable(short_name(name)),
        safe_link(name),
    )


def _shown(value: Reason) -> str:
    if isinstance(value, tuple):
        return ", ".join(printable(str(item)) for item in value)
    return f"{value:.3g}" if isinstance(value, float) else printable(str(value))
