"""Inputs on which other summarisers and text tools fail. ROUGE's are in evaluation/."""

import json
import os
from pathlib import Path

import pytest

from gozideh import split_sentences, summarize
from gozideh.lang import Flag, by_code
from gozideh.text.words import words

LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = {case["id"]: case for case in map(json.loads, LINES)}


def text_of(name):
    return CASES[name]["text"]


def texts(sentences):
    return [sentence.text for sentence in sentences]


def terms(text):
    return {word.term for word in words(text, by_code("fa")) if not word.flags & Flag.STOP}


@pytest.mark.parametrize("name", [name for name in CASES if CASES[name]["kind"] == "split"])
def test_boundaries(name):
    assert texts(split_sentences(text_of(name))) == CASES[name]["expect"]["sentences"]


@pytest.mark.parametrize(
    "name", ["fa-zwnj-kept", "fa-digits-verbatim", "fa-negation", "fa-colloquial"]
)
def test_both_sentences_come_back_as_written(name):
    assert summarize(text_of(name), sentences=2).text == text_of(name)


def test_a_word_with_a_half_space_is_a_term():
    summary = summarize(
        "هوا امروز سرد و ابری است. " + text_of("fa-zwnj-kept"), sentences=1, query="دانش آموزان"
    )
    assert summary.text.startswith("دانش‌آموزان")


@pytest.mark.parametrize("budget", [{"sentences": 2}, {"sentences": 4}, {"words": 100}])
@pytest.mark.parametrize("name", ["fa-plural-spacing", "fa-arabic-letters"])
def test_spellings_of_one_sentence_are_repeats(name, budget):
    *spellings, last = texts(split_sentences(text_of(name)))
    first, second = texts(summarize(text_of(name), **budget).sentences)
    assert first in spellings
    assert second == last


@pytest.mark.parametrize("query", ["کشتی", "كشتي"])
def test_a_query_matches_in_either_spelling(query):
    text = "باران امروز در شهر بارید. " + text_of("fa-arabic-letters")
    assert summarize(text, sentences=1, query=query).text in texts(split_sentences(text))[1:3]


def test_words_that_only_look_inflected_do_not_match():
    first, second, third = map(terms, texts(split_sentences(text_of("fa-overstem-an"))))
    assert not first & second and not first & third and not second & third
    assert {"دشت", "دست", "زخم"} <= terms(text_of("fa-overstem-short"))


def test_an_arabic_plural_matches_its_singular():
    first, second = map(terms, texts(split_sentences(text_of("fa-arabic-plural"))))
    assert first & second == {"تعمیر"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1256"])
def test_encodings_read_alike_in_any_locale(run, tmp_path, encoding):
    path = tmp_path / "news.txt"
    path.write_bytes(text_of("fa-file-encoding").encode(encoding))
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = run("summarize", path, "--sentences", 2, env=os.environ | locale)
    assert " ".join(result.stdout.splitlines()) == text_of("fa-file-encoding")


@pytest.mark.parametrize("ratio", [0.001, 0.2, 1])
def test_any_ratio_gives_something(ratio):
    count = len(summarize(text_of("en-short-text-empty"), ratio=ratio).text.split())
    assert count == max(int(17 * ratio), 1)


def test_text_with_no_punctuation_is_cut_to_the_budget():
    summary = summarize(text_of("en-no-punctuation"), words=20)
    assert 10 <= len(summary.text.split()) <= 20
    assert summary.text in text_of("en-no-punctuation")


@pytest.mark.parametrize("count", range(1, 6))
def test_a_count_of_sentences_is_exact(count):
    assert len(summarize(text_of("en-exact-count"), sentences=count).sentences) == count


def test_each_distinct_sentence_comes_once():
    chosen = texts(summarize(text_of("en-repeats"), sentences=3).sentences)
    assert chosen == list(dict.fromkeys(texts(split_sentences(text_of("en-repeats")))))


def test_a_million_characters():
    text = " ".join(text_of("en-huge-input").replace("1", str(n)) for n in range(1, 30_001))
    assert len(set(texts(summarize(text, sentences=500).sentences))) == 500
