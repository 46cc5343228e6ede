"""How a story of several articles is to be told: which leads, and what is not to be quoted."""

import re
from dataclasses import dataclass, field

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.analysis.dependencies import Extracts, Fitness
from gozideh.lang import Flag
from gozideh.numeric.arrays import Floats, Ints, descending, find
from gozideh.stories import labels
from gozideh.stories.figures import Disagreement, disagreements
from gozideh.stories.latest import Latest, latest_in
from gozideh.stories.statements import Statements
from gozideh.stories.vocabulary import vocabulary
from gozideh.text.openings import Dependency
from gozideh.text.punctuation import is_finished

ARTICLES = 4
"""A brief summary is made from so many."""
_OPENING = 4
"""The summary opens with one of the first so many sentences of the leading article."""
_UPDATES = 2
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_RECENCY = 0.45
"""What the earliest article loses to the latest, in a story of a day or more."""
_HEADLINE_TOKENS = 10
_LONG_TITLE = 110
_REPEATS = 0.5
_ASIDE = 0.2
"""A sentence that tells less than this share of what the opening tells is beside the point."""


@dataclass
class Plan:
    """Articles and sentences are numbered as in the story's own analysis."""

    ranking: list[int]
    """The articles, the one that leads first."""
    headlines: list[int | None]
    """For each article, the sentence that stands for its title, if it has no real one."""
    barred: set[int]
    instead: dict[int, int] = field(default_factory=dict)
    """For an article whose headline no longer holds, the sentence to head the story with."""
    openings: list[int] = field(default_factory=list)
    """The sentences that the summary starts with, as far as they fit."""
    figures: list[Disagreement] = field(default_factory=list)


class Planner:
    """`keys` and `stress` are the story's terms and how much it stresses each."""

    def __init__(
        self, story: Analysis, titles: Tokens, times: Floats, keys: Ints, stress: Floats
    ) -> None:
        self.story, self._titles = story, titles
        self.statements = statements = Statements(story, titles, times)
        self.extracts = Extracts(story)
        weights = np.append(stress, 0)[find(keys, statements.key)]
        sizes = np.diff(statements.offsets)
        # Length is forgiven up to that of a usual headline, and a longer text says more.
        said = np.bincount(statements.owner, weights, len(sizes))
        self._telling = said / sizes.clip(min=_HEADLINE_TOKENS) ** 0.7

    def plan(self, central: Floats, barred: set[int]) -> Plan:
        """`central` is how like the whole story each article is."""
        story, first = self.story, self.statements.first
        figures = list(disagreements(self.statements))
        latest = latest_in(self.statements, figures)
        barred = barred | {statement - first for statement in latest.stale if statement >= first}
        headlines = [labels.headline(story, self._titles, article) for article in range(first)]
        heads = [article if n is None else first + n for article, n in enumerate(headlines)]
        void = [head in latest.stale or head - first in barred for head in heads]
        score = self._scores(heads, figures, latest) * np.sqrt(central) * np.where(void, 0.2, 1)
        plan = Plan(descending(score).tolist(), headlines, barred, figures=figures)

        openings: dict[int, list[int]] = {}
        for article in plan.ranking:
            if len(openings) >= ARTICLES and any(openings.values()):
                break
            top = range(*story.firsts[article : article + 2])[:2]
            barred.update(filter(self._is_caption, top))
            openings[article] = self._openings(article, barred)
            if void[article] and openings[article]:
                plan.instead[article] = openings[article][0]
        plan.ranking.sort(key=lambda article: not openings.get(article))
        if own := openings[plan.ranking[0]]:
            headline = headlines[plan.ranking[0]]
            plan.openings.append(max(own, key=lambda n: self._worth(n, latest, n == headline)))
            for sentence in (each - first for each in latest.updates if each >= first):
                wanted = len(plan.openings) <= _UPDATES and sentence not in barred
                if wanted and self._stands(sentence) and not self.repeats(sentence, plan.openings):
                    plan.openings.append(sentence)
        return plan

    def _scores(self, heads: list[int], figures: list[Disagreement], latest: Latest) -> Floats:
        """How well each article's headline would head the story."""
        statements, telling = self.statements, self._telling[heads]
        score: Floats = np.sqrt(telling + 0.1 * telling.max() + 1e-9) * self._recency()
        news = {statements.article[s] for s in latest.updates if statements.position[s] < _OPENING}
        tolls = {n.statement for f in figures for n in f.mentions if n.thing} & {*latest.updates}
        for article, head in enumerate(heads):
            text = statements.texts[head]
            score[article] *= (
                (3 if head in tolls else 1.4 if article in news else 1)
                * (1.4 if head in latest.outcomes else 1)
                * (0.6 if text.rstrip().endswith(("?", "؟")) else 1)
                * min(_LONG_TITLE / (len(text) + 1), 1)
            )
        return score

    def _worth(self, sentence: int, latest: Latest, is_headline: bool) -> float:
        """As the summary's first. The title has already said what a post's headline says."""
        statement = self.statements.first + sentence
        worth = 3 if statement in latest.updates else 1.5 if statement in latest.outcomes else 1
        if is_headline and not is_finished(self.story.texts[sentence]):
            worth *= 0.2
        return worth * float(self._telling[statement]) / (1 + self.statements.position[statement])

    def repeats(self, sentence: int, others: list[int]) -> bool:
        """Whether most of what a sentence says is in some others, or the reverse."""
        first, terms = self.statements.first, self.statements.terms
        own = terms(first + sentence)
        return any(
            len(own & said) >= _REPEATS * min(len(own), len(said) + 2)
            for said in (terms(first + other) for other in others)
        )

    def adds(self, sentence: int, quoted: list[int]) -> bool:
        """Whether a sentence is worth quoting after some others."""
        first = self.statements.first
        aside = self._telling.item(first + sentence) < _ASIDE * self._telling.item(
            first + quoted[0]
        )
        return (self.story.has_query or not aside) and not self.repeats(sentence, quoted)

    def _is_caption(self, sentence: int) -> bool:
        story, text = self.story, self.story.texts[sentence]
        verbs = vocabulary().verbs.get(story.language(sentence).code)
        return bool(
            verbs and not verbs.search(text) and is_finished(text) and self._is_dated(sentence)
        )

    def _is_dated(self, sentence: int) -> bool:
        tokens = self.story.tokens.between(sentence, sentence + 1)
        return bool(tokens.having(Flag.TIME).any() or _YEAR.search(self.story.texts[sentence]))

    def _openings(self, article: int, barred: set[int]) -> list[int]:
        first, end = self.story.firsts[article : article + 2]
        open_to = (n for n in range(first, end) if n not in barred and self._stands(n))
        found = [n for n, _ in zip(open_to, range(_OPENING - 1), strict=False)]
        return [n for n in found if n < found[0] + _OPENING]

    def _stands(self, sentence: int) -> bool:
        """Whether it can be read first."""
        extract = self.extracts[sentence]
        return extract.fitness <= Fitness.SHORT and extract.dependency is Dependency.NONE

    def _recency(self) -> Floats:
        """1 for the latest articles. Within a few hours, order matters less."""
        times = np.array(self.statements.times)
        dated = times[np.isfinite(times)]
        if not len(dated):
            return np.ones(len(times))
        later = len(times) - np.sort(times).searchsorted(times, "right")
        lost = _RECENCY * min(0.4 + np.ptp(dated), 1) * later / max(later.max(), 1)
        recency: Floats = 1 - lost
        return recency
