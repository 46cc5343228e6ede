import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gozideh
from gozideh import Document, similar, similarity

WORDS = (
    "the in inch stock market exchange car auto rose fell not three 3 5 آغاز شروع نکرد کرد سال ها"
)
TEXT = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=6).map(" ".join)

ALIKE = [
    ("The city bought three new cars.", "The city purchased 3 new automobiles."),
    ("On Monday the council closed the bridge.", "The bridge was closed by the council on Monday."),
    ("The mayor didn't sign the order.", "The mayor did not sign the order."),
    ("In 2020 prices rose 5%.", "Prices rose 5% in 2020."),
    ("The stock exchange closed early.", "The securities market closed early."),
    ("ساخت سه پل تازه امروز آغاز شد.", "ساخت ۳ پل تازه امروز شروع شد."),
]
OPPOSED = [
    ("The city council {} the plan to rebuild the old bridge.", "approved", "never approved"),
    ("The city council {} approve the plan to rebuild the old bridge.", "will", "won't"),
    ("The flood damaged {} homes along the river in the old town.", "400", "500"),
    ("The flood damaged {} homes along the river in the old town.", "two", "many"),
    ("The flood cost the old river town 3 {} dollars.", "million", "billion"),
    ("The river town's team came {} in the national league.", "second", "third"),
    ("In the river town {} people were killed and injured.", "1.5", "15"),
    ("Crews in the river town found {} injured.", "3 dead and 5", "5 dead and 3"),
    ("The river town raised its bus fare {} dollars.", "from 2 to 3", "from 3 to 2"),
    ("The mayor {} the council.", "did not resign but left", "resigned but did not leave"),
    ("Bread prices in the river town {} sharply last winter.", "rose", "fell"),
    ("Bread prices in the river town went {} sharply last winter.", "up", "down"),
    ("شورای شهر طرح بازسازی پل قدیمی را تصویب {}.", "کرد", "نکرد"),
    ("قطار تازه از ایستگاه مرکزی شهر به فرودگاه {}.", "می‌رود", "نمیرود"),
    ("شهردار برای بازدید از پل قدیمی به بندر {}.", "رفت", "نرفت"),
    ("شهردار طرح پل را {}.", "امضا نکرد و اجرا کرد", "امضا کرد و اجرا نکرد"),
    ("سیل به {} خانه در بخش قدیمی شهر آسیب زد.", "۴۰۰", "۵۰۰"),
    ("سیل به {} خانه در بخش قدیمی شهر آسیب زد.", "یک", "دو"),
    ("تیم شهر در مسابقات کشوری والیبال {} شد.", "دوم", "سوم"),
]


@pytest.mark.parametrize("pair", ALIKE)
def test_paraphrases_are_grouped(pair):
    assert similarity(*pair) >= 0.7
    assert [group.documents for group in similar(pair)] == [(0, 1)]


@pytest.mark.parametrize(("frame", "one", "other"), OPPOSED)
def test_a_negation_a_number_or_an_opposite_keeps_sentences_apart(frame, one, other):
    pair = frame.format(one), frame.format(other)
    assert 0.3 < similarity(*pair) < 0.7
    assert similar(pair, threshold=0.1) == []


def test_the_ends_of_the_scale():
    assert similarity("كتاب‌هاي علي را مي‌خوانم.", "کتابهای علی را میخوانم") == 1
    assert similarity("It is.", Document("it is")) == 1
    assert similarity("Owls hunt mice.", "Prices climbed.") == 0
    assert similarity("", "") == similarity("", "Owls.") == 0


def test_a_few_words_inside_a_long_text_score_little(examples):
    assert 0 < similarity("Rescue crews used boats", (examples / "flood.txt").read_text()) < 0.1


def test_the_score_is_the_documented_formula(tmp_path):
    # Invented words are all equally rare, and weigh 1.
    (tmp_path / "pairs").write_text("wug,zorb,0.6\nblick dax,fep,0.9\n")
    a, b = "wug tove blick dax mimsy", "zorb tove fep dax"
    said_a, said_b = 0.6 + 1 + 2 * 0.9, 0.6 + 1 + 0.9 + 1
    expected = (said_a + said_b) / (5 + 4 + min(5 - said_a, 4 - said_b))
    assert similarity(a, b, lexicon=tmp_path / "pairs") == pytest.approx(expected, abs=1e-6)


@given(TEXT, TEXT)
def test_it_is_symmetric_and_in_range(a, b):
    assert 0 <= similarity(a, b) == similarity(b, a) <= similarity(a, a) == 1


@given(st.lists(TEXT, max_size=8))
def test_every_two_in_a_group_are_similar_whatever_else_is_there(texts):
    for group in similar(texts, threshold=0.3):
        first = group.sentences[0]
        for sentence in group.sentences:
            assert sentence.score == pytest.approx(similarity(first.text, sentence.text), abs=2e-6)
        assert all(similarity(a.text, b.text) >= 0.3 for a, b in combinations(group.sentences, 2))


def test_groups_cite_their_sources_and_those_across_documents_come_first():
    documents = [
        Document("Owls hunt mice. Owls hunt mice! Owls hunt the mice. The dam burst.", id="wire"),
        Document("Crews came quickly. A dam has burst.", id="wire"),
    ]
    groups = similar(documents)
    assert [group.indices for group in groups] == [(0, 1), (0, 0, 0)]
    assert [group.documents for group in groups] == [("wire", "wire"), ("wire",)]
    for index, sentence in zip(groups[0].indices, groups[0].sentences, strict=True):
        assert sentence.text == documents[index].text[sentence.start : sentence.end]


@pytest.mark.parametrize(
    "call",
    [lambda: similarity("a", None), lambda: similar("a", threshold=2), lambda: similar(b"a")],
)
def test_bad_arguments(call):
    with pytest.raises(gozideh.GozidehError):
        call()


def test_the_command(run, tmp_path):
    text = "Owls hunt. The old dam \x1b burst at night."
    (tmp_path / "a.jsonl").write_text(json.dumps({"id": "a\x07", "text": text}))
    (tmp_path / "b.txt").write_text("The old dam burst at night.")
    assert run("similar", "a.jsonl", "b.txt", cwd=tmp_path).stdout.splitlines() == [
        "1. 2 sentences in 2 documents",
        "  1.00  a\ufffd [11:40]",
        "        The old dam \ufffd burst at night.",
        "  1.00  b.txt [0:27]",
        "        The old dam burst at night.",
    ]
    (group,) = json.loads(run("similar", tmp_path, "--format", "json").stdout)["groups"]
    assert [(each["index"], each["start"]) for each in group["sentences"]] == [(0, 11), (1, 0)]
    alone = run("similar", tmp_path / "b.txt")
    assert (alone.returncode, alone.stdout) == (0, "")
    assert "--threshold" in alone.stderr
