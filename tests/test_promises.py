"""The promises, for every method."""

import dataclasses
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gozideh
from gozideh import Document, GozidehError, methods, split_sentences, summarize

PIECES = """The council met. He But However, This plan It river flood not 12 1.5 said "Yes," (AP) --
    PARIS شورا وی اما این می رود نکرد ۱۲ به گزارش ایسنا، «باران» گفت: . . ! ؟
    - Dr. ـ \u200c ***""".split()
PROSE = st.lists(
    st.sampled_from([*PIECES, "\n", "\n\n", "\nAnn:", "\nBo Li:", "\n```\n"]), max_size=60
).map(" ".join)
TEXTS = st.text(max_size=80) | PROSE
DOCUMENTS = st.lists(st.builds(Document, TEXTS, title=st.none() | TEXTS), max_size=4)
BUDGETS = st.one_of(
    st.just({}),
    st.fixed_dictionaries({"sentences": st.integers(1, 8)}),
    st.fixed_dictionaries({"words": st.integers(1, 80)}),
    st.fixed_dictionaries({"characters": st.integers(1, 300)}),
    st.fixed_dictionaries({"ratio": st.floats(0.001, 1)}),
    # Spaces count here, so joined sentences are longer than their sum.
    st.fixed_dictionaries({"tokens": st.integers(1, 300), "tokenizer": st.just(list)}),
)


def check_promises(documents, budget, query, method):
    summary = summarize(documents, query=query, method=method, explain=True, **budget)
    for sentence in summary.sentences:
        assert sentence.text == documents[sentence.document].text[sentence.start : sentence.end]
        assert sentence.reasons
    total = sum(len(document.text.split()) for document in documents)
    assert len(summary.text.split()) <= budget.get(
        "words", max(budget.get("ratio", 1) * total, 1) + 1e-9
    ) or not budget.keys() & {"words", "ratio"}
    assert len(summary.text) <= budget.get("characters", budget.get("tokens", 10**9))
    assert bool(summary.text) == any(map(str.isalnum, "".join(d.text for d in documents)))

    assert len({tuple(s.text.split()) for s in summary.sentences}) == len(summary.sentences)
    if "sentences" in budget:
        everything = summarize(documents, sentences=1000, method="lead").sentences
        assert len(summary.sentences) == min(budget["sentences"], len(everything))
    if any(sentence.partial for sentence in summary.sentences):
        assert len(summary.sentences) == 1 and budget


@pytest.mark.parametrize("method", methods.NAMES[1:])
@given(DOCUMENTS, BUDGETS, st.none() | TEXTS)
def test_every_method_keeps_them_on_any_text(method, documents, budget, query):
    check_promises(documents, budget, query, method)


@settings(max_examples=500)
@given(DOCUMENTS, BUDGETS, st.none() | TEXTS)
def test_the_default_keeps_them_on_any_text(documents, budget, query):
    check_promises(documents, budget, query, methods.DEFAULT)


FACTS = [
    "The ferry left 3 hours late.",
    "The ferry left 4 hours late.",
    "The ferry didn't leave late.",
    "Snow closed the café's road.",
    "کشتی‌ها ۳ ساعت دیر می‌رسند.",
    "کشتی‌ها ۳ ساعت دیر نمی‌رسند.",
]
RESPELLINGS = [
    str.upper,
    lambda text: text.replace(" ", "  ").replace(".", "!"),
    lambda text: text.replace("n't", " not").replace("é", "e").replace("'", "’"),
    lambda text: text.replace("\u200c", " ").replace("۳", "3"),
    lambda text: text.replace("\u200c", "").replace("ک", "ك").replace("ی", "ي"),
]


@pytest.mark.parametrize("method", methods.NAMES)
@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.sampled_from(FACTS), st.sampled_from(RESPELLINGS)), min_size=1),
    st.sampled_from([{"sentences": 2}, {"sentences": 20}, {"words": 200}]),
)
def test_no_fact_comes_twice_however_it_is_spelt(method, spelt, budget):
    summary = summarize([respell(fact) for fact, respell in spelt], method=method, **budget)
    facts = [spelt[sentence.index][0] for sentence in summary.sentences]
    assert len(set(facts)) == len(facts)
    if "sentences" in budget:
        assert len(facts) == min(budget["sentences"], len({fact for fact, _ in spelt}))


