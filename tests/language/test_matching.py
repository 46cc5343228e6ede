import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import similar, similarity, summarize
from gozideh.lang import LANGUAGES, Flag, detect
from gozideh.numeric.arrays import KEY_BITS, group
from gozideh.text.words import words


def terms(text):
    return [word.term for word in words(text, detect(text))]


def count_distinct(*sentences):
    return len(summarize(list(sentences), sentences=len(sentences)).sentences)


SPELLINGS = [
    ("می‌رود", "می رود", "میرود", "مي‌رود"),
    ("نمی‌کند", "نمی کند", "نمیکند"),
    ("کتاب‌ها", "کتاب ها", "کتابها", "كتابها"),
    ("دانش‌آموزان", "دانش آموزان", "دانشآموزان"),
    ("بزرگ‌ترین", "بزرگ ترین", "بزرگترین"),
    ("خانهٔ", "خانۀ", "خانه‌ی", "خانه"),
    ("سلام", "ﺳﻼﻡ", "سَلام", "ســلام"),
    ("رئیس", "رییس"),
    ("مؤسسه", "موسسه"),
    ("۱۲۰۰", "١٢٠٠", "1200", "1,200", "۱٬۲۰۰"),
    ("۲٫۴", "2.4", "٢.٤"),
    ("café", "CAFE", "cafe\u0301", "ｃａｆｅ"),
    ("do not", "don't", "don’t"),
]


@pytest.mark.parametrize("spellings", SPELLINGS)
def test_spellings_match_and_repeat(spellings):
    assert len({tuple(terms(spelling)) for spelling in spellings}) == 1
    frame = "امروز {} را دیدیم." if detect(spellings[0]).code == "fa" else "We saw {} today."
    assert count_distinct(*map(frame.format, spellings)) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [("flooding", "floods"), ("کشاورزان", "کشاورز"), ("می‌رود", "رفتند"), ("کشورهای", "کشور")],
)
def test_inflections_share_a_term(one, other):
    assert set(terms(one)) & set(terms(other))


@pytest.mark.parametrize(
    "word", ["میدان", "میلیون", "میزان", "تنها", "بها", "نفت", "نبرد", "نمایش"]
)
def test_words_that_look_affixed_stay_whole(word):
    (token,) = words(word, LANGUAGES["fa"])
    assert not token.flags & Flag.NEGATION


@pytest.mark.parametrize("verb", ["نکرد", "نیامد", "ننوشت", "نپذیرفت", "نمیرود", "isn't", "cannot"])
def test_negation_is_flagged(verb):
    assert any(word.flags & Flag.NEGATION for word in words(verb, detect(verb)))


@pytest.mark.parametrize("budget", [{"sentences": 2}, {"words": 60}])
@pytest.mark.parametrize(
    ("one", "other"),
    [("did", "did not"), ("1.5", "15"), ("-5", "5"), ("ten", "twelve"), ("1 5", "15")],
)
def test_a_negation_or_a_number_makes_another_sentence(one, other, budget):
    frame = "The northern district council {} approve the harbour bridge plan."
    assert len(summarize([frame.format(one), frame.format(other)], **budget).sentences) == 2


ENGLISH = "The northern district council recorded {} in its harbour bridge accounts last year."
PERSIAN = "دمای هوای روستای کوهستانی شمال استان دیشب به {} درجه سانتی‌گراد رسید."
OTHER_MEANINGS = [
    (ENGLISH, "$5 million", "-$5 million"),
    (ENGLISH, "$5 million", "$-5 million"),
    (ENGLISH, "$5 million", "€5 million"),
    (ENGLISH, "5", "−5"),
    (ENGLISH, ".5", "5"),
    (ENGLISH, "-.5", ".5"),
    (ENGLISH, "10⁻³", "10³"),
    (ENGLISH, "10³", "103"),
    (ENGLISH, "1e-3", "1e3"),
    (ENGLISH, "5%", "5‰"),
    (ENGLISH, "x ≤ 5", "x ≥ 5"),
    (ENGLISH, "x < 5", "x <= 5"),
    (ENGLISH, "x = 5", "x ≠ 5"),
    (ENGLISH, "x = 5", "x != 5"),
    (ENGLISH, "5 × 2", "5 ÷ 2"),
    (ENGLISH, "that it was not able", "that it was notable"),
    (ENGLISH, "that it is now here", "that it is nowhere"),
    (PERSIAN, "۵-", "۵"),
    (PERSIAN, "-۵", "۵"),
]


@pytest.mark.parametrize(("frame", "one", "other"), OTHER_MEANINGS)
def test_a_sign_makes_another_sentence(frame, one, other):
    pair = [frame.format(one), frame.format(other)]
    for options in ({"words": 60}, {"sentences": 2}, {"words": 60, "method": "lead"}):
        assert len(summarize(pair, **options).sentences) == 2
    assert similarity(*pair) < 0.7
    assert similar(pair, threshold=0.1) == []


@pytest.mark.parametrize(
    ("frame", "one", "other"),
    [
        (ENGLISH, ".5", "0.5"),
        (ENGLISH, "-$1,200", "$-1200"),
        (ENGLISH, "x <= 5", "x ≤ 5"),
        (ENGLISH, "a U.S. e-mail", "a US email"),
        (PERSIAN, "۵-", "-۵"),
    ],
)
def test_other_ways_of_writing_a_sign_are_repeats(frame, one, other):
    assert count_distinct(frame.format(one), frame.format(other)) == 1


def test_a_hyphen_is_no_minus():
    assert terms("F-16, 5%-10%, 1990-95, (AP)-3") == "f 16 5 10 1990 95 ap 3".split()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Rain.", "en"),
        ("باران", "fa"),
        ("Дождь", "en"),
        ("مطر غزير", "fa"),
        ("مدل A320 امروز نشست", "fa"),
    ],
)
def test_the_script_gives_the_language(text, code):
    assert detect(text).code == code


@given(st.lists(st.sampled_from([0, 1, 5, 2**KEY_BITS - 1])))
def test_grouping_equals_a_plain_loop(keys):
    groups = group(np.array(keys, np.int64))
    distinct = sorted(set(keys))
    assert groups.keys.tolist() == distinct
    assert groups.label.tolist() == [distinct.index(key) for key in keys]
    assert groups.order[groups.starts].tolist() == [keys.index(key) for key in distinct]
