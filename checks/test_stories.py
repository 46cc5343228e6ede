"""Floors for the grouping's B-cubed F, measured as benchmarks/digest.py measures it."""

import runpy
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


@pytest.mark.parametrize(("corpus", "floor"), [("pasokh-multi", 0.95), ("duc2002-multi", 0.90)])
def test_grouping_holds_on_whole_small_and_mixed_piles(shared, monkeypatch, corpus, floor):
    monkeypatch.syspath_prepend(BENCHMARKS)
    quality = runpy.run_path(BENCHMARKS / "digest.py")["quality"]
    whole, small, unrelated, newsroom = quality(shared, corpus)
    assert whole >= floor
    assert min(small, unrelated) >= whole - 0.05
    assert newsroom >= floor - 0.05
