"""`gozideh.similarity` against people's judgements of Persian sentence pairs.

usage: python benchmarks/similarity.py [SHARED]
"""

import csv
import re
import time

import numpy as np
from scipy import stats
from workloads import shared_folder

import gozideh

ALPHA = 0.7


def rows(path, separator):
    with path.open(encoding="utf-8-sig", newline="") as lines:
        return [row for row in csv.DictReader(lines, delimiter=separator) if all(row.values())]


def persick(shared, lexicon):
    """Our scores and people's."""
    pairs = rows(shared / "pairs" / "persick.csv", ",")
    # A few scores were garbled in translation, such as "85/2".
    pairs = [pair for pair in pairs if re.fullmatch(r"[1-5](\.[0-9]+)?", pair["score"])]
    ours = [gozideh.similarity(p["sentence1"], p["sentence2"], lexicon=lexicon) for p in pairs]
    return np.array(ours), np.array([float(pair["score"]) for pair in pairs])


def farstail(shared, lexicon):
    """For each label, whether each pair reaches the α-cut, whole or by any of its sentences."""
    grouped = {"c": [], "n": [], "e": []}
    for pair in rows(shared / "pairs" / "farstail.tsv", "\t"):
        texts = pair["premise"], pair["hypothesis"]
        grouped[pair["label"]].append(
            gozideh.similarity(*texts, lexicon=lexicon) >= ALPHA
            or any(len(group.documents) > 1 for group in gozideh.similar(texts, lexicon=lexicon))
        )
    return grouped


def main():
    shared = shared_folder()
    print(
        "| lexicon | Pearson | Spearman | contradictions grouped | neutral | entailments | a call |"
    )
    print("|---|---|---|---|---|---|---|")
    for name, lexicon in (("shipped wordnets", None), ("none", "none")):
        start = time.perf_counter()
        ours, theirs = persick(shared, lexicon)
        each = (time.perf_counter() - start) / len(ours)
        cells = [f"{test(ours, theirs)[0]:.3f}" for test in (stats.pearsonr, stats.spearmanr)]
        for found in farstail(shared, lexicon).values():
            cells.append(f"{sum(found)} of {len(found)} ({np.mean(found):.1%})")
        print(f"| {name} | {' | '.join(cells)} | {1000 * each:.1f} ms |")


if __name__ == "__main__":
    main()
