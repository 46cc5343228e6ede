"""PDF's odd cases, drawn by hand. test_same_article.py reads LibreOffice's and Chromium's."""

import zlib

import pytest

from gozideh.core import limits
from gozideh.core.errors import GozidehWarning, InputError, LimitError

IMAGE = b"BI /W 1 /H 1 /BPC 8 /CS /G ID x EI "


def pdf(*pages, trailer=""):
    """Pages of lines, each in the order in which its glyphs stand from the left; "" is a gap."""
    letters = sorted({c for page in pages if isinstance(page, list) for c in "".join(page)})
    names = "".join(f"<{code:02x}> <{ord(c):04x}>\n" for code, c in enumerate(letters, 1))
    font = f"/Subtype/Type1/BaseFont/X/FirstChar 0/Widths[{'500 ' * 256}]/ToUnicode 4 0 R"
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/MediaBox[0 0 600 800]>>".encode(),
        f"<</Type/Font{font}>>".encode(),
        stream(f"{len(letters)} beginbfchar\n{names}endbfchar\n".encode()),
    ]
    for page in pages:
        if isinstance(page, list):
            rows = (bytes(letters.index(c) + 1 for c in line).hex() for line in page)
            page = (
                f"BT /F 10 Tf 12 TL 50 720 Td {''.join(f'<{r}> Tj T* ' for r in rows)}ET".encode()
            )
        entries = f"/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R"
        objects += [f"<</Type/Page/Parent 2 0 R{entries}>>".encode(), stream(page)]
    body, table = b"%PDF-1.4\n", f"xref\n1 {len(objects)}\n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    return body + f"{table}trailer\n<</Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n".encode()


def stream(data):
    data = zlib.compress(data)
    return b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(data), data)


def test_broken_lines_are_mended(one):
    first = [
        "The city opened its ﬁrst inter-",
        "national line after a twelve-",
        "hour debate in the",
    ]
    first[-1] += " town hall on"
    document = one("a.pdf", pdf(first, ["Monday.", "", "Costs", "• One bus", "• Two trams"]))
    opening = "The city opened its first international line after a twelve-hour debate"
    expected = [f"{opening} in the town hall on Monday.", "Costs", "One bus", "Two trams"]
    assert document.text.split("\n\n") == expected


def test_headers_and_footers_go(one):
    pages = [[f"{n} Chapter {name}", "", f"{name} is on the first line", "and the second."]
             for n, name in enumerate(["Air", "Bus", "Car"], 1)]  # fmt: skip
    text = one("a.pdf", pdf(*pages)).text
    assert "Chapter" not in text
    assert text.count("is on the first line and the second.") == 3


@pytest.mark.parametrize("brackets", ["()", ")("])
def test_persian_is_put_in_reading_order(one, brackets):
    drawn = f".ﺪﺷ City Bus رد {brackets[0]}۱۲.۵ ﻻﺎﺣ{brackets[1]} ﻂـﺧ"
    assert one("a.pdf", pdf([drawn])).text == "خط (حالا ۱۲.۵) در City Bus شد."


def test_persian_in_a_left_to_right_paragraph(one):
    assert one("a.pdf", pdf(["اب طخ GPS دش زاب."])).text == "خط با GPS باز شد."


def test_persian_inside_english(one):
    line = "The name of the tool is {}, as they say."
    assert one("a.pdf", pdf([line.format("ربخ 12 هدیزگ")])).text == line.format("گزیده 12 خبر")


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
def test_scrambled_text_is_refused(saved, samples, language, spoil):
    paragraphs = (samples / f"{language}.txt").read_text(encoding="utf-8").split("\n\n")
    with pytest.raises(InputError, match="scrambled"):
        saved("a.pdf", pdf([spoil(paragraph.strip()) for paragraph in paragraphs]))


def test_scanned_pages(saved):
    with pytest.raises(InputError, match="scanned"):
        saved("a.pdf", pdf(IMAGE))
    with pytest.warns(GozidehWarning, match="scanned pages.*: 2"):
        assert saved("a.pdf", pdf(["Some words."], IMAGE))[0].text == "Some words."


def test_encrypted(saved):
    keys = f"/O<{'11' * 32}>/U<{'22' * 32}>"
    trailer = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4{keys}>>"
    with pytest.raises(InputError, match="encrypted"):
        saved("a.pdf", pdf(["Some words."], trailer=trailer))


def test_damaged(saved, samples):
    with pytest.raises(InputError, match="damaged"):
        saved("a.pdf", (samples / "fa-libreoffice.pdf").read_bytes()[:9000])


def test_streams_that_unpack_past_the_limit(saved, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100_000)
    with pytest.raises(LimitError, match="unpacked size"):
        saved("a.pdf", pdf(b" " * 200_000))
