"""Shahabi, "Using fuzzy clustering to detect semantic similarity among Persian sentences"."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.parameters import check_choice, check_choices, check_number, check_whole
from gozideh.core.summary import Reason
from gozideh.lexicon import RELATIONS, LexiconSource, load
from gozideh.lexicon.entries import Relation
from gozideh.methods.base import Choice, rank, take
from gozideh.methods.kernels.clustering import Clustering, in_rounds, leaders, scores_of
from gozideh.methods.kernels.composition import Composition, compose
from gozideh.methods.kernels.limit import check_pairwise, screen
from gozideh.methods.kernels.query import query_reason, query_terms
from gozideh.methods.kernels.terms import term_counts
from gozideh.numeric.arrays import Bools, Floats, Ints
from gozideh.numeric.matrices import column_sums, row_sums, shares
from gozideh.numeric.pairs import Measure, Neighbours, pairs, products


@dataclass(frozen=True)
class Proximity:
    """Cluster the sentences that say the same thing, and keep one of each, the largest first."""

    alpha: float = 0.7
    """The α-cut: the least proximity at which two sentences are linked."""
    clustering: Literal["leaders", "components"] = "leaders"
    """Or "components", the transitive closure of the links, which can chain most of a text."""
    min_terms: int = 3
    """A sentence with fewer terms must match the whole of another, and not just lie inside it."""
    relations: tuple[Relation, ...] = ("synonym",)
    lexicon: LexiconSource = None

    def __post_init__(self) -> None:
        check_number("alpha", self.alpha, 0, 1)
        check_choice("clustering", self.clustering, ("leaders", "components"))
        check_whole("min_terms", self.min_terms)
        check_choices("relations", self.relations, RELATIONS)
        object.__setattr__(self, "relations", tuple(self.relations))
        object.__setattr__(self, "lexicon", load(self.lexicon))

    screen = staticmethod(screen)

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        check_pairwise(len(analysis))
        terms = load(self.lexicon).terms(analysis, self.relations)
        sets = compose(terms.counts, terms.relation(self.relations))
        cardinality = row_sums(sets.weighted())
        short = np.diff(terms.counts.indptr) < self.min_terms
        neighbours = pairs(len(analysis), proximity(sets, short), self.alpha)
        cluster = leaders if self.clustering == "leaders" else _components
        clusters = cluster(neighbours, cardinality)

        counts = term_counts(analysis)
        frequencies = shares(counts)
        shared = frequencies @ column_sums(frequencies) - row_sums(frequencies * frequencies)
        centrality = (shared / len(analysis)).round(12).clip(min=0)
        asked = query_terms(analysis)
        leader, sizes = clusters.leader, clusters.sizes
        order = np.lexsort((leader, -centrality[leader], -sizes, -asked[leader]))
        best_first = rank(cardinality)
        has_terms = cardinality[best_first] > 0
        ranking = np.concatenate(
            [in_rounds(clusters.label, order, best_first[has_terms]), best_first[~has_terms]]
        )

        def reasons(sentence: int) -> Mapping[str, Reason]:
            label = clusters.label[sentence]
            members = (clusters.label == label).nonzero()[0]
            return {
                "cluster": int((order == label).argmax()) + 1,
                "cluster size": len(members),
                "documents": len(np.unique(analysis.document[members])),
                "leader": bool(leader[label] == sentence),
                "cardinality": float(cardinality[sentence]),
                "centrality": float(centrality[sentence]),
            } | query_reason(analysis, asked, sentence)

        return Choice(sorted(take(ranking, analysis, budget)), scores_of(ranking), reasons)


def proximity(sets: Composition, short: Bools) -> Measure:
    """The fuzzy intersection over the smaller set or, if either sentence is short, the larger."""
    weighted = sets.weighted()
    intersection = products(weighted, sets.steps)
    size = row_sums(weighted).clip(min=1)
    short_ones = short.nonzero()[0]

    def measure(rows: slice) -> Floats:
        own, others = size[rows, None], size[: rows.stop]
        divisor = np.minimum(own, others)
        columns = short_ones[: short_ones.searchsorted(rows.stop)]
        divisor[:, columns] = np.maximum(own, others[columns])
        divisor[short[rows]] = np.maximum(own[short[rows]], others)
        scores: Floats = np.divide(intersection(rows), divisor, out=divisor)
        return scores

    return measure


def cluster_error(expected: Ints, found: Ints) -> float:
    """The paper's error in percent, from the sizes of a person's clusters and of the system's.

    Its weights need not add up to 1, so it understates: use it only to compare with the paper.
    """
    errors = abs(expected - found) / np.maximum(expected, found)
    return float(100 * np.mean(errors * expected / expected.max()))


def _components(neighbours: Neighbours, scores: Floats) -> Clustering:
    root = np.arange(len(scores))
    for sentence, (near, _) in enumerate(neighbours):
        if len(near):
            roots = root[near]
            root[sentence] = oldest = roots.min()
            if roots.max() != oldest:
                root[:sentence][np.isin(root[:sentence], roots)] = oldest
    label = np.unique(root, return_inverse=True)[1]
    best_first = rank(scores)
    return Clustering(label, best_first[np.unique(label[best_first], return_index=True)[1]])
