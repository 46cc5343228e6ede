import itertools

import numpy as np
import pytest
from scipy.sparse import csr_array

import gozideh
from gozideh import Document
from gozideh.stories import grouping
from gozideh.stories.grouping import Linkage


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


def grouped(rows, linkage):
    count = len(rows)
    nothing = csr_array((count, 1)), np.full(count, np.nan), np.full(count, -1)
    return parts(grouping.group_articles(csr_array(rows), *nothing, linkage))


def plain_agglomeration(rows, threshold):
    def likeness(pair):
        a, b = (rows[members].mean(axis=0) for members in pair)
        sizes = [len(members) for members in pair]
        centred = a @ b / (np.linalg.norm(a) * np.linalg.norm(b)) ** 0.4
        return centred * (sizes[0] * sizes[1]) ** 0.1 * (1 - 0.3 * (1 - 1 / min(sizes)))

    groups = [[index] for index in range(len(rows))]
    while likeness(best := max(itertools.combinations(groups, 2), key=likeness)) >= threshold:
        groups = [group for group in groups if group not in best] + [best[0] + best[1]]
    return set(map(frozenset, groups))


@pytest.mark.parametrize("threshold", [0.19, 0.3, 0.6, 0.7])
def test_the_kernel_agrees_with_a_plain_loop(threshold):
    rows, _ = planted([9, 6, 4, 2, 1, 1], seed=0)
    linkage = Linkage(threshold, centring=0.4, growth=0.1, reserve=0.3, crowding=0, undated=1)
    assert grouped(rows, linkage) == plain_agglomeration(rows, threshold)


def test_blocks_find_the_stories_even_one_larger_than_a_block():
    rows, story = planted([1200, 300, *[12] * 40, *[2] * 100, *[1] * 100], seed=1)
    found = grouped(rows, Linkage())
    assert max(map(len, found)) > 1150
    whole = [part for part in parts(story) if len(part) == 12 and part in found]
    assert len(whole) >= 36


def quake(place, size, date=None):
    text = (
        f"An earthquake of magnitude {size} shook homes in {place} at dawn. "
        "Rescue teams were sent to assess the damage, and aftershocks were felt."
    )
    return Document(text, title=f"Earthquake shakes homes in {place}", date=date)


def count(pile, **options):
    return len(gozideh.digest(pile, **options).stories)


@pytest.mark.parametrize("date", [None, "2025-03-11"])
def test_like_events_in_two_places_are_two_stories(date):
    assert count([quake("Chile", 5.1, date), quake("Nepal", 4.3, date)]) == 2
    assert count([quake("Chile", 5.1, date), quake("Chile", 5.3, date)]) == 1


@pytest.mark.parametrize(("later", "stories"), [("2023-03-12", 1), ("2024-10-01", 2)])
def test_like_events_far_apart_in_time_are_two_stories(later, stories):
    first = Document("A blaze gutted a timber warehouse beside the canal.", date="2023-03-11")
    second = Document("Crews fought a warehouse blaze near the canal for hours.", date=later)
    assert count([first, second]) == stories


def test_tightness_makes_smaller_stories(examples):
    news = gozideh.read(examples / "news")
    assert count(news, tightness=3) > count(news) >= count(news, tightness=0.5)
