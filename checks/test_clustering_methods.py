"""`clusters` and `correlation` beat chance by a ROUGE-2 point on their papers' kinds of task."""

from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from gozideh.evaluation.corpus import read_tasks
from gozideh.methods import Clusters, Correlation, Random


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "benchmarks")
    return import_module("clusters")


def gain(benchmark, tasks, found):
    chance = [benchmark.scores(tasks, Random(seed)) for seed in range(benchmark.SEEDS)]
    return np.mean(found, axis=0)[1] - np.mean(chance, axis=(0, 1))[1]


@pytest.mark.parametrize("corpus", ["pasokh-single", "pasokh-multi"])
def test_clusters_cross_validated(shared, benchmark, corpus):
    tasks = read_tasks(shared / "corpora" / f"{corpus}.jsonl")
    found = []
    for held, model in benchmark.cross_validated(tasks):
        found += benchmark.scores(held, Clusters(model=model))
    assert gain(benchmark, tasks, found) >= 1


def test_correlation(shared, benchmark):
    tasks = read_tasks(shared / "corpora" / "duc2002-multi.jsonl")
    assert gain(benchmark, tasks, benchmark.scores(tasks, Correlation())) >= 1
