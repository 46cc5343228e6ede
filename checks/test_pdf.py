"""Real research papers, and samples that imitate each program's Persian."""

import json

import pytest

import gozideh
from gozideh.readers import read_bytes
from gozideh.text.punctuation import is_finished

ALIKE = str.maketrans("يىك۰۱۲۳۴۵۶۷۸۹", "ییک0123456789")


def read(path):
    return read_bytes(path.read_bytes(), path.name, warn=lambda _: None)[0]


@pytest.fixture(scope="module")
def papers(shared):
    found = [read(path) for path in sorted((shared / "files/public/papers").glob("*.pdf"))]
    assert len(found) == 12
    return found


def headings(paper):
    return {paper.text[b.start : b.end]: b for b in paper.blocks if b.kind == "heading"}


def test_each_sample_has_its_phrases(shared):
    lines = (shared / "files/cases.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [x for x in map(json.loads, lines) if x["file"].endswith(".pdf") and "run" not in x]
    assert len(cases) > 15
    for case in cases:
        text = " ".join(read(shared / "files" / case["file"]).text.split()).translate(ALIKE)
        missing = [phrase for phrase in case["has"] if phrase.translate(ALIKE) not in text]
        present = [phrase for phrase in case.get("lacks", ()) if phrase.translate(ALIKE) in text]
        assert (case["file"], missing, present) == (case["file"], [], [])


def test_papers_have_their_parts(papers):
    for paper in papers:
        found = headings(paper)
        assert paper.title
        assert {"Abstract", "1 Introduction", "References"} <= found.keys(), paper.id
        after = {block.kind for block in paper.blocks if block.start > found["References"].end}
        assert "reference" in after and not after & {"paragraph", "item"}, paper.id


@pytest.mark.parametrize("number", range(12))
def test_summaries_have_whole_sentences_and_no_references(papers, number):
    paper = papers[number]
    for sentence in gozideh.summarize(paper, words=200).sentences:
        assert sentence.start < headings(paper)["References"].start, sentence.text
        assert not sentence.text[0].islower(), sentence.text
        assert is_finished(sentence.text.rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹")), sentence.text
        assert sentence.page and sentence.section
