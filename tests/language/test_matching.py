import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document, summarize
from gozideh.analysis import Analysis
from gozideh.lang import LANGUAGES, Flag, detect
from gozideh.numeric.arrays import KEY_BITS, group
from gozideh.text.words import Records, key_of, words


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


@pytest.mark.parametrize("language", LANGUAGES.values())
def test_the_table_of_common_words_is_current(language):
    """If this fails, run tools/build_word_tables.py."""
    table, fresh = Records(language), Records(language)
    fresh.clear()
    assert [form for form in table if table[form] != fresh[form]] == []


@given(st.text() | st.text("aZمیها1 .,'\"\u200c-"))
def test_the_arrays_agree_with_the_words(text):
    analysis = Analysis([Document(text)])
    plain = [word for sentence in range(len(analysis)) for word in analysis.words(sentence)]
    assert analysis.tokens.key.tolist() == [key_of(word.term) for word in plain]
    assert analysis.tokens.sizes.all()


@given(st.lists(st.sampled_from([0, 1, 5, 2**KEY_BITS - 1])))
def test_grouping_equals_a_plain_loop(keys):
    groups = group(np.array(keys, np.int64))
    distinct = sorted(set(keys))
    assert groups.keys.tolist() == distinct
    assert groups.label.tolist() == [distinct.index(key) for key in keys]
    assert groups.order[groups.starts].tolist() == [keys.index(key) for key in distinct]
