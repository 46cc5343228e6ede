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
from gozideh.stories.latest import latest_in
from gozideh.stories.statements import Statements
from gozideh.stories.vocabulary import vocabulary
from gozideh.text.openings import Dependency
from gozideh.text.punctuation import is_finished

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
        story, statements, first = self.story, self.statements, self.statements.first
        figures = list(disagreements(statements))
        stale, updates, outcomes = latest_in(statements, figures)
        barred = barred | {statement - first for statement in stale if statement >= first}
        barred |= set(filter(self._is_caption, (story.position < 2).nonzero()[0].tolist()))
        openings = [self._openings(article, barred) for article in range(first)]
        headlines = [labels.headline(story, self._titles, article) for article in range(first)]
        heads = [article if n is None else first + n for article, n in enumerate(headlines)]

        telling = self._telling[heads]
        score = np.sqrt(central * (telling + 0.1 * telling.max() + 1e-9)) * self._recency()
        news = {statements.article[s] for s in updates if statements.position[s] < _OPENING}
        figure = {n.statement for f in figures for n in f.mentions if n.thing} & {*updates}
        instead = {}
        for article, head in enumerate(heads):
            text = statements.texts[head]
            score[article] *= (
                (0.2 if head in stale or head - first in barred else 1)
                * (3 if head in figure else 1.4 if article in news else 1)
                * (1.4 if head in outcomes else 1)
                * (0.6 if text.rstrip().endswith(("?", "؟")) else 1)
                * min(_LONG_TITLE / (len(text) + 1), 1)
                * (1 if openings[article] else 0.3)
            )
            if openings[article] and (head in stale or head - first in barred):
                instead[article] = openings[article][0]
        ranking: list[int] = descending(score).tolist()

        def worth(sentence: int) -> float:
            statement = first + sentence
            news = 3 if statement in updates else 1.5 if statement in outcomes else 1
            # The title has said what a post's own headline says.
            news *= (
                0.2
                if sentence == headlines[ranking[0]] and not is_finished(story.texts[sentence])
                else 1
            )
            return news * float(self._telling[statement]) / (1 + statements.position[statement] / 2)

        plan = Plan(ranking, headlines, barred, instead, [], figures)
        if own := openings[ranking[0]]:
            plan.openings.append(max(own, key=worth))
            for sentence in (statement - first for statement in updates if statement >= first):
                wanted = len(plan.openings) <= _UPDATES and sentence not in barred
                if wanted and self._stands(sentence) and not self.repeats(sentence, plan.openings):
                    plan.openings.append(sentence)
        return plan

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
