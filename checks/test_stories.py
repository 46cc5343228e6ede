"""Floors for the grouping, measured as benchmarks/stories.py measures it."""

import numpy as np
import stories


def test_stories_are_events(shared):
    figures = np.array([stories.as_shipped(*stories.pile(shared, n)) for n in stories.PILES])
    assert (figures.mean(axis=0) >= [0.87, 0.73]).all()
    assert figures[:, 0].min() >= 0.76


def test_an_archive_groups_a_day_at_a_time_as_the_whole_pile_does(shared):
    articles, truth = stories.pile(shared, "allsides")
    daily = stories.as_shipped(articles, truth, stories.by_day(articles))
    assert daily[0] >= stories.as_shipped(articles, truth)[0] - 0.03
