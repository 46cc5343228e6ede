"""ROUGE-1 / ROUGE-2 of `clusters`, on topics that it was not fitted on.

usage: clusters.py [SHARED]

Pasokh is cross-validated by topic. DUC 2002 is scored with the shipped model, less the tasks that
share an article with DUC 2001, on which that model was fitted.
"""

import tempfile
from pathlib import Path

import numpy as np
from workloads import shared_folder

from gozideh import summarize
from gozideh.evaluation.corpus import read_tasks
from gozideh.evaluation.scorer import task_rouge
from gozideh.methods import Clusters, Lead, Random
from gozideh.methods.models import model_text
from gozideh.training.clusters import fit

FOLDS, SEEDS = 5, 20
VARIANTS = {
    "clusters": {},
    "by score": {"length_rule": "score"},
    "by score, position in document": {"length_rule": "score", "position": "document"},
}


def corpus(name):
    return read_tasks(shared_folder() / "corpora" / f"{name}.jsonl")


def scores(tasks, method):
    return [
        task_rouge(task, summarize(task.documents, words=task.words, method=method).text)
        for task in tasks
    ]


def articles(tasks):
    return {name for task in tasks for item in task.documents for name in (item.id, item.text)}


def unseen(tasks, training):
    seen = articles(training)
    return [task for task in tasks if seen.isdisjoint(articles([task]))]


def cross_validated(tasks):
    """Each fold's tasks, and a model of the other tasks that share no article with them."""
    for fold in range(FOLDS):
        held = tasks[fold::FOLDS]
        with tempfile.TemporaryDirectory() as folder:
            model = Path(folder, "model.json")
            model.write_text(model_text("clusters", fit(unseen(tasks, held))), encoding="utf-8")
            yield held, model


def row(name, folds):
    tasks, found = [], {variant: [] for variant in VARIANTS}
    for held, model in folds:
        tasks += held
        for variant, settings in VARIANTS.items():
            found[variant] += scores(held, Clusters(model=model, **settings))
    chance = [score for seed in range(SEEDS) for score in scores(tasks, Random(seed))]
    columns = [chance, scores(tasks, Lead()), *found.values()]
    cells = ["{:.1f} / {:.1f}".format(*np.mean(column, axis=0)) for column in columns]
    print(f"| {name} | {len(tasks)} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    print("| corpus | tasks | random | lead |", " | ".join(VARIANTS), "|")
    print("|---" * (len(VARIANTS) + 4) + "|")
    for name in ("pasokh-single", "pasokh-multi"):
        row(name, cross_validated(corpus(name)))
    fitted_on = corpus("duc2001-single") + corpus("duc2001-multi")
    for name in ("duc2002-single", "duc2002-multi"):
        row(name, [(unseen(corpus(name), fitted_on), None)])
