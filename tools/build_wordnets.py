"""Rebuild the shipped wordnets. Run it again whenever tokens or lemmas change.

usage: python tools/build_wordnets.py NLTK_DATA

NLTK_DATA holds corpora/wordnet (Princeton WordNet 3.0) and corpora/omw/fas (the Persian Wordnet,
which uses Princeton's synsets). conda-forge's nltk_data=2019.07.04 has both, in lib/nltk_data.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from gozideh.lexicon import WORDNETS, Lexicon
from gozideh.lexicon.entries import Entries

PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
SENSE_KEY_PARTS = dict(zip("12345", "nvara", strict=True))
POINTERS = {
    "kind": "@ @i",
    "part": "%m %s %p",
    "related": "+ & ^ \\ = * > $ < ;c",
    "antonym": "!",
}
TABLE = {pointer: table for table, pointers in POINTERS.items() for pointer in pointers.split()}

# No sense is chosen in context, so a rare one would link every "die" to "dice".
RAREST_SENSE = 0.1
# Tokens lose the parts that tell "vitamin A" from "vitamin D", and "4-H" from "4".
UNMATCHABLE = re.compile(r"\d|\b(?<!')[a-z]\b(?<!\ba(?= \w\w))")


def lines(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line[0] not in " #"]


def english_senses(folder):
    """Each word's usual senses, by their counts in SemCor, and the same for irregular forms."""
    weights = defaultdict(dict)
    for line in lines(folder / "index.sense"):
        key, offset, number, count = line.split()
        word, _, rest = key.partition("%")
        weights[word][f"{offset}-{SENSE_KEY_PARTS[rest[0]]}"] = int(count) + 1 / int(number)
    usual = {
        word: [name for name, weight in each.items() if weight >= RAREST_SENSE * max(each.values())]
        for word, each in weights.items()
    }
    senses = [(word, synset) for word, synsets in usual.items() for synset in synsets]
    for part, letter in PARTS.items():
        for form, *bases in map(str.split, lines(folder / f"{part}.exc")):
            synsets = [synset for base in bases for synset in usual.get(base, ())]
            senses += [(form, synset) for synset in synsets if synset.endswith(letter)]
    senses = [(word.replace("_", " "), synset) for word, synset in senses]
    return [(word, synset) for word, synset in senses if not UNMATCHABLE.search(word)]


def persian_senses(path):
    rows = [line.split("\t") for line in lines(path)]
    return [(word, synset.replace("-s", "-a")) for synset, kind, word in rows if kind == "lemma"]


def links(folder):
    for part, letter in PARTS.items():
        for line in lines(folder / f"data.{part}"):
            fields = line.split()
            first = 5 + 2 * int(fields[3], 16)
            for at in range(first, first + 4 * int(fields[first - 1]), 4):
                pointer, offset, other = fields[at : at + 3]
                if pointer in TABLE:
                    target = f"{offset}-{other.replace('s', 'a')}"
                    yield TABLE[pointer], f"{fields[0]}-{letter}", target


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    corpora = Path(sys.argv[1]) / "corpora"
    english = english_senses(corpora / "wordnet")
    persian = persian_senses(corpora / "omw" / "fas" / "wn-data-fas.tab")
    entries = Entries(english + persian, list(links(corpora / "wordnet")))
    Lexicon.of(entries, "wordnets").save(WORDNETS)
    for name, senses in (("English", english), ("Persian", persian)):
        print(f"{name}: {len(dict(senses)):,} words and phrases, {len(senses):,} senses")
    print(f"{WORDNETS.name}: {WORDNETS.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
