"""`gozideh batch` over every task file."""

import json
import subprocess
import sys

import pytest

from gozideh import summarize
from gozideh.readers.tasks import task_from
from gozideh.text.spelling import spelling


def rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@pytest.mark.filterwarnings("ignore::gozideh.GozidehWarning")
def test_the_promises_hold_on_every_task(shared, tmp_path):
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
                cited = task["documents"][sentence["index"]]
                text = row.get("texts", {}).get(str(sentence["index"]), cited["text"])
                assert (sentence["document"], sentence["text"]) == (cited["id"], text[span])
            spelt = {spelling(s["text"]) for s in row["sentences"]}
            assert len(spelt) == len(row["sentences"]), task["id"]
            own = task_from(task)
            again = summarize(
                own.documents, words=own.words, query=own.query, language=own.language
            )
            assert again.text == row["summary"], task["id"]
