"""How fast `digest` is. benchmarks/stories.py measures how well it groups.

usage: python benchmarks/digest.py [SHARED]
"""

import random
import re
import resource
import shutil
import sqlite3
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from unittest import mock

from workloads import articles, shared_folder, tasks

import gozideh

ARTICLE_BYTES = 2400
"""20,000 articles of this size come just under the limit of 50 MB a call."""


def topics(shared, corpus):
    """Each topic's articles, without dates. Topics that share an article count as one."""
    found = []
    for task in tasks(shared, corpus):
        topic = {
            document["text"]: gozideh.Document(document["text"], title=document.get("title"))
            for document in task["documents"]
        }
        for other in [other for other in found if other.keys() & topic.keys()]:
            found.remove(other)
            topic |= other
        found.append(topic)
    return [list(topic.values()) for topic in found]


def trimwise(texts, words=250):
    """Its tokenizer needs a download, so a regular expression stands in, as it does for sumy."""
    from trimwise import Trimmer

    class Words:
        def encode(self, text, **_):
            return list(map(hash, re.findall(r"\w+", text)))

    with mock.patch("tiktoken.get_encoding", return_value=Words()):
        return Trimmer().trim("\n\n".join(texts), words, unit="words")


def cpu_seconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def small_piles(shared):
    """Piles of a few large stories, and piles in which most articles stand alone."""
    piles = {}
    for language, corpus in (("en", "duc2006"), ("fa", "pasokh-multi")):
        topical = [article.text for topic in topics(shared, corpus) for article in topic]
        for kind, texts in (("by topic", topical), ("at random", articles(shared, language))):
            piles[f"{language}, {kind}"] = [texts[-20:], texts[:200], texts[200:400]]
    return piles


def against_trimwise(piles):
    """Each pile is new to both programs. The first only makes them load what they need."""
    rows = []
    for pile in piles:
        ours = cpu_seconds(gozideh.digest, pile)
        stories = gozideh.digest(pile).stories
        words = sum(len(story.summary.text.split()) for story in stories)
        peer = [cpu_seconds(trimwise, pile, budget) for budget in (250, words)]
        rows.append([len(stories), ours, *peer])
    stories, *times = map(statistics.mean, zip(*rows[1:], strict=True))
    return round(stories), *times


def large_pile(shared, count):
    """Overlapping stretches of real articles in both languages, the corpora being too small."""
    pieces = []
    for text in articles(shared, "en") + articles(shared, "fa"):
        data = text.encode()
        for start in range(0, max(len(data) - ARTICLE_BYTES // 2, 1), ARTICLE_BYTES // 3):
            pieces.append(data[start : start + ARTICLE_BYTES].decode(errors="ignore"))
    return random.Random(0).sample(pieces, count)


def at_scale(shared, count):
    pile = large_pile(shared, count)
    gozideh.digest(pile[:20])
    seconds = cpu_seconds(gozideh.digest, pile)
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def with_archive(shared):
    """The archive's 20,000 real articles are then copied, as other stories, to make 200,000."""
    texts = [text[:600] for text in large_pile(shared, 20_600)]
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "news.db")
        old = [gozideh.Document(text, date="2025-01-01") for text in texts[:20_000]]
        gozideh.digest(old, archive=archive, since="2025-01-02")
        days = [
            [gozideh.Document(t, date="2025-01-02") for t in texts[20_000 + n :: 3]]
            for n in range(3)
        ]
        for count in 20_000, 200_000:
            with closing(sqlite3.connect(archive)) as connection, connection:
                for shift in range(20_000, count, 20_000):
                    connection.execute(
                        "INSERT INTO articles SELECT number + ?1, fingerprint || ?1, story || ?1, "
                        "source, date, title, text FROM articles WHERE number <= 20000",
                        [shift],
                    )
                    connection.execute(
                        "INSERT INTO terms SELECT term, article + ? FROM terms "
                        "WHERE article <= 20000",
                        [shift],
                    )
            copy = shutil.copy(archive, Path(folder, "copy.db"))
            run = partial(gozideh.digest, archive=copy)
            yield count, statistics.median(cpu_seconds(run, day) for day in days)


def main(shared):
    print("| 200 articles | stories | digest | trimwise, 250 words | trimwise, as many words |")
    print("|---|--:|--:|--:|--:|")
    for name, piles in small_piles(shared).items():
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            stories, ours, *theirs = fresh.submit(against_trimwise, piles).result()
        peer = " | ".join(f"{seconds:.2f} s ({seconds / ours:.1f}x)" for seconds in theirs)
        print(f"| {name} | {stories} | {ours:.2f} s | {peer} |", flush=True)

    print("\n| articles | time | peak memory |\n|--:|--:|--:|")
    for count in (2000, 20000):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            seconds, megabytes = fresh.submit(at_scale, shared, count).result()
        print(f"| {count:,} | {seconds:.1f} s | {megabytes:.0f} MB |", flush=True)

    print("\n| articles in the archive | a day of 200 |\n|--:|--:|")
    for count, seconds in with_archive(shared):
        print(f"| {count:,} | {seconds:.2f} s |", flush=True)


if __name__ == "__main__":
    main(shared_folder())
