"""What `digest` returns. Results are immutable."""

import datetime
from dataclasses import dataclass

from gozideh.core.document import DocumentId
from gozideh.core.summary import Summary


@dataclass(frozen=True, slots=True)
class Story:
    """Articles on one event or subject."""

    title: str
    """The most telling of its articles' titles or, if they have none, of their first sentences."""
    keywords: tuple[str, ...]
    """Key phrases as the articles write them, the most telling first."""
    documents: tuple[DocumentId, ...]
    """Its articles' ids, in input order."""
    summary: Summary
    sources: tuple[str, ...]
    """The outlets that ran it, those with most articles first."""
    dates: tuple[datetime.date, datetime.date] | None
    """The first and the last day, if any article has a date."""
    indices: tuple[int, ...]
    """Each article's index in the input, which tells apart those that share an id."""
    reprints: tuple[int, ...]
    """Those of `indices` that copy another article. They are not counted or quoted."""

    @property
    def originals(self) -> tuple[int, ...]:
        """Those of `indices` that are not reprints."""
        copies = set(self.reprints)
        return tuple(index for index in self.indices if index not in copies)


@dataclass(frozen=True, slots=True)
class Digest:
    """Each document is in exactly one story, unless `top` or `query` left its story out."""

    stories: tuple[Story, ...]
    """The most widely reported first."""
    omitted: tuple[DocumentId, ...] = ()
    """The ids of the articles in the stories left out, in input order."""
