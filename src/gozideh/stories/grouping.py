"""Agglomerative grouping of articles, with no number of groups given."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from gozideh.numeric.arrays import Floats, Ints, group
from gozideh.numeric.matrices import Sparse

_EVENT = 0.3
"""Articles this alike report one event."""
_SUBJECT, _SUBJECT_ARTICLES = 0.19, 5
"""A looser likeness makes a story only among this many articles: fewer reach it by chance."""
_CENTRING = 0.4
"""At 0, groups are as alike as their articles on average (average linkage); at 1, as their
centroids. In between, a broad subject holds together and still does not draw in its neighbours."""
_BLOCK = 1000
"""Up to this many groups are compared in all pairs. More are dealt into blocks of likely kin."""
_PASSES = 3


def group_articles(vectors: Sparse) -> Ints:
    """A story's number for each row."""
    events = _merge(vectors, np.arange(vectors.shape[0]), _EVENT)
    subjects = _merge(vectors, events, _SUBJECT)
    wide = np.bincount(subjects)[subjects] >= _SUBJECT_ARTICLES
    return group(np.where(wide, subjects, events + len(events))).label


def sum_rows(vectors: Sparse, label: Ints) -> Sparse:
    """A row for each label: the sum of the rows that have it."""
    members = csr_array((np.ones(len(label)), (label, np.arange(len(label)))))
    sums: Sparse = members @ vectors
    return sums


def _merge(vectors: Sparse, label: Ints, threshold: float) -> Ints:
    for _ in range(_PASSES):
        sums, sizes = sum_rows(vectors, label), np.bincount(label)
        joined = np.arange(len(sizes))
        for block in _blocks(sums):
            rows = sums[block]
            joined[block] = block[_agglomerate((rows @ rows.T).toarray(), sizes[block], threshold)]
        label = group(joined[label]).label
        if len(sizes) <= _BLOCK:
            break
    return label


def _agglomerate(products: Floats, sizes: Ints, threshold: float) -> Ints:
    """Join groups that are each other's nearest, until none are alike enough.

    `products` holds the dot products of the groups' summed vectors, and is used up.
    """
    squares, counts = products.diagonal().copy(), sizes.astype(np.float64)
    np.fill_diagonal(products, 0)
    scale = _scale(squares.clip(min=1e-9), counts)
    joined = np.arange(len(sizes))

    def nearest(one: int) -> tuple[int, float]:
        likeness = products[one] * scale
        other = int(likeness.argmax())
        return other, round(float(likeness[other] * scale[one]), 9)

    best = ((products * scale).max(axis=1) * scale).round(9)
    for start in np.argsort(-best, kind="stable")[: (best >= threshold).sum()].tolist():
        while True:
            one = int(joined[start])
            other, likeness = nearest(one)
            if likeness < threshold:
                break
            while (onward := nearest(other))[1] > likeness:
                one, (other, likeness) = other, onward
            squares[one] += squares[other] + 2 * products[one, other]
            counts[one] += counts[other]
            products[one] += products[other]
            products[one, one] = 0
            products[:, one] = products[one]
            scale[one], scale[other] = _scale(squares[one], counts[one]), 0
            joined[joined == other] = one
    return joined


def _scale(squares: Floats, counts: Floats) -> Floats:
    return 1 / (counts ** (1 - _CENTRING) * np.sqrt(squares) ** _CENTRING)


def _blocks(sums: Sparse) -> Iterator[Ints]:
    """Sets of at most `_BLOCK` rows, joined along the strongest links as in Kruskal's algorithm."""
    count = sums.shape[0]
    if count <= _BLOCK:
        yield np.arange(count)
        return
    home = list(range(count))
    members = [[row] for row in home]
    for one, other in _links(sums):
        large, small = members[home[one]], members[home[other]]
        if large is not small and len(large) + len(small) <= _BLOCK:
            if len(large) < len(small):
                large, small = small, large
            for row in small:
                home[row] = home[large[0]]
            large += small
            small.clear()
    block: list[int] = []
    for rows in members:
        if len(block) + len(rows) > _BLOCK:
            yield np.array(block)
            block = []
        block += rows
    yield np.array(block)


def _links(sums: Sparse) -> Iterator[tuple[int, int]]:
    """Pairs of rows that both stress a term, the strongest first. Each term chains its rows."""
    entries = sums.tocoo()
    row, term = entries.coords
    weight = entries.data / np.sqrt(np.bincount(row, entries.data**2))[row]
    stressed = weight >= 0.4 * np.bincount(row, weight**4)[row] ** 0.25
    order = stressed.nonzero()[0][np.lexsort((-weight[stressed], term[stressed]))]
    row, term, weight = row[order], term[order], weight[order]
    links = (term[1:] == term[:-1]).nonzero()[0]
    links = links[np.argsort(-weight[links] * weight[links + 1], kind="stable")]
    return zip(row[links].tolist(), row[links + 1].tolist(), strict=True)
