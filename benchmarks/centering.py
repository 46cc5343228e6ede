"""Table 2 of Kamyar et al. recounted on Persian news, and `centering` with their eq. 2.

usage: centering.py [SHARED]

The counts come from corpora other than Pasokh, on which the variants are scored.
"""

import numpy as np
from clusters import SEEDS, corpus, scores
from workloads import shared_folder, tasks

from gozideh import Document
from gozideh.analysis import Analysis
from gozideh.methods import Centering, Random
from gozideh.methods.published.centering import count_transitions


def recount(names, method):
    """Each document's count of each transition."""
    records = [task for name in names for task in tasks(shared_folder(), name)]
    texts = dict.fromkeys(item["text"] for task in records for item in task["documents"])
    analysis = Analysis(list(map(Document, texts)), language="fa")
    counts = count_transitions(analysis, method.centres(analysis).transition)
    return counts[counts.any(axis=1)]


def shares(counts):
    return counts.sum(axis=0) / counts.sum()


def equation_2(counts):
    return shares(counts) * np.log2(len(counts) / np.count_nonzero(counts, axis=0))


if __name__ == "__main__":
    pasokh = ["pasokh-single", "pasokh-multi"]
    news = recount(["farsnews", "varzesh3"], Centering())
    print("| counts | continue | retain | smooth shift | rough shift |\n" + "|---" * 5 + "|")
    for name, values in {
        "Table 2": Centering().frequencies,
        "Pasokh": shares(recount(pasokh, Centering())),
        "Pasokh, backward=preferred": shares(recount(pasokh, Centering("preferred"))),
        "Fars News and Varzesh3": shares(news),
        "eq. 2 on those": equation_2(news),
    }.items():
        print(f"| {name} |", " | ".join(f"{value:.3f}" for value in values), "|")

    corpora = {name: corpus(name) for name in [*pasokh, "duc2002-single"]}
    print("\n| ROUGE-1 / ROUGE-2 |", " | ".join(corpora), "|\n" + "|---" * 4 + "|")
    for name, methods in {
        "random": [Random(seed) for seed in range(SEEDS)],
        "centering": [Centering()],
        "backward=preferred": [Centering("preferred")],
        "recounted shares": [Centering(frequencies=tuple(shares(news)))],
        "eq. 2": [Centering(frequencies=tuple(equation_2(news)))],
    }.items():
        means = [np.mean([scores(t, m) for m in methods], axis=(0, 1)) for t in corpora.values()]
        print(f"| {name} |", " | ".join("{:.1f} / {:.1f}".format(*mean) for mean in means), "|")
