"""What a PDF shows and hides, and files that cannot be read."""

import subprocess
import sys

import pytest

from gozideh.core import limits
from gozideh.core.errors import GozidehWarning, InputError, LimitError

SEEN = "The ferry sails at noon."


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("3 Tr", ""),
        ("1 g", ""),
        ("0 0 0 0 k", ""),
        ("/Clear gs", ""),
        ("0 0 20 20 re W n", ""),
        ("1 0 0 1 900 0 cm", ""),
        ("0.05 0 0 0.05 0 0 cm", ""),
        ("/OC /Draft BDC", "EMC"),
        ("", "0 g 40 490 300 30 re f"),
    ],
)
def test_hidden_text_is_left_out_and_named(texts, draw, before, after):
    page = f"{draw.text(SEEN)} q {before} {draw.text('Do not print.', y=500)} {after} Q"
    entries = {
        "objects": ["<</Type/OCG/Name(Draft)>>"],
        "resources": "/ExtGState<</Clear<</ca 0>>>>/Properties<</Draft 3 0 R>>",
        "catalog": "/OCProperties<</OCGs[3 0 R]/D<</OFF[3 0 R]>>>>",
    }
    with pytest.warns(GozidehWarning, match="hidden text on pages: 1"):
        assert texts(page, **entries) == [SEEN]


def test_cropped_text_is_left_out(texts, draw):
    with pytest.warns(GozidehWarning, match="hidden text"):
        page = draw.text(SEEN) + draw.text("Proof.", y=100)
        assert texts(page, page="/CropBox[0 300 600 800]") == [SEEN]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("0 0 1 rg 40 700 300 40 re f 1 g", ""),
        ("", "/Marker gs 1 1 0 rg 40 700 300 40 re f"),
        ("", "0 g 40 700 300 40 re 42 702 296 36 re f*"),
    ],
)
def test_text_on_a_band_under_a_marker_or_in_a_frame_is_seen(texts, draw, before, after):
    resources = "/ExtGState<</Marker<</BM/Multiply>>>>"
    assert texts(f"{before} {draw.text(SEEN)} {after}", resources=resources) == [SEEN]


def test_an_ocr_layer_is_text(texts, draw):
    layer = "3 Tr " + draw.text("\n".join([SEEN] * 3))
    expected = " ".join([SEEN] * 3)
    assert " ".join(texts(draw.IMAGE + layer)) == " ".join(texts(layer + draw.IMAGE)) == expected


@pytest.mark.parametrize("turn", ["0 1 -1 0 800 0", "0 -1 1 0 -200 800", "-1 0 0 -1 600 800"])
@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_turned_pages(texts, draw, turn, rotate):
    page = f"{turn} cm " + draw.text("The ferry sails at noon and comes\nback at six.", y=500)
    assert texts(page, page=f"/Rotate {rotate}") == [
        "The ferry sails at noon and comes back at six."
    ]


def test_a_watermark_is_furniture(blocks, draw):
    page = draw.text(SEEN) + ".7 .7 -.7 .7 200 200 cm " + draw.text("DRAFT", 0, 0, 60)
    assert [block[:2] for block in blocks(page)] == [("paragraph", SEEN), ("furniture", "DRAFT")]


def test_forms_and_filled_fields_are_read(texts, draw):
    form = "/Subtype/Form/BBox[0 0 300 20]"
    objects = [draw.stream(draw.text(words, 0, 5), form) for words in (SEEN, "Ann signed it.")]
    field = "/Annots[<</Subtype/Widget/Rect[50 400 350 420]/AP<</N 4 0 R>>>>]"
    entries = {"objects": objects, "resources": "/XObject<</X 3 0 R>>", "page": field}
    assert texts("1 0 0 1 50 700 cm /X Do", **entries) == [SEEN, "Ann signed it."]


def test_strings_as_programs_write_them(texts):
    page = rb"BT/R 10 Tf 50 720 Td[(It \(nearly\) )-5(sank (twice))]TJ% why" + b"\n(\\056)Tj ET"
    assert texts(page) == ["It (nearly) sank (twice)."]


def test_a_page_with_no_text_is_named(texts, draw):
    stamped = draw.IMAGE + draw.text("Scanned by an app", y=20, size=8)
    with pytest.warns(GozidehWarning) as caught:
        assert texts(draw.text(SEEN), draw.IMAGE, "", stamped)[0] == SEEN
    assert [str(warning.message).partition("a.pdf: ")[2] for warning in caught] == [
        "left out scanned pages, which need OCR: 2, 4",
        "found no text on pages: 3",
    ]
    with pytest.raises(InputError, match="scanned"):
        texts(draw.IMAGE)


def test_a_damaged_page_is_named(one, draw):
    whole = draw.pdf(draw.text(SEEN), second := draw.text("It is lost."))
    packed = draw.stream(second).partition(b"stream\n")[2][:30]
    with pytest.warns(GozidehWarning, match="damaged pages: 2"):
        assert one("a.pdf", whole.replace(packed, packed[:2] + b"\xff" * 28)).text == SEEN


def test_damaged(saved, samples):
    with pytest.raises(InputError, match="damaged"):
        saved("a.pdf", (samples / "fa-libreoffice.pdf").read_bytes()[:9000])


def test_encrypted(texts, draw):
    keys = f"/O<{'11' * 32}>/U<{'22' * 32}>"
    trailer = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4{keys}>>"
    with pytest.raises(InputError, match="encrypted"):
        texts(draw.text(SEEN), trailer=trailer)


def test_streams_that_unpack_or_multiply_past_the_limit(texts, draw, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100_000)
    with pytest.raises(LimitError, match="unpacked size"):
        texts(" " * 200_000)
    form = draw.stream("/X Do " * 9, "/Subtype/Form")
    with pytest.raises(LimitError, match="unpacked size"):
        texts("/X Do", objects=[form], resources="/XObject<</X 3 0 R>>")


@pytest.mark.parametrize(("last", "widths"), [("7fffffff", ""), ("00000001", "0 2000000000 500")])
def test_a_font_of_vast_ranges_is_unreadable(texts, draw, last, widths):
    table = draw.stream(f"1 beginbfrange <00000000> <{last}> <00000041> endbfrange")
    font = (
        f"<</Subtype/Type0/Encoding/Identity-H/ToUnicode 4 0 R/DescendantFonts[<</W[{widths}]>>]>>"
    )
    page = draw.text(f"{SEEN} {SEEN}") + draw.text("ab", y=600, font="F")
    with pytest.warns(GozidehWarning, match="2 characters are unreadable"):
        assert texts(page, objects=[font, table], fonts="/F 3 0 R")[0] == f"{SEEN} {SEEN}"


def test_a_dict_is_still_a_mapping_afterwards(samples):
    program = f"""import collections.abc, gozideh
gozideh.read({str(samples / "fa-libreoffice.pdf")!r})
from playa.pdftypes import ContentStream
class Own(dict): pass
print(isinstance(Own(), ContentStream), isinstance(Own(), collections.abc.Mapping))"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "False True\n"
