"""The PDF reader beside pdfminer's `extract_text`, and at ten times the size.

usage: python benchmarks/pdf.py [SHARED]

It fails if it is not twice as fast on each set of real files, or not linear. A time is the least
CPU time of three reads, after a first read that loads the libraries.
"""

import io
import logging
import runpy
import sys
import time
from contextlib import suppress
from pathlib import Path
from textwrap import wrap

from pdfminer.high_level import extract_text
from workloads import shared_folder

from gozideh.core.errors import InputError
from gozideh.readers import read_bytes

SAMPLES = Path(__file__).parent.parent / "tests/readers/samples"
DRAWN = runpy.run_path(str(SAMPLES / "drawn.py"))
pdf, text, persian = DRAWN["pdf"], DRAWN["text"], DRAWN["persian"]
LINES = {code: wrap((SAMPLES / f"{code}.txt").read_text("utf-8"), 80) for code in ("en", "fa")}
LEAST_SPEED_UP = 2
MOST_GROWTH = 20
"""For ten times the input. Linear is 10, and quadratic 100."""


def pages(code, count):
    """Each page starts at another line, so that none looks like a running head."""
    lines = LINES[code] * 4
    return [lines[number % 23 :][:40] for number in range(count)]


def scattered(form, count):
    return pdf("".join(form(50 + n * 7 % 500, 50 + n * 13 % 700) for n in range(count)))


GROWING = {
    "English pages": lambda n: pdf(*(text("\n".join(page)) for page in pages("en", 10 * n))),
    "Persian pages, as Word saves them": lambda n: persian(*pages("fa", 10 * n)),
    "Persian pages, as XeTeX does": lambda n: persian(*pages("fa", 10 * n), program="XeTeX"),
    "one sentence over all pages": lambda n: pdf(
        *(text(f"and so the {chr(97 + k % 26) * 3} went on and on\n" * 40) for k in range(10 * n))
    ),
    "labels on one page": lambda n: scattered(lambda x, y: text("a label", x, y, 4), 1000 * n),
    "numbers on one page": lambda n: scattered(lambda x, y: text(str(y), x, y, 4), 1000 * n),
    "boxes over labels": lambda n: scattered(
        lambda x, y: f"{x} {y} 9 9 re f {text('a label', x, y, 4)}", 1000 * n
    ),
    "captions on one page": lambda n: scattered(lambda x, y: text("Table 1: A", x, y), 1000 * n),
    "one line of accents": lambda n: pdf(f"BT/R 2 Tf 1 Tz 9 400 Td({'a^ ' * 2000 * n})Tj ET"),
    "open brackets": lambda n: pdf("[(" * 10_000 * n),
}


def read(data):
    with suppress(InputError):
        read_bytes(data, "a.pdf", warn=lambda _: None)


def seconds(function, files):
    times = []
    for _ in range(4):
        start = time.process_time()
        for data in files:
            function(data)
        times.append(time.process_time() - start)
    return min(times[1:])


def main():
    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    sets = {
        "research papers": sorted((shared_folder() / "files/public/papers").glob("*.pdf")),
        "English, from Chromium and LibreOffice": sorted(SAMPLES.glob("en-*.pdf")),
        "Persian, from Chromium and LibreOffice": sorted(SAMPLES.glob("fa-*.pdf")),
    }
    failed = False
    print("| files | gozideh, ms a file | pdfminer | speed-up |\n|---|---|---|---|")
    for name, paths in sets.items():
        if files := [path.read_bytes() for path in paths]:
            ours = seconds(read, files) / len(files)
            theirs = seconds(lambda data: extract_text(io.BytesIO(data)), files) / len(files)
            failed |= theirs < LEAST_SPEED_UP * ours
            figures = f"{1000 * ours:.0f} | {1000 * theirs:.0f} | {theirs / ours:.1f}x"
            print(f"| {len(files)} {name} | {figures} |")
    print("\n| input | ms | at ten times the size | growth |\n|---|---|---|---|")
    for name, make in GROWING.items():
        small, large = (seconds(read, [make(size)]) for size in (1, 10))
        failed |= large > MOST_GROWTH * small
        print(f"| {name} | {1000 * small:.0f} | {1000 * large:.0f} | {large / small:.1f} |")
    sys.exit(failed)


if __name__ == "__main__":
    main()
