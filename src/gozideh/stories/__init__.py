"""A pile of articles as a briefing: clean them, group them, rank the stories and tell each."""

import dataclasses
import datetime
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from gozideh import methods
from gozideh.core.budget import Length, Tokenizer
from gozideh.core.document import Document, Texts, as_documents, ids_of
from gozideh.core.errors import GozidehWarning, UsageError
from gozideh.core.parameters import check_number, check_whole
from gozideh.dates import parse_datetime
from gozideh.methods.base import Method
from gozideh.methods.summarizer import Summarizer
from gozideh.stories.archive import Archive, opened
from gozideh.stories.edition import Edition
from gozideh.stories.grouping import Linkage
from gozideh.stories.pile import Pile, fingerprint
from gozideh.stories.story import Day, Digest, Figure, Reading, Story
from gozideh.stories.subject import about
from gozideh.stories.telling import Members, outlets, tell

__all__ = ["Briefing", "Day", "Digest", "Figure", "Reading", "Story", "digest"]

_ON_SUBJECT = 1 / 3
"""A story is about a subject if this share of its reports are."""


def digest(
    documents: Texts,
    *,
    sentences: int | None = None,
    words: int | None = None,
    characters: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    top: int | None = None,
    query: str | None = None,
    since: str | datetime.date | None = None,
    archive: str | os.PathLike[str] | None = None,
    tightness: float = 1.0,
    method: str | Method = methods.DEFAULT,
    language: str | None = None,
    explain: bool = False,
) -> Digest:
    """Group articles into stories, the most widely reported first, and summarise each.

    The budget is that of each story's summary: 60 words if none is given. `query` keeps the
    stories on a subject and steers their summaries; `top` keeps the first so many. Articles from
    before `since`, and those in the file `archive`, are background, and only what is new is told.
    The archive gains what is told. Above 1, `tightness` makes smaller stories. The other options
    are those of `summarize`.
    """
    length = Length(sentences, words, characters, ratio, tokens, tokenizer)
    summarizer = Summarizer(length, methods.resolve(method), query, language, explain)
    with Briefing(summarizer, top, since, archive, tightness).of(documents) as result:
        return result


class Briefing:
    """The options of a digest, checked before any text is read."""

    def __init__(
        self,
        summarizer: Summarizer,
        top: int | None = None,
        since: str | datetime.date | None = None,
        archive: str | os.PathLike[str] | None = None,
        tightness: float = 1.0,
    ) -> None:
        if top is not None:
            check_whole("top", top, 1)
        check_number("tightness", tightness, 0.25, 4)
        if not isinstance(archive, str | os.PathLike | None) or archive == "":
            raise UsageError(f"archive must be the path of a file, not {archive!r}")
        self._since = parse_datetime(since) if isinstance(since, str | datetime.date) else None
        if since is not None and not self._since:
            raise UsageError(
                f"since must be a date such as 2025-03-12 or 1403/12/22, not {since!r}"
            )
        self._summarizer, self._top, self._archive = summarizer, top, archive
        self._query = (summarizer.query or "").strip() or None
        self._linkage = Linkage(threshold=Linkage().threshold * tightness)

    @contextmanager
    def of(self, documents: Texts) -> Iterator[Digest]:
        """The archive takes the news as shown only if the block ends without an error."""
        given = as_documents(documents)
        with nullcontext() if self._archive is None else opened(self._archive) as archive:
            yield self._digest(given, archive)

    def _digest(self, given: Sequence[Document], archive: Archive | None) -> Digest:
        ids = ids_of(given)
        places = [
            n for n, each in enumerate(given) if not (archive and archive.has(fingerprint(each)))
        ]
        if not places:
            return Digest((), (), tuple(ids), self._query, self._since)
        # A story's summary must cite an article by its index in the whole input.
        articles = [
            dataclasses.replace(given[n], id=n) if given[n].id is None else given[n] for n in places
        ]
        edition = Edition(articles, self._summarizer, self._linkage, self._since, archive)
        pile = edition.pile
        if self._since and (undated := pile.dates[: len(places)].count(None)):
            message = f"{undated:,} of the articles have no date, so they count as new"
            warnings.warn(message, GozidehWarning, stacklevel=2)

        news = [story for story in edition.stories if story.new]
        shown = sorted(news, key=lambda story: _reach(story, pile))
        if self._query:
            fits = about(pile.analysis)
            shown = [story for story in shown if fits[story.reports].mean() >= _ON_SUBJECT]
        shown = shown[: self._top]
        omitted = {i for story in news for i in story.new} - {i for s in shown for i in s.new}
        stories = []
        for members, story in zip(shown, tell(shown, pile, self._summarizer), strict=True):
            if archive or self._since:
                story = dataclasses.replace(story, status="running" if members.earlier else "new")
            stories.append(story if len(places) == len(given) else _placed(story, places))
        edition.record(omitted)
        new = {place for index, place in enumerate(places) if edition.is_new[index]}
        return Digest(
            tuple(stories),
            tuple(ids[places[index]] for index in sorted(omitted)),
            tuple(name for place, name in enumerate(ids) if place not in new),
            self._query,
            self._since,
        )


def _reach(story: Members, pile: Pile) -> tuple[int, ...]:
    """Sorts by outlets with a report of their own, then by such reports, then by all copies."""
    reports = [pile.articles[index] for index in story.reports]
    own = len(outlets(reports)) + sum(not report.source for report in reports)
    return -own, -len(reports), -len(story.new), -len(story.earlier), story.new[0]


def _placed(story: Story, places: Sequence[int]) -> Story:
    """With each index as that in the input, of which the pile lacks what was seen before."""
    replace = dataclasses.replace
    figures = (
        replace(figure, readings=tuple(replace(r, index=places[r.index]) for r in figure.readings))
        for figure in story.figures
    )
    sentences = (replace(each, index=places[each.index]) for each in story.summary.sentences)
    return replace(
        story,
        summary=replace(story.summary, sentences=tuple(sentences)),
        indices=tuple(places[index] for index in story.indices),
        reprints=tuple(places[index] for index in story.reprints),
        figures=tuple(figures),
        timeline=tuple(replace(day, index=places[day.index]) for day in story.timeline),
    )
