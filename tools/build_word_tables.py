"""Rebuild the word tables in src/gozideh/language/data from news text.

usage: python tools/build_word_tables.py [SHARED]

The tables hold single words. Those that affect results (compounds, verbs, commonness) count none
of the corpora on which quality is reported. The table of common forms only saves time, and leaves
out the corpora that the speed benchmark reads first.
"""

import json
import math
import re
import sys
from collections import Counter
from itertools import chain, pairwise
from pathlib import Path

from gozideh.lang import by_code
from gozideh.lang.base import DATA
from gozideh.text.folding import fold
from gozideh.text.tokens import tokens_of, words_of
from gozideh.text.words import FORM_SEPARATOR, Records

CORPORA = {"en": ["cnndm"], "fa": ["farsnews", "varzesh3"]}
MORE_FORMS = {"en": ["duc2001-multi", "duc2002-multi"], "fa": ["pasokh-single"]}
LEVELS = 15
FEWEST_ARTICLES = 2
WORD = re.compile("[\u0621-\u06d3]+(?:\u200c[\u0621-\u06d3]+)*")
FORM = re.compile(r"[\"«]?[^\W\d_]+(?:[\u200c'-][^\W\d_]+)?[.,،:]?[\"»]?")


def articles(shared, corpus):
    with (shared / "corpora" / f"{corpus}.jsonl").open(encoding="utf-8") as lines:
        return [document["text"] for line in lines for document in json.loads(line)["documents"]]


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
    found = set(words_of(fold(text), language))
    return {term for word in found for _, term, _ in tokens_of(word, language)}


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


def common_forms(texts, language):
    """Every word once folded, and each way of writing one that is seen twice: "The", "said,"."""
    counts = Counter(chunk for text in texts for chunk in text.split())
    forms = Counter({chunk: count for chunk, count in counts.items() if count > 1})
    for chunk in counts:
        forms.update(words_of(fold(chunk), language))
    # Commonest first, so that the words most looked up lie together in memory.
    ranked = sorted(forms, key=lambda form: (-forms[form], form))
    return [form for form in ranked if len(form) < 20 and FORM.fullmatch(form)]


def write(name, lines):
    (DATA / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(f"{name}: {sum(len(line.split()) for line in lines)} words")


def main(shared):
    texts = {code: [articles(shared, name) for name in names] for code, names in CORPORA.items()}
    persian = [text for corpus in texts["fa"] for text in corpus]
    # Terms depend on these two tables, which are read on first use: write them first.
    write("fa.compounds", compounds(persian))
    write("fa.verbs", verbs(persian))
    for code, corpora in texts.items():
        write(f"{code}.commonness", commonness(corpora, by_code(code)))
        more = [articles(shared, name) for name in MORE_FORMS[code]]
        forms = common_forms(chain(*corpora, *more), by_code(code))
        # An empty table first, so that every record is made afresh.
        write(f"{code}.forms", [""])
        (DATA / f"{code}.forms.bin").write_bytes(b"")
        records = Records(by_code(code))
        packed = FORM_SEPARATOR.join(records[form] for form in forms)
        write(f"{code}.forms", forms)
        (DATA / f"{code}.forms.bin").write_bytes(packed)


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared"))
