"""The default beside lede and sumy's LexRank, from raw text to summary; its memory and start-up.

usage: python benchmarks/speed.py [SHARED]

Each row runs in a new process, which first summarises ten other articles. Every text is then met
once, by each tool in turn, and the median is reported. A run is 100 articles through
`summarize_many`, and its figure is the mean for one article.
"""

import multiprocessing
import resource
import statistics
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

from workloads import articles, seconds, shared_folder, sumy_lexrank, texts_of

import gozideh

RUN = "a run of articles"
SIZES = {"one article": 400, RUN: 4, 30: 200, 300: 25, 1_000: 9, 3_000: 3, 10_000: 1, 30_000: 1}
"""Sentences, and how many texts of that size."""
EXAMPLES = Path(__file__).parent.parent / "examples"


def ours(text):
    return gozideh.summarize(text, words=100)


def ours_on_many(texts):
    return list(gozideh.summarize_many(texts, words=100))


def row(shared, language, size):
    import lede

    def theirs(text):
        return lede.summarize(text, max_length=600)

    source = iter(articles(shared, language))
    for text in islice(source, 10):
        ours(text), theirs(text)
    count = SIZES[size]
    if size == RUN:
        runs = [list(islice(source, 100)) for _ in range(count)]
        times = [
            (seconds(ours_on_many, [run]), seconds(lambda run: list(map(theirs, run)), [run]))
            for run in runs
        ]
        own, peer = (sum(each) / (100 * count) for each in zip(*times, strict=True))
        words = statistics.mean(len(text.split()) for run in runs for text in run)
        return line(language, size, own, peer, words)
    texts = texts_of(source, size, count) if isinstance(size, int) else list(islice(source, count))
    times = [(seconds(ours, [text]), seconds(theirs, [text]), len(text.split())) for text in texts]
    own, peer, words = map(statistics.median, zip(*times, strict=True))
    lexrank = f"{seconds(sumy_lexrank, texts[:3]) / own:.0f}x" if size == 300 else ""
    return line(language, size, own, peer, words, lexrank)


def line(language, size, own, peer, words, lexrank=""):
    cells = (
        f"{own * 1e3:.2f}",
        f"{own / words * 1e6:.2f}",
        f"{peer * 1e3:.2f}",
        f"{peer / own:.2f}x",
    )
    return f"| {language} | {size} | {' | '.join(cells)} | {lexrank} |"


def peak_megabytes(text):
    ours(text)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def in_new_process(function, *arguments):
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        return pool.apply(function, arguments)


def start_up(commands):
    times = [[] for _ in commands]
    for _ in range(15):
        for command, found in zip(commands, times, strict=True):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            found.append(time.perf_counter() - start)
    return list(map(statistics.median, times))


def main(shared):
    print("| language | sentences | ms | µs a word | lede, ms | against lede | against LexRank |")
    print("|---|---|---|---|---|---|---|")
    for language in ("en", "fa"):
        for size in SIZES:
            print(in_new_process(row, shared, language, size), flush=True)
    print()
    for language in ("en", "fa"):
        (text,) = texts_of(articles(shared, language), 30_000, 1)
        print(f"{language}, 30,000 sentences: {in_new_process(peak_megabytes, text):.0f} MB")
    command = [Path(sys.executable).with_name("gozideh"), "summarize"]
    names = "flood.txt", "metro.txt"
    numpy, *whole = start_up(
        [[sys.executable, "-c", "import numpy"], *([*command, EXAMPLES / name] for name in names)]
    )
    for name, taken in zip(names, whole, strict=True):
        print(f"gozideh summarize {name}: {taken * 1e3:.0f} ms, {taken / numpy:.1f}x import numpy")


if __name__ == "__main__":
    main(shared_folder())
