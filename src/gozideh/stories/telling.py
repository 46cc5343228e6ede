"""From the articles of each story to its title, summary, figures and timeline."""

import dataclasses
import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extracts
from gozideh.core.document import Document, DocumentId
from gozideh.core.summary import Summary, tidy
from gozideh.methods.quoting import quote
from gozideh.methods.summarizer import Summarizer
from gozideh.numeric.arrays import descending
from gozideh.stories import labels
from gozideh.stories.grouping import sum_rows
from gozideh.stories.novelty import Said, claims
from gozideh.stories.pile import Pile, day_of
from gozideh.stories.plan import ARTICLES, Plan, Planner
from gozideh.stories.story import Day, Figure, Reading, Story
from gozideh.stories.summaries import Draft, complete, length_for, requoted, with_links, without
from gozideh.text.spelling import spelling

_CANDIDATE_TERMS = 20
_BRIEF_WORDS, _SENTENCES = 100, 8
"""A summary of up to so many words is made from the top of a few articles."""
_WHY = (("note", "it gives the latest state of the story"),)


class Members(NamedTuple):
    """A story's articles, as places in the pile."""

    id: str
    new: list[int]
    reports: list[int]
    """Those of the new ones that are counted and quoted."""
    earlier: list[int]


class _Told(NamedTuple):
    story: Story
    """All but its summary."""
    draft: Draft
    titles: dict[int, str]
    """The title that each article would give it."""


def tell(stories: Sequence[Members], pile: Pile, summarizer: Summarizer) -> Iterator[Story]:
    """Their indices are those of the pile."""
    if not stories:
        return
    rows = np.array([index for story in stories for index in story.reports])
    label = np.arange(len(stories)).repeat([len(story.reports) for story in stories])
    centroids = sum_rows(pile.profiles.terms[rows], label)
    centroids.sort_indices()
    told = []
    for number, members in enumerate(stories):
        row = slice(*centroids.indptr[number : number + 2])
        teller = _Teller(members, pile, summarizer, centroids.indices[row], centroids.data[row])
        told.append(teller.told())
    complete([each.draft for each in told], pile, summarizer)
    asked = pile.analysis.has_query
    ignored = asked and getattr(summarizer.method, "ignores_query", False)
    for story, draft, titles in told:
        title = titles[draft.sentences[0].index] if draft.sentences else story.title
        summary = Summary(tuple(draft.sentences), asked or None, ignored)
        yield dataclasses.replace(story, title=title, summary=summary)


def outlets(articles: Sequence[Document]) -> tuple[str, ...]:
    """Each once, however it is spelt, those with most articles first."""
    names = [article.source for article in articles if article.source]
    if len(names) < 2:
        return tuple(names)
    spelt = {name: spelling(name) for name in set(names)}
    written = {spelt[name]: name for name in reversed(names)}
    return tuple(written[key] for key, _ in Counter(map(spelt.__getitem__, names)).most_common())


