"""`gozideh batch` over every task file."""

import json
import subprocess
import sys


def rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def test_every_task_gets_a_verbatim_summary_within_its_budget(shared, tmp_path):
    corpora = [path for path in (shared / "corpora").iterdir() if path.stem != "rouge-reference"]
    assert corpora
    for corpus in corpora:
        output = tmp_path / corpus.name
        subprocess.run([sys.executable, "-m", "gozideh", "batch", corpus, "-o", output], check=True)
        for task, row in zip(rows(corpus), rows(output), strict=True):
            assert row["id"] == task["id"]
            assert len(row["summary"].split()) <= task["words"], task["id"]
            has_word = any(any(map(str.isalnum, doc["text"])) for doc in task["documents"])
            assert bool(row["summary"]) == has_word, task["id"]
            for sentence in row["sentences"]:
                span = slice(sentence["start"], sentence["end"])
                cited = [doc for doc in task["documents"] if doc["id"] == sentence["document"]]
                assert sentence["text"] in [doc["text"][span] for doc in cited], task["id"]
