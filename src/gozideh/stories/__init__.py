"""A pile of articles as a briefing: set reprints aside, group, rank, then label and summarise."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence
from numbers import Integral

import numpy as np

from gozideh import methods
from gozideh.analysis import Analysis
from gozideh.analysis.batch import Batch, batched
from gozideh.core.budget import Length, Tokenizer
from gozideh.core.document import Document, Texts, as_documents, ids_of
from gozideh.core.errors import UsageError
from gozideh.core.summary import Summary
from gozideh.dates import parse_date
from gozideh.methods.base import Method, rank
from gozideh.methods.summarizer import Summarizer, count_characters
from gozideh.numeric.arrays import Bools, Floats, Ints, group
from gozideh.numeric.matrices import Sparse
from gozideh.stories import labels
from gozideh.stories.grouping import group_articles, sum_rows
from gozideh.stories.profiles import Profiles, profiles_of
from gozideh.stories.reprints import find_originals
from gozideh.stories.story import Digest, Story
from gozideh.text.spelling import spelling

__all__ = ["Digest", "Story", "digest"]

DEFAULT_WORDS = 60
_RELEVANT = 0.25
"""A query keeps the stories that match it at least this well, next to the best."""
_CANDIDATE_TERMS = 20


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
    method: str | Method = methods.DEFAULT,
    language: str | None = None,
    explain: bool = False,
) -> Digest:
    """Group articles into stories, the most widely reported first, and summarise each.

    The budget is that of each story's summary: 60 words if none is given. `query` keeps the
    stories on a subject and steers their summaries; `top` keeps the first so many. The other
    options are those of `summarize`.
    """
    length = Length(sentences, words, characters, ratio, tokens, tokenizer)
    length = length if length.given() else Length(words=DEFAULT_WORDS)
    summarizer = Summarizer(length, methods.resolve(method), query, language, explain)
    if top is not None and (isinstance(top, bool) or not isinstance(top, Integral) or top < 1):
        raise UsageError(f"top must be a whole number of at least 1, not {top!r}")
    given = as_documents(documents)
    if not given:
        return Digest(())
    ids = ids_of(given)
    # A story's summary must cite an article by its index in the whole pile.
    articles = [
        dataclasses.replace(article, id=name) if article.id is None else article
        for article, name in zip(given, ids, strict=True)
    ]
    analysis = Analysis(articles, query, language)

    original = find_originals(analysis)
    counted = original == np.arange(len(articles))
    profiles = profiles_of(analysis, counted)
    label = group_articles(profiles.vectors[counted])
    centroids = sum_rows(profiles.vectors[counted], label)
    centroids.sort_indices()
    stories = group(label[(counted.cumsum() - 1)[original]])
    members = [part.tolist() for part in np.split(stories.order, stories.starts[1:])]

    ranking = sorted(range(len(members)), key=lambda n: _reach(members[n], articles, counted))
    if query and query.strip():
        relevant = _relevant(analysis, profiles, centroids)
        ranking = [number for number in ranking if relevant[number]]

    def tell(number: int, reports: list[int], part: Analysis, summary: Summary) -> Story:
        indices = members[number]
        row = slice(*centroids.indptr[number : number + 2])
        keys, stress = profiles.keys[centroids.indices[row]], centroids.data[row]
        days = [day for index in indices if (day := parse_date(articles[index].date))]
        quoted = (dataclasses.replace(s, index=reports[s.index]) for s in summary.sentences)
        return Story(
            title=labels.title(part, lambda wanted: _look_up(wanted, keys, stress)),
            keywords=labels.key_phrases(part, keys[rank(stress)[:_CANDIDATE_TERMS]]),
            documents=tuple(ids[index] for index in indices),
            summary=Summary(tuple(quoted)),
            sources=_sources([articles[index] for index in indices]),
            dates=(min(days), max(days)) if days else None,
            indices=tuple(indices),
            reprints=tuple(index for index in indices if not counted[index]),
        )

    reports = [[index for index in members[number] if counted[index]] for number in ranking[:top]]
    summaries = zip(ranking, _summaries(reports, analysis, summarizer), strict=False)
    omitted = np.isin(stories.label, ranking[:top], invert=True).nonzero()[0]
    told = tuple(tell(number, *summary) for number, summary in summaries)
    return Digest(told, tuple(ids[index] for index in omitted))


def _summaries(
    stories: list[list[int]], pile: Analysis, summarizer: Summarizer
) -> Iterator[tuple[list[int], Analysis, Summary]]:
    """For each story's articles: those, their analysis and their summary."""
    for some in batched(
        stories, lambda story: count_characters([pile.documents[i] for i in story])
    ):
        batch = Batch(pile.subset([i for story in some for i in story]), list(map(len, some)))
        yield from zip(some, batch.inputs, summarizer.of_batch(batch), strict=True)


def _reach(indices: list[int], articles: Sequence[Document], counted: Bools) -> tuple[int, ...]:
    """Sorts by outlets with a report of their own, then by such reports, then by all copies."""
    reports = [articles[index] for index in indices if counted[index]]
    outlets = len(_sources(reports)) + sum(not report.source for report in reports)
    return -outlets, -len(reports), -len(indices), indices[0]


def _sources(articles: Sequence[Document]) -> tuple[str, ...]:
    """Each outlet once, however it is spelt."""
    names = [article.source for article in articles if article.source]
    outlets = [spelling(name) for name in names]
    written = dict(zip(reversed(outlets), reversed(names), strict=True))
    return tuple(written[outlet] for outlet, _ in Counter(outlets).most_common())


def _relevant(analysis: Analysis, profiles: Profiles, centroids: Sparse) -> Bools:
    """A story matches by how much it stresses the query's terms, and how many of them it has."""
    asked = analysis.query.key[analysis.query.content]
    if not len(asked):
        raise UsageError("the query has only common words: name a subject")
    terms = np.isin(profiles.keys, asked).nonzero()[0]
    stress, rarity = centroids[:, terms], profiles.rarity[terms]
    norms = np.sqrt((centroids * centroids).sum(axis=1)).clip(min=1e-9)
    match = (stress @ rarity) / norms * (stress.sign() @ rarity)
    relevant: Bools = (match > 0) & (match >= _RELEVANT * match.max())
    return relevant


def _look_up(wanted: Ints, keys: Ints, values: Floats) -> Floats:
    """The value of each wanted key among sorted keys, or 0."""
    if not len(keys):
        return np.zeros(len(wanted))
    places = keys.searchsorted(wanted).clip(max=len(keys) - 1)
    return np.where(keys[places] == wanted, values[places], 0)