class _Teller:
    """`columns` are the story's terms in the pile's profiles, and `stress` its weight of each."""

    def __init__(
        self,
        members: Members,
        pile: Pile,
        summarizer: Summarizer,
        columns: np.ndarray,
        stress: np.ndarray,
    ) -> None:
        self.members, self.pile, self.summarizer = members, pile, summarizer
        self.reports = reports = members.reports
        self.columns, self.keys, self.stress = columns, pile.profiles.keys[columns], stress
        alone = len(reports) == 1
        self.story = pile.analysis.subset(range(reports[0], reports[0] + 1) if alone else reports)
        titles = pile.analysis.titles
        self.titles = (
            titles.between(reports[0], reports[0] + 1) if alone else titles.among(np.array(reports))
        )

    def told(self) -> _Told:
        pile, story, (name, new, reports, _) = self.pile, self.story, self.members
        length = length_for(self.summarizer.length, (pile.articles[index] for index in reports))
        draft, said = Draft(reports, length), self._said()
        barred = said | with_links(pile, story, reports)
        figures: tuple[Figure, ...] = ()
        if len(reports) > 1:
            planner = Planner(story, self.titles, pile.times[reports], self.keys, self.stress)
            plan = planner.plan(self._centrality(), barred)
            self._follow(plan, planner, draft)
            figures = tuple(self._figures(plan, planner))
        else:
            plan = Plan([0], [labels.headline(story, self.titles, 0)], barred)
            if barred:
                extracts = Extracts(story)
                draft.documents = [without(story, extracts, 0, barred, len(story))]
                if plan.headlines[0] in said:
                    plan.headlines[0] = min(set(range(len(story))) - said, default=0)
        nothing = draft.documents and not any(document.text for document in draft.documents)
        if nothing and not draft.sentences and not said:
            # Every sentence holds a link, and one with a link is better than none.
            draft.documents = [pile.articles[index] for index in draft.indices]
        titles = {reports[a]: labels.title(story, a, plan.headlines[a]) for a in plan.ranking}
        timeline = self._timeline(titles)
        titles |= {reports[a]: labels.title(story, a, n) for a, n in plan.instead.items()}
        days = [day_of(date) for index in new if (date := pile.dates[index])]
        counted = set(reports)
        leading = self.keys[descending(self.stress)[:_CANDIDATE_TERMS]]
        result = Story(
            title=titles[reports[plan.ranking[0]]],
            keywords=labels.key_phrases(story, plan.ranking[:ARTICLES], leading),
            documents=tuple(map(self._id, new)),
            summary=Summary(()),
            sources=outlets([pile.articles[index] for index in new]),
            dates=(min(days), max(days)) if days else None,
            indices=tuple(new),
            reprints=tuple(index for index in new if index not in counted),
            id=name,
            figures=figures,
            timeline=timeline,
        )
        return _Told(result, draft, titles)

    def _follow(self, plan: Plan, planner: Planner, draft: Draft) -> None:
        """Open the draft as planned, and settle what the method may add."""
        story, quoted = self.story, []
        for sentence in plan.openings:
            start = story.starts[sentence] + planner.extracts[sentence].trimmed
            opening = quote(story, sentence, 1.0, start, _WHY * self.summarizer.explain)
            if not draft.open_with(requoted(opening, self.pile, self.reports)):
                break
            quoted.append(sentence)
        brief = (draft.length.words or np.inf) <= _BRIEF_WORDS and not story.has_query
        articles = plan.ranking[: ARTICLES if brief else None]
        if plan.openings and not quoted:
            articles = articles[:1]
        if not draft.rest():
            return
        most = _SENTENCES if brief else len(story)
        barred = plan.barred | {*quoted}
        for article in articles if quoted else ():
            first, end = story.firsts[article : article + 2]
            near = range(first, min(end, first + most))
            barred.update(sentence for sentence in near if not planner.adds(sentence, quoted))
        articles = sorted(articles)
        draft.indices = [self.reports[article] for article in articles]
        draft.documents = [without(story, planner.extracts, a, barred, most) for a in articles]

    def _said(self) -> set[int]:
        """The sentences that the background has said."""
        if not (earlier := self.members.earlier):
            return set()
        whole = self.pile.analysis
        background: Analysis = whole.subset(earlier)
        said = Said(background.tokens, whole.titles.among(np.array(earlier)))
        return {number for number, claim in enumerate(claims(self.story.tokens)) if claim in said}

    def _centrality(self) -> np.ndarray:
        terms = self.pile.profiles.terms
        rows = (slice(*terms.indptr[index : index + 2]) for index in self.reports)
        places = ((self.columns.searchsorted(terms.indices[row]), terms.data[row]) for row in rows)
        stress = np.append(self.stress, 0)
        return (
            np.array([stress[at] @ weights for at, weights in places], np.float64).round(5) + 1e-6
        )

    def _figures(self, plan: Plan, planner: Planner) -> Iterator[Figure]:
        statements, pile = planner.statements, self.pile
        for name, numbers, _ in plan.figures:
            readings = []
            for number in numbers:
                index = self.reports[statements.article[number.statement]]
                written = tidy(statements.written(number.start, number.end))
                value = int(number.value) if float(number.value).is_integer() else number.value
                where = self._id(index), index, pile.articles[index].source, pile.dates[index]
                readings.append(Reading(value, written, *where))
            yield Figure(name, tuple(readings))

    def _timeline(self, titles: dict[int, str]) -> tuple[Day, ...]:
        """Each day has the title of its best article. `titles` has the best first."""
        days: dict[datetime.date, Day] = {}
        for index, title in titles.items():
            if (date := self.pile.dates[index]) and title:
                days.setdefault(day_of(date), Day(day_of(date), title, self._id(index), index))
        return tuple(days[day] for day in sorted(days)) if len(days) > 1 else ()

    def _id(self, index: int) -> DocumentId:
        name = self.pile.articles[index].id
        return index if name is None else name
