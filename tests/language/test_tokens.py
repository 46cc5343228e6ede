import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gozideh import Document, read
from gozideh.analysis import Analysis
from gozideh.lang import LANGUAGES, Flag, by_code
from gozideh.text.characters import LONGEST, MARKS
from gozideh.text.folding import fold
from gozideh.text.records import word_table
from gozideh.text.tokens import Tokens, tokenize
from gozideh.text.words import key_of, words

PIECES = """The don't it's O'Neil café ﬁne U.S. 5 1,200 $ % ³ ⁻ e می رود کتابها مي ی ۱۲ ٫ َ ـ 中文
    . , : / - ' " ( ) « ، … _""".split()
TEXTS = st.lists(st.sampled_from([*PIECES, " ", " ", "\n", "\u200c"]), max_size=12).map("".join)


def columns(tokens, number):
    span = slice(*tokens.offsets[number : number + 2])
    arrays = tokens.key, tokens.flags & ~tokens.flags.dtype.type(MARKS), tokens.start, tokens.end
    return list(zip(*(array[span].tolist() for array in arrays), strict=True))


def plainly(text, language):
    return [(key_of(w.term), w.flags, w.start, w.end) for w in words(text, language)]


@settings(max_examples=400)
@given(st.lists(st.tuples(TEXTS, st.sampled_from(list(LANGUAGES.values()))), max_size=3))
def test_the_vectorised_pass_equals_a_plain_loop(given_texts):
    texts, languages = [text for text, _ in given_texts], [own for _, own in given_texts]
    tokens, lengths = tokenize(texts, languages)
    assert lengths.tolist() == [len(text.split()) for text in texts]
    for number, (text, language) in enumerate(given_texts):
        if not re.search("[ـَ]", text):  # Beside a sign, what folds to nothing may hide it.
            assert columns(tokens, number) == plainly(text, language)


def test_a_text_longer_than_a_window():
    text, english = "Boats can't dock, at 3.5 knots. " * (LONGEST // 10), by_code("en")
    tokens, lengths = tokenize(["Rain", text], [english] * 2)
    assert columns(tokens, 1) == plainly(text, english)
    assert lengths.tolist() == [1, len(text.split())]


@given(st.text() | TEXTS)
def test_each_sentence_has_tokens_that_spell_their_terms(text):
    analysis = Analysis([Document(text)])
    found = [word for sentence in range(len(analysis)) for word in analysis.words(sentence)]
    assert [key_of(word.term) if word.form else 1 for word in found] == analysis.tokens.key.tolist()
    assert analysis.tokens.sizes.all()


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ('"Rivers" fell -$1,200.5, no?', ["Rivers", "fell", "-$1,200.5", "no"]),
        ("The ﬁrst café’s roof", ["The", "ﬁrst", "café", "s", "roof"]),
        ("كتابها را نمي‌خرد، سَلامٌ!", ["كتاب", "ها", "را", "نمي", "خرد", "سَلامٌ"]),
    ],
)
def test_offsets_lead_to_the_words_as_written(text, written):
    assert [text[word.start : word.end] for word in Analysis([Document(text)]).words(0)] == written


def test_flags_from_how_a_word_is_written():
    found = Analysis([Document("Ann said, “rain fell,” and left ``the bay.''")]).words(0)
    for flag, expected in (
        (Flag.CAPITAL, ["ann"]),
        (Flag.PAUSE, ["said"]),
        (Flag.QUOTE, ["rain", "fell", "the", "bay"]),
    ):
        assert [word.form for word in found if word.flags & flag] == expected


@pytest.mark.parametrize("language", LANGUAGES.values())
def test_the_shipped_records_are_current(language, examples):
    """If this fails, run tools/build_word_tables.py."""
    assert len(word_table(language)) > 10_000
    text = " ".join(document.text for document in read(examples / "news"))
    assert columns(Tokens.of([text], [language]), 0) == plainly(text, language)


@pytest.mark.parametrize("language", LANGUAGES.values())
def test_the_lists_are_written_folded(language):
    patterns = set(
        re.findall(r"^(\w+) = \[", (language.folder / "words.toml").read_text("utf-8"), re.M)
    )
    listed = [word for name in language.lists.keys() - patterns for word in language.lists[name]]
    assert [word for word in listed if fold(word) != word] == []
