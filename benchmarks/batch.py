"""`gozideh batch` as a whole process: its gain from a second core, and its memory at two sizes.

usage: batch.py [SHARED [ARTICLES]]     ARTICLES is the larger size, by default 1,000,000
"""

import itertools
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from workloads import articles, shared_folder

SHORT_WORDS = 30


def write(path, texts, count):
    with path.open("w", encoding="utf-8") as file:
        for number, text in zip(range(count), itertools.cycle(texts)):
            # The number gives each article a word of its own, as names and figures would.
            record = {"id": number, "text": f"{text} ({number})"}
            print(json.dumps(record, ensure_ascii=False), file=file)


def batch(path, jobs):
    """Seconds, and the peak in MB of the resident memory of the command and its workers."""
    arguments = ["batch", path, "-o", path.with_name("out.jsonl"), "--overwrite", "--jobs", jobs]
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, "-m", "gozideh", *map(str, arguments)])
    while True:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
        with suppress(psutil.TimeoutExpired):
            if status := process.wait(0.2):
                raise subprocess.CalledProcessError(status, arguments)
            return time.perf_counter() - start, peak / 1e6


def main():
    most = int(sys.argv[2]) if len(sys.argv) > 2 else 1_000_000
    whole = articles(shared_folder(), "en") + articles(shared_folder(), "fa")
    whole.sort(key=lambda text: len(text) % 97)  # mixes the languages
    short = [" ".join(text.split()[:SHORT_WORDS]) for text in whole]
    runs = [
        ("whole", whole, most // 25, 1),
        ("whole", whole, most // 25, 2),
        (f"{SHORT_WORDS} words", short, most // 10, 2),
        (f"{SHORT_WORDS} words", short, most, 2),
    ]
    print("| articles | length | input MB | jobs | seconds | articles a second | peak MB |")
    print("|---|---|---|---|---|---|---|")
    results = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "in.jsonl"
        for kind, texts, count, jobs in runs:
            write(path, texts, count)
            seconds, peak = batch(path, jobs)
            results.append((seconds, peak))
            print(
                f"| {count:,} | {kind} | {path.stat().st_size / 1e6:.0f} | {jobs} "
                f"| {seconds:.1f} | {count / seconds:,.0f} | {peak:.0f} |",
                flush=True,
            )
    print(f"\nTwo jobs are {results[0][0] / results[1][0]:.2f}x as fast as one.")
    print(f"Ten times the articles take {results[3][1] / results[2][1]:.2f}x the memory.")


if __name__ == "__main__":
    main()
