import dataclasses
import datetime
import json
import os
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gozideh
from gozideh import Document
from gozideh.analysis import Analysis

STORIES = [
    {"wire-101", "courier-17", "ledger-52", "post-8"},
    {"sepidar-31", "bamdad-7", "kavir-12"},
    {"wire-104", "ledger-49"},
    {"sepidar-35", "kavir-14"},
    {"post-11"},
    {"bamdad-9"},
]


@pytest.fixture(scope="module")
def news(examples):
    return {document.id: document for document in gozideh.read(examples / "news")}


def grouped(documents, **options):
    return [set(story.documents) for story in gozideh.digest(documents, **options).stories]


def test_stories_are_grouped_and_ranked(news):
    assert grouped(news.values()) == STORIES


@pytest.mark.parametrize("seed", range(3))
def test_grouping_needs_no_order_title_or_date(news, seed):
    pile = [Document(document.text, document.id) for document in news.values()]
    random.Random(seed).shuffle(pile)
    assert sorted(map(sorted, grouped(pile))) == sorted(map(sorted, STORIES))


@pytest.mark.parametrize("story", STORIES)
def test_a_pile_of_one_story_stays_whole(news, story):
    assert grouped([news[name] for name in sorted(story)]) == [story]


def test_what_a_story_says_of_itself(news):
    flood, metro, *_ = gozideh.digest(news.values()).stories
    assert [(day.date.day, day.document) for day in flood.timeline] == [
        (11, "wire-101"),
        (12, "courier-17"),
        (13, "ledger-52"),
    ]
    assert {"Eastbridge", "river Marrow"} <= set(flood.keywords)
    assert flood.sources == ("Coast Wire", "Eastbridge Courier", "Morning Ledger", "Valley Post")
    assert [list(news)[index] for index in flood.reprints] == ["post-8"]
    assert metro.keywords[0] == "خط تازه مترو"
    assert metro.dates == (datetime.date(2025, 3, 11), datetime.date(2025, 3, 13))


def test_the_title_is_that_of_the_article_cited_first(news):
    pile = list(news.values())
    for story in gozideh.digest(pile, words=40).stories:
        assert story.title == pile[story.summary.sentences[0].index].title


def test_reprints_count_once(news):
    crane = news["post-11"]
    copies = [dataclasses.replace(crane, id=n, source=f"Paper {n}") for n in range(5)]
    first, second = gozideh.digest([*copies, news["wire-104"], news["ledger-49"]]).stories
    assert first.documents == ("wire-104", "ledger-49")
    assert (len(second.documents), second.originals) == (5, (0,))


def test_more_outlets_outrank_more_articles(news):
    floods = [dataclasses.replace(news[name], source="One") for name in sorted(STORIES[0])]
    assert grouped([*floods, news["wire-104"], news["ledger-49"]])[0] == STORIES[2]


def test_an_outlet_is_one_however_it_is_spelt(news):
    pile = [
        dataclasses.replace(news["sepidar-35"], source="کویرنامه"),
        dataclasses.replace(news["kavir-14"], source="كوير‌نامه"),
    ]
    assert gozideh.digest(pile).stories[0].sources == ("کویرنامه",)


def test_a_trimmed_or_respelt_copy_is_a_reprint(examples):
    text = (examples / "metro.txt").read_text(encoding="utf-8")
    trimmed = "\n\n".join(text.split("\n\n")[:5])
    respelt = text.replace("ی", "ي").replace("ک", "ك").replace("\u200c", " ")
    (story,) = gozideh.digest([trimmed, text, respelt]).stories
    assert story.originals == (1,)


def test_the_first_version_is_quoted_unless_its_figures_are_out_of_date(examples):
    text = (examples / "flood.txt").read_text(encoding="utf-8")
    first = Document(text, date="2025-03-11")
    copy = Document(f"Valley Post: {text}", date="2025-03-12")
    update = Document(text.replace("400 homes", "650 homes"), date="2025-03-13")
    assert gozideh.digest([copy, first]).stories[0].originals == (1,)
    assert gozideh.digest([copy, first, update]).stories[0].originals == (2,)


@pytest.mark.parametrize("change", [("12 people", "40 people"), ("will reopen", "will not reopen")])
def test_a_short_item_with_another_fact_is_no_reprint(change):
    text = (
        "The harbour ferry will reopen next week after a collision with a tanker "
        "that injured 12 people and damaged the landing stage on the eastern shore."
    )
    (story,) = gozideh.digest([text, text.replace(*change)]).stories
    assert story.reprints == ()


def test_an_outlets_footer_does_not_join_its_stories(news):
    footer = (
        "\n\nSubscribe to the Valley Post newsletter for exclusive podcasts, crosswords and "
        "recipes. Valley Post subscribers download the Valley Post app, browse the Valley Post "
        "archive and unlock premium newsletter puzzles. Copyright Valley Post Syndication."
    )
    pile = [news[name].text + footer for name in ("post-11", "ledger-49", "ledger-52")]
    assert grouped(pile) == [{0}, {1}, {2}]


