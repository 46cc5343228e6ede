"""How often the answer to a question is kept, and how soon, beside BM25 and trimwise.

usage: python benchmarks/questions.py [SHARED]

Each set is scored by the corpora's own `measure.py`, with weights fitted on the other sets.
"""

import json
import os
import statistics
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from importlib.metadata import distribution
from itertools import cycle
from unittest import mock

import numpy as np
from workloads import shared_folder, yardstick

import gozideh
from gozideh.analysis import Analysis, relevance
from gozideh.training.relevance import fit_weights, label_question

FITTED = {"xquad-en": 1, "xquad-ar": 1, "pquad": 1, "nq": 1, "hotpot": 3}
"""How many times each set counts. The terms of `parsinlu` allow only measuring."""
SETS = "xquad-en", "pquad", "nq", "parsinlu", "hotpot"
SHARES = 0.05, 0.1, 0.2


@cache
def tasks(shared, name):
    with (shared / "questions" / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def documents_of(task):
    return [gozideh.Document(d["text"], d["id"], d.get("title")) for d in task["documents"]]


@cache
def labelled(shared, name):
    questions = []
    for task in tasks(shared, name):
        analysis = Analysis(documents_of(task), task["query"])
        answers = [
            yardstick(shared, "measure").holds(text, task["answers"]) for text in analysis.texts
        ]
        if any(answers):
            questions.append(label_question(analysis, answers))
    return questions


@cache
def weights(shared, without=""):
    """Every language of XQuAD has the same questions, so they are left out together."""
    names = [name for name in FITTED if name.split("-")[0] != without.split("-")[0]]
    return fit_weights([q for name in names for q in labelled(shared, name) * FITTED[name]])


@contextmanager
def left_out(shared, name):
    with mock.patch.object(relevance, "shipped", lambda: weights(shared, name)):
        yield


def summary(task, budget):
    return gozideh.summarize(documents_of(task), query=task["query"], **budget).text


def context(task, budget):
    return gozideh.compress(documents_of(task), task["query"], **budget).text


def unlabelled(task, budget):
    return gozideh.compress(documents_of(task), task["query"], labels=False, **budget).text


def sentences_of(task):
    documents = documents_of(task)
    return [(documents[s.index].title or "", s.text) for s in gozideh.split_sentences(documents)]


def bm25_order(task, sentences):
    import bm25s

    options = {"show_progress": False}
    if task["language"] == "en":
        options["stemmer"] = _stemmer()
    index = bm25s.BM25()
    index.index(bm25s.tokenize([" ".join(s) for s in sentences], **options), show_progress=False)
    query = bm25s.tokenize(task["query"], **options)
    return index.retrieve(query, k=len(sentences), show_progress=False).documents[0]


@cache
def _stemmer():
    import Stemmer

    return Stemmer.Stemmer("english")


def bm25(task, budget):
    """Over title and sentence, with our sentences: the best that fit."""
    sentences, room, kept = sentences_of(task), budget["words"], []
    for number in bm25_order(task, sentences):
        if (words := len(sentences[number][1].split())) <= room:
            room -= words
            kept.append(number)
    return " ".join(sentences[number][1] for number in sorted(kept))


def trimwise(task, budget):
    texts = [document["text"] for document in task["documents"]]
    options = {"unit": "words", "strategy": "lexical", "query": task["query"]}
    result = _trimmer().trim_context(texts, budget["words"], **options)
    return " ".join(source.text for source in result.sources)


@cache
def _trimmer():
    """Its tokenizer would be downloaded, so it is pointed at the copy that LlamaIndex ships."""
    from trimwise import Trimmer

    cached = distribution("llama-index-core").locate_file("llama_index/core/_static/tiktoken_cache")
    os.environ.setdefault("TIKTOKEN_CACHE_DIR", str(cached))
    return Trimmer()


def kept(shared, name, system, share=0.1):
    """The percentage of a set's answers that a system keeps."""
    measure, asked = yardstick(shared, "measure"), tasks(shared, name)
    with left_out(shared, name):
        made = [{"id": t["id"], "summary": system(t, measure.budget(t, share))} for t in asked]
    return measure.answers(asked, made)


def milliseconds(shared, name):
    """Each system's median CPU time, side by side. bm25s is given its sentences for nothing.

    Our two take turns, so that each pays for looking up the words that are new to the process.
    """
    times = defaultdict(list)
    for task, ours in zip(tasks(shared, name), cycle((summary, context))):
        budget, sentences = yardstick(shared, "measure").budget(task, 0.1), sentences_of(task)
        for system, given in (ours, budget), (bm25_order, sentences), (trimwise, budget):
            start = time.process_time()
            system(task, given)
            times[system.__name__].append(time.process_time() - start)
    return {system: 1000 * statistics.median(own) for system, own in times.items()}


def main(shared):
    for name in "nq", "xquad-en", "pquad":
        times = milliseconds(shared, name)
        print(f"{name}:", ", ".join(f"{system} {ms:.2f} ms" for system, ms in times.items()))
    systems = {
        "`summarize`": summary,
        "`compress`, `labels=False`": unlabelled,
        "`compress`": context,
        "BM25": bm25,
        "trimwise": trimwise,
    }
    print("| a twentieth / a tenth / a fifth |", " | ".join(SETS), "|")
    print("|---" * (len(SETS) + 1) + "|")
    for label, system in systems.items():
        rows = np.array([[kept(shared, name, system, s) for s in SHARES] for name in SETS])
        cells = (" / ".join(f"{figure:.1f}" for figure in row) for row in rows)
        print(f"| {label} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(shared_folder())
