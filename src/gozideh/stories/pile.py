"""Articles made ready for grouping: without furniture, analysed, dated and profiled."""

import datetime
import hashlib
from collections.abc import Sequence

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.document import Document
from gozideh.core.summary import tidy
from gozideh.dates import parse_datetime
from gozideh.numeric.arrays import Bools, Floats, Ints
from gozideh.stories.furniture import without_furniture
from gozideh.stories.grouping import Linkage, group_articles
from gozideh.stories.profiles import profiles_of
from gozideh.stories.reprints import find_originals

_DAY = datetime.timedelta(days=1)


class Pile:
    """Each list and array has an item for each article. `others` only show what footers are."""

    def __init__(
        self,
        articles: Sequence[Document],
        query: str | None = None,
        language: str | None = None,
        others: Sequence[Document] = (),
    ) -> None:
        self.articles = articles
        self.analysis = Analysis(without_furniture(articles, others), query, language)
        """Its documents have white space where the articles have furniture."""
        self.dates = [parse_datetime(article.date) for article in articles]
        self.times: Floats = np.array(list(map(in_days, self.dates)))
        self.original = find_originals(self.analysis, self.times)
        self.counted: Bools = self.original == np.arange(len(articles))
        self.profiles = profiles_of(self.analysis, self.counted)

    def stories(self, linkage: Linkage, known: Ints | None = None) -> Ints:
        """A story's number for each article. `known` has those that are settled, or -1."""
        settled = np.full(len(self.articles), -1)
        if known is not None:
            np.maximum.at(settled, self.original, known)
        counted = self.counted
        vectors, places = self.profiles.vectors[counted], self.profiles.places[counted]
        label = group_articles(vectors, places, self.times[counted], settled[counted], linkage)
        stories: Ints = label[(counted.cumsum() - 1)[self.original]]
        return stories


def in_days(date: datetime.date | None) -> float:
    """A moment as a number. A day with no time stands for its noon."""
    if date is None:
        return np.nan
    if not isinstance(date, datetime.datetime):
        return date.toordinal() + 0.5
    clock = datetime.timedelta(hours=date.hour, minutes=date.minute, seconds=date.second)
    return date.toordinal() + (clock - (date.utcoffset() or datetime.timedelta())) / _DAY


def day_of(date: datetime.date) -> datetime.date:
    """As the article's own clock had it."""
    return date.date() if isinstance(date, datetime.datetime) else date


def fingerprint(article: Document) -> str:
    """The same each time that a feed gives an article, though its id and its date may change."""
    parts = (tidy(part or "") for part in (article.source, article.title, article.text))
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:32]
