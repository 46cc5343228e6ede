import itertools

import numpy as np
import pytest
from scipy.sparse import csr_array

from gozideh.stories import grouping


def planted(sizes, seed):
    """Unit rows that stress their story's six terms, among others drawn at random."""
    generator = np.random.default_rng(seed)
    story = generator.permutation(np.arange(len(sizes)).repeat(sizes))
    rows = np.zeros((len(story), 6 * len(sizes) + 400))
    for row, number in zip(rows, story, strict=True):
        row[generator.integers(len(row), size=25)] = generator.random(25)
        row[6 * number : 6 * number + 6] = 2 * generator.random(6) + 0.3
    return rows / np.linalg.norm(rows, axis=1, keepdims=True), story


def parts(label):
    return {frozenset(np.flatnonzero(label == value).tolist()) for value in set(label.tolist())}


def plain_agglomeration(rows, threshold):
    def likeness(pair):
        a, b = (rows[members].mean(axis=0) for members in pair)
        return a @ b / (np.linalg.norm(a) * np.linalg.norm(b)) ** 0.4

    groups = [[index] for index in range(len(rows))]
    while likeness(best := max(itertools.combinations(groups, 2), key=likeness)) >= threshold:
        groups = [group for group in groups if group not in best] + [best[0] + best[1]]
    return set(map(frozenset, groups))


@pytest.mark.parametrize("threshold", [0.19, 0.3, 0.6, 0.7])
def test_the_kernel_agrees_with_a_plain_loop(threshold):
    rows, _ = planted([9, 6, 4, 2, 1, 1], seed=0)
    joined = grouping._agglomerate(rows @ rows.T, np.ones(len(rows), np.int64), threshold)
    assert parts(joined) == plain_agglomeration(rows, threshold)


def test_blocks_give_what_all_pairs_give_even_for_a_story_larger_than_a_block(monkeypatch):
    rows, _ = planted([1200, 300, *[12] * 40, *[2] * 100, *[1] * 100], seed=1)
    in_blocks = parts(grouping.group_articles(csr_array(rows)))
    assert max(map(len, in_blocks)) > 1190
    monkeypatch.setattr(grouping, "_BLOCK", len(rows))
    assert in_blocks == parts(grouping.group_articles(csr_array(rows)))
