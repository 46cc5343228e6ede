"""Time the readers of exports at their usual size and ten times that: python benchmarks/exports.py

The figure is the least CPU time of three runs. A linear reader's ratio is about 10.
"""

import runpy
import time
from contextlib import suppress
from pathlib import Path

from gozideh.core.errors import InputError
from gozideh.readers import read_bytes

SAMPLES = Path(__file__).parents[1] / "tests/readers/samples"
ARTICLES = 300
REPEATS = 10_000
CUE = "00:00:01,000 --> 00:00:02,000\n"
AWKWARD = {
    "quotes.tsv": ("id\ttext\n", '1\t"It rose at night.\n'),
    "wide.csv": ("id,text,", "a,"),
    "keys.jsonl": ("", '{"text": "It rose.", "key#": "2024-03-05"}\n'),
    "tags.csv": ("id,text\n1,<p>It rose.</p>", "<a b=<p `"),
    "brackets.srt": (CUE, "[<v {\\"),
    "unpunctuated.srt": ("", CUE + "and so #\n\n"),
    "headers.eml": ("From: a\nSubject: Fwd: a\n\n", "> From: a@b\n> To: c\n\nThanks,\n"),
    "forwards.eml": ("From: a\n\n", "Forwarded message\nIt rose.\n"),
    "line.eml": ("From: a\n\n", "thanks [cid: <http: > "),
}


def usual(count):
    texts = [(SAMPLES / f"{code}.txt").read_text(encoding="utf-8") for code in ("en", "fa")]
    articles = [f"{n}. {texts[n % 2].strip()}" for n in range(count)]
    rows = [["id", "date", "text"], *([n, "1402/12/15", text] for n, text in enumerate(articles))]
    workbook = runpy.run_path(str(SAMPLES / "formats.py"))["workbook"]({"News": rows})
    exports = runpy.run_path(str(SAMPLES / "exports.py"))["in_every_export"](articles)
    return exports | {"rows.xlsx": workbook}


def awkward(count):
    return {
        name: (opening + "".join(piece.replace("#", str(n)) for n in range(count))).encode()
        for name, (opening, piece) in AWKWARD.items()
    }


def seconds(name, data):
    times = []
    for _ in range(3):
        start = time.process_time()
        with suppress(InputError):
            read_bytes(data, name, warn=len)
        times.append(time.process_time() - start)
    return min(times)


def main():
    print(f"{'file':18} {'MB':>6} {'seconds':>8} {'at 10x':>8} {'ratio':>6}")
    for files, size in ((usual, ARTICLES), (awkward, REPEATS)):
        large = files(10 * size)
        for name, data in files(size).items():
            once, tenfold = seconds(name, data), seconds(name, large[name])
            figures = f"{len(data) / 1e6:6.2f} {once:8.3f} {tenfold:8.3f} {tenfold / once:6.1f}"
            print(f"{name:18} {figures}", flush=True)


if __name__ == "__main__":
    main()
