"""The default's ROUGE, cross-validated by topic, beside the baselines.

usage: python benchmarks/quality.py [SHARED]

Scores come from the corpora's own `score.py`. Tasks that share a topic or an article are always in
one fold. The whole is repeated with other folds and starting weights, since one run on a corpus of
50 tasks is good to half a point only.
"""

import random
import re
import warnings
from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
from workloads import shared_folder, yardstick
from workloads import tasks as rows_of

from gozideh import GozidehWarning, summarize
from gozideh.methods import Coverage
from gozideh.readers.tasks import task_from
from gozideh.training.coverage import fit_model, label_task

TRAINED = [
    "pasokh-single",
    "pasokh-multi",
    "duc2002-single",
    "duc2002-multi",
    "duc2001-single",
    "duc2001-multi",
    "duc2006",
    "papers",
    "meetings",
    "fiction",
    "advice-fa",
]
UNSEEN = ["gum", "multinews", "news-writers", "opinosis", "cnndm"]
FOLDS, REPEATS = 5, 5


@cache
def corpus(shared, name):
    """Each task as `score.py` reads it, and as the product does."""
    return [(row, task_from(row)) for row in rows_of(shared, name)]


@cache
def labelled(shared):
    return {
        (name, task.id): label_task(task) for name in TRAINED for _, task in corpus(shared, name)
    }


def topics(shared):
    """Sets of tasks that share no topic and no article with any other set."""
    leader = {}

    def find(item):
        while leader.setdefault(item, item) != item:
            item = leader[item]
        return item

    for name in TRAINED:
        for _, task in corpus(shared, name):
            # A DUC topic, or a series of meetings.
            topic = re.match(r".{1,6}" if name == "meetings" else r"d\d+", task.id)
            links = [link for d in task.documents for link in (d.id, d.text[:200])]
            for link in links + ([topic[0]] if topic else []):
                leader[find(link)] = find((name, task.id))
    found = defaultdict(list)
    for key in labelled(shared):
        found[find(key)].append(key)
    return list(found.values())


def held_out_methods(shared, seed):
    """For each task, the default with a model that never saw its topic."""
    groups = topics(shared)
    random.Random(seed).shuffle(groups)
    groups.sort(key=lambda group: group[0][0])  # so that each corpus is spread over the folds
    methods = {}
    for start in range(FOLDS):
        held = {key for group in groups[start::FOLDS] for key in group}
        training = [task for key, task in labelled(shared).items() if key not in held]
        methods |= dict.fromkeys(held, Coverage(fit_model(training, seed), main_point=True))
    return methods


def summary_of(task, method):
    with warnings.catch_warnings(action="ignore", category=GozidehWarning):
        return summarize(task.documents, words=task.words, query=task.query, method=method)


def rouge(shared, name, summaries):
    rows = [row for row, _ in corpus(shared, name)]
    made = [{"id": row["id"], "summary": str(s)} for row, s in zip(rows, summaries, strict=True)]
    return np.array(yardstick(shared, "score").score(rows, made))


def measure(shared, name, methods):
    """ROUGE-1 and ROUGE-2."""
    tasks = [task for _, task in corpus(shared, name)]
    summaries = [summary_of(task, methods.get((name, task.id), "coverage")) for task in tasks]
    return rouge(shared, name, summaries)


def baseline(shared, name, method):
    return rouge(shared, name, [summary_of(task, method) for _, task in corpus(shared, name)])


def against_abstracts(shared, methods, name="pasokh-single"):
    rows = [row | {"extracts": None} for row, _ in corpus(shared, name)]
    summaries = [summary_of(task, methods[name, task.id]) for _, task in corpus(shared, name)]
    made = [{"id": row["id"], "summary": str(s)} for row, s in zip(rows, summaries, strict=True)]
    return yardstick(shared, "score").score(rows, made)


def without_query(shared, methods):
    tasks = [replace(task, query=None) for _, task in corpus(shared, "duc2006")]
    return rouge(shared, "duc2006", [summary_of(t, methods["duc2006", t.id]) for t in tasks])


def main(shared):
    repeats = [held_out_methods(shared, seed) for seed in range(REPEATS)]
    print("| corpus | default | range of ROUGE-2 | `lead` | `lexrank` |")
    print("|---|---|---|---|---|")
    for name in TRAINED + UNSEEN:
        runs = np.array([measure(shared, name, m) for m in (repeats if name in TRAINED else [{}])])
        first, second = runs.mean(axis=0)
        spread = f"{runs[:, 1].min():.1f} to {runs[:, 1].max():.1f}" if len(runs) > 1 else "unseen"
        others = ("{:.2f} / {:.2f}".format(*baseline(shared, name, m)) for m in ("lead", "lexrank"))
        cells = name, f"{first:.2f} / {second:.2f}", spread, *others
        print("|", " | ".join(cells), "|", flush=True)
    abstracts = np.mean([against_abstracts(shared, methods) for methods in repeats], axis=0)
    print("\npasokh-single against its abstracts: {:.2f} / {:.2f}".format(*abstracts))
    plain = np.mean([without_query(shared, methods) for methods in repeats], axis=0)
    print("duc2006 without its queries: {:.2f} / {:.2f}".format(*plain))


if __name__ == "__main__":
    main(shared_folder())
