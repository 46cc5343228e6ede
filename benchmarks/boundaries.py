"""Sentence-boundary F1 on the Persian treebanks and on GUM, beside sentencex and pysbd.

usage: python benchmarks/boundaries.py [SHARED]
"""

import gzip
import json
import sys
from itertools import accumulate
from pathlib import Path

import gozideh


def treebank(shared, name):
    """One text of all the test sentences joined by spaces, with its sentences."""
    with gzip.open(shared / "treebanks" / f"{name}.conllu.gz", "rt", encoding="utf-8") as lines:
        sentences = [line[9:].strip() for line in lines if line.startswith("# text = ")]
    return [(" ".join(sentences), sentences)]


def gum(shared):
    with (shared / "corpora" / "gum.jsonl").open(encoding="utf-8") as lines:
        tasks = map(json.loads, lines)
        return [(task["documents"][0]["text"], task["gold_sentences"]) for task in tasks]


def boundaries(sentences):
    """Where sentences end, counted in letters and digits so that spacing cannot shift them."""
    return set(list(accumulate(sum(map(str.isalnum, sentence)) for sentence in sentences))[:-1])


def f1(split, texts):
    hits = total = 0
    for text, sentences in texts:
        found, gold = boundaries(split(text)), boundaries(sentences)
        hits += len(found & gold)
        total += len(found) + len(gold)
    return 200 * hits / total


def ours(text):
    return [sentence.text for sentence in gozideh.split_sentences(text)]


def main(shared):
    import pysbd
    import sentencex

    print("| text | gozideh | sentencex | pysbd |\n|---|---|---|---|")
    for name, language, texts in (
        ("Seraji test", "fa", treebank(shared, "fa_seraji-ud-test")),
        ("PerDT test", "fa", treebank(shared, "fa_perdt-ud-test")),
        ("GUM", "en", gum(shared)),
    ):
        splitters = (
            ours,
            lambda text, language=language: list(sentencex.segment(language, text)),
            pysbd.Segmenter(language=language).segment,
        )
        print(f"| {name} |", " | ".join(f"{f1(split, texts):.2f}" for split in splitters), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared"))
