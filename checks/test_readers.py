"""The readers on real news: the corpora as distributed, and their articles saved in each format."""

import json
import runpy
from pathlib import Path

import pytest

import gozideh
from gozideh.dates import parse_date
from gozideh.readers import read_bytes

FORMATS = Path(__file__).parents[1] / "tests/readers/samples/formats.py"


def articles(shared, corpus):
    lines = (shared / f"corpora/{corpus}.jsonl").read_text(encoding="utf-8").split("\n")
    return [article for line in lines if line for article in json.loads(line)["documents"]]


def facts(id, title, date, text):
    return id, title.split(), parse_date(date), text.split()


@pytest.mark.parametrize(
    ("corpus", "path", "count"),
    [
        ("pasokh-multi", "Pasokh/Multi/Track1/Source/D91A01", 20),
        ("duc2002-multi", "AP880911-0016", 1),
    ],
)
def test_distributed_files_match_the_corpus(shared, corpus, path, count):
    expected = {article["id"]: article for article in articles(shared, corpus)}
    documents = gozideh.read(shared / "raw" / path)
    assert len(documents) == count
    for found in documents:
        known = expected[found.id]
        assert facts(found.id, found.title, found.date, found.text) == facts(
            known["id"], known["title"], known["date"], known["text"]
        )
        assert found.source == known.get("source")


@pytest.mark.parametrize("corpus", ["pasokh-multi", "farsnews", "duc2001-multi", "duc2006"])
def test_every_date_is_read(shared, corpus):
    dates = {article["date"] for article in articles(shared, corpus) if "date" in article}
    assert dates
    assert [date for date in dates if not parse_date(date)] == []


@pytest.mark.parametrize("corpus", ["pasokh-single", "duc2002-single"])
def test_an_article_gives_one_summary_in_every_format(shared, corpus):
    in_every_format = runpy.run_path(str(FORMATS))["in_every_format"]
    differing = []
    for article in [each for each in articles(shared, corpus) if each.get("title")][:50]:
        lines = article["text"].split("\n")
        paragraphs = [" ".join(line.split()) for line in lines if line.strip()]
        title = " ".join(article["title"].split())
        expected = gozideh.summarize(gozideh.Document("\n\n".join(paragraphs), title=title)).text
        for name, data in in_every_format(title, "2024-03-05", "Wire", paragraphs).items():
            if gozideh.summarize(read_bytes(data, name)).text != expected:
                differing.append((article["id"], name))
    assert differing == []
