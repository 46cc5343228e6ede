"""The part of a lexicon that one input uses."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gozideh.analysis import Analysis
from gozideh.lexicon.entries import TABLES
from gozideh.numeric.arrays import Ints, ranges
from gozideh.numeric.matrices import Sparse, column_sums, maxima, row_of, tally


class Phrases(NamedTuple):
    """Places in a text: the first token, the last token and the term of each."""

    first: Ints
    last: Ints
    term: Ints


@dataclass(frozen=True, eq=False)
class Terms:
    """The terms of one input: its vocabulary, and then the lexicon's phrases that it holds."""

    of_token: Ints
    """Each token's term. It is -1 for a stop word, and for all but one token of a phrase."""
    within: Ints
    """The phrase that each token is part of, or else its term in the vocabulary."""
    counts: Sparse
    """How often each sentence has each term."""
    links: Mapping[str, Sparse]
    """By table, with those of stop words and of words that stand only inside a phrase."""

    @classmethod
    def of(
        cls, analysis: Analysis, phrases: Phrases, size: int, links: Mapping[str, Sparse]
    ) -> "Terms":
        tokens = analysis.tokens
        first, last, term = _without_overlaps(phrases)
        phrase, token = ranges(first, last + 1)
        within = analysis.vocabulary.label.copy()
        within[token] = term[phrase]
        of_token = np.where(tokens.content, within, -1)
        content = tokens.content[token]
        phrase, token = phrase[content], token[content]
        of_token[token[1:][phrase[1:] == phrase[:-1]]] = -1
        return cls(of_token, within, tally(tokens.owner, of_token, (len(analysis), size)), links)

    def relation(self, names: Iterable[str]) -> Sparse:
        """The highest grade of these relations between terms: symmetric, and 1 on the diagonal."""
        used = column_sums(self.counts) > 0
        every = np.arange(len(used))
        cells = [(every, every, np.ones(len(every)))]
        for table in {TABLES[name] for name in names}:
            links = self.links[table]
            rows, columns = row_of(links), links.indices.astype(np.int64)
            kept = used[rows] & used[columns]
            cells.append((rows[kept], columns[kept], links.data[kept]))
        rows, columns, grades = map(np.concatenate, zip(*cells, strict=True))
        return maxima(rows, columns, grades, (len(every), len(every)))


def _without_overlaps(phrases: Phrases) -> Phrases:
    """From left to right, the longest first."""
    order = np.lexsort((-phrases.last, phrases.first))
    kept, reached = [], -1
    for index, first, last in zip(
        order.tolist(), phrases.first[order].tolist(), phrases.last[order].tolist(), strict=True
    ):
        if first > reached:
            kept.append(index)
            reached = last
    return Phrases(*(column[kept] for column in phrases))
