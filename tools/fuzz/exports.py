"""Fuzz the readers of exports: python tools/fuzz/exports.py -max_total_time=180 -timeout=5

Any table, workbook, JSON, subtitle or mail gives documents that can be written out, or an
InputError of one line. The input is a list of edits to a valid file.
"""

import io
import runpy
import sys
import zipfile
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gozideh.readers", "gozideh.dates"]):
    from gozideh.core.errors import InputError
    from gozideh.core.options import ReadOptions
    from gozideh.readers import read_bytes

    for reader in ("csv", "json", "xlsx", "subtitles", "mail", "embedded"):
        import_module(f"gozideh.readers.{reader}")

SAMPLES = Path(__file__).parents[2] / "tests/readers/samples"
TEXTS = ["Ann: The line opened on Monday.\n\nBest,\nAnn", "خط تازه امروز باز شد."]
FILES = [*runpy.run_path(str(SAMPLES / "exports.py"))["in_every_export"](TEXTS).items()]
FILES += [
    ("-", b"<p>It rose &amp; fell.</p>"),
    (
        "a.eml",
        b"From: =?utf-8?B?2LPYp9ix2Kc=?= <a@example.org>\nSubject: Fwd: Hi\n"
        b"Content-Type: multipart/mixed; boundary=b\n\n--b\n"
        b"Content-Type: text/plain; format=flowed\n\nHi,\nIt is \noff.\n\n"
        b"On 3/3/25, Tom wrote:\n> It is on.\n--b\n"
        b"Content-Type: message/rfc822\n\nFrom: Tom\nContent-Transfer-Encoding: base64\n\nT24u\n"
        b"--b\nContent-Disposition: attachment; filename*=utf-8''a%20b\n\n1\n--b--\n",
    ),
]
BOOK = runpy.run_path(str(SAMPLES / "formats.py"))["workbook"](
    {"A": [["id", "text"], [1.5, "On."]]}
)
with zipfile.ZipFile(io.BytesIO(BOOK)) as archive:
    MEMBERS = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
FILES += [(name, data) for name, data in MEMBERS.items() if name.startswith("xl/")]
PIECES = [
    *"<>/&;\"'\\,:[]{}()#|.-\t\r\n \0\x0c\u2028\ufeff\u202b۱²",
    *("\n\n", "> ", "-- \n", "...", "<br>", "<p>", "<pre>", "<v Ann>", "&#xD800;", "[Music]"),
    *("00:01.000 --> 00:02.000\n", "NOTE ", "From: a@b\nTo: c\n", "Forwarded message\n", "P.S. "),
    *(
        "=?utf-8?Q?",
        "?=",
        "; charset=",
        "*0*=",
        "\\ud800",
        "1e999",
        "NaN",
        "null",
        "true",
        "9" * 30,
    ),
    *(
        '"documents":',
        '"text":',
        '"lead":',
        '"date":',
        '"time":',
        "{}",
        "[]",
        "text",
        "lead",
        "date",
    ),
    '<mergeCell ref="A1:A9"/>',
]
OPTIONS = [
    *[ReadOptions("utf-8")] * 4,
    ReadOptions(),
    ReadOptions("utf-8", "1,2"),
    ReadOptions("utf-8", "شرح", "-", "when,id", "by", "1"),
]


def check(data):
    source = atheris.FuzzedDataProvider(data)
    name, content = source.PickValueInList(FILES)
    options, is_piped = source.PickValueInList(OPTIONS), source.ConsumeBool()
    while source.remaining_bytes():
        start = source.ConsumeIntInRange(0, len(content))
        end = start + source.PickValueInList([0, 0, 1, 2, 6, 20, 100])
        known = source.ConsumeBool()
        piece = source.PickValueInList(PIECES).encode() if known else source.ConsumeBytes(2)
        content = content[:start] + piece + content[end:]
    if name in MEMBERS:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as book:
            for member, member_content in (MEMBERS | {name: content}).items():
                book.writestr(member, member_content)
        name, content = "a.xlsx", packed.getvalue()
    messages = []
    try:
        documents = read_bytes(content, "-" if is_piped else name, options, warn=messages.append)
    except InputError as error:
        messages.append(str(error))
    else:
        for document in documents:
            assert document.text.strip()
            f"{document.text}{document.id}{document.title}{document.source}{document.date}".encode()
    assert all(len(message.splitlines()) == 1 for message in messages), messages


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
