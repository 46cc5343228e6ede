from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gozideh
from gozideh import rouge

WEATHER = "دمای هوا فردا پایین می‌آید."
SENTENCES = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=9), min_size=2)


def fs(*texts, **options):
    return {name: score.f for name, score in rouge(*texts, **options).items()}


@pytest.mark.parametrize(
    ("summary", "reference"),
    [
        (WEATHER, WEATHER),
        (WEATHER, "دماي هوا فردا پايين مي‌آيد."),
        (WEATHER, "دمای هوا فردا پایین می آید."),
        (WEATHER, "دمای هوا فردا پایین میآید"),
        (WEATHER, "دَمایِ هـــوا ﻓﺮﺩﺍ پایین می‌اید."),
        ("کتاب‌ها در سال ۱۴۰۲ رسید.", "كتابها در سال1402 رسيد."),
        ("It’s the café’s turn.", "It's the cafe's turn."),
        ("Снег закрыл перевал.", "снег закрыл перевал"),
    ],
)
def test_spellings_of_one_text_score_one(summary, reference):
    assert set(fs(summary, [reference]).values()) == {1.0}


def test_persian_texts_that_share_only_a_number_score_little():
    scores = fs("قیمت نان 20 درصد گران شد.", "تیم ما با 20 امتیاز برد.")
    assert scores["rouge-1"] == pytest.approx(1 / 6)
    assert scores["rouge-2"] == 0


@pytest.mark.parametrize("between", ["\n", " "])
def test_the_two_kinds_of_rouge_l_are_named_apart(between):
    sentences = ["Snow closed the pass.", "Trains ran late."]
    scores = fs(between.join(sentences), between.join(reversed(sentences)))
    assert scores["rouge-l"] == 1
    assert scores["rouge-l-sentence"] == pytest.approx(4 / 7)


def test_each_line_is_a_sentence_whatever_it_holds():
    one, other = (
        "Snow fell. Trains ran late.\nRoads shut.",
        "Trains ran late. Snow fell.\nRoads shut.",
    )
    assert fs(one, other)["rouge-l"] == pytest.approx(5 / 7)


@pytest.mark.parametrize("other", ["Heavy rain fell.", "", " ... "])
def test_no_overlap_scores_zero(other):
    for pair in (("Bright kites climbed.", [other]), (other, ["Bright kites climbed."])):
        assert set(rouge(*pair).values()) == {(0, 0, 0)}


def test_matches_are_pooled_over_references():
    score = rouge("red kite", ["a red hen", "kite kite red sky high"])["rouge-1"]
    assert (score.precision, score.recall, score.f) == (3 / 4, 3 / 8, 1 / 2)


def test_su4_skips_at_most_four_words():
    # Of "a z", the unigram "a" and the pair are counted.
    assert rouge("a z", "a 1 2 3 4 z")["rouge-su4"].precision == 1
    assert rouge("a z", "a 1 2 3 4 5 z")["rouge-su4"].precision == 0.5


@pytest.mark.parametrize(
    "pair", [("floods rising", "flooded rises"), ("رفتند", "رفتیم"), ("cafés", "café")]
)
def test_stemming_is_optional(pair):
    assert fs(*pair)["rouge-1"] == 0
    assert fs(*pair, stem=True)["rouge-1"] == 1


def test_stemming_keeps_a_negation():
    assert fs("نکرد", "کرد", stem=True)["rouge-1"] == 0


def test_a_summary_object_is_scored():
    summary = gozideh.summarize("Snow closed the pass. Trains ran late.", sentences=2)
    assert fs(summary, "Trains ran late.\nSnow closed the pass.")["rouge-l"] == 1


@pytest.mark.parametrize(
    ("summary", "references", "options", "cause"),
    [
        ("a", [], {}, "at least one reference"),
        (None, ["a"], {}, "NoneType"),
        ("a", [["a"]], {}, "list"),
        ("a", b"a", {}, "bytes"),
        ("a", "a", {"measures": ["rougeL"]}, "rouge-l-sentence"),
        ("a " * 20_001, "a", {}, "limit"),
    ],
    ids=range(6),
)
def test_bad_input_names_its_cause(summary, references, options, cause):
    with pytest.raises(gozideh.GozidehError, match=cause):
        rouge(summary, references, **options)


def common_places(reference, summary):
    """The textbook table, walked back as ROUGE-1.5.5 does."""
    table = [[0] * (len(summary) + 1) for _ in range(len(reference) + 1)]
    for i, a in enumerate(reference):
        for j, b in enumerate(summary):
            longer = max(table[i][j + 1], table[i + 1][j])
            table[i + 1][j + 1] = table[i][j] + 1 if a == b else longer
    i, j, places = len(reference), len(summary), set()
    while i and j:
        if reference[i - 1] == summary[j - 1]:
            i, j = i - 1, j - 1
            places.add(i)
        elif table[i - 1][j] >= table[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return places


@given(SENTENCES, SENTENCES)
def test_rouge_l_equals_a_plain_loop(summary, reference):
    scores = rouge(*("\n".join(map(" ".join, text)) for text in (summary, reference)))
    ours, theirs = ([word for line in text for word in line] for text in (summary, reference))
    assert scores["rouge-l-sentence"].recall == len(common_places(theirs, ours)) / len(theirs)
    union = Counter(
        line[place]
        for line in reference
        for place in set().union(*(common_places(line, other) for other in summary))
    )
    assert scores["rouge-l"].recall == (union & Counter(ours)).total() / len(theirs)
