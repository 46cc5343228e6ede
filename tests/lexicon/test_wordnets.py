"""The shipped wordnets. If lemmas have changed and these fail, run tools/build_wordnets.py."""

import pickle

import pytest

from gozideh import Document
from gozideh.analysis import Analysis
from gozideh.lexicon import load


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        ("cars", "automobile", "synonym"),
        ("bought", "purchased", "synonym"),
        ("stock exchanges", "securities market", "synonym"),
        ("dog", "puppy", "hypernym"),
        ("dog", "puppy", "hyponym"),
        ("hand", "finger", "meronym"),
        ("hand", "finger", "holonym"),
        ("sun", "solar", "related"),
        ("آغاز", "شروع", "synonym"),
        ("فروشگاه‌ها", "مغازه", "synonym"),
        ("دست", "انگشت", "meronym"),
        ("مغازه", "shop", "synonym"),
    ],
)
def test_links(grade, first, second, relation):
    assert grade(None, first, second, relation) == 0.8
    assert grade("none", first, second, relation) == 0


@pytest.mark.parametrize(("first", "second"), [("dog", "puppy"), ("hot", "cold"), ("in", "inch")])
def test_these_are_not_synonyms(grade, first, second):
    assert grade(None, first, second) == 0


def test_a_phrase_stays_words_unless_it_is_linked_to_something():
    def terms(*texts):
        found = load().terms(Analysis([Document(text) for text in texts]), ["synonym"])
        return found.counts.sum(axis=1)[0]

    assert terms("fire engine", "river") == 2
    assert terms("fire engine", "fire truck") == 1
    assert terms("fire, engine", "fire truck") == 2


def test_they_are_pickled_by_name():
    assert pickle.loads(pickle.dumps(load())) is load()