@pytest.mark.parametrize(
    ("text", "words", "kept"),
    [
        ("After a long night of talks, the plan was not passed by them.", 10, None),
        ("In May, the council's water plan was not passed.", 6, "In May,"),
        ("دولت لایحه افزایش حقوق را تصویب نکرد.", 6, "دولت لایحه افزایش حقوق را"),
        ("پس از بحث، دولت لایحه حقوق را تصویب نکرد.", 8, "پس از بحث،"),
    ],
)
def test_a_cut_keeps_a_negation_or_leaves_out_what_it_denies(text, words, kept):
    (sentence,) = summarize(text, words=words).sentences
    assert sentence.partial
    assert sentence.text == (kept or " ".join(text.split()[:words]))


def test_a_cut_sentence_ends_at_a_clause_or_a_word():
    text = "After three days of rain, the river rose over the old stone bridge."
    assert [(s.text, s.partial) for s in summarize(text, words=7).sentences] == [
        ("After three days of rain,", True)
    ]
    assert summarize(text, characters=14).text == "After three"
    assert summarize(text, characters=3).text == "Aft"


def test_the_default_budget(examples):
    text = (examples / "flood.txt").read_text(encoding="utf-8")
    assert 0.15 <= len(summarize(text).text.split()) / len(text.split()) <= 0.2
    assert summarize(text[:200]).text == split_sentences(text)[0].text
    many = " ".join(f"Ship {n} left dock {n + 1} with {n * 7} crates." for n in range(2000))
    assert 230 <= len(summarize(many).text.split()) <= 250


SCRIPT = """
import socket, sys, warnings, gozideh
warnings.simplefilter("ignore", gozideh.GozidehWarning)  # the news is of several stories
socket.socket = None  # any use of the network would fail
documents = gozideh.read(sys.argv[1])
for method in sys.argv[2:]:
    print(method, gozideh.summarize(documents, words=80, method=method, explain=True).sentences)
"""


def test_results_depend_on_neither_the_hash_seed_nor_what_ran_before(examples):
    outputs = []
    for seed, names in (("1", methods.NAMES), ("2", methods.NAMES[::-1])):
        result = subprocess.run(
            [sys.executable, "-X", "utf8", "-c", SCRIPT, examples / "news", *names],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        )
        assert result.stderr == b""
        outputs.append(sorted(result.stdout.splitlines()))
    assert outputs[0] == outputs[1]


def test_threads_agree(examples):
    jobs = [(d, method) for d in gozideh.read(examples / "news") for method in methods.NAMES]

    def run(job):
        return summarize(job[0], sentences=2, method=job[1])

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(run, jobs)) == list(map(run, jobs))


def test_results_are_immutable_values():
    summary = summarize("Rain fell all night. The road closed.", sentences=2, explain=True)
    assert {summary} == {pickle.loads(pickle.dumps(summary))}
    with pytest.raises(dataclasses.FrozenInstanceError):
        summary.sentences[0].text = ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": 0}, "words must be"),
        ({"sentences": 1.5}, "sentences must be"),
        ({"characters": True}, "characters must be"),
        ({"ratio": float("nan")}, "ratio must be"),
        ({"words": 5, "ratio": 0.5}, "one budget"),
        ({"tokens": 5}, "tokenizer"),
        ({"method": "magic"}, "unknown method 'magic'"),
        ({"language": "xx"}, "unknown language"),
        ({"query": 3}, "query must be"),
        ({"text": None}, "NoneType"),
        ({"text": b"Rain."}, "bytes"),
        ({"text": [1]}, "must be a string"),
        ({"text": "é" * 25_000_001}, "limit of 50 MB"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(GozidehError, match=cause):
        summarize(**{"text": "Rain fell."} | options)


@pytest.mark.parametrize("method", ["clusters", "correlation", "proximity", "lexrank"])
def test_far_too_many_sentences_are_refused_from_the_first_of_them(method):
    with pytest.raises(GozidehError, match=r"^4\d,\d{3} sentences or more are too many"):
        summarize("The river rose again today. " * 400_000, method=method)


@pytest.mark.parametrize("call", [summarize, split_sentences])
@pytest.mark.parametrize("text", ["Go.\n" * 1200, "Go on. " * 1200, ["Go on. Stop."] * 600])
def test_sentences_past_the_limit_are_refused(monkeypatch, call, text):
    monkeypatch.setattr("gozideh.core.limits.SENTENCES", 1000)
    with pytest.raises(GozidehError, match="limit of 1,000 sentences"):
        call(text)
