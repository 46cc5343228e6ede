"""Universal Dependencies treebanks, aligned with our own tokens."""

import gzip
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from gozideh.lang import Flag
from gozideh.tagging import Agreement, Enclitic, Role, Tag
from gozideh.text.folding import fold
from gozideh.text.tokens import Tokens

# English marks a recipient with "to" too, but only after a verb that can take one without it.
_GIVING = {"give", "send", "tell", "say", "show", "offer", "pay", "sell", "write", "lend", "owe"}


class Word(NamedTuple):
    """A word of the treebank. Punctuation has no token; an enclitic has its host's."""

    tag: str
    role: Role
    agreement: Agreement
    token: int | None
    enclitic: bool


class Treebank:
    def __init__(self, shared, name, language):
        self.texts, self.words = [], []
        self.owners = []
        """The word that each token is part of."""
        with gzip.open(shared / "treebanks" / f"{name}.conllu.gz", "rt", encoding="utf-8") as file:
            blocks = file.read().strip().split("\n\n")
        annotations = []
        for block in blocks:
            lines = block.split("\n")
            text = next(line[9:] for line in lines if line.startswith("# text = "))
            rows = [row for line in lines if (row := line.split("\t"))[0].isdigit()]
            self.texts.append(text)
            annotations.append(rows)
        self.tokens = Tokens.of(self.texts, [language] * len(self.texts))
        for number, (text, rows) in enumerate(zip(self.texts, annotations, strict=True)):
            self._align(rows, self.tokens.words(number, text, language))

    def _align(self, rows, tokens):
        owners = _owners([row[1] for row in rows], [token.form for token in tokens])
        heads = {}
        for at, (token, owner) in enumerate(zip(tokens, owners, strict=True)):
            longer = owner not in heads or len(token.form) > len(tokens[heads[owner]].form)
            if longer and not token.flags & Flag.AFFIX:
                heads[owner] = at
        first, host = len(self.owners), None
        self.owners += [len(self.words) + owner for owner in owners]
        for index, row in enumerate(rows):
            host = first + heads[index] if index in heads else host
            token = host if index in heads or _letters(row[1]) else None
            enclitic = token is not None and index not in heads
            self.words.append(Word(row[3], _role(row, rows), _agreement(row), token, enclitic))

    def labels(self):
        """The right tag, role, enclitic and agreement for each token."""
        owners = [self.words[owner] for owner in self.owners]
        labels = np.zeros((4, len(owners)), np.int64)
        labels[0] = [Tag.__members__.get(word.tag, Tag.X) for word in owners]
        labels[3] = [word.agreement for word in owners]
        for word in self.words:
            if word.enclitic:
                kinds = {
                    "PRON": word.agreement,
                    "AUX": Enclitic.AUXILIARY,
                    "PART": Enclitic.GENITIVE,
                }
                labels[2, word.token] = kinds.get(word.tag, Enclitic.NONE)
            elif word.token is not None:
                labels[1, word.token] = word.role
        return labels


def _letters(form):
    return "".join(filter(str.isalnum, fold(form)))


def _owners(forms, tokens):
    """The word of each token's first letter. Spellings differ where "n't" is read as "not"."""
    theirs, ours = [_letters(form) for form in forms], [_letters(token) for token in tokens]
    word_of = [index for index, form in enumerate(theirs) for _ in form]
    token_of = [index for index, token in enumerate(ours) for _ in token]
    a, b = "".join(ours), "".join(theirs)
    same = [(0, 0, len(a))] if a == b else SequenceMatcher(None, a, b, False).get_matching_blocks()
    found = {}
    for start, other, size in same:
        for step in range(size):
            found.setdefault(token_of[start + step], word_of[other + step])
    owners = []
    for index in range(len(tokens)):
        owners.append(found.get(index, owners[-1] if owners else 0))
    return owners


def _role(row, rows):
    relation = row[7]
    if relation.startswith("nsubj"):
        return Role.SUBJECT
    if relation == "obj":
        return Role.DIRECT_OBJECT
    cases = {other[1] for other in rows if other[6] == row[0] and other[7] == "case"}
    if (
        relation == "iobj"
        or (relation == "obl:arg" and cases & {"به", "برای"})
        or (relation == "obl" and "to" in cases and rows[int(row[6]) - 1][2] in _GIVING)
    ):
        return Role.INDIRECT_OBJECT
    return Role.OTHER


def _agreement(row):
    features = row[5].split("|")
    if "Person=1" in features or "Person=2" in features:
        return Agreement.SPEAKER
    if "Number=Plur" in features:
        return Agreement.PLURAL
    return Agreement.SINGULAR if "Number=Sing" in features else Agreement.NONE
