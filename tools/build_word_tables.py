"""Rebuild the word tables in src/gozideh/language/data from news text.

usage: python tools/build_word_tables.py [SHARED]

The tables hold single words and their counts. None of the corpora on which quality is reported
is counted, so the tables know nothing of those topics.
"""

import json
import math
import re
import sys
from collections import Counter
from pathlib import Path

from gozideh.language import by_code
from gozideh.language.base import DATA
from gozideh.language.folding import fold
from gozideh.language.tokens import tokens_of
from gozideh.language.words import FORM_SEPARATOR, pack

CORPORA = {"en": ["cnndm"], "fa": ["farsnews", "varzesh3"]}
LEVELS = 15
FEWEST_ARTICLES = 2
WORD = re.compile("[\u0621-\u06d3]+(?:\u200c[\u0621-\u06d3]+)*")
ANY_WORD = re.compile(r"[^\W\d_]+(?:\u200c[^\W\d_]+)*")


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
        prefixed.update(b for a, b in zip(tokens, tokens[1:], strict=False) if a in ("می", "نمی"))
    return sorted(
        token
        for token, count in prefixed.items()
        if count >= max(2, counts[token] / 2) and token.isalpha()
    )


def commonness(corpora, language):
    """Line k lists the terms of level k: the log of their share of articles, corpora weighing alike."""
    share, seen = Counter(), Counter()
    for texts in corpora:
        counts = Counter(
            term
            for text in texts
            for term in {token[1] for token in tokens_of(fold(text), language)}
        )
        seen.update(counts)
        share.update({term: count / len(texts) / len(corpora) for term, count in counts.items()})
    levels = [[] for _ in range(LEVELS)]
    for term in sorted(share):
        if term and seen[term] >= FEWEST_ARTICLES:
            levels[max(round(LEVELS + 1.5 * math.log2(share[term])), 1) - 1].append(term)
    return [" ".join(terms) for terms in levels]


def common_forms(corpora):
    """Folded words of every second article. The speed benchmark uses the others."""
    counts = Counter(
        fold(word) for texts in corpora for text in texts[::2] for word in ANY_WORD.findall(text)
    )
    return sorted(form for form in counts if form.replace(" ", "").isalpha() and len(form) < 25)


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
        forms = common_forms(corpora)
        write(f"{code}.forms", forms)
        packed = FORM_SEPARATOR.join(pack(form, by_code(code)) for form in forms)
        (DATA / f"{code}.forms.bin").write_bytes(packed)


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared"))
