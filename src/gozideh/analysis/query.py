"""Where a query's terms are in an input. Whatever obeys a query starts from here."""

import unicodedata
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from gozideh.analysis.letters import likeness
from gozideh.analysis.questions import asking_keys
from gozideh.lang import Flag
from gozideh.numeric.arrays import Bools, Floats32, Ints
from gozideh.text.tokens import Tokens

if TYPE_CHECKING:
    from gozideh.analysis import Analysis

_MOST_TERMS = 64
"""A query that is a whole text is matched by its rarest terms."""
_COMMONEST = 17
"""A little above the top of the scale of commonness, so that every term weighs something."""
_LEAST_SHARE = 0.15
"""Of the query's weight. Less is a chance meeting of a common word or two."""
_LONG_WORD = 7
_LOW_BITS = 0xFFF
_STOP = Flag.STOP.value


class Match:
    """A query's terms are its content words, or all its words if it has none."""

    def __init__(self, analysis: "Analysis", text: str) -> None:
        self._analysis, self.text = analysis, text
        self.query = query = analysis.query
        keys, flags, common = query.key.tolist(), query.flags.tolist(), query.commonness.tolist()
        asked = [at for at, own in enumerate(flags) if not own & _STOP]
        asked = [at for at in asked if keys[at] not in asking_keys()] or asked
        asked = asked or list(range(len(keys)))
        first = {keys[at]: at for at in reversed(asked)}
        rarest = sorted(first.values(), key=common.__getitem__)[:_MOST_TERMS]
        self.places: Ints = np.array(sorted(rarest, key=keys.__getitem__), np.int64)
        """(terms,): the token of the query that first has each."""
        self.keys: Ints = query.key.take(self.places)
        """(terms,), sorted."""
        rarity = _COMMONEST - query.commonness.take(self.places).astype(np.float32)
        self.weights: Floats32 = rarity / rarity.sum()
        """(terms,): each one's share of the query, by how rare it is in the language."""
        # Looking up the low bits first spares nearly every token the search.
        self._possible = np.zeros(_LOW_BITS + 1, np.bool_)
        self._possible[self.keys & _LOW_BITS] = True
        self.hits, self.hit_terms = self.find(analysis.tokens)
        """The tokens of the sentences that are terms of the query, and which term each is."""

    @property
    def words(self) -> list[str]:
        """Each term as the query writes it."""
        starts, ends = (
            each.take(self.places).tolist() for each in (self.query.start, self.query.end)
        )
        return [self.text[start:end] for start, end in zip(starts, ends, strict=True)]

    def find(self, tokens: Tokens) -> tuple[Ints, Ints]:
        """Which of some tokens are terms of the query, and which term each is."""
        hits = self._possible.take(tokens.key & _LOW_BITS).nonzero()[0]
        keys = tokens.key.take(hits)
        terms = self.keys.searchsorted(keys)
        found = self.keys.take(terms, mode="clip") == keys
        return hits[found], terms[found]

    def held_by(self, tokens: Tokens) -> Bools:
        """(terms, texts): which of some texts have each term."""
        return self._table(tokens, *self.find(tokens))

    @cached_property
    def sentences(self) -> Bools:
        """(terms, sentences)"""
        return self._table(self._analysis.tokens, self.hits, self.hit_terms)

    @cached_property
    def titles(self) -> Bools:
        """(terms, documents)"""
        return self.held_by(self._analysis.titles)

    @cached_property
    def headings(self) -> Bools | None:
        """(terms, sentences): in its heading or its speaker's name. None if there are neither."""
        places = self._analysis.places
        if not any(place.section or place.speaker for place in places):
            return None
        numbers = {place: number for number, place in enumerate(dict.fromkeys(places))}
        labels = [f"{place.section or ''} {place.speaker or ''}".strip() for place in numbers]
        return self.held_by(self._analysis.tokenize(labels))[:, [numbers[p] for p in places]]

    @cached_property
    def documents(self) -> Bools:
        """(terms, documents): in a sentence, in the title, or in a speaker's name."""
        analysis, held = self._analysis, self.titles.copy()
        held[self.hit_terms, analysis.document.take(analysis.tokens.owner.take(self.hits))] = True
        if self.headings is not None:
            terms, sentences = self.headings.nonzero()
            held[terms, analysis.document.take(sentences)] = True
        return held

    @cached_property
    def counts(self) -> Ints:
        """(sentences,): how many of the terms each has."""
        counts: Ints = self.sentences.sum(axis=0)
        return counts

    @cached_property
    def about(self) -> Bools:
        """(documents,): which hold enough of the query to be about it. If none does, a near
        spelling counts too, as "volcanic" does for "volcano"."""
        about: Bools = self.weights @ self.documents >= _LEAST_SHARE
        if len(self.keys) and not about.any():
            analysis, held = self._analysis, self.documents.copy()
            needed = np.array(list(map(_near_enough, self.words)))[:, None]
            terms, sentences = (self.likeness[:, : len(analysis)] >= needed).nonzero()
            held[terms, analysis.document.take(sentences)] = True
            about = self.weights @ held >= _LEAST_SHARE
        return about

    @cached_property
    def likeness(self) -> Floats32:
        """(terms, sentences and then titles): the share of a term's letter trigrams in each."""
        titles = [document.title or "" for document in self._analysis.documents]
        return likeness(self.words, self._analysis.texts + titles)

    @cached_property
    def found(self) -> bool:
        """Whether any document is about the query."""
        # One sentence is usually enough to tell.
        return bool(
            (self.weights @ self.sentences).max(initial=0) >= _LEAST_SHARE or self.about.any()
        )

    @cached_property
    def verbatim(self) -> Ints:
        """The sentences that have the whole query as it is written, but for folding."""
        tokens, query = self._analysis.tokens, self.query
        if not len(self.hits) or self.counts.max() < len(self.keys):
            return self.hits[:0]
        starts: Ints = self.hits[self.hit_terms == 0] - self.places[:1]
        starts = starts[(starts >= 0) & (starts + len(query) <= len(tokens))]
        for at in range(len(query)):
            if not len(starts):
                return starts
            starts = starts[tokens.key[starts + at] == query.key[at]]
            starts = starts[tokens.letters[starts + at] == query.letters[at]]
        owners = tokens.owner[starts]
        whole: Ints = np.unique(owners[owners == tokens.owner[starts + len(query) - 1]])
        return whole

    def _table(self, tokens: Tokens, hits: Ints, terms: Ints) -> Bools:
        table = np.zeros((len(self.keys), len(tokens.sizes)), np.bool_)
        table[terms, tokens.owner.take(hits)] = True
        return table


def _near_enough(word: str) -> float:
    """The share of a word's trigrams that is no accident. Three ideographs are a word or more."""
    if word and unicodedata.east_asian_width(word[0]) == "W":
        return 0.1
    return 0.8 if len(word) >= _LONG_WORD and word.isalpha() else np.inf
