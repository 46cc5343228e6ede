from itertools import count, islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gozideh import Document, GozidehError, read, summarize, summarize_many

EXAMPLES = Path(__file__).parent.parent / "examples"
ARTICLES = [*read(EXAMPLES / "news"), *read(EXAMPLES / "flood.txt"), *read(EXAMPLES / "metro.txt")]
ODD = [
    "",
    "...",
    "ـ",
    "Rain.",
    "Ann: Yes.\nBo: The flood rose.\nAnn: No.\nBo: Go.",
    "```\nx = 1\n```",
]
DOCUMENTS = st.sampled_from([*ARTICLES, *ODD, Document(ARTICLES[0].text, keywords=["river"])])
OPTIONS = st.builds(
    lambda budget, rest: budget | rest,
    st.sampled_from([{}, {"words": 8}, {"words": 60}, {"ratio": 0.9}, {"sentences": 3}]),
    st.fixed_dictionaries(
        {
            "query": st.sampled_from([None, None, "the flood", "مترو", "volcano"]),
            "method": st.sampled_from(["coverage"] * 4 + ["lead", "tfisf"]),
            "explain": st.booleans(),
        }
    ),
)


@pytest.mark.filterwarnings("ignore::gozideh.GozidehWarning")
@settings(max_examples=150)
@given(st.lists(DOCUMENTS | st.lists(DOCUMENTS, max_size=4), max_size=6), OPTIONS)
def test_it_gives_exactly_what_summarize_gives_however_inputs_are_grouped(inputs, options):
    assert list(summarize_many(inputs, **options)) == [summarize(x, **options) for x in inputs]


def test_more_inputs_than_a_batch_holds_and_a_long_one_among_them():
    inputs = [*ARTICLES * 4, " ".join(article.text for article in ARTICLES) * 12, *ARTICLES]
    assert list(summarize_many(inputs, words=40)) == [summarize(x, words=40) for x in inputs]


def test_inputs_are_read_as_they_are_needed():
    numbers = count()
    summaries = summarize_many(f"Ship {number} sailed." for number in numbers)
    assert next(numbers) == 0
    assert [summary.text for summary in islice(summaries, 2)] == [
        "Ship 1 sailed.",
        "Ship 2 sailed.",
    ]
    assert next(numbers) < 70


def test_a_bad_input_raises_in_its_turn():
    summaries = summarize_many(["Rain fell.", None, "Snow fell."])
    assert next(summaries).text == "Rain fell."
    with pytest.raises(GozidehError, match="NoneType"):
        next(summaries)


@pytest.mark.parametrize(
    ("inputs", "options", "cause"),
    [
        ("Rain fell.", {}, "a list"),
        ([], {"words": 0}, "words"),
        ([], {"language": "x"}, "language"),
    ],
)
def test_bad_arguments_are_refused_at_once(inputs, options, cause):
    with pytest.raises(GozidehError, match=cause):
        summarize_many(inputs, **options)
