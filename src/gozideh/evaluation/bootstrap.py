"""Intervals by the paired bootstrap (Koehn 2004): every system meets the same resampled tasks."""

import warnings
from typing import NamedTuple

import numpy as np

from gozideh.numeric.arrays import Floats

RESAMPLES = 2000
SEED = 0


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    """The ends of the 95% interval."""
    p: float
    """For a difference, the two-sided p-value against none."""
    tasks: int


def estimates(table: Floats) -> list[Estimate | None]:
    """One estimate for each column of `table`, which is (tasks, measures).

    NaN marks a missing score, and a column with no scores gives None.
    """
    known, values = (~np.isnan(table)).astype(float), np.nan_to_num(table)
    tasks, generator = len(table), np.random.default_rng(SEED)
    means = np.empty((RESAMPLES, table.shape[1]))
    for rows in np.array_split(np.arange(RESAMPLES), RESAMPLES // 100):
        # (resamples, tasks): how often each resample draws each task
        times = generator.multinomial(tasks, np.full(tasks, 1 / tasks), len(rows)).astype(float)
        with warnings.catch_warnings(action="ignore"):  # A resample may miss a rare measure.
            means[rows] = times @ values / (times @ known)
    return [
        _estimate(column[~np.isnan(column)], resampled[~np.isnan(resampled)])
        for column, resampled in zip(table.T, means.T, strict=True)
    ]


def _estimate(values: Floats, means: Floats) -> Estimate | None:
    """From one measure's scores, (tasks,), and their resampled means, (resamples,)."""
    if not len(values):
        return None
    low, high = np.percentile(means, [2.5, 97.5]).tolist()
    tail = min(int((means <= 1e-9).sum()), int((means >= -1e-9).sum()))
    # However they fall, n tasks cannot say more than n tosses of a coin would.
    p = max(2 * (tail + 1) / (len(means) + 1), 0.5 ** (len(values) - 1))
    return Estimate(float(values.mean()), low, high, min(p, 1.0), len(values))
