"""What `digest` returns. Results are immutable."""

import datetime
from dataclasses import dataclass
from typing import Literal

from gozideh.core.document import DocumentId
from gozideh.core.summary import Summary


@dataclass(frozen=True, slots=True)
class Reading:
    """The number that one article gives."""

    value: float
    text: str
    """The number as it is written."""
    document: DocumentId
    index: int
    """Its article's place in the input."""
    source: str | None
    date: datetime.date | None
    """A `datetime`, if the article has a time of day."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A thing for which a story's articles give different numbers."""

    name: str
    """What is counted, such as "killed"."""
    readings: tuple[Reading, ...]
    """The earliest first. The last is the one that stands."""


@dataclass(frozen=True, slots=True)
class Day:
    """A line of a timeline: the headline of one of that day's articles."""

    date: datetime.date
    text: str
    document: DocumentId
    index: int


@dataclass(frozen=True, slots=True)
class Story:
    """Articles on one event and its direct follow-ups."""

    title: str
    """The title, or else the first sentence, of the article that the summary cites first."""
    keywords: tuple[str, ...]
    """Key phrases as the articles write them, the most telling first."""
    documents: tuple[DocumentId, ...]
    """Its articles' ids, in input order. Background articles are not among them."""
    summary: Summary
    """The latest state first. Empty if the background has said it all."""
    sources: tuple[str, ...]
    """The outlets that ran it, those with most articles first."""
    dates: tuple[datetime.date, datetime.date] | None
    """The first and the last day, if any article has a date."""
    indices: tuple[int, ...]
    """Each article's index in the input, which tells apart those that share an id."""
    reprints: tuple[int, ...]
    """Those of `indices` that copy another, or that a correction replaces. They are not counted
    or quoted."""
    id: str = ""
    """Made from its earliest article. In an archive it never changes."""
    figures: tuple[Figure, ...] = ()
    timeline: tuple[Day, ...] = ()
    """Empty unless its reports span days."""
    status: Literal["new", "running"] | None = None
    """Whether the background has the story already. None without `since` or `archive`."""

    @property
    def originals(self) -> tuple[int, ...]:
        """Those of `indices` that are not reprints."""
        copies = set(self.reprints)
        return tuple(index for index in self.indices if index not in copies)


@dataclass(frozen=True, slots=True)
class Digest:
    """Each document is in exactly one story, or in `omitted`, or in `background`."""

    stories: tuple[Story, ...]
    """The most widely reported first."""
    omitted: tuple[DocumentId, ...] = ()
    """The ids of the articles in the stories that `top` or `query` left out, in input order."""
    background: tuple[DocumentId, ...] = ()
    """The ids of the articles that are older than `since`, or were in the archive."""
    query: str | None = None
    since: datetime.date | None = None
