"""The latest state leads, and figures that differ are shown."""

import datetime

import pytest

import gozideh
from gozideh import Document


def story_of(*reports, **options):
    """Each report is a title and a text, on the next day."""
    pile = [
        Document(text, title=title, date=f"2025-03-{day:02}", source=f"Paper {day}")
        for day, (title, text) in enumerate(reports, 1)
    ]
    (story,) = gozideh.digest(pile, tightness=0.5, **options).stories
    return story


def figures(*texts):
    found = story_of(*((None, text) for text in texts)).figures
    return {figure.name: [each.value for each in figure.readings] for figure in found}


FERRY = [
    (
        "Ferry sinks off Port Ansel, killing 12",
        "A ferry sank off Port Ansel, killing 12 people. The search for survivors goes on.",
    ),
    (
        "12 dead as Port Ansel ferry sinks",
        "At least 12 passengers died when a ferry sank off Port Ansel. Some are still inside.",
    ),
    (
        "Port Ansel ferry toll rises to 41",
        "The death toll from the Port Ansel ferry rose to 41. The search for survivors has ended.",
    ),
]


@pytest.mark.parametrize("budget", [{}, {"words": 12}, {"sentences": 9}, {"characters": 200}])
def test_a_later_toll_and_a_later_state_replace_the_earlier(budget):
    story = story_of(*FERRY, **budget)
    assert story.title == FERRY[2][0]
    assert story.summary.text.startswith("The death toll from the Port Ansel ferry rose to 41.")
    assert "12" not in story.summary.text
    assert "still" not in story.summary.text
    assert "goes on" not in story.summary.text


def test_each_reading_has_its_source_and_time():
    story = story_of(*FERRY)
    (figure,) = story.figures
    assert [(each.value, each.source, each.date.day) for each in figure.readings] == [
        (12, "Paper 1", 1),
        (12, "Paper 2", 2),
        (41, "Paper 3", 3),
    ]
    assert [day.text for day in story.timeline] == [title for title, _ in FERRY]


def test_hours_and_zones_settle_which_is_later():
    pile = [
        Document("The Port Ansel ferry disaster killed 30 people.", date="2025-03-01T11:00Z"),
        Document("The Port Ansel ferry disaster killed 35 people.", date="2025-03-01T13:00+03:30"),
    ]
    (story,) = gozideh.digest(pile).stories
    assert story.summary.text == pile[0].text
    assert story.figures[0].readings[-1].date.time() == datetime.time(11)
    assert story.timeline == ()


def test_the_title_does_not_contradict_the_summary():
    story = story_of(
        ("Oil prices rise", "Oil prices rose as traders awaited the cartel's meeting on output."),
        ("Oil prices rise again", "Oil prices climbed before the cartel's meeting on output."),
        ("Oil prices fall", "Oil prices fell after the cartel's meeting agreed to raise output."),
    )
    assert story.title == "Oil prices fall"
    assert (
        story.summary.text == "Oil prices fell after the cartel's meeting agreed to raise output."
    )


def test_an_elections_story_says_who_won():
    race = "Eastbridge mayoral election"
    story = story_of(
        (f"{race} nears", f"Voters will vote in the {race}, with Okoro and Lind on the ballot."),
        (f"Lind leads in {race}", f"Lind leads Okoro in the last poll before the {race}."),
        (f"Polls open in {race}", f"Okoro and Lind cast ballots as polls open in the {race}."),
        (f"Okoro wins {race}", f"Okoro won the {race} by a narrow margin over Lind."),
    )
    assert story.title == f"Okoro wins {race}"
    assert story.summary.text.startswith("Okoro won")
    assert "Lind leads" not in story.summary.text


@pytest.mark.parametrize(
    "change", [("The river", "The canal"), ("was approved", "was never approved")]
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_later_version_with_another_word_is_a_correction(examples, change, order):
    text = (examples / "flood.txt").read_text(encoding="utf-8")
    assert change[0] in text
    pile = [Document(text, "first", date="2025-03-11")]
    pile.append(Document(text.replace(*change, 1), "corrected", date="2025-03-12"))
    (story,) = gozideh.digest(pile[::order]).stories
    assert {sentence.document for sentence in story.summary.sentences} == {"corrected"}


def test_texts_that_share_only_a_long_preamble_are_no_reprints(examples):
    preamble = (examples / "flood.txt").read_text(encoding="utf-8")
    endings = [" ".join(f"{stem}{a}{b}" for a in "abcdef" for b in "klmnop") for stem in "xz"]
    result = gozideh.digest([f"{preamble}\n\n{ending}." for ending in endings])
    assert [story.reprints for story in result.stories] in ([()], [(), ()])


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ("killed twelve and injured 30", "killed 12 and injured 45", {"injured": [30, 45]}),
        ("left twenty-five dead", "left 1,200 people dead", {"killed": [25, 1200]}),
        ("caused no injuries", "left three workers injured", {"injured": [0, 3]}),
        ("destroyed 400 homes", "destroyed 650 homes", {"gas blast destroyed … homes": [400, 650]}),
        ("killed twelve people", "killed 12 people", {}),
        ("killed 40 people", "killed 3 children", {}),
        ("destroyed 400 homes", "destroyed 405 homes", {}),
        ("destroyed 400 homes", "destroyed 12 shops", {}),
        ("killed a 30-year-old man", "killed 2 people", {}),
    ],
)
def test_figures_in_english(first, second, found):
    read = figures(*(f"The Kelmoor gas blast {said}." for said in (first, second)))
    assert {name.removeprefix("Kelmoor "): values for name, values in read.items()} == found


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ("۱۲ کشته و ۳۰ زخمی داشت", "۱۲ کشته و ۴۵ مصدوم داشت", {"مصدوم": [30, 45]}),
        ("سه کشته داشت", "۴ هزار و ۵۰۰ کشته داشت", {"کشته": [3, 4500]}),
        ("۵/۱ ریشتر بود", "۵.۴ ریشتر بود", {"ریشتر": [5.1, 5.4]}),
        ("دوازده کشته داشت", "12 کشته داشت", {}),
    ],
)
def test_figures_in_persian(first, second, found):
    assert figures(*(f"زلزله سرخ‌کوه {said}." for said in (first, second))) == found
