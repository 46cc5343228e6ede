"""Fuzz the PDF reader: python tools/fuzz/pdf.py -max_total_time=180 -timeout=10

Any file gives a document that can be written out, or an InputError of one line. The input is a
list of edits to a page's operators, to its embedded font, or to the whole file.
"""

import re
import runpy
import sys
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gozideh.readers.pdf"]):
    import gozideh.readers.pdf  # noqa: F401
    from gozideh.core.errors import InputError
    from gozideh.readers import read_bytes

DRAWN = runpy.run_path(str(Path(__file__).parents[2] / "tests/readers/samples/drawn.py"))
pdf, text, persian = DRAWN["pdf"], DRAWN["text"], DRAWN["persian"]
LINES = ["کشتی‌های (بزرگ) در 12 روز سـرد به بندر می‌رسند و", "شکل 1: بار کشتی در سال 1402"]
PROSE = "The board approved a new ferry route on Mon-\nday after two years of study, at a cost of"
PAGE = "".join(
    text(*line)
    for line in [
        ("1 Routes", 50, 750, 14, "B"),
        ("T", 30, 708, 30),
        (PROSE,),
        ("c = 2n + 5", 120, 690),
        ("1\n2\n3", 50, 650),
        ("North\nSouth\nWest", 150, 650),
        ("Table 1: Routes . . . . . 4\n• One\n2. Two\nReferences", 50, 600),
        ("1 A note.\n\n7", 50, 60, 8),
    ]
)


def unpacked(data):
    """With its streams open to edits. Their lengths are then wrong, as in many real files."""
    streams = re.compile(rb"/Filter/FlateDecode>>\nstream\n(.*?)\nendstream", re.DOTALL)
    return streams.sub(lambda s: b">>\nstream\n%s\nendstream" % zlib.decompress(s[1]), data)


FILES = [
    unpacked(persian(LINES, program=program, variants="ﯽﮐ"))
    for program in ("Word 2019", "Print", "XeTeX")
]
PIECES = [
    *"q Q BT ET Tj TJ T* ' Td Tm Tc Tw Tz Ts Tr cm re f W n g Do".split(),
    *"BI ID EI EMC [ ] ( ) << >>".split(),
    *("0", "-1", "3", "7", ".01", "90", "9" * 40, "9" * 400, "/R", "/C 9 Tf", "/R 0 Tf", "null"),
    *("(\\264)", "(-)", "( )", "(\\255)", "(\\225)", "(1)", "(.)", "0 1 -1 0 600 0 cm", "4 Ts"),
    *(
        f"/Span<</ActualText<FEFF{x}>>>BDC"
        for x in ("", "200C", "0301", "0640", "D800", "0A", "0338")
    ),
    *("0 -12 Td", "90 0 Td", "3 0 R", "4 0 R", "/Rotate 90", "/CropBox[0 0 0 0]"),
]


def edited(source, data):
    while source.remaining_bytes():
        start = source.ConsumeIntInRange(0, len(data))
        end = start + source.PickValueInList([0, 0, 0, 1, 2, 6, 40])
        known = source.ConsumeBool()
        piece = f" {source.PickValueInList(PIECES)} ".encode() if known else source.ConsumeBytes(2)
        data = data[:start] + piece + data[end:]
    return data


def check(data):
    source = atheris.FuzzedDataProvider(data)
    if source.ConsumeBool():
        file = pdf(edited(source, PAGE.encode()), PAGE)
    else:
        file = edited(source, source.PickValueInList(FILES))
    messages = []
    try:
        (document,) = read_bytes(file, "a.pdf", suffix=".pdf", warn=messages.append)
    except InputError as error:
        messages.append(str(error))
    else:
        f"{document.text}{document.title}".encode()
        assert not re.search("[\ue000-\uf8ff\uffff]", document.text)
        assert all(document.text[block.start : block.end].strip() for block in document.blocks)
    assert all(len(message.splitlines()) == 1 for message in messages), messages


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
