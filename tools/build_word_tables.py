"""Rebuild the word tables in src/gozideh/lang from news text.

usage: python tools/build_word_tables.py [SHARED]     (needs: pip install wordfreq)

The tables hold single words. Those that affect results (compounds, verbs, commonness) count none
of the corpora on which quality is reported. The table of records only saves time. It holds hashes
and no text, and leaves out the corpora that the speed benchmark reads first.
"""

import json
import math
import re
import sys
from collections import Counter
from itertools import chain, pairwise
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import top_n_list

from gozideh.lang import LANGUAGES, by_code
from gozideh.text.characters import LONGEST, scan
from gozideh.text.folding import fold
from gozideh.text.records import write_table
from gozideh.text.words import words

CORPORA = {"en": ["cnndm"], "fa": ["farsnews", "varzesh3"]}
MORE_WORDS = {
    "en": "duc2001-multi duc2002-multi papers meetings fiction allsides basil nq hotpot".split(),
    "fa": "pasokh-single advice-fa telegram pquad".split(),
}
MOST_RUNS, LONGEST_RUN = 150_000, 20
LEVELS = 15
FEWEST_ARTICLES = 2
WORD = re.compile("[\u0621-\u06d3]+(?:\u200c[\u0621-\u06d3]+)*")


def articles(shared, corpus):
    (path,) = shared.glob(f"*/{corpus}.jsonl")
    with path.open(encoding="utf-8") as lines:
        rows = map(json.loads, lines)
        return [document["text"] for row in rows for document in row.get("documents", [row])]


def listed_words(code):
    """These come last, to fill the table beyond the words of the corpora."""
    forms = DefaultDictionaryFactory().get_dictionary(code) if code == "fa" else ()
    return chain(top_n_list(code, 100_000), forms)


def compounds(texts):
    """Words written with a half-space more often than by a slip."""
    counts = Counter(fold(word) for text in texts for word in WORD.findall(text))
    best = {}
    for spaced, count in sorted(counts.items(), key=lambda item: (item[1], item[0])):
        joined = spaced.replace(" ", "")
        parts = spaced.split()
        if len(parts) > 1 and min(map(len, parts)) > 1 and count >= max(2, counts[joined] / 30):
            best[joined] = " ".join(parts)
    return sorted(best[joined] for joined in best.keys() - by_code("fa").sets["whole"])


def verbs(texts):
    """Tokens that follow the verb prefix in at least half of their uses."""
    counts, prefixed = Counter(), Counter()
    for text in texts:
        tokens = re.findall(r"\w+", fold(text))
        counts.update(tokens)
        prefixed.update(b for a, b in pairwise(tokens) if a in ("می", "نمی"))
    return sorted(
        token
        for token, count in prefixed.items()
        if count >= max(2, counts[token] / 2) and token.isalpha()
    )


def terms(text, language):
    return {word.term for chunk in set(text.split()) for word in words(chunk, language)}


def commonness(corpora, language):
    """Line k lists the terms of level k: the log of their mean share of articles."""
    share, seen = Counter(), Counter()
    for texts in corpora:
        counts = Counter(term for text in texts for term in terms(text, language))
        seen.update(counts)
        share.update({term: count / len(texts) / len(corpora) for term, count in counts.items()})
    levels = [[] for _ in range(LEVELS)]
    for term in sorted(share):
        if term and seen[term] >= FEWEST_ARTICLES:
            levels[max(round(LEVELS + 1.5 * math.log2(share[term])), 1) - 1].append(term)
    return [" ".join(terms) for terms in levels]


def common_runs(texts, language):
    """By hash, those in most texts first, so that the most looked up lie together in memory."""
    counts, written = Counter(), {}
    for text in texts:
        starts, ends, hashes = (each.tolist() for each in scan(text[:LONGEST])[:3])
        runs = zip(hashes, starts, ends, strict=True)
        own = {each: text[start:end] for each, start, end in runs if end - start <= LONGEST_RUN}
        counts.update(own.keys())
        written |= own
    ranked = (each for each, _ in counts.most_common(MOST_RUNS))
    # The records of a word in another script would depend on that language's lists too.
    foreign = [other.letters for other in LANGUAGES.values() if other is not language]
    return {
        each: written[each]
        for each in ranked
        if not any(letters.search(fold(written[each])) for letters in foreign)
    }


def write(code, name, lines):
    path = by_code(code).folder / f"{name}.txt"
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(f"{code}/{name}: {sum(len(line.split()) for line in lines)} words")


def main(shared):
    texts = {code: [articles(shared, name) for name in names] for code, names in CORPORA.items()}
    persian = [text for corpus in texts["fa"] for text in corpus]
    # Terms depend on these two tables, which are read on first use: write them first.
    write("fa", "compounds", compounds(persian))
    write("fa", "verbs", verbs(persian))
    for code, corpora in texts.items():
        write(code, "commonness", commonness(corpora, by_code(code)))
        more = [articles(shared, name) for name in MORE_WORDS[code]]
        runs = common_runs(dict.fromkeys(chain(*corpora, *more, listed_words(code))), by_code(code))
        write_table(runs, by_code(code))
        print(f"{code}/records: {len(runs)} runs")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared"))
