"""A story's titles and sentences side by side, since either can state a fact."""

from functools import cached_property

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.lang import Flag
from gozideh.numeric.arrays import Floats, Ints
from gozideh.stories.novelty import Claim
from gozideh.stories.vocabulary import forms_of

_NO_TERM = Flag.STOP | Flag.TIME | Flag.REPORTING


class Statements:
    """Article i's title is statement i. The sentences follow, from `first`."""

    def __init__(self, story: Analysis, titles: Tokens, times: Floats) -> None:
        body = story.tokens
        self.first = len(story.documents)
        self.texts = [*(document.title or "" for document in story.documents), *story.texts]
        self.article: list[int] = [*range(self.first), *story.document.tolist()]
        self.position: list[int] = [-1] * self.first + story.position.tolist()
        """-1 for a title."""
        self.times: list[float] = np.where(np.isnan(times), -np.inf, times).tolist()
        """For each article, in days. One with no date counts as the earliest."""
        self.offsets: list[int] = [*titles.offsets.tolist(), *(body.offsets[1:] + len(titles))]

        self.owner: Ints = np.append(titles.owner, body.owner + self.first)
        """This and the rest have an item for each token."""
        self.key: Ints = np.append(titles.key, body.key)
        self.forms: Ints = np.append(forms_of(titles), forms_of(body))
        self.flags: Ints = np.append(titles.flags, body.flags)
        self._start = np.append(titles.start, body.start)
        self._end = np.append(titles.end, body.end)

    @cached_property
    def _terms(self) -> list[int]:
        terms: list[int] = (self.key * (self.flags & _NO_TERM == 0)).tolist()
        return terms

    def terms(self, statement: int) -> set[int]:
        return set(self._terms[self.offsets[statement] : self.offsets[statement + 1]]) - {0}

    def claim(self, statement: int) -> Claim:
        own = slice(*self.offsets[statement : statement + 2])
        flags = self.flags[own]
        numbers = frozenset(self.key[own][flags & Flag.NUMBER.value != 0].tolist())
        return Claim(
            frozenset(self.terms(statement)),
            numbers,
            int(np.count_nonzero(flags & Flag.NEGATION.value)),
        )

    def span(self, token: int) -> range:
        """The tokens of the statement that has this one."""
        owner = self.owner.item(token)
        return range(self.offsets[owner], self.offsets[owner + 1])

    def around(self, start: int, end: int, reach: int) -> tuple[list[int], list[int]]:
        """The terms before some tokens and those after them, the nearest first."""
        span = self.span(start)
        before, after = self._terms[span.start : start][::-1], self._terms[end : span.stop]
        return list(filter(None, before))[:reach], list(filter(None, after))[:reach]

    def written(self, start: int, end: int) -> str:
        """The text of some tokens of one statement."""
        text = self.texts[self.owner.item(start)]
        return text[self._start.item(start) : self._end.item(end - 1)]

    def gap(self, token: int) -> str:
        """What is written between a token and the one before it."""
        text = self.texts[self.owner.item(token)]
        return text[self._end.item(token - 1) : self._start.item(token)]