def test_articles_in_another_language_are_not_joined_by_its_common_words():
    pile = [
        "Le conseil de la ville a voté le budget des écoles et des crèches pour la rentrée. Les "
        "élus de la majorité et de la gauche se disent contents de la hausse des crédits. Le "
        "maire de la ville et les directeurs des écoles se verront dans le courant de la semaine.",
        "Le gardien de la sélection a quitté le terrain et les supporters des tribunes ont chanté. "
        "Les médecins de la fédération et le capitaine parlent de la gravité des blessures. Le "
        "retour de la vedette et les dates des matchs se décideront dans le secret de la nuit.",
    ]
    assert grouped(pile) == [{0}, {1}]


def test_top_names_what_it_leaves_out(news):
    result = gozideh.digest(news.values(), top=2)
    assert result.stories == gozideh.digest(news.values()).stories[:2]
    assert set(result.omitted) == set().union(*STORIES[2:])


@pytest.mark.parametrize(
    ("query", "kept"),
    [("interest rates", [2]), ("تالاب‌ها", [3]), ("floods and cranes", [0, 4]), ("volcano", [])],
)
def test_a_query_keeps_whole_stories(news, query, kept):
    assert grouped(news.values(), query=query) == [STORIES[number] for number in kept]


@pytest.mark.parametrize(
    "options",
    [
        {"since": "soon"},
        {"since": 5},
        {"archive": 5},
        {"tightness": 0},
        {"top": 0},
        {"top": True},
        {"query": "the"},
        {"query": 1},
        {"words": 0},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(gozideh.GozidehError, match=next(iter(options))):
        gozideh.digest(["The river rose."], **options)


def test_a_story_with_no_real_title_takes_its_first_sentence():
    (story,) = gozideh.digest(Document("The dam held.\nNobody was hurt.", title="URGENT")).stories
    assert story.title == "The dam held."


@pytest.mark.parametrize("text", ["The dam " + "and the weir " * 50 + "held.", "x" * 5000])
def test_titles_and_phrases_stay_short(text):
    (story,) = gozideh.digest(text).stories
    assert text.startswith(story.title.removesuffix(" …"))
    assert max(map(len, [story.title, *story.keywords])) < 200


PIECES = [
    "river",
    "flood",
    "the",
    "12",
    "not",
    ".",
    "!",
    "\n\n",
    "مترو",
    "ها",
    "از",
    "—",
    "😀",
    "ـ",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join)
PILES = st.lists(st.builds(Document, TEXTS, title=st.none() | TEXTS), max_size=8)


@given(PILES, st.integers(1, 20), st.sampled_from([None, "flood"]))
def test_the_promises_hold_for_any_pile(pile, words, query):
    result = gozideh.digest(pile, words=words, query=query)
    told = [name for story in result.stories for name in story.documents]
    assert sorted([*told, *result.omitted]) == list(range(len(pile)))
    assert query or not result.omitted
    for story in result.stories:
        assert len(story.summary.text.split()) <= words
        for sentence in story.summary.sentences:
            assert sentence.document in story.originals
            assert pile[sentence.document].text[sentence.start : sentence.end] == sentence.text


@given(PILES, st.data())
def test_a_subset_is_the_analysis_of_those_documents(pile, data):
    indices = [index for index in range(len(pile)) if data.draw(st.booleans())]
    if indices:
        part = Analysis(pile, "flood").subset(indices)
        fresh = Analysis([pile[index] for index in indices], "flood")
        assert vars(fresh).keys() <= vars(part).keys()
        assert (part.texts, part.starts) == (fresh.texts, fresh.starts)
        assert (part.places, part.languages) == (fresh.places, fresh.languages)
        for name in ("length", "document", "document_sizes", "position"):
            assert np.array_equal(getattr(part, name), getattr(fresh, name))
        assert np.array_equal(np.diff(part.paragraph) > 0, np.diff(fresh.paragraph) > 0)
        assert np.array_equal(part.tokens.key, fresh.tokens.key)


def test_the_command_gives_the_same_json_under_any_hash_seed(run, examples):
    first, second = (
        run("digest", examples / "news", "--format=json", env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first.stdout == second.stdout
    stories = json.loads(first.stdout)["stories"]
    assert [set(story["documents"]) for story in stories] == STORIES
    assert stories[0]["dates"] == ["2025-03-11", "2025-03-13"]


def test_the_command_says_what_it_left_out(run, examples):
    short = run("digest", examples / "news", "--top", "1")
    assert short.stdout.endswith("9 other articles are left out.\n")
    assert "left out 9 of 13 articles" in short.stderr
    none = run("digest", examples / "news", "--query", "volcano")
    assert none.returncode == 0
    assert none.stdout.startswith("Subject: volcano\nNo story is about that subject.\n")
    assert "no story is about 'volcano'" in none.stderr
