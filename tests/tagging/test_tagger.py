import itertools
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document
from gozideh.analysis import Analysis
from gozideh.lang import Flag
from gozideh.tagging import Role, Tag, parse, parts_of_speech
from gozideh.tagging.crf import viterbi
from gozideh.tagging.references import mentions

ENGLISH = "The mayor of Paris sent her a letter."
PERSIAN = "دانش‌آموزان کتاب‌ها را به معلم می‌دهند."


def analyse(*texts):
    return Analysis([Document(text) for text in texts])


def forms(analysis):
    return [word.form for i in range(len(analysis)) for word in analysis.words(i)]


def resolved(*texts):
    analysis = analyse(*texts)
    words, found = forms(analysis), mentions(analysis, parse(analysis))
    return [(words[at], words[noun]) for at, _, noun in zip(*found, strict=True) if at != noun]


def test_english_tags_and_roles():
    found = parse(analyse(ENGLISH))
    assert " ".join(Tag(tag).name for tag in found.tags) == "DET NOUN ADP PROPN VERB PRON DET NOUN"
    assert {at: role for at, role in enumerate(found.roles) if role} == {
        1: Role.SUBJECT,
        5: Role.INDIRECT_OBJECT,
        7: Role.DIRECT_OBJECT,
    }


def test_persian_tags_and_roles():
    analysis = analyse("او کتاب‌ها را به مدرسه می‌دهد.")
    tags, roles, *_ = (dict(zip(forms(analysis), row, strict=True)) for row in parse(analysis))
    assert [tags[word] for word in ("کتاب", "ها", "می", "دهد")] == [Tag.NOUN, 0, 0, Tag.VERB]
    assert {word: role for word, role in roles.items() if role} == {
        "او": Role.SUBJECT,
        "کتاب": Role.DIRECT_OBJECT,
        "مدرسه": Role.INDIRECT_OBJECT,
    }


@pytest.mark.parametrize("space", [" ", ""])
def test_the_spelling_of_half_spaces_changes_nothing(space):
    assert np.array_equal(parse(analyse(PERSIAN.replace("\u200c", space))), parse(analyse(PERSIAN)))


def test_labels_do_not_depend_on_other_sentences_or_on_batches():
    texts = [ENGLISH, "", PERSIAN] * 3000
    alone = np.hstack([parse(analyse(ENGLISH)), parse(analyse(PERSIAN))])
    assert np.array_equal(parse(analyse(*texts)), np.tile(alone, 3000))


@given(st.text(" .,'\u200c-:sdn’t1ab۲میهااند\n\u0e01\ud800", max_size=40))
def test_every_token_but_an_affix_has_a_tag(text):
    analysis = analyse(text)
    if len(analysis):
        found = parse(analysis)
        assert np.array_equal(found.tags == Tag.NONE, analysis.tokens.having(Flag.AFFIX))
        assert np.array_equal(found.tags, parts_of_speech(analysis))
        assert (mentions(analysis, found).referent >= 0).all()


@given(st.lists(st.integers(1, 4), min_size=1, max_size=4), st.integers(0, 999))
def test_viterbi_equals_trying_every_path(lengths, seed):
    random = np.random.default_rng(seed)
    scores, transitions = random.normal(size=(sum(lengths), 3)), random.normal(size=(3, 3))
    expected = []
    for chain in np.split(scores, np.cumsum(lengths)[:-1]):
        paths = np.array(list(itertools.product(range(3), repeat=len(chain))))
        totals = chain[np.arange(len(chain)), paths].sum(1)
        expected += list(paths[(totals + transitions[paths[:, :-1], paths[:, 1:]].sum(1)).argmax()])
    opens = np.concatenate([np.arange(length) == 0 for length in lengths])
    assert viterbi(scores, transitions, opens).tolist() == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Maria Lopez paid the workers. They thanked her. She smiled.",
            [("they", "workers"), ("her", "lopez"), ("she", "lopez")],
        ),
        ("John Smith met Peter. He told him a story.", [("he", "smith"), ("him", "peter")]),
        ("The rain fell. The mayor said he would resign.", [("he", "mayor")]),
        ("The factory opened. It makes glass.", [("it", "factory")]),
        ("The factory opened. It is clear that prices rose.", []),
        ("John left. Prices rose. Wages fell. Shops closed. He returned.", []),
        ("وزیر به اصفهان رفت. سد جدید را افتتاح کرد.", [("کرد", "وزیر")]),
        ("وزیر به اصفهان رفت. سد جدید را افتتاح کردیم.", []),
        ("وزیر با کشاورزان دیدار کرد. آنها خوشحال شدند.", [("آن", "کشاورزان")]),
        ("دولت لایحه را تصویب کرد. مجلس آن را رد کرد.", [("آن", "لایحه")]),
        ("وزیر به اصفهان رفت. مردم از سخنانش استقبال کردند.", [("سخنانش", "وزیر")]),
    ],
)
def test_pronouns_and_dropped_subjects(text, expected):
    assert resolved(text) == expected


def test_a_pronoun_never_points_into_another_document():
    assert resolved("Maria Lopez paid the workers.", "She smiled.") == []


def test_only_the_methods_that_need_tags_load_them():
    script = (
        "import sys, gozideh\n"
        "gozideh.summarize('One thing. Another.')\n"
        "gozideh.summarize('One thing. Another.', method='correlation')\n"
        "assert 'gozideh.tagging' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
