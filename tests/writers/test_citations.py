import json
import re
from dataclasses import replace
from html import unescape

import pytest
from markdown_it import MarkdownIt

import gozideh
from gozideh import Block, Document, Sentence, Summary
from gozideh.stories import Digest, Story
from gozideh.writers import html, markdown, text
from gozideh.writers import json as json_writer
from gozideh.writers.wording import wordings

DAM, BOATS = "The dam held all night.", "Two boats sank."
PERSIAN = "سد تمام شب پابرجا ماند."


def quote(words, start=0, **more):
    return Sentence(words, "a", start, start + len(words), **more)


def as_digest(summary, count):
    indices = tuple(range(count))
    return Digest((Story("Flood", (), ("a",) * count, summary, (), None, indices, ()),))


def seen(writer, summary, documents, kind):
    """What a reader sees, on one line."""
    result = summary if kind == "summary" else as_digest(summary, len(documents))
    written = getattr(writer, kind)(result, documents)
    if writer is not text:
        page = MarkdownIt().render(written) if writer is markdown else written.split("<body>")[1]
        written = unescape(re.sub("<[^>]*>", "", page))
    return " ".join(written.split())


CITING = [(text, "digest"), *((w, k) for w in (markdown, html) for k in ("summary", "digest"))]
READABLE = [(text, "summary"), *CITING]


@pytest.mark.parametrize(("writer", "kind"), CITING)
def test_of_two_identical_documents_the_quoted_one_is_cited(writer, kind):
    documents = [Document(DAM, id="a", source=source) for source in ("Courier", "Ledger")]
    shown = seen(writer, Summary((quote(DAM, index=1),)), documents, kind)
    assert re.findall(r"1[].]? (Ledger|Courier)", shown) == ["Ledger"]


@pytest.mark.parametrize(("writer", "kind"), CITING)
@pytest.mark.parametrize(
    ("words", "section", "place"),
    [(DAM, "Results", "p. 14, § Results"), (PERSIAN, "نتایج", "ص ۱۴، بخش «نتایج»")],
)
def test_a_citation_has_the_page_and_the_section(writer, kind, words, section, place):
    summary = Summary((quote(words, page=14, section=section),))
    assert place in seen(writer, summary, [Document(words)], kind)


def test_plain_text_gives_the_place_only_with_the_reasons():
    sentence = quote(DAM, page=14, section="Results")
    explained = replace(sentence, reasons=(("position", 1),))
    assert text.summary(Summary((sentence,)), []) == DAM
    assert (
        text.summary(Summary((explained,)), []) == f"{DAM}\n    p. 14, § Results\n    position: 1"
    )


@pytest.mark.parametrize(("writer", "kind"), READABLE)
def test_a_speaker_is_named_where_the_speaker_changes(writer, kind):
    said = [("Sara", DAM), ("Sara", BOATS), ("Omid", "Roads shut.")]
    whole = " ".join(words for _, words in said)
    summary = Summary(tuple(quote(w, whole.index(w), speaker=name) for name, w in said))
    shown = seen(writer, summary, [Document(whole)], kind)
    assert [f"{name}: {words}" in shown for name, words in said] == [True, False, True]


def test_json_has_what_is_known_of_a_sentences_place():
    place = {"page": 14, "section": "Results", "speaker": "Sara"}
    summary = Summary((quote(DAM, **place), quote(BOATS)))
    known, unknown = json.loads(json_writer.summary(summary, []))["sentences"]
    assert place.items() <= known.items()
    assert place.keys().isdisjoint(unknown)


@pytest.mark.parametrize("typed", [True, False], ids=["a typed transcript", "subtitles"])
def test_a_reports_source_names_each_speaker_once(typed):
    turns = [("Sara", DAM), ("Omid", BOATS), ("Sara", "Roads shut."), ("Omid", "Rain fell.")]
    lines = [f"{name}: {words}" for name, words in turns]
    whole = "\n".join(lines if typed else [words for _, words in turns])
    blocks = [Block("paragraph", at := whole.index(w), at + len(w), speaker=n) for n, w in turns]
    document = Document(whole, blocks=() if typed else blocks)
    page = html.summary(Summary((quote(DAM, whole.index(DAM)),)), [document], True)
    paragraphs = re.findall(r"<p.*?</p>", page.split('<div class="text">')[1])
    assert [re.sub("<[^>]*>|↑", "", paragraph) for paragraph in paragraphs] == lines


@pytest.mark.parametrize(("writer", "kind"), READABLE)
def test_only_a_cut_sentence_is_marked(writer, kind):
    documents = [Document(DAM)]
    cut, whole = (gozideh.summarize(documents, words=words) for words in (3, 9))
    assert f"{cut.text}…" in seen(writer, cut, documents, kind)
    assert "…" not in cut.text + seen(writer, whole, documents, kind)


@pytest.mark.parametrize("command", ["summarize", "digest", "batch"])
def test_json_marks_a_cut_sentence(run, command):
    options = ["--format", "json"] * (command != "batch")
    result = run(command, "-", "--words", 3, *options, input=json.dumps({"text": DAM}).encode())
    assert '"partial": true' in result.stdout


def test_every_language_has_every_phrase():
    english = wordings()["en"]
    assert len(wordings()) > 1
    for wording in wordings().values():
        assert wording.phrases.keys() == english.phrases.keys()
        assert (len(wording.digits), len(wording.months)) == (10, 12)
        for name, phrase in wording.phrases.items():
            wanted = english.phrases[name].split("|")[0].count("{}")
            assert {form.count("{}") for form in phrase.split("|")} == {wanted}, name
