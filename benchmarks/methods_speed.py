"""The published methods and the baselines: beside sumy's LexRank, at scale, and on hard inputs.

usage: python benchmarks/methods_speed.py [SHARED [TABLE [METHOD...]]]

TABLE is peers, scale, hard or all. Times are CPU time for a whole call, on text that the process
has not seen, after one call on other text has loaded the method's tables.
"""

import multiprocessing
import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from workloads import articles, shared_folder, sumy_lexrank, texts_of

import gozideh

METHODS = [
    *("clusters", "centering", "correlation", "mysum", "proximity"),
    *("tfisf", "lsa", "lexrank", "similar"),
]
LANGUAGES = ("en", "fa")
CALLS = {300: 7, 1_000: 5, 3_000: 3, 10_000: 1, 30_000: 1}


def call(method, text):
    if method == "sumy":
        return sumy_lexrank(text)
    if method == "similar":
        return gozideh.similar(text)
    return gozideh.summarize(text, sentences=5, method=method)


def timed(method, warm_up, texts):
    call(method, warm_up)
    seconds = []
    for text in texts:
        start = time.process_time()
        try:
            call(method, text)
        except gozideh.core.errors.LimitError:
            return time.process_time() - start, None
        seconds.append(time.process_time() - start)
    return statistics.median(seconds), peak_megabytes()


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(method, warm_up, texts):
    """Seconds a call and peak megabytes (None if refused), in a process of its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
        return pool.submit(timed, method, warm_up, texts).result()


def news(source, sentences):
    source = iter(source)
    return texts_of(source, 300, 1)[0], texts_of(source, sentences, CALLS[sentences])


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def header(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def shown(seconds, megabytes):
    return f"{seconds:.2f} s, " + (f"{megabytes:.0f} MB" if megabytes else "refused")


def peers(sources, methods):
    cases = {
        f"{language} {size:,}": news(sources[language], size)
        for language in LANGUAGES
        for size in (300, 3_000)
    }
    header("sentences", *cases)
    # One text of 3,000 sentences takes sumy a minute or two.
    sumy = [
        measure(
            "sumy", "Owls hunt. Cats purr. Elk run.", texts if name.endswith("300") else texts[:1]
        )[0]
        for name, (warm_up, texts) in cases.items()
    ]
    row("sumy's LexRank", *(f"{1000 * seconds:,.0f} ms" for seconds in sumy))
    for method in methods:
        ours = [measure(method, *case)[0] for case in cases.values()]
        row(
            method, *(f"{1000 * t:,.0f} ms ({s / t:.0f}x)" for t, s in zip(ours, sumy, strict=True))
        )


def scale(sources, methods):
    header("sentences", "1,000", "10,000", "30,000", "growth a word, 1,000 to 10,000")
    for language in LANGUAGES:
        cases = [news(sources[language], size) for size in (1_000, 10_000, 30_000)]
        words = [statistics.median(len(text.split()) for text in texts) for _, texts in cases]
        for method in methods:
            results = [measure(method, *case) for case in cases]
            growth = (results[1][0] / words[1]) / (results[0][0] / words[0])
            row(f"{method}, {language}", *(shown(*each) for each in results), f"{growth:.1f}x")


def hard(sources, methods):
    line = "The regional council approved the plan to rebuild the bridge at site {} after a debate."
    names = [f"{number:b}".translate({48: "ka", 49: "lo"}) for number in range(30_000)]
    prose = " ".join(" ".join(sources["en"]).split())
    sentences = gozideh.split_sentences(prose[:2_000_000])[:10_000]
    cases = {
        "30,000 near copies": " ".join(map(line.format, names)),
        "10,000 one-line documents": [sentence.text for sentence in sentences],
        "a 10 MB line": (prose * 2)[:10_000_000],
        "the same, no stops": (prose * 2)[:10_000_000].translate(dict.fromkeys(b".!?")),
    }
    header("input", *cases)
    for method in methods:
        run = partial(measure, method, line)
        row(method, *(shown(*run([text])) for text in cases.values()))


def main():
    wanted = sys.argv[2] if len(sys.argv) > 2 else "all"
    sources = {language: articles(shared_folder(), language) for language in LANGUAGES}
    for table in (peers, scale, hard):
        if wanted in ("all", table.__name__):
            table(sources, sys.argv[3:] or METHODS)


if __name__ == "__main__":
    main()
