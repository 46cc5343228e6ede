"""Agglomerative grouping of articles by words, time and place, with no number of groups given."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from gozideh.numeric.arrays import Floats, Ints, group
from gozideh.numeric.matrices import Sparse
from gozideh.stories.blocks import blocks_of

_BLOCK = 1000
"""Up to this many groups are compared in all pairs. More are dealt into blocks of likely kin."""
_PASSES = 3
_DENSE = 25
_NEIGHBOURS = slice(5, 31)
"""An article's crowd: the nearest few may be its own story, and the next ones are its subject."""
_MOST_CROWD = 0.3
"""Past this, the pile is not crowded but has one large story."""
_USUAL_CROWD = (6, 20), (0.05, 0.1)
"""What stands for the neighbours that a small pile lacks, between two sizes of pile. A few articles
were probably picked, and a score of them are a sample of a day's news."""
_LARGE = 30
_SAME_PLACE = 0.1
_LOCAL = 2
"""A story of more articles than this may well move from place to place."""


@dataclass(frozen=True, slots=True)
class Linkage:
    """How alike two groups are. `benchmarks/stories.py` measures other values."""

    threshold: float = 0.2
    """Groups this alike are one story."""
    centring: float = 0.45
    """At 0, groups are as alike as their articles on average; at 1, as their centroids."""
    growth: float = 0.14
    """A large story draws in single articles more readily, by this power of its size..."""
    reserve: float = 0.5
    """...but two stories that each stand by themselves join less readily, by up to this share."""
    crowding: float = 0.95
    """Likeness counts for less among many like articles, by this power of their likeness."""
    decay: float = 0.35
    days: float = 4.5
    """Likeness is divided by 1 + decay * log(1 + gap / days)."""
    nearest: float = 0.8
    """How much the gap is that of the nearest articles, and not that of the groups' middles."""
    silence: float = 365.0
    """After about so many days with no report, a story is over: the divisor grows steeply."""
    undated: float = 1.08
    """The divisor where a group has no date."""
    settled: float = 0.9
    """What likeness to a story of an archive counts, since joining it cannot be undone."""
    elsewhere: float = 0.8
    """The share of likeness that is lost where both groups name places, and none in common."""


def group_articles(
    vectors: Sparse, places: Sparse, times: Floats, known: Ints, linkage: Linkage
) -> Ints:
    """A story's number for each row. A time is in days, or NaN.

    Rows with the same number in `known` stay together, and apart from those with another. The
    rest have -1.
    """
    count = len(times)
    label = group(np.where(known < 0, np.arange(count), count + known)).label
    scale = _uncrowding(vectors, linkage.crowding)
    for _ in range(_PASSES):
        sums, where = sum_rows(vectors, label, scale), sum_rows(places, label)
        facts, joined = _facts(label, times, known), np.arange(label.max() + 1)
        for block in blocks_of(sums, _BLOCK):
            products = _products(sums[block]), _products(where[block])
            joined[block] = block[_Groups(*products, facts[:, block], linkage).agglomerate()]
        label = group(joined[label]).label
        if len(joined) <= _BLOCK:
            break
    return label


def sum_rows(vectors: Sparse, label: Ints, weights: Floats | None = None) -> Sparse:
    """A row for each label: the sum of the rows that have it."""
    weights = np.ones(len(label)) if weights is None else weights
    cells = label.astype(np.int32), np.arange(len(label), dtype=np.int32)
    sums: Sparse = csr_array((weights.astype(vectors.dtype), cells)) @ vectors
    return sums


