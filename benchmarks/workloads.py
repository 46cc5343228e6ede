"""Inputs, peers and a timer that the benchmarks share."""

import importlib.util
import json
import random
import re
import statistics
import sys
import time
from functools import cache
from pathlib import Path

# The first list of each pair had no part in the shipped word tables.
CORPORA = {
    "en": (["duc2006", "multinews"], ["duc2001-multi", "cnndm"]),
    "fa": (["pasokh-multi"], ["farsnews", "varzesh3"]),
}
_BOUNDARY = re.compile(r"(?<=[.!?؟])\s+")


def shared_folder():
    return Path(sys.argv[1] if len(sys.argv) > 1 else "../shared")


@cache
def yardstick(shared, name):
    """One of the corpora's own scoring modules."""
    spec = importlib.util.spec_from_file_location(name, shared / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def tasks(shared, corpus):
    with (shared / "corpora" / f"{corpus}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def articles(shared, language):
    """Every distinct news article of a language, shuffled, with those new to the product first."""
    found = {}
    for corpora in CORPORA[language]:
        texts = [
            document["text"]
            for corpus in corpora
            for task in tasks(shared, corpus)
            for document in task["documents"]
        ]
        random.Random(0).shuffle(texts)
        found |= dict.fromkeys(texts)
    return list(found)


def texts_of(source, sentences, count):
    """Up to `count` texts of so many sentences, from the next articles of the source."""
    texts, parts, size = [], [], 0
    for article in source:
        ends = [match.start() for match in _BOUNDARY.finditer(article)] + [len(article)]
        wanted = min(sentences - size, len(ends))
        parts.append(article[: ends[wanted - 1]])
        size += wanted
        if size == sentences:
            texts.append("\n\n".join(parts))
            parts, size = [], 0
            if len(texts) == count:
                break
    return texts


def seconds(function, texts):
    """The median time of one call, each on a text of its own."""
    times = []
    for text in texts:
        start = time.perf_counter()
        function(text)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


class _Splitter:
    """Stands in for sumy's tokenizer, which needs a download."""

    language = "english"
    to_sentences = staticmethod(_BOUNDARY.split)
    to_words = staticmethod(re.compile(r"[^\W\d]+").findall)


def sumy_lexrank(text, sentences=5):
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer

    return LexRankSummarizer()(PlaintextParser.from_string(text, _Splitter()).document, sentences)
