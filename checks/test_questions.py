"""Answers kept may not fall below these floors, each with its set left out of the fit."""

import random
import re

import pytest
import questions
from workloads import articles

import gozideh
from gozideh.analysis import relevance
from gozideh.text.folding import bare, fold

FLOORS = {"xquad-en": 96, "pquad": 96, "nq": 85, "parsinlu": 74, "hotpot": 65}


def letters(text):
    return bare(fold(text)).replace(" ", "")


@pytest.mark.parametrize("name", FLOORS)
def test_answers_are_kept_in_a_tenth(shared, name):
    assert questions.kept(shared, name, questions.summary) >= FLOORS[name]
    assert questions.kept(shared, name, questions.unlabelled) >= FLOORS[name]


def test_the_shipped_weights_are_those_that_the_tool_fits(shared):
    assert relevance.shipped() == pytest.approx(questions.weights(shared), abs=0.02)


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_word_of_an_article_is_in_its_summary(shared, language):
    chance, missing = random.Random(0), []
    for text in articles(shared, language)[:300]:
        short = [s.text for s in gozideh.split_sentences(text) if len(s.text.split()) <= 60]
        words = re.findall(r"(?<!\S)[^\W\d]{3,}(?![^\s.,،])", " ".join(short))
        for word in chance.sample(words, min(len(words), 3)):
            summary = gozideh.summarize(text, words=60, query=word)
            # The article may spell the word in several ways.
            if letters(word) not in letters(summary.text):
                missing.append(word)
    assert missing == []


@pytest.mark.parametrize("library", ["tokenizers", "transformers"])
def test_a_real_tokenizer_fills_its_budget(shared, library):
    """This downloads the tokenizer."""
    from tokenizers import Tokenizer
    from transformers import AutoTokenizer

    name = "sentence-transformers/all-MiniLM-L6-v2"
    judge = AutoTokenizer.from_pretrained(name)
    tokenizer = judge if library == "transformers" else Tokenizer.from_pretrained(name)
    for task in questions.tasks(shared, "xquad-en")[:40]:
        documents, budget = questions.documents_of(task), {"tokens": 500, "tokenizer": tokenizer}
        asked = gozideh.compress(documents, task["query"], **budget)
        general = gozideh.compress(documents, **budget)
        for result in asked, general, gozideh.summarize(documents, query=task["query"], **budget):
            assert 475 <= len(judge(result.text)["input_ids"]) <= 500