def _products(rows: Sparse) -> Floats:
    """Those of every two rows. The columns that many of them have are quicker as a dense array."""
    many = np.bincount(rows.indices, minlength=rows.shape[1]) > max(rows.shape[0] // _DENSE, _DENSE)
    dense, sparse = rows[:, many.nonzero()[0]].toarray(), rows.copy()
    sparse.data[many[rows.indices]] = 0
    sparse.eliminate_zeros()
    products: Floats = (sparse @ sparse.T).toarray() + dense @ dense.T
    return products


def _uncrowding(vectors: Sparse, power: float) -> Floats:
    """What each article's vector is scaled by."""
    crowd = np.zeros(vectors.shape[0])
    wanted = _NEIGHBOURS.stop - _NEIGHBOURS.start
    usual = np.interp(len(crowd), *_USUAL_CROWD)
    for block in blocks_of(vectors, _BLOCK):
        nearest = -np.sort(-_products(vectors[block]))[:, _NEIGHBOURS]
        crowd[block] = (nearest.sum(axis=1) + usual * (wanted - nearest.shape[1])) / wanted
    scale: Floats = ((crowd.clip(max=_MOST_CROWD) + 0.05) / 0.12) ** (-power / 2)
    return scale


def _facts(label: Ints, times: Floats, known: Ints) -> Floats:
    """(6, groups): the arrays that `_Groups` names."""
    size, dated = np.bincount(label), ~np.isnan(times)
    first, last = np.full((2, len(size)), np.nan)
    np.fmin.at(first, label, times)
    np.fmax.at(last, label, times)
    sums = (np.bincount(label, each) for each in (dated, np.where(dated, times, 0), known >= 0))
    return np.array([size, first, last, *sums])


class _Groups:
    """A block's groups, as the products of their summed vectors, which are used up."""

    def __init__(self, words: Floats, places: Floats, facts: Floats, linkage: Linkage) -> None:
        self.words, self.places, self.linkage = words, places, linkage
        self.size, self.first, self.last, self.dated, self.time_sum, self.known = facts
        self.squares = words.diagonal().clip(min=1e-9)
        np.fill_diagonal(words, 0)
        self.scale = self._scale(slice(None))
        self.place_lengths = np.sqrt(places.diagonal())

    def agglomerate(self) -> Ints:
        """Join the two most alike, until none are alike enough. Gives each one's new group."""
        joined, threshold = np.arange(len(self.size)), self.linkage.threshold
        # Each group's best likeness is at most this, and is worked out when it comes first.
        bound = (self.words * self.scale).max(axis=1) * self.scale
        while bound[one := int(bound.argmax())] >= threshold:
            others, likeness = self._likeness(one)
            bound[one] = likeness.max(initial=0)
            if bound[one] >= max(bound.max(), threshold):
                other = others.item(likeness.argmax())
                self._join(one, other)
                joined[joined == other] = one
                bound[one], bound[other] = np.inf, 0
        return joined

    def _likeness(self, one: int) -> tuple[Ints, Floats]:
        """The groups that might join one, and how alike each is."""
        by, size = self.linkage, self.size
        words = self.words[one] * self.scale
        close = words >= by.threshold / self.scale[one]
        if self.known[one]:
            close &= self.known == 0
        others = close.nonzero()[0]
        likeness = words[others] * self.scale[one]
        if not len(others):
            return others, likeness
        likeness *= np.where(self.known[others] + self.known[one], by.settled, 1)
        if size[one] > 1:
            likeness *= 1 - by.reserve * (1 - 1 / np.minimum(size[others], size[one]))
        if self.dated[one]:
            first, last = self.first[others], self.last[others]
            nearest = np.maximum(first - self.last[one], self.first[one] - last).clip(min=0)
            middles = self.time_sum[others] / self.dated[others].clip(min=1)
            apart = abs(middles - self.time_sum[one] / self.dated[one])
            gap = by.nearest * nearest + (1 - by.nearest) * apart
            faded = 1 + by.decay * np.log1p(gap / by.days) + (nearest / by.silence) ** 2
            likeness /= np.where(np.isnan(gap), by.undated, faded)
        else:
            likeness /= by.undated
        if self.place_lengths[one]:
            needed = _SAME_PLACE * self.place_lengths[one] * self.place_lengths[others]
            lacking = (needed - self.places[one, others]).clip(min=0) / needed.clip(min=1e-9)
            settled = (_LOCAL / np.maximum(size[others], size[one])).clip(max=1) ** 2
            likeness *= 1 - by.elsewhere * lacking * settled
        return others, likeness.round(6)

    def _join(self, one: int, other: int) -> None:
        words, places = self.words, self.places
        self.squares[one] += self.squares[other] + 2 * words[one, other]
        words[one] += words[other]
        words[one, one] = 0
        words[:, one] = words[one]
        if self.place_lengths[other]:
            places[one] += places[other]
            places[:, one] += places[:, other]
            self.place_lengths[one] = np.sqrt(places[one, one])
        for sums in (self.size, self.dated, self.time_sum, self.known):
            sums[one] += sums[other]
        self.first[one] = np.fmin(self.first[one], self.first[other])
        self.last[one] = np.fmax(self.last[one], self.last[other])
        self.scale[one], self.scale[other] = self._scale(one), 0

    def _scale(self, at: int | slice) -> Floats:
        by, size = self.linkage, self.size[at]
        spread = size ** (1 - by.centring) * self.squares[at] ** (by.centring / 2)
        scale: Floats = np.minimum(size, _LARGE) ** by.growth / spread
        return scale
