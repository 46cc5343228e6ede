"""One sentence from each cluster of like sentences, the most central cluster first.

Adi Guna, Fauziah and Saputra, "Sentence Ordering Using Cluster Correlation and Probability in
Multi-Documents Summarization", whose equation numbers these are. The representative is from Wahib,
Arifin and Purwitasari 2016, "Improving Multi-Document Summary Method Based on Sentence
Distribution".
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.parameters import check_choice, check_number, check_whole
from gozideh.core.summary import Reason
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.kernels.clustering import in_rounds, scores_of
from gozideh.methods.kernels.limit import check_pairwise, screen
from gozideh.methods.kernels.query import query_reason, query_terms
from gozideh.methods.kernels.terms import term_counts, term_names
from gozideh.numeric.arrays import Bools, Floats, Ints
from gozideh.numeric.matrices import Sparse, column_sums, pattern, refill, row_of, row_sums, tally
from gozideh.numeric.pairs import MARGIN, Neighbours, pairs, products

ORDERINGS = ("probability", "correlation", "importance")
_FEWEST_IMPORTANT = 10
_BLOCK_CELLS = 1 << 20


@dataclass(frozen=True)
class Correlation:
    """Histogram clustering. The summary is in the order of its clusters, not of the source."""

    ordering: Literal["probability", "correlation", "importance"] = "probability"
    """Correlation times "probability" (eq. 13), "correlation" alone, or cluster "importance"."""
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
        for name in ("similarity_threshold", "min_ratio", "epsilon"):
            check_number(name, getattr(self, name), high=1)
        check_whole("theta", self.theta, low=1)

    screen = staticmethod(screen)

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        check_pairwise(len(analysis))
        counts = term_counts(analysis)
        label = histogram_clusters(
            len(analysis),
            dice_neighbours(counts, self.similarity_threshold),
            self.min_ratio,
            self.epsilon,
        )
        sizes = np.bincount(label)
        members = tally(label, np.arange(len(label)), (len(sizes), len(label)))

        frequency = column_sums(counts)
        important = important_terms(frequency, self.theta)
        profiles = members @ counts[:, important.nonzero()[0]]
        holders = np.bincount(label, counts @ important.astype(np.float64) > 0)
        probability = holders / max(holders.sum(), 1)
        if self.ordering == "importance":
            weight = pattern(profiles) @ np.log1p(frequency[important])
        else:
            weight = correlation_sums(profiles)
            weight *= probability if self.ordering == "probability" else 1
        asked, asked_of_cluster = query_terms(analysis), np.zeros(len(sizes))
        np.maximum.at(asked_of_cluster, label, asked)
        order = np.lexsort((-sizes, -holders, -weight.round(9), -asked_of_cluster))

        spread = distribution(counts, label)
        has_terms = np.diff(counts.indptr) > 0
        ranking = np.lexsort((-spread.round(12), -asked))
        ranking = in_rounds(label, order, ranking[has_terms[ranking]])
        ranking = np.append(ranking, (~has_terms).nonzero()[0])

        def reasons(sentence: int) -> dict[str, Reason]:
            cluster, names = label[sentence], term_names(analysis, sentence)
            found: dict[str, Reason] = {
                "cluster": int((order == cluster).argmax()) + 1,
                "cluster size": int(sizes[cluster]),
                "cluster weight": round(float(weight[cluster]), 4),
                "probability": round(float(probability[cluster]), 4),
                "distribution": round(float(spread[sentence]), 4),
                "important terms": tuple(name for term, name in names.items() if important[term]),
            }
            return found | query_reason(analysis, asked, sentence)

        return Choice(take(ranking, analysis, budget), scores_of(ranking), reasons)


def dice_neighbours(counts: Sparse, threshold: float) -> Neighbours:
    """Eq. 1, over distinct terms."""
    present = pattern(counts)
    common, halves = products(present, present), row_sums(present).clip(min=1) / 2

    def dice(rows: slice) -> Floats:
        scores = common(rows)
        scores /= halves[rows, None] + halves[: rows.stop]
        return scores

    return pairs(len(halves), dice, threshold)


def histogram_clusters(
    count: int, neighbours: Neighbours, min_ratio: float, epsilon: float
) -> Ints:
    """Each sentence joins the cluster whose share of similar pairs (eq. 3) it leaves highest."""
    label, sizes, similar = np.zeros((3, count), np.int64)
    ratio, founded = np.ones(count), 0
    for sentence, (near, _) in enumerate(neighbours):
        home = founded
        if len(near):
            links = np.bincount(label[near])
            linked = links.nonzero()[0]
            old, size = ratio[linked], sizes[linked]
            new = 2 * (similar[linked] + links[linked]) / (size * (size + 1))
            admits = (new >= old) | ((new > min_ratio + MARGIN) & (old - new < epsilon - MARGIN))
            if admits.any():
                best = new[admits].max()
                tied = linked[admits & (new == best)]
                home = tied[links[tied].argmax()]
                similar[home] += links[home]
                ratio[home] = best
        label[sentence] = home
        sizes[home] += 1
        founded += home == founded
    return label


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


def distribution(counts: Sparse, label: Ints) -> Floats:
    """Eq. 10: a sentence's mean, over its terms, of how evenly and widely its cluster has them."""
    sentence, distinct = row_of(counts), np.diff(counts.indptr)
    cluster = label[sentence]
    share = distinct[sentence] / np.bincount(label, distinct)[cluster]
    _, cell = np.unique(cluster * counts.shape[1] + counts.indices, return_inverse=True)
    reach = np.log2(1 + np.bincount(cell)[cell] / np.bincount(label)[cluster])
    # Σ (v − n·r)² / (n·r) over the cluster's sentences. Since Σr = 1, the zeros can be left out.
    total = np.bincount(cell, counts.data)
    chi_square = np.bincount(cell, counts.data**2 / share) / total - total
    weights = np.log2(1 + reach / (1 + chi_square[cell]))
    return row_sums(refill(counts, weights / distinct[sentence]))
