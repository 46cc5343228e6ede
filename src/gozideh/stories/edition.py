"""One run's articles against their background: which are new, and the story of each."""

import dataclasses
import datetime
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from gozideh.core.document import Document
from gozideh.methods.summarizer import Summarizer
from gozideh.numeric.arrays import descending, group
from gozideh.stories.archive import Archive, Entry
from gozideh.stories.grouping import Linkage
from gozideh.stories.pile import Pile, day_of, fingerprint, in_days
from gozideh.stories.telling import Members

_LEADING_TERMS = 12
_ID_DIGITS = 16


class Edition:
    """The pile has the articles that were given, and after them those from the archive."""

    def __init__(
        self,
        articles: Sequence[Document],
        summarizer: Summarizer,
        linkage: Linkage,
        since: datetime.date | None,
        archive: Archive | None,
    ) -> None:
        self._given, self._archive = len(articles), archive
        options = summarizer.query, summarizer.language
        kin: list[Entry] = []
        samples: list[Document] = []
        if archive and not archive.is_empty():
            sources = dict.fromkeys(article.source for article in articles)
            samples = [entry.article for entry in archive.latest_of(sources)]
            kin = archive.kin_of(list(_leading_terms(Pile(articles, *options, samples))))
        self.pile = pile = Pile([*articles, *(entry.article for entry in kin)], *options, samples)
        self.is_new = [not _before(date, since) for date in pile.dates[: self._given]]
        self.is_new += [False] * len(kin)

        ids = sorted({entry.story for entry in kin})
        numbers = {name: number for number, name in enumerate(ids)}
        known = np.array([-1] * self._given + [numbers[entry.story] for entry in kin])
        label = pile.stories(linkage, known)
        # An article keeps its story, even if it turns out to be a copy of another's.
        inherited = np.full(label.max() + 1, -1)
        np.maximum.at(inherited, label, known)
        story = np.where(known < 0, inherited[label], known)
        stories = group(np.where(story < 0, len(ids) + label, story))
        self.stories: list[Members] = []
        self._members = [part.tolist() for part in np.split(stories.order, stories.starts[1:])]
        self._times: list[float] = np.nan_to_num(pile.times, nan=np.inf).tolist()
        for key, members in zip(stories.keys.tolist(), self._members, strict=True):
            new = [index for index in members if self.is_new[index]]
            earlier = [index for index in members if not self.is_new[index]]
            name = ids[key] if key < len(ids) else self._id(members)
            self.stories.append(Members(name, new, self._reports(new), earlier))

    def record(self, unshown: Collection[int]) -> None:
        """Add the articles that were given to the archive, but for those that were left out."""
        if not self._archive:
            return
        pile = self.pile
        story = {index: each.id for each in self.stories for index in (*each.new, *each.earlier)}
        terms = list(_leading_terms(pile))
        entries = []
        for index in sorted(range(self._given), key=self._times.__getitem__):
            if index not in unshown:
                article, date = pile.articles[index], pile.dates[index]
                dated = dataclasses.replace(article, date=date and date.isoformat())
                entries.append((fingerprint(article), Entry(dated, story[index]), terms[index]))
        self._archive.add(entries)

    def _id(self, members: list[int]) -> str:
        earliest = min(self._times[index] for index in members)
        first = (self.pile.articles[i] for i in members if self._times[i] == earliest)
        return min(map(fingerprint, first))[:_ID_DIGITS]

    def _reports(self, new: list[int]) -> list[int]:
        """One version of each text: the original if it is new, and else the latest copy."""
        versions: dict[int, int] = {}
        for index in sorted(new, key=self._times.__getitem__):
            original = self.pile.original.item(index)
            if versions.get(original) != original:
                versions[original] = index
        return sorted(versions.values())


def _before(date: datetime.date | None, since: datetime.date | None) -> bool:
    """An article with no date may be new. Where either has no time, days are compared."""
    if date is None or since is None:
        return False
    if not (isinstance(date, datetime.datetime) and isinstance(since, datetime.datetime)):
        return day_of(date) < day_of(since)
    if date.tzinfo and since.tzinfo:
        return in_days(date) < in_days(since)
    return date.replace(tzinfo=None) < since.replace(tzinfo=None)


def _leading_terms(pile: Pile) -> Iterator[list[int]]:
    """The keys of the terms that each article stresses most."""
    terms, keys = pile.profiles.terms, pile.profiles.keys
    for start, end in zip(terms.indptr[:-1], terms.indptr[1:], strict=True):
        best = descending(terms.data[start:end])[:_LEADING_TERMS]
        yield keys[terms.indices[start:end][best]].tolist()
