"""One sentence from each cluster of like sentences, the most central cluster first.

Adi Guna, Fauziah and Saputra, "Sentence Ordering Using Cluster Correlation and Probability in
Multi-Documents Summarization", whose equation numbers these are. The representative is from Wahib,
Arifin and Purwitasari 2016, "Improving Multi-Document Summary Method Based on Sentence
Distribution".
"""

from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.arrays import Bools, Floats, Ints
from gozideh.budget import Budget
from gozideh.matrices import Sparse, column_sums, pattern, refill, row_of, row_sums, tally
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.kernels.clustering import in_rounds, scores_of
from gozideh.methods.kernels.pairs import MARGIN, Neighbours, check_pairwise, pairs, products
from gozideh.methods.kernels.terms import term_counts, term_names
from gozideh.parameters import check_choice, check_number, check_whole
from gozideh.summary import Reason

ORDERINGS = ("probability", "correlation", "importance")
_FEWEST_IMPORTANT = 10
_BLOCK_CELLS = 1 << 20


@dataclass(frozen=True)
class Correlation:
    """Histogram clustering. The summary is in the order of its clusters, not of the source."""

    ordering: str = "probability"
    """Correlation times "probability" (eq. 13), "correlation" alone, or cluster "importance"."""
    representative: str = "local"
    """A cluster speaks through the sentence whose terms are spread best within it ("local",
    eq. 10), or within it and least over the other clusters ("global")."""
    similarity_threshold: float = 0.4
    """S_T: two sentences are similar from this Dice coefficient up."""
    min_ratio: float = 0.7
    """HRmin: a newcomer may lower a cluster's share of similar pairs, but not down to this."""
    epsilon: float = 0.3
    """Nor may it lower that share by this much."""
    theta: int = 10
    """A term is important if the input has it so many times."""

    def __post_init__(self) -> None:
        check_choice("ordering", self.ordering, ORDERINGS)
        check_choice("representative", self.representative, ("local", "global"))
        for name in ("similarity_threshold", "min_ratio", "epsilon"):
            check_number(name, getattr(self, name), high=1)
        check_whole("theta", self.theta, low=1)

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        check_pairwise(len(analysis))
        counts = term_counts(analysis)
        label = histogram_clusters(
            dice_neighbours(counts, self.similarity_threshold), self.min_ratio, self.epsilon
        )
        sizes = np.bincount(label)
        members = tally(label, np.arange(len(label)), (len(sizes), len(label)))
        totals = members @ counts

        frequency = column_sums(counts)
        important = important_terms(frequency, self.theta)
        profiles = totals[:, important.nonzero()[0]]
        holders = np.bincount(label, counts @ important.astype(np.float64) > 0)
        probability = holders / max(holders.sum(), 1)
        if self.ordering == "importance":
            weight = pattern(profiles) @ np.log1p(frequency[important])
        else:
            weight = correlation_sums(profiles)
            weight *= probability if self.ordering == "probability" else 1
        order = np.lexsort((-sizes, -holders, -weight.round(9)))

        spread = local_distribution(counts, label)
        if self.representative == "global":
            spread *= global_distribution(counts, totals)
        has_terms = np.diff(counts.indptr) > 0
        ranking = rank(spread)
        ranking = in_rounds(label, order, ranking[has_terms[ranking]])
        ranking = np.append(ranking, (~has_terms).nonzero()[0])

        def reasons(sentence: int) -> dict[str, Reason]:
            cluster, names = label[sentence], term_names(analysis, sentence)
            return {
                "cluster": int((order == cluster).argmax()) + 1,
                "cluster size": int(sizes[cluster]),
                "cluster weight": round(float(weight[cluster]), 4),
                "probability": round(float(probability[cluster]), 4),
                "distribution": round(float(spread[sentence]), 4),
                "important terms": tuple(name for term, name in names.items() if important[term]),
            }

        return Choice(take(ranking, analysis, budget), scores_of(ranking), reasons)


def dice_neighbours(counts: Sparse, threshold: float) -> Neighbours:
    """Eq. 1, over distinct terms."""
    present = pattern(counts)
    common, halves = products(present, present), row_sums(present).clip(min=1) / 2

    def dice(rows: slice) -> Floats:
        return common(rows) / (halves[rows, None] + halves[: rows.stop])

    return pairs(len(halves), dice, threshold)


