"""The measures against ROUGE-1.5.5's own figures, the fixed scorer, and people's extracts."""

import json
import runpy
import statistics

import pytest

import gozideh
from gozideh.analysis import Analysis
from gozideh.evaluation.corpus import read_parts, read_tasks
from gozideh.evaluation.extracts import Extracts
from gozideh.evaluation.scorer import task_rouge


def rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def test_rouge_matches_the_original_program(shared):
    reference = rows(shared / "corpora/rouge-reference.jsonl")
    assert len(reference) == 30
    for row in reference:
        scores = gozideh.rouge(row["summary"], row["references"])
        for measure, expected in row["expect"].items():
            found = {name: getattr(scores[measure], name) for name in expected}
            assert found == pytest.approx(expected, abs=1e-5), (row["id"], measure)


@pytest.mark.parametrize(
    "corpus", ["pasokh-single", "pasokh-multi", "duc2002-multi", "farsnews", "gum", "multinews"]
)
def test_task_rouge_is_the_fixed_scorer(shared, corpus):
    fixed = runpy.run_path(str(shared / "score.py"))["rouge"]
    path = shared / f"corpora/{corpus}.jsonl"
    for row, task in list(zip(rows(path), read_tasks(path), strict=True))[:100]:
        summary = task.documents[-1].text
        expected = [fixed(row, summary, n) for n in (1, 2)]
        assert task_rouge(task, summary) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("corpus", ["pasokh-single", "pasokh-multi", "duc2002-multi"])
def test_the_sentences_found_in_an_extract_make_up_that_extract(shared, corpus):
    scores = []
    for task in read_tasks(shared / f"corpora/{corpus}.jsonl"):
        analysis = Analysis(task.documents)
        people = Extracts(analysis, task.extracts).people
        for text, held in zip(task.extracts, people, strict=True):
            found = " ".join(map(analysis.text, held))
            scores.append(gozideh.rouge(found, text, measures="rouge-1")["rouge-1"])
    assert statistics.fmean(score.recall for score in scores) > 0.93
    # Pasokh's people often kept only a part of a sentence; DUC's never did.
    least = 0.98 if corpus.startswith("duc") else 0.8
    assert statistics.fmean(score.precision for score in scores) > least


def test_pasokh_as_distributed_gives_the_tasks_of_the_task_files(shared):
    parts = read_parts(shared / "raw/Pasokh")
    assert {name: len(tasks) for name, tasks in parts.items()} == {
        "pasokh-single": 3,
        "pasokh-multi": 1,
    }
    for name, tasks in parts.items():
        known = {task.id: task for task in read_tasks(shared / f"corpora/{name}.jsonl")}
        for task in tasks:
            twin = known[task.id]
            assert task.words == twin.words
            assert [(d.id, d.date, d.source) for d in task.documents] == [
                (d.id, d.date, d.source) for d in twin.documents
            ]
            assert task_rouge(task, task.documents[0].text) == pytest.approx(
                task_rouge(twin, twin.documents[0].text), abs=0.5
            )
