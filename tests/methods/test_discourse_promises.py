"""The promises, for the methods that look at a sentence's neighbours or clusters."""

import json
import pickle
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document, summarize
from gozideh.methods import configure

each_method = pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("clusters", {}),
        ("clusters", {"length_rule": "score", "weights": "0,0,0,0,0,0,0,0", "cues": ""}),
        ("centering", {}),
        ("correlation", {}),
        ("correlation", {"ordering": "importance", "similarity_threshold": "0", "theta": "1"}),
    ],
)
SENTENCES = [
    *("Maria bought a car.", "maria bought a car!", "She sold the automobile.", "But it is so."),
    *("They did not.", "This costs 7.", "This costs 8.", "وزیر رفت.", "وزير رفت.", "او آمد."),
    *("اما کتاب‌ها را خرید.", "ها.", "😀", "\n\n"),
]
texts = st.lists(st.lists(st.sampled_from(SENTENCES), max_size=7).map(" ".join), max_size=3)


@each_method
@given(
    texts=texts,
    unit=st.sampled_from(["sentences", "words", "characters"]),
    size=st.integers(1, 30),
    query=st.sampled_from([None, "the", "car"]),
)
def test_any_text_and_budget(name, settings, texts, unit, size, query):
    documents = [Document(text, title=texts[0], keywords=texts[1:]) for text in texts]
    method = configure(name, settings)
    with warnings.catch_warnings(action="error"):
        summary = summarize(documents, method=method, query=query, explain=True, **{unit: size})

    def distinct(texts):
        return len(summarize(texts, sentences=99, method="lead").sentences)

    if unit == "sentences":
        assert len(summary.sentences) == min(size, distinct(texts))
    else:
        assert len(summary.text.split() if unit == "words" else summary.text) <= size
    assert bool(summary.text) == bool(distinct(texts))
    assert distinct([sentence.text for sentence in summary.sentences]) == len(summary.sentences)
    for sentence in summary.sentences:
        assert sentence.text == texts[sentence.document][sentence.start : sentence.end]
        assert sentence.reasons
        json.dumps([sentence.score, sentence.reasons], allow_nan=False)


@each_method
def test_a_sentence_without_terms_ranks_last(name, settings):
    method = configure(name, settings)
    assert summarize("It is. Owls hunt.", sentences=1, method=method).text == "Owls hunt."


@each_method
def test_threads_and_a_pickled_copy_agree(name, settings, examples):
    articles = [
        (examples / file).read_text(encoding="utf-8") for file in ("flood.txt", "metro.txt")
    ]
    inputs, method = [*articles, articles] * 4, configure(name, settings)
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda text: summarize(text, words=60, method=method), inputs))
    copy = pickle.loads(pickle.dumps(method))
    assert found == [summarize(text, words=60, method=copy) for text in inputs]
    assert all(40 < len(summary.text.split()) <= 60 for summary in found)
