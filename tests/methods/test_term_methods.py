"""What the methods that work on a sentence-by-term matrix must all do."""

import json
import pickle
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gozideh
from gozideh.core import limits
from gozideh.core.errors import LimitError, UsageError
from gozideh.methods import configure

each_method = pytest.mark.parametrize(
    ("name", "settings"),
    [
        *[(name, {}) for name in ("mysum", "proximity", "tfisf", "lsa", "lexrank")],
        ("proximity", {"clustering": "components", "relations": "synonym,hypernym,related"}),
        ("lsa", {"topics": "1", "weighting": "tfisf"}),
        ("lexrank", {"continuous": "true"}),
    ],
)
WORDS = [
    "the",
    "it",
    "not",
    "stock",
    "market",
    "car",
    "auto",
    "7",
    "را",
    "آغاز",
    "شروع",
    "ها",
    "😀",
]
TEXTS = st.lists(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join), max_size=6)


@each_method
@given(texts=TEXTS, count=st.integers(1, 7), query=st.sampled_from([None, "the", "car"]))
def test_any_text_gives_its_count_of_distinct_sentences(name, settings, texts, count, query):
    documents = [gozideh.Document(text, title=texts[0]) for text in texts]
    method = configure(name, settings)
    with warnings.catch_warnings(action="error", category=RuntimeWarning):
        summary = gozideh.summarize(
            documents, sentences=count, method=method, query=query, explain=True
        )
    distinct = len(gozideh.summarize(texts, sentences=9, method="lead").sentences)
    assert len(summary.sentences) == min(count, distinct)
    for sentence in summary.sentences:
        assert sentence.reasons
        json.dumps([sentence.score, sentence.reasons], allow_nan=False)


@each_method
@pytest.mark.parametrize("article", ["flood.txt", "metro.txt"])
def test_budgets_hold_and_a_pickled_method_agrees(name, settings, article, examples):
    text, method = (examples / article).read_text(encoding="utf-8"), configure(name, settings)
    summary = gozideh.summarize(text, words=60, method=method)
    assert 30 < len(summary.text.split()) <= 60
    assert summary == gozideh.summarize(text, words=60, method=pickle.loads(pickle.dumps(method)))
    assert 0 < len(gozideh.summarize(text, characters=20, method=method).text) <= 20


@each_method
def test_a_sentence_without_terms_ranks_last(name, settings):
    method = configure(name, settings)
    assert gozideh.summarize("It is. Owls hunt.", sentences=1, method=method).text == "Owls hunt."
    assert gozideh.summarize("It is so. Owls hunt mice.", words=1, method=method).text == "Owls"


@pytest.mark.parametrize(
    ("name", "setting", "value"),
    [
        ("proximity", "alpha", 1.5),
        ("proximity", "alpha", float("nan")),
        ("proximity", "clustering", "kmeans"),
        ("proximity", "relations", "synonym,cousin"),
        ("proximity", "min_terms", True),
        ("proximity", "lexicon", 3),
        ("mysum", "topic_weight", -1),
        ("mysum", "background", ["text"]),
        ("lsa", "topics", 0),
        ("lsa", "topics", 2.5),
        ("lexrank", "damping", 1),
        ("lexrank", "continuous", 1),
    ],
)
def test_a_wrong_parameter_is_named(name, setting, value):
    with pytest.raises(UsageError, match=setting):
        configure(name, {setting: value})


def test_only_comparing_pairs_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "PAIRWISE_SENTENCES", 2)
    text = "Owls hunt. Cats purr. Dogs bark."
    for name in ("proximity", "lexrank"):
        with pytest.raises(LimitError, match="use the coverage method"):
            gozideh.summarize(text, method=name)
    with pytest.raises(LimitError, match="give fewer"):
        gozideh.similar(text)
    for method in ("mysum", "tfisf", "lsa", configure("lexrank", {"continuous": True})):
        assert gozideh.summarize(text, sentences=1, method=method).text == "Owls hunt."
