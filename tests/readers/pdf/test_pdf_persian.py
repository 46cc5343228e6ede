"""Persian as each program saves it. test_same_article.py reads LibreOffice's and Chromium's."""

import re
from textwrap import wrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gozideh.core.errors import GozidehWarning, InputError
from gozideh.readers import read_bytes

LINE = "کشتی‌های بزرگ در روزهای سرد دیرتر به بندر می‌رسند."
NUMBERS = "امسال 1380 کشتی با 27 روز تاخیر رسید."


@pytest.fixture(scope="session")
def read(draw):
    return lambda *lines, **how: read_bytes(draw.persian(lines, **how), "a.pdf")[0].text


@pytest.mark.parametrize("program", ["Word", "Word 2019", "XeTeX"])
def test_half_spaces_are_found_and_false_spaces_dropped(read, program):
    assert read(LINE, program=program) == LINE


@pytest.mark.parametrize("program", ["Word", "XeTeX"])
def test_a_whole_article(one, draw, samples, program):
    text = " ".join((samples / "fa.txt").read_text(encoding="utf-8").split())
    text = re.sub(r"[^ء-یپچژ\u200c. ]|[\u064b-\u065f]|[۰-۹]|(?<=[اآدذرزژو])\u200c", "", text)
    document = one("a.pdf", draw.persian(wrap(text, 80), program=program))
    assert document.text.split() == text.split()


WORDS = st.from_regex("[بپتسشکگلمنهی]{1,3}(\u200c[بتمهر])?[ادروی]{0,2}", fullmatch=True)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(WORDS, min_size=1, max_size=6), st.sampled_from(["Word", "Word 2019", "XeTeX"]))
def test_any_words_come_back(read, words, program):
    line = f"او در {' '.join(words)} است."
    assert read(line, program=program) == line


@pytest.mark.parametrize("gap", [0.09, 0.15, 0.5])
def test_spaces_that_are_only_gaps(read, gap):
    line = "کشتی بزرگ، در روزهای سرد 12 بار به بندر رسید."
    assert read(line, program="XeTeX", gap=gap) == line


def test_misnamed_digits_are_read_from_the_font(read):
    assert read(NUMBERS, misnamed={"8": "3", "3": "5", "2": " "}) == NUMBERS
    assert "۱۸" in read("در 18 روز رسید.", misnamed={"1": "۱", "8": "۳"})


@pytest.mark.parametrize("misnamed", [{"8": "3"}, {"8": "2", "2": "8"}])
def test_digits_that_the_font_cannot_confirm_are_not_printed(read, misnamed):
    with pytest.warns(GozidehWarning) as caught:
        text = read(NUMBERS, LINE, LINE, misnamed=misnamed, cmap=False)
    assert "numbers cannot be trusted" in str(caught[0].message)
    assert "امسال \ufffd\ufffd\ufffd\ufffd کشتی" in text
    assert not any(map(str.isdigit, text))


def test_misnamed_letters_and_kashidas(read):
    misnamed = {"ـ": "ز", "ﺤ": " ", "ﺜ": "ر"}
    assert read("مـحلـه ما مثـــل قبل است.", misnamed=misnamed) == "محله ما مثل قبل است."


def test_a_kashida_that_is_a_dash_stays(read):
    assert read("سال 1402 هـ ش ـ بند 1ـ2 است.") == "سال 1402 هـ ش ـ بند 1ـ2 است."


@pytest.mark.parametrize("program", ["Print", "XeTeX"])
def test_unnamed_variants(read, program):
    assert read(LINE, program=program, variants="ﯽﮐﺮ") == LINE


def test_brackets_face_the_right_way_however_they_are_named(read):
    line = "کشتی (بزرگ و نو) به «بندر» رسید."
    assert read(line) == read(line, misnamed=dict(zip("()«»", ")(»«", strict=True))) == line


@pytest.mark.parametrize(
    ("drawn", "expected"),
    [
        (".ﺪﺷ City Bus رد )۱۲.۵ ﻻﺎﺣ( ﻂـﺧ", "خط (حالا ۱۲.۵) در City Bus شد."),
        ("اب طخ GPS دش زاب.", "خط با GPS باز شد."),
        (".دش نارگ 20% نان", "نان 20% گران شد."),
        (
            "The name of the tool is ربخ 12 هدیزگ, they say.",
            "The name of the tool is گزیده 12 خبر, they say.",
        ),
    ],
)
def test_mixed_directions(one, draw, drawn, expected):
    assert one("a.pdf", in_a_simple_font(draw, [drawn])).text == expected


@pytest.mark.parametrize(
    ("language", "spoil"),
    [
        ("fa", lambda line: line),  # Drawn from the left in reading order, so backwards.
        ("fa", lambda line: line[::-1].translate({c: c + 1 for c in range(0x627, 0x64A)})),
        ("fa", lambda line: line[::-1].encode("cp1256", "ignore").decode("cp1252", "ignore")),
        ("fa", lambda line: line[::-1].replace("ی", "\ue000")),
        ("en", lambda line: "".join(chr(ord(c) - 29) if c.isalpha() else c for c in line)),
        ("en", lambda line: "".join(chr(0xE000 + ord(c) % 256) for c in line)),
    ],
)
def test_scrambled_text_is_refused(saved, draw, samples, language, spoil):
    text = (samples / f"{language}.txt").read_text(encoding="utf-8")
    lines = [spoil(paragraph[:100].strip()) for paragraph in text.split("\n\n")]
    with pytest.raises(InputError, match="scrambled"):
        saved("a.pdf", in_a_simple_font(draw, lines))


def in_a_simple_font(draw, lines):
    """Lines, each in the order in which its glyphs stand from the left."""
    letters = sorted(set("".join(lines)))
    names = "".join(f"<{code:02x}> <{ord(c):04x}>\n" for code, c in enumerate(letters, 1))
    font = f"<</Type/Font/Subtype/Type1/BaseFont/X/Widths[{'500 ' * 256}]/ToUnicode 4 0 R>>"
    rows = (bytes(letters.index(c) + 1 for c in line).hex() for line in lines)
    page = f"BT /F 10 Tf 12 TL 50 720 Td {''.join(f'<{row}> Tj T* ' for row in rows)}ET"
    table = draw.stream(f"{len(letters)} beginbfchar\n{names}endbfchar\n")
    return draw.pdf(page, objects=[font, table], fonts="/F 3 0 R")
