"""A query: the sentence that matches wins, brings what it needs, and no match is made known."""

import json
import re

import pytest
from click.testing import CliRunner

import gozideh
from gozideh import Document, GozidehWarning, read, split_sentences, summarize
from gozideh.cli import cli

WORD = re.compile(r"[^\W\d]+(?:\u200c\w+)*")
FILLER = (
    "The harbour board met on Monday to review the winter season. Traffic rose by a tenth over "
    "the year. Two cranes were repainted during the autumn. The canteen will open earlier in May."
)
MANUAL = """# Pump manual

The pump moves water from the well to the tank. It runs only when the float switch is low.

## Lamps

| lamp | cause |
|---|---|
| amber | the filter is blocked |
| violet | the motor is too hot |

## Pressure

Give the limit in bar:

```sh
pumpctl --limit 4
pumpctl --restart
```

The makers guarantee the housing for six years. Spare seals are sold in packs of ten.
"""
CHAT = """Mina: Good morning, the boiler has stopped.
Omid: That is bad news. Which model do you have? Take your time.
Mina: KX-440
Omid: Thanks. An engineer can come on Friday.
Mina: Friday suits me well.
"""


def texts(summary):
    return [sentence.text for sentence in summary.sentences]


@pytest.fixture
def manual(tmp_path):
    (tmp_path / "manual.md").write_text(MANUAL)
    return read(tmp_path / "manual.md")


@pytest.mark.parametrize("name", ["flood.txt", "metro.txt"])
def test_any_word_of_an_article_is_in_its_summary(examples, name):
    documents = read(examples / name)
    for word in {w for s in split_sentences(documents) for w in WORD.findall(s.text)}:
        summary = summarize(documents, words=60, query=word)
        assert word.lower() in summary.text.lower(), word
        assert summary.matched


def test_a_long_question_finds_its_answer(examples):
    question = "How much money did the regional government promise for each household that flooded?"
    assert "$2,000" in summarize(read(examples / "flood.txt"), words=40, query=question).text


def test_a_match_brings_its_antecedent_if_there_is_room_and_else_comes_alone():
    text = f"{FILLER} Nadia Karimi has run the ferry since the spring. She collects old sextants."
    leaning = ["Nadia Karimi has run the ferry since the spring.", "She collects old sextants."]
    assert texts(summarize(text, words=13, query="sextants")) == leaning
    assert texts(summarize(text, words=12, query="sextants")) == leaning[1:]


def test_a_question_brings_its_reply():
    assert "Mina: KX-440" in summarize(CHAT, words=9, query="model").text


def test_a_reply_brings_its_question():
    chat = CHAT.replace(" Take your time.", "")
    assert texts(summarize(chat, words=8, query="KX-440")) == ["Which model do you have?", "KX-440"]


def test_a_row_brings_its_header(manual):
    rows = ["lamp | cause", "violet | the motor is too hot"]
    assert texts(summarize(manual, words=11, query="violet")) == rows
    assert texts(summarize(MANUAL, words=15, query="violet")) == [f"| {row} |" for row in rows]


def test_prose_brings_the_code_that_it_introduces(manual):
    summary = summarize(manual, words=12, query="How do I change the pressure?")
    assert summary.text.endswith("Give the limit in bar: pumpctl --limit 4 pumpctl --restart")


@pytest.mark.parametrize("titled", [True, False])
def test_a_name_is_followed_to_its_passage(titled):
    passages = {
        "Lantern Bay (film)": "Lantern Bay is a comedy. The comedy was directed by Ilse Varnhagen.",
        "Ilse Varnhagen": "Ilse Varnhagen grew up in Tromsund. Her brother repairs old organs.",
        "Harbour": FILLER,
        "Rye": "Rye is a grain that was first grown in cold places. Bread made from it keeps well.",
    }
    documents = [Document(text, title=t if titled else None) for t, text in passages.items()]
    question = "What is the home town of the woman who directed the comedy Lantern Bay?"
    assert "Tromsund" in summarize(documents, words=19, query=question).text


def test_another_answer_is_kept_and_the_same_one_is_not():
    said = "The inquiry found that the fire in the old mill began in the {} on Sunday night{}."
    reports = [said.format("Annex", ""), said.format("Annex", " too"), said.format("Tower", "")]
    chosen = summarize(reports, words=60, query="Where did the mill fire begin?").text
    assert (chosen.count("Annex"), chosen.count("Tower")) == (1, 1)


def test_a_match_that_is_too_long_is_cut_and_not_replaced():
    text = f"Gulls nest here. The lighthouse, {'built long ago and ' * 9}now dark, is for sale."
    (sentence,) = summarize(text, words=8, query="lighthouse").sentences
    assert sentence.partial and "lighthouse" in sentence.text


def test_matched_says_whether_anything_is_about_the_query():
    asked = [None, " ", "cranes", "volcano", "?", "Did the volcano erupt lava over Pompeii in May?"]
    found = [summarize(FILLER, words=20, query=query).matched for query in asked]
    assert found == [None, None, True, False, False, False]
    assert summarize(FILLER, words=20, query="volcano").text == summarize(FILLER, words=20).text
    assert summarize(Document(FILLER, title="Quayside news"), query="quayside").matched
    assert summarize(CHAT, query="Omid").matched


@pytest.mark.parametrize("method", gozideh.methods.NAMES)
def test_a_method_obeys_a_query_or_says_that_it_does_not(method, recwarn):
    summary = summarize(FILLER, sentences=1, query="canteen", method=method)
    ignores = method in ("lead", "random", "tfisf", "lsa")
    assert summary.query_ignored == ignores
    assert [w.category for w in recwarn] == [GozidehWarning] * ignores
    assert ignores or "canteen" in summary.text


@pytest.mark.parametrize("form", ["text", "json", "markdown", "html"])
def test_no_match_is_said_in_every_format(form):
    arguments = ["summarize", "-", "--query", "volcano", "--format", form]
    result = CliRunner().invoke(cli, arguments, input=FILLER)
    assert "nothing matches 'volcano'" in result.stderr
    if form == "json":
        assert json.loads(result.stdout)["matched"] is False
    elif form != "text":
        assert "Nothing matches the query" in result.stdout
