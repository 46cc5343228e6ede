"""The default's ROUGE, cross-validated by topic, beside the baselines; and how often it dangles.

usage: python benchmarks/quality.py [SHARED]

Scores come from the corpora's own `score.py`. Tasks that share a topic or an article are always in
one fold. The whole is repeated with other folds and starting weights, since one run on a corpus of
50 tasks is good to half a point only.
"""

import importlib.util
import random
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
from workloads import shared_folder
from workloads import tasks as rows_of

from gozideh import split_sentences, summarize
from gozideh.methods import Coverage
from gozideh.readers.tasks import task_from
from gozideh.text.folding import fold
from gozideh.training.coverage import fit_model, label_task

TRAINED = [
    "pasokh-single",
    "pasokh-multi",
    "duc2002-single",
    "duc2002-multi",
    "duc2001-single",
    "duc2001-multi",
    "duc2006",
]
UNSEEN = ["gum", "multinews", "news-writers", "opinosis", "cnndm"]
FOLDS, REPEATS = 5, 5

# Written apart from the product's own rules, and by the first word alone.
POINTING = set(
    "he she it they his her its their this that these those such "
    "او وی ایشان آنها آنان این آن همین همان چنین".split()
)
CONNECTING = set(
    "but and or so yet also however moreover furthermore meanwhile nevertheless therefore thus "
    "instead then still اما ولی و همچنین بنابراین لذا سپس البته ضمنا زیرا بلکه".split()
)


@cache
def yardstick(shared):
    spec = importlib.util.spec_from_file_location("score", shared / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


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
    """Sets of tasks that share no DUC topic and no article with any other set."""
    leader = {}

    def find(item):
        while leader.setdefault(item, item) != item:
            item = leader[item]
        return item

    for name in TRAINED:
        for _, task in corpus(shared, name):
            topic = re.match(r"d\d+", task.id)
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
        methods |= dict.fromkeys(held, Coverage(fit_model(training, seed)))
    return methods


def summary_of(task, method):
    return summarize(task.documents, words=task.words, query=task.query, method=method)


def rouge(shared, name, summaries):
    rows = [row for row, _ in corpus(shared, name)]
    made = [{"id": row["id"], "summary": str(s)} for row, s in zip(rows, summaries, strict=True)]
    return np.array(yardstick(shared).score(rows, made))


def dangling(task, summary):
    """How many sentences lack what their first word asks for."""
    source = split_sentences(task.documents)
    count = 0
    for before, sentence in zip([None, *summary.sentences], summary.sentences, strict=False):
        word = re.search(r"\w+", fold(sentence.text))[0]
        follows = before and before.document == sentence.document and before.end <= sentence.start
        if word in POINTING:
            count += not follows
        elif word in CONNECTING:
            count += not follows or any(
                other.document == sentence.document and before.end < other.end <= sentence.start
                for other in source
            )
    return count


def measure(shared, name, methods):
    """ROUGE-1, ROUGE-2, and the percentage of sentences that dangle."""
    tasks = [task for _, task in corpus(shared, name)]
    summaries = [summary_of(task, methods.get((name, task.id), "coverage")) for task in tasks]
    share = sum(map(dangling, tasks, summaries)) / sum(len(s.sentences) for s in summaries)
    return *rouge(shared, name, summaries), 100 * share


def baseline(shared, name, method):
    return rouge(shared, name, [summary_of(task, method) for _, task in corpus(shared, name)])


def without_query(shared, methods):
    tasks = [replace(task, query=None) for _, task in corpus(shared, "duc2006")]
    return rouge(shared, "duc2006", [summary_of(t, methods["duc2006", t.id]) for t in tasks])


def main(shared):
    repeats = [held_out_methods(shared, seed) for seed in range(REPEATS)]
    print("| corpus | default | range of ROUGE-2 | `lead` | `lexrank` | dangling |")
    print("|---|---|---|---|---|---|")
    for name in TRAINED + UNSEEN:
        runs = np.array([measure(shared, name, m) for m in (repeats if name in TRAINED else [{}])])
        first, second, share = runs.mean(axis=0)
        spread = f"{runs[:, 1].min():.1f} to {runs[:, 1].max():.1f}" if len(runs) > 1 else "unseen"
        others = ("{:.2f} / {:.2f}".format(*baseline(shared, name, m)) for m in ("lead", "lexrank"))
        cells = name, f"{first:.2f} / {second:.2f}", spread, *others, f"{share:.1f}%"
        print("|", " | ".join(cells), "|", flush=True)
    plain = np.mean([without_query(shared, methods) for methods in repeats], axis=0)
    print("\nduc2006 without its queries: {:.2f} / {:.2f}".format(*plain))


if __name__ == "__main__":
    main(shared_folder())
