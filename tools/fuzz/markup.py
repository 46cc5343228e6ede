"""Fuzz the readers of text formats: python tools/fuzz/markup.py -max_total_time=180 -timeout=5

Any file gives documents that can be written out, or an InputError of one line. The input is a
list of edits to a valid file, which reaches further into a reader than random bytes do.
"""

import runpy
import sys
from importlib import import_module
from pathlib import Path

import atheris

READERS = ["markdown", "json", "csv", "html", "feed", "trec", "xml"]

with atheris.instrument_imports(include=["gozideh"]):
    from gozideh.core.errors import InputError
    from gozideh.core.options import ReadOptions
    from gozideh.readers import read_bytes

    for reader in READERS:
        import_module(f"gozideh.readers.{reader}")

SAMPLES = runpy.run_path(str(Path(__file__).parents[2] / "tests/readers/samples/formats.py"))
FILES = [
    (name, data.decode())
    for name, data in SAMPLES["in_every_format"](
        "Buses", "1402/12/15", "Wire", ["The line opened on Monday.", "خط تازه باز شد."]
    ).items()
    if not name.endswith((".docx", ".xlsx"))
]
PIECES = [
    *"<>/&;\"'\\,:[]{}#|*-\t\r\n\0\x0c\u2028\ufeff",
    *("<DOC>", "</DOC>", "<TEXT>", "<P>", "<br>", "<td>", "<![CDATA[", "]]>", "<!--", "<![", "<?"),
    *("<html hidden>", "<nav>", "<ul><li><a>", "<time>", "<h1>", "<item>", "<source>", "<text>"),
    *("&#xD800;", "&#99999999999;", "&#0;", "\\ud800", "---\n", "sep=", "1e999", "NaN", "null"),
    *('"documents":', '"text":', '"date":', '"id":', '"tags":', "{}", "[]", "text", "date"),
]


def check(data):
    source = atheris.FuzzedDataProvider(data)
    name, text = source.PickValueInList(FILES)
    name = "-" if source.ConsumeBool() else name
    column = source.PickValueInList([None, None, "title", "2"])
    while source.remaining_bytes():
        start = source.ConsumeIntInRange(0, len(text))
        end = start + source.PickValueInList([0, 0, 1, 2, 6, 20, 100, 1000])
        known = source.ConsumeBool()
        piece = source.PickValueInList(PIECES) if known else source.ConsumeUnicodeNoSurrogates(3)
        text = text[:start] + piece + text[end:]
    messages = []
    try:
        documents = read_bytes(
            text.encode(), name, ReadOptions("utf-8", column), warn=messages.append
        )
    except InputError as error:
        messages.append(str(error))
    else:
        assert all(document.text.strip() for document in documents)
        for document in documents:
            "".join(map(str, (document.text, document.id, document.title))).encode()
    assert all(len(message.splitlines()) == 1 for message in messages), messages


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
