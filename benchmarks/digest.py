"""How well and how fast `digest` groups articles.

usage: python benchmarks/digest.py [SHARED]
"""

import random
import re
import resource
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from unittest import mock

from workloads import articles, shared_folder, tasks

import gozideh

TOPICAL = ["pasokh-multi", "duc2002-multi", "duc2001-multi", "duc2006", "multinews"]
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


def unrelated(shared, corpus):
    """Articles with no story in common: Fars News over ten years, or one from each other topic."""
    if corpus.startswith("pasokh"):
        return [topic[0] for topic in topics(shared, "farsnews")]
    others = [name for name in TOPICAL[1:] if name != corpus]
    return [topic[0] for name in others for topic in topics(shared, name)]


def b_cubed(stories, strangers, generator):
    """B-cubed F (Bagga and Baldwin 1998) of a shuffled pile. A stranger should stand alone."""
    groups = [*stories, *([article] for article in strangers)]
    pile = [(topic, article) for topic, group in enumerate(groups) for article in group]
    generator.shuffle(pile)
    result = gozideh.digest([article for _, article in pile], method="lead")
    precision = recall = 0
    for story in result.stories:
        for topic, count in Counter(pile[index][0] for index in story.indices).items():
            precision += count * count / len(story.indices)
            recall += count * count / len(groups[topic])
    return 2 * precision * recall / (precision + recall) / len(pile)


def quality(shared, corpus):
    """F on all topics, on piles of 3, and with as many other articles, from each of two pools."""
    generator = random.Random(1)
    stories = topics(shared, corpus)

    def mixed(pool):
        """A pool too small for every topic gets as many topics as it can match."""
        chosen, size = [], 0
        for story in generator.sample(stories, len(stories)):
            if size + len(story) <= len(pool):
                chosen.append(story)
                size += len(story)
        return b_cubed(chosen, generator.sample(pool, size), generator)

    beat = "varzesh3" if corpus.startswith("pasokh") else "cnndm"
    pools = unrelated(shared, corpus), [topic[0] for topic in topics(shared, beat)]
    return [
        b_cubed(stories, [], generator),
        statistics.mean(b_cubed(generator.sample(stories, 3), [], generator) for _ in range(30)),
        *(statistics.mean(mixed(pool) for _ in range(3)) for pool in pools),
    ]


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

    print("\n| B-cubed F | all topics | 3 stories | + unrelated | + one newsroom's |")
    print("|---|--:|--:|--:|--:|")
    for corpus in TOPICAL:
        print(f"| {corpus} |", " | ".join(f"{f:.3f}" for f in quality(shared, corpus)), "|")


if __name__ == "__main__":
    main(shared_folder())
