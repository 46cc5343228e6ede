"""Accuracy of the taggers on held-out treebank text.     usage: tagging.py [SHARED]

The taggers get each sentence's raw text, and are scored on the treebank's own words. A word
with no letter or digit counts as tagged PUNCT; an enclitic's role always counts as missed.
"""

import sys
import time
from pathlib import Path

import numpy as np

from gozideh.lang import by_code
from gozideh.tagging import Enclitic, Parse, Role, Tag
from gozideh.tagging.tagger import label

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))
from treebanks import Treebank

HELD_OUT = {"fa_perdt-ud-test": "fa", "en_ewt-ud-test": "en"}
ENCLITICS = {Enclitic.NONE: "", Enclitic.AUXILIARY: "AUX", Enclitic.GENITIVE: "PART"}


def f1(right, guessed):
    return 200 * (right & guessed).sum() / (right.sum() + guessed.sum())


def measure(shared, name):
    language = by_code(HELD_OUT[name])
    bank = Treebank(shared, name, language)
    label(bank.texts[:1], bank.tokens.between(0, 1), language)
    start = time.process_time()
    found = Parse(*label(bank.texts, bank.tokens, language))
    seconds = time.process_time() - start

    def tag_of(word):
        if word.token is None:
            return "PUNCT"
        if word.enclitic:
            return ENCLITICS.get(found.enclitics[word.token], "PRON")
        return Tag(found.tags[word.token]).name

    tags = np.array([word.tag for word in bank.words])
    guesses = np.array([tag_of(word) for word in bank.words])
    roles = np.array([word.role for word in bank.words])
    # A role on any part of a word counts for the word.
    guessed_roles = np.zeros_like(roles)
    np.maximum.at(guessed_roles, bank.owners, found.roles)
    return {
        "tags": 100 * np.mean(tags == guesses),
        "tags, no punctuation": 100 * np.mean((tags == guesses)[tags != "PUNCT"]),
        "proper noun F1": f1(tags == "PROPN", guesses == "PROPN"),
        **{
            f"{role.name.lower().replace('_', ' ')} F1": f1(roles == role, guessed_roles == role)
            for role in (Role.SUBJECT, Role.DIRECT_OBJECT, Role.INDIRECT_OBJECT)
        },
        "thousand tokens a second": len(bank.tokens) / seconds / 1000,
    }


if __name__ == "__main__":
    shared = Path(sys.argv[1] if len(sys.argv) > 1 else "../shared")
    rows = {name: measure(shared, name) for name in HELD_OUT}
    columns = list(next(iter(rows.values())))
    print("| treebank |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 1) + "|")
    for name, row in rows.items():
        print(f"| {name} |", " | ".join(f"{value:.1f}" for value in row.values()), "|")
