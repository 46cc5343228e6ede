"""Footers, adverts, handles and lead-ins of channel posts."""

import pytest

import gozideh
from gozideh import Document

NEWS = [
    "🔴وزیر راه:\n\nپرواز‌های فرودگاه تا شامگاه لغو شد",
    "🔴تیم کشتی نوجوانان قهرمان آسیا شد",
    "🔴قیمت گوجه‌فرنگی در میدان تره‌بار نصف شد",
]


def shown(stories):
    return " ".join(f"{s.title} {s.summary.text} {' '.join(s.keywords)}" for s in stories)


@pytest.mark.parametrize(
    "footer",
    [
        "\n\n@sepid_news\nسپید | نخستین رسانه مستقل",
        "\r\n\r\nسپید | نخستین رسانه مستقل",
        "\nبا نخستین رسانه مستقل کشور همراه باشید و دوستانتان را دعوت کنید.",
        ". با نخستین رسانه مستقل همراه باشید.",
        "\n\nنخستین رسانه مستقل: https://sepid.example/{}\n#سپید #فوری",
    ],
)
def test_a_footer_is_in_no_title_summary_or_phrase_and_joins_no_stories(footer):
    pile = [Document(text + footer.format(n), source="sepid") for n, text in enumerate(NEWS)]
    stories = gozideh.digest(pile, sentences=5).stories
    assert len(stories) == 3
    assert not [word for word in ("مستقل", "sepid", "سپید", "🔴") if word in shown(stories)]
    for story in stories:
        (sentence,) = story.summary.sentences
        assert pile[sentence.index].text[sentence.start : sentence.end] == sentence.text


def test_a_first_line_belongs_with_what_follows():
    (story,) = gozideh.digest([NEWS[0]]).stories
    assert story.title == story.summary.text == "وزیر راه: پرواز‌های فرودگاه تا شامگاه لغو شد"


def test_a_lead_in_that_many_posts_have_is_no_footer():
    pile = [Document(f"وزیر راه:\n{text[1:]}", source="sepid") for text in NEWS[1:]]
    assert all(story.title.startswith("وزیر راه: ") for story in gozideh.digest(pile).stories)


def test_background_that_follow_ups_repeat_is_no_footer():
    background = "The Kelmoor mine employs 300 people."
    leads = ["The Kelmoor mine shut.", "Kelmoor mine staff struck.", "The Kelmoor mine was sold."]
    pile = [Document(f"{lead}\n{background}", source="Wire") for lead in leads]
    assert background in shown(gozideh.digest(pile, sentences=9).stories)


def test_a_sentence_with_a_link_is_quoted_only_if_there_is_no_other():
    linked = "Maps are at https://maps.example/flood for every street."
    assert "http" not in shown(gozideh.digest([f"The river rose at night. {linked}"]).stories)
    (story,) = gozideh.digest([linked]).stories
    assert (story.summary.text, "http" in story.title) == (linked, False)
