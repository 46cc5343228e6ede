"""How well `digest` groups the labelled piles: as shipped, cross-validated, and a day at a time.

usage: python benchmarks/stories.py [SHARED]
"""

import itertools
import json
import random
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from workloads import shared_folder, tasks

import gozideh
from gozideh.stories.grouping import Linkage
from gozideh.stories.pile import Pile

PILES = ["basil", "ecbplus", "allsides", "saudi", "telegram", "pasokh", "duc2002-multi"]
GRID = {
    "threshold": [0.18, 0.19, 0.2, 0.21, 0.22],
    "crowding": [0.65, 0.8, 0.95],
    "growth": [0.11, 0.14],
    "centring": [0.35, 0.45],
    "decay": [0.25, 0.35, 0.45],
}


def pile(shared, name):
    """Shuffled articles, and each one's story. Adverts have None."""
    if name == "duc2002-multi":
        found = {}
        for task in tasks(shared, name):
            for document in task["documents"]:
                found.setdefault(document["id"], document | {"story": task["id"]})
        rows = list(found.values())
    else:
        with (shared / "stories" / f"{name}.jsonl").open(encoding="utf-8") as lines:
            rows = [json.loads(line) for line in lines]
    random.Random(0).shuffle(rows)
    fields = "text", "id", "title", "date", "source"
    articles = [gozideh.Document(*map(row.get, fields)) for row in rows]
    return articles, [None if row["story"] == "none" else row["story"] for row in rows]


def scores(truth, found):
    """B-cubed F (Bagga and Baldwin 1998), and the F of pairs."""
    pairs = [pair for pair in zip(truth, found, strict=True) if pair[0] is not None]
    both, true, made = Counter(pairs), *map(Counter, zip(*pairs, strict=True))
    precision = np.mean([both[pair] / made[pair[1]] for pair in pairs])
    recall = np.mean([both[pair] / true[pair[0]] for pair in pairs])
    links = [sum(n * (n - 1) for n in counts.values()) for counts in (both, true, made)]
    return 2 * precision * recall / (precision + recall), 2 * links[0] / (links[1] + links[2])


def as_shipped(articles, truth, days=None):
    """With `days`, each is a run that adds to one archive."""
    story = {}
    with tempfile.TemporaryDirectory() as folder:
        for day in days or [articles]:
            archive = days and Path(folder, "news.db")
            for each in gozideh.digest(day, archive=archive, method="lead").stories:
                story |= dict.fromkeys(each.documents, each.id)
    return scores(truth, [story.get(article.id, article.id) for article in articles])


def by_day(articles):
    dated = sorted(articles, key=lambda article: article.date)
    return [list(day) for _, day in itertools.groupby(dated, lambda article: article.date)]


def left_out(piles):
    """Each pile's scores with the point of the grid that is best on the others; the best on all."""
    points = [dict(zip(GRID, point, strict=True)) for point in itertools.product(*GRID.values())]
    ready = [(Pile(articles), truth) for articles, truth in piles]
    table = np.array(
        [
            [scores(truth, own.stories(Linkage(**p)).tolist()) for own, truth in ready]
            for p in points
        ]
    )
    worth = table @ [1, 0.4]
    best = (worth.sum(axis=1, keepdims=True) - worth).argmax(axis=0)
    return table[best, np.arange(len(piles))], points[worth.sum(axis=1).argmax()]


def main(shared):
    piles = [pile(shared, name) for name in PILES]

    def row(name, figures):
        cells = [f"{b:.2f} / {p:.2f}" for b, p in figures]
        print(f"| {name} |", " | ".join(cells), "| {:.3f} / {:.3f} |".format(*np.mean(figures, 0)))

    print("| B-cubed / pairwise F |", " | ".join(PILES), "| mean |\n|---|" + "--:|" * 8)
    row("as shipped", [as_shipped(*each) for each in piles])
    articles, truth = piles[PILES.index("allsides")]
    daily = as_shipped(articles, truth, by_day(articles))
    figures, best = left_out(piles)
    row("left out", figures)
    print("\nallsides, a day at a time: {:.3f} / {:.3f}".format(*daily), f"\nbest on all: {best}")


if __name__ == "__main__":
    main(shared_folder())
