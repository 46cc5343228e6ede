import pytest

import gozideh
from gozideh import Document
from gozideh.writers import html, json, markdown, text

PILE = [
    Document("قیمت نفت خام در بازار جهانی جهش کرد. اوپک تولید را کم کرده است.", "oil"),
    Document(
        "قیمت خوراک ماهی پرورش‌دهندگان را نگران کرد. استخرهای پرورش ماهی خالی ماند. "
        "قیمت ماهی هم بالا رفت. یکی از استخرها کنار لوله نفت است.",
        "fish",
    ),
    Document(
        "بودجه شهرداری تصویب شد. سهم مترو دو برابر شد. پارک‌ها نوسازی می‌شوند. اتوبوس‌ها نو "
        "می‌شوند. قیمت نفت در این بودجه اثری ندارد. شورا هفته بعد نشست دارد.",
        "budget",
    ),
]


def test_a_story_that_only_has_the_words_is_left_out():
    result = gozideh.digest(PILE, query="قیمت نفت")
    assert [story.documents for story in result.stories] == [("oil",)]
    assert result.omitted == ("fish", "budget")


@pytest.mark.parametrize("writer", [text, markdown, html])
def test_every_format_names_the_subject_and_what_was_left_out(writer):
    written = writer.digest(gozideh.digest(PILE, query="قیمت نفت"), PILE)
    assert "دربارهٔ: قیمت نفت" in written
    assert "۲ خبر دربارهٔ موضوع‌های دیگر" in written


def test_json_names_the_subject():
    assert '"query": "نفت"' in json.digest(gozideh.digest(PILE, query="نفت"), PILE)
