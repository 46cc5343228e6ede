import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh import Document, split_sentences

# A bar marks each boundary.
SPLITS = """
Dr. Lee met Prof. Rao at 5 p.m. on Monday. |They talked.
The novel by J. R. R. Tolkien sold well. |It is long.
She moved to the U.S. in May. |Prices in the U.S. |The rest is history.
The U.S. Army left St. Louis at 6 a.m. |It rained.
Acme Inc. reported a loss. |So did Bolt Ltd. |The market fell.
See Fig. 3 and No. 5 for details. |The answer was no. |Nobody came.
Version 2.0.1 costs $3.50. |Write to help@example.org or see https://example.org/a.B?q=1. |Thanks.
The file is called notes.txt and uses Node.js too. |Call Math.Round(x) first.
"Why now?" she asked. |"Because it is late." |He left.
He shouted "Stop!" and ran. |Was it over? |Yes!
It was late... and dark. |We waited... |Nothing came.
The plan (see the map. It is old.) failed. |A new one followed.
(This was before the war.) |Later it closed.
1. Mix the flour. |2. Add water. |3.1. Bake it.
The score was 3. |The crowd left.
Section 3.2. of the act applies. |It is short.
Rain fell in 2019.|Rivers rose.|The dam held.
Really?|Yes.
THE BRIDGE IS CLOSED. |MR. LEE WILL SPEAK AT 5 P.M. TODAY.|TRAINS ARE LATE.
the bridge is closed. |dr. lee will speak. |we go at 5 p.m. today. |ok then.
It holds approx. five litres. |It takes two tbsp. of oil.
Was it plan B? |No, it was vitamin C. |The doctor agreed.
دکتر م. رضایی سخنرانی کرد. |جلسه تمام شد.
بی.بی.سی. این خبر را داد. |سی.ان.ان هم گفت.
او گفت: «فردا می‌آیم.» |سپس رفت.
او گفت: «کار تمام شد. فردا باز می‌کنیم.» |مردم خوشحال شدند.
کتاب «چه باید کرد؟» منتشر شد. |فروش آن خوب است.
«کجا می‌روی؟» پرسید و ایستاد. |کسی پاسخ نداد.
او آمد (ساعت ۸.۳۰). |بعد رفت.
سیب، پرتقال و ... در بازار هست. |قیمت‌ها بالاست.
۱. ثبت‌نام کنید. |۲. مدارک را بفرستید.
جلسه تمام شد.|۲۰ نفر رأی دادند.|آیا کافی بود؟|نه.
این بنا در سال ۱۳۹۰ ساخته شد . |مردم آمدند .
قیمت ٣.٥ برابر شد. |نشانی www.example.ir است.
تهران - خبرگزاری نمونه: |باران شدید آغاز شد.
雨が降った。|道が閉鎖された。
""".strip().splitlines()

LINES = [
    "He left (for good.\n\n|) She stayed.",
    "Council news\n|The bridge will close in May.",
    "Floods close the coast road for a week\n|Work starts in May.",
    "Bring these:\n|- a map\n|- dry socks\n|- a torch",
    "Steps\n|1. Mix the flour\n|2. Add water",
    "Rain closes the mountain road again\n|Prices rise for a third month running\n|Port opens",
    "No stop here\n\n|and none here either",
    "The talk was given by Dr.\nLee on Monday at the old hall. |It went well.",
    "It was made by Acme Inc.\n\n|Sales rose.",
    "The council agreed to repair the footbridge near\n"
    "Mill Lane before the winter floods come and the\nriver rises.",
    "THE COUNCIL AGREED TO REPAIR THE OLD\n"
    "FOOTBRIDGE BEFORE THE WINTER FLOODS\nARRIVE. |WORK STARTS IN MAY.",
    "the council agreed to repair the old\n"
    "footbridge before the winter floods\narrive. |work starts in may.",
    "ظرفیت سدهای استان افزایش یافت\n|وزیر نیرو خبر داد.",
    "اخبار شهر\n|پل قدیمی بسته شد.",
    "شورای شهر تصمیم گرفت پل قدیمی\nرودخانه را پیش از سیل زمستان\nتعمیر کند. |کار فردا آغاز می‌شود.",
]


