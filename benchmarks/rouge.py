"""`gozideh.rouge` beside rouge-score, on the same English pairs and measures.

usage: rouge.py [SHARED]
"""

import time

from rouge_score.rouge_scorer import RougeScorer
from workloads import shared_folder, tasks

import gozideh

THEIRS = {
    "rouge-1": "rouge1",
    "rouge-2": "rouge2",
    "rouge-l-sentence": "rougeL",
    "rouge-l": "rougeLsum",
}
RUNS = [(4, False), (4, True), (3, False), (2, False), (2, True)]


def lines(sentences):
    return "\n".join(" ".join(sentence.text.split()) for sentence in sentences)


def timed(function, pairs):
    start = time.process_time()
    results = [function(*pair) for pair in pairs]
    return (time.process_time() - start) / len(pairs) * 1000, results


def row(pairs, count, stem):
    measures = list(THEIRS)[:count]
    scorer = RougeScorer([THEIRS[name] for name in measures], use_stemmer=stem)
    ours, found = timed(lambda a, b: gozideh.rouge(a, b, stem=stem, measures=measures), pairs)
    theirs, expected = timed(lambda a, b: scorer.score(b, a), pairs)
    gap = max(
        abs(sum(a[name].f - b[THEIRS[name]].fmeasure for a, b in zip(found, expected, strict=True)))
        for name in measures
    )
    return (
        f"| {', '.join(measures)} | {'yes' if stem else 'no'} | {ours:.3f} | {theirs:.3f} "
        f"| {theirs / ours:.1f}x | {gap / len(pairs):.4f} |"
    )


def main():
    pairs = [
        (
            lines(gozideh.summarize(task["documents"][0]["text"], words=100).sentences),
            lines(gozideh.split_sentences(task["references"][0])),
        )
        for task in tasks(shared_folder(), "duc2001-single")
    ]
    print(f"{len(pairs)} pairs of about 100 words; CPU milliseconds a pair\n")
    print("| measures | stemmed | gozideh | rouge-score | speed-up | largest gap in mean F |")
    print("|---|---|---|---|---|---|")
    for count, stem in RUNS:
        print(row(pairs, count, stem))


if __name__ == "__main__":
    main()