def histogram_clusters(neighbours: Neighbours, min_ratio: float, epsilon: float) -> Ints:
    """Each sentence joins the cluster whose share of similar pairs (eq. 3) it leaves highest."""
    label = np.zeros(0, np.int64)
    sizes: list[int] = []
    similar: list[int] = []
    count = 0
    for count, (near, _) in enumerate(neighbours, start=1):
        if count > len(label):
            label = np.resize(label, 2 * count)
        offers = []
        if len(near):
            tallies = np.bincount(label[near])
            linked = tallies.nonzero()[0]
            for cluster, links in zip(linked.tolist(), tallies[linked].tolist(), strict=True):
                size = sizes[cluster]
                old = 2 * similar[cluster] / (size * (size - 1)) if size > 1 else 1
                new = 2 * (similar[cluster] + links) / (size * (size + 1))
                if new >= old or (new > min_ratio + MARGIN and old - new < epsilon - MARGIN):
                    offers.append((new, links, -cluster))
        _, links, choice = max(offers, default=(1, 0, -len(sizes)))
        if not offers:
            sizes.append(0)
            similar.append(0)
        label[count - 1] = -choice
        sizes[-choice] += 1
        similar[-choice] += links
    return label[:count]


def important_terms(frequency: Floats, theta: int) -> Bools:
    """A short text has few terms that pass θ, so its commonest repeated ones are added."""
    important: Bools = frequency >= min(theta, frequency.sum() + 1)
    commonest = rank(frequency)[:_FEWEST_IMPORTANT]
    important[commonest] |= frequency[commonest] > 1
    return important


def correlation_sums(profiles: Sparse) -> Floats:
    """For each row, the sum of |Pearson's r| with every other row (eqs. 5 to 11).

    With rows scaled by their spread, r is M·(a·b) − Σa·Σb. Most pairs share no term and have only
    the second part, whose sum is one product; the rest are corrected a block at a time.
    """
    count, width = profiles.shape
    sums = row_sums(profiles)
    spread = np.sqrt(width * row_sums(refill(profiles, profiles.data**2)) - sums**2)
    scale = np.divide(1, spread, out=np.zeros(count), where=spread > 0)
    scaled, sums = refill(profiles, profiles.data * scale[row_of(profiles)]), sums * scale
    total: Floats = sums * sums.sum() - (spread > 0)
    columns, step = width * scaled.T.tocsr(), max(_BLOCK_CELLS // count, 1)
    for start in range(0, count, step):
        block = scaled[start : start + step] @ columns
        apart = sums[start : start + step].repeat(np.diff(block.indptr)) * sums[block.indices]
        total[start : start + step] += row_sums(refill(block, abs(block.data - apart) - apart))
    return total.clip(min=0)


def local_distribution(counts: Sparse, label: Ints) -> Floats:
    """Eq. 10: a sentence's mean, over its terms, of how evenly and widely its cluster has them."""
    sentence, distinct = row_of(counts), np.diff(counts.indptr)
    cluster = label[sentence]
    share = distinct[sentence] / np.bincount(label, distinct)[cluster]
    _, cell = np.unique(cluster * counts.shape[1] + counts.indices, return_inverse=True)
    reach = np.log2(1 + np.bincount(cell)[cell] / np.bincount(label)[cluster])
    weights = np.log2(1 + reach / (1 + _chi_square(cell, counts.data, share)[cell]))
    return row_sums(refill(counts, weights)) / distinct.clip(min=1)


def global_distribution(counts: Sparse, totals: Sparse) -> Floats:
    """A sentence's mean, over its terms, of how unevenly and narrowly the clusters have them."""
    clusters, terms = totals.shape
    share = np.diff(totals.indptr)[row_of(totals)] / max(totals.nnz, 1)
    unevenness = 1 + _chi_square(totals.indices.astype(np.int64), totals.data, share, terms)
    narrowness = np.log2(1 + clusters / column_sums(pattern(totals)).clip(min=1))
    weights = np.log2(1 + unevenness * narrowness)
    return pattern(counts) @ weights / np.diff(counts.indptr).clip(min=1)


def _chi_square(term: Ints, observed: Floats, share: Floats, size: int = 0) -> Floats:
    """Each term's Σ (v − n·r)² / (n·r) over all units. Since Σr = 1, the zeros can be left out."""
    total = np.bincount(term, observed, size)
    return np.bincount(term, observed**2 / share, size) / total.clip(min=1) - total