def texts(text):
    return [sentence.text for sentence in split_sentences(text)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\x85", "\u2028"])
@pytest.mark.parametrize("marked", LINES)
def test_lines(marked, newline):
    test_stops(marked.replace("\n", newline))


@pytest.mark.parametrize("marked", SPLITS)
def test_stops(marked):
    assert texts(marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


@pytest.mark.parametrize("separator", "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029")
def test_every_line_separator_ends_a_heading(separator):
    assert texts(f"Weather{separator}Rain is due.") == ["Weather", "Rain is due."]


@pytest.mark.parametrize("mark", "\ufeff\u200b\u200c\u200e\u200f\u202b\u2066")
def test_invisible_characters_neither_hide_a_stop_nor_join_a_sentence(mark):
    text = f"{mark}باران آمد.{mark} {mark}جاده بسته شد.{mark}برق رفت{mark}\n\n{mark}"
    assert texts(text) == ["باران آمد.", "جاده بسته شد.", "برق رفت"]


@pytest.mark.parametrize("width", [40, 60, 72, 100])
@pytest.mark.parametrize("name", ["flood.txt", "metro.txt"])
def test_wrapping_changes_no_sentence(examples, name, width):
    text = (examples / name).read_text(encoding="utf-8")
    wrapped = "\n\n".join(textwrap.fill(part, width) for part in text.split("\n\n"))
    assert [sentence.split() for sentence in texts(wrapped)] == [s.split() for s in texts(text)]


@pytest.mark.parametrize(
    "clause", ["then we walked up the hill to see", "بعد ما تا بالای تپه رفتیم"]
)
def test_a_transcript_is_cut_into_readable_pieces(clause):
    text = " ".join([clause] * 40)
    assert " ".join(texts(text)) == text
    assert all(10 <= len(piece.split()) <= 40 for piece in texts(text))


def test_a_lone_stop_is_no_sentence():
    assert texts("Updated 2019\n. The road closed.") == ["Updated 2019", "The road closed."]


def test_sentences_name_their_documents():
    found = split_sentences(["One. Two.", Document("Three.", id="c")])
    assert [(s.document, s.start, s.end) for s in found] == [(0, 0, 4), (0, 5, 9), ("c", 0, 6)]


@given(st.text() | st.text("aAبک1۲ .!؟«»()\"':\n\u200c-"), st.sampled_from([None, "fa", "en"]))
def test_sentences_are_ordered_spans_that_lose_no_letter(text, language):
    found = split_sentences(text, language=language)
    assert all(s.text == text[s.start : s.end] == s.text.strip() for s in found)
    assert all(a.end <= b.start for a, b in pairwise(found))
    assert [c for s in found for c in s.text if c.isalnum()] == [c for c in text if c.isalnum()]


@pytest.mark.parametrize(
    "sentences",
    [
        ["The dam opened in spring.[4][9]", "It leaked within a year.12", "Repairs were slow."],
        ["It opened in 1990.[a]", "Was it safe?[3, 7]", "Nobody knew.¹²", "It held.4,5", "Good."],
        ['He called it "safe."[citation needed]', "It was not.[^1]", "So it closed."],
        ["سد در بهار ساخته شد.[۲]", "سال بعد ترک خورد.[۳][۴]", "تعمیر آن طول کشید."],
        ["See Fig.3 Left and No.12 Court for v.2 Beta.", "Orr et al.[4] Showed nothing."],
        ["Rates rose 3.12 Percent in the year."],
    ],
)
def test_a_note_mark_stays_with_its_sentence(sentences):
    assert [sentence.text for sentence in split_sentences(" ".join(sentences))] == sentences
