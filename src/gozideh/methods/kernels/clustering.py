"""From neighbours to clusters, and from clusters to a ranking."""

from typing import NamedTuple

import numpy as np

from gozideh.numeric.arrays import Floats, Ints, group
from gozideh.numeric.pairs import Neighbours


class Clustering(NamedTuple):
    """Clusters are numbered in the order in which they were founded."""

    label: Ints
    """Each sentence's cluster."""
    leader: Ints
    """Each cluster's best sentence."""

    @property
    def sizes(self) -> Ints:
        return np.bincount(self.label)


def leaders(neighbours: Neighbours, scores: Floats) -> Clustering:
    """One pass: a sentence joins its strongest neighbour that leads a cluster, or founds one.

    It takes the lead if its score is higher. Old members are not looked at again.
    """
    merit = scores.round(12).tolist()
    leads = np.zeros(len(merit), np.bool_)
    label: list[int] = []
    leader: list[int] = []
    for sentence, (near, strength) in enumerate(neighbours):
        if len(near) and len(open_ := leads[near].nonzero()[0]):
            rival = near[open_[strength[open_].round(12).argmax()]]
            label.append(label[rival])
            if merit[sentence] > merit[rival]:
                leads[rival], leads[sentence] = False, True
                leader[label[rival]] = sentence
        else:
            label.append(len(leader))
            leader.append(sentence)
            leads[sentence] = True
    return Clustering(np.array(label, np.int64), np.array(leader, np.int64))


def in_rounds(label: Ints, cluster_order: Ints, ranking: Ints) -> Ints:
    """Each cluster's best sentence, in the clusters' order; then each one's next best; and so on.

    `ranking` lists sentences best first, and may leave some out. `cluster_order` lists them all.
    """
    place = cluster_order.argsort()[label[ranking]]
    clusters = group(place)
    turn = np.empty(len(ranking), np.int64)
    turn[clusters.order] = np.arange(len(ranking))
    turn -= clusters.starts[clusters.label]
    return ranking[np.lexsort((place, turn))]


def scores_of(ranking: Ints) -> Floats:
    """Scores that fall from 1 along a ranking of all the sentences."""
    scores = np.empty(len(ranking))
    scores[ranking] = 1 - np.arange(len(ranking)) / len(ranking)
    return scores
