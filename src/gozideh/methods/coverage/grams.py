"""The unigrams and bigrams of the input, numbered together and counted."""

import math

import numpy as np
from numpy.typing import NDArray

from gozideh.analysis import Analysis, Tokens
from gozideh.numeric.arrays import KEY_BITS, Ints, changes, find, group

Singles = NDArray[np.float32]

NOTHING = 0
"""The number of the gram that stands where a sentence's last token has no bigram."""

_RARITY = np.linspace(1, 1 / 16, 16, dtype=np.float32)


def gram_keys(keys: Ints, ends: Ints) -> Ints:
    """Two rows: each token's key, and that of the bigram it begins. None crosses an end."""
    both = np.empty((2, len(keys)), np.int64)
    both[0] = keys
    pairs = both[1]
    np.multiply(keys, 40_503, out=pairs)
    pairs[:-1] += keys[1:]
    pairs &= (1 << KEY_BITS) - 1
    pairs[ends - 1] = NOTHING
    return both


class Grams:
    """Arrays of two rows have a column for each token: its unigram, and the bigram it begins."""

    def __init__(self, analysis: Analysis) -> None:
        tokens = analysis.tokens
        self.analysis = analysis
        self.size = len(tokens)
        self.documents = len(analysis.documents) - analysis.document_sizes.tolist().count(0)
        groups = group(gram_keys(tokens.key, tokens.offsets[1:]).ravel(), overwrite=True)
        self.keys = groups.keys
        self.number: Ints = groups.label.reshape(2, -1)
        """Two rows: which gram occurs."""
        self.first = groups.order.take(groups.starts)
        """Each gram's first occurrence, as a place in the two rows."""
        self.log_count: Singles = np.log(np.bincount(groups.label).astype(np.float32))

        self.weight: Singles = np.empty((2, self.size), np.float32)
        """Two rows: a word's rarity, or 0 for a stop word; a bigram has that of its rarer word."""
        rarity = self.weight[0]
        np.multiply(_RARITY.take(tokens.commonness), tokens.content, out=rarity)
        np.maximum(rarity[:-1], rarity[1:], out=self.weight[1, :-1])
        self.weight[1, tokens.offsets[1:] - 1] = 0

        fresh = np.zeros(2 * self.size, np.float32)
        self.spread: Singles | None = None
        """The log of how many documents hold each gram, from 0 to 1; None for one document."""
        if self.documents > 1:
            opens = changes(analysis.document[tokens.owner].take(groups.order, mode="wrap"))
            opens[groups.starts] = True
            fresh[groups.order] = opens
            holders = np.bincount(groups.label, fresh).astype(np.float32)
            self.spread = np.divide(np.log(holders), math.log(self.documents + 1), dtype="f")
        else:
            fresh[self.first] = 1
        self.fresh: Singles = fresh.reshape(2, -1)
        """Two rows: 1 where a gram occurs for the first time in its document."""

        self.in_title = self._titles()
        self.in_query = self._asked()
        """1 for each gram of the query; None if no sentence has any of its terms."""
        self.query_share: Singles | None = None
        """How much of the query each sentence holds."""
        self.near_query: Singles | None = None
        """How much each gram keeps the company of the query's terms, which widens the query."""
        if self.in_query is not None:
            self.query_share = self._query_share(self.in_query)
            closeness = np.square(self.query_share)
            company = np.log1p(self.total(closeness) / closeness.mean())
            self.near_query = company / (self.log_count + 2)

    def __len__(self) -> int:
        return len(self.keys)

    def counts_in(self, texts: Tokens) -> Ints:
        """How often other texts hold each gram."""
        places = find(self.keys, gram_keys(texts.key, texts.offsets[1:]).ravel())
        return np.bincount(places[places > NOTHING], minlength=len(self))

    def total(self, by_sentence: Singles) -> Singles:
        """A value of sentences, summed over each gram's occurrences."""
        sums = np.zeros(len(self), np.float32)
        by_token = by_sentence.repeat(self.analysis.tokens.sizes)
        for numbers in self.number:
            np.add.at(sums, numbers, by_token)
        return sums

    def _titles(self) -> Singles | None:
        """The root of the share of titles that hold each gram. Keywords count as titles."""
        analysis = self.analysis
        counts = None
        if any(document.title for document in analysis.documents) and len(analysis.titles):
            counts = self.counts_in(analysis.titles)
        if any(document.keywords for document in analysis.documents) and len(analysis.keywords):
            counts = self.counts_in(analysis.keywords) + (0 if counts is None else counts)
        if counts is None:
            return None
        shares: Singles = np.sqrt(np.minimum(counts / self.documents, 1), dtype=np.float32)
        return shares

    def _asked(self) -> Singles | None:
        if not self.analysis.has_query or not len(self.analysis.query):
            return None
        asked = np.minimum(self.counts_in(self.analysis.query), 1, dtype=np.float32)
        return asked if (asked[self.number[0]] * self.weight[0]).any() else None

    def _query_share(self, in_query: Singles) -> Singles:
        asked = (in_query[self.number[0]] * self.weight[0]).nonzero()[0]
        terms, weights = self.number[0, asked], self.weight[0, asked]
        owners = self.analysis.tokens.owner[asked]
        whole = weights[np.unique(terms, return_index=True)[1]].sum()
        once = np.unique(owners * len(self) + terms, return_index=True)[1]
        shares: Singles = np.bincount(
            owners[once], weights[once] / whole, len(self.analysis)
        ).astype("f")
        return shares
