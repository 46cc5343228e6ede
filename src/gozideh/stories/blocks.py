"""Sets of likely kin, so that a large pile need not be compared in all pairs."""

from collections.abc import Iterator

import numpy as np

from gozideh.numeric.arrays import Ints
from gozideh.numeric.matrices import Sparse


def blocks_of(sums: Sparse, size: int) -> Iterator[Ints]:
    """Sets of at most `size` rows, joined along the strongest links as in Kruskal's algorithm."""
    count = sums.shape[0]
    if count <= size:
        yield np.arange(count)
        return
    home = list(range(count))
    members = [[row] for row in home]
    for one, other in _links(sums):
        large, small = members[home[one]], members[home[other]]
        if large is not small and len(large) + len(small) <= size:
            if len(large) < len(small):
                large, small = small, large
            for row in small:
                home[row] = home[large[0]]
            large += small
            small.clear()
    block: list[int] = []
    for rows in members:
        if len(block) + len(rows) > size:
            yield np.array(block)
            block = []
        block += rows
    yield np.array(block)


def _links(sums: Sparse) -> Iterator[tuple[int, int]]:
    """Pairs of rows that both stress a term, the strongest first. Each term chains its rows."""
    entries = sums.tocoo()
    row, term = entries.coords
    weight = entries.data / np.sqrt(np.bincount(row, entries.data**2)).clip(min=1e-9)[row]
    stressed = weight >= 0.4 * np.bincount(row, weight**4)[row] ** 0.25
    order = stressed.nonzero()[0][np.lexsort((-weight[stressed], term[stressed]))]
    row, term, weight = row[order], term[order], weight[order]
    links = (term[1:] == term[:-1]).nonzero()[0]
    links = links[np.argsort(-weight[links] * weight[links + 1], kind="stable")]
    return zip(row[links].tolist(), row[links + 1].tolist(), strict=True)
