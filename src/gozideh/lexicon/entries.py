"""A lexicon as its reader finds it, and the keys by which its entries match a text."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from gozideh.lang import Flag, detect
from gozideh.numeric.arrays import Ints
from gozideh.text.words import key_of, words

Relation = Literal[
    "synonym", "hypernym", "hyponym", "meronym", "holonym", "related", "cooccurrence"
]
RELATIONS = {
    "synonym": "synonym",
    "hypernym": "kind",
    "hyponym": "kind",
    "meronym": "part",
    "holonym": "part",
    "related": "related",
    "cooccurrence": "cooccurrence",
}
"""Each relation's table. Links hold both ways, so a relation and its inverse share one."""

TABLES = RELATIONS | {"antonym": "antonym"}
"""Antonyms do not stand for each other: they only keep sentences apart."""

UNGRADED = 0.8
"""The grade of a link that has none: the mean of those in Shahabi's example."""

LONGEST = 6
"""Tokens in a phrase."""

_OTHER_NAMES = {
    "related": """relatedto also similar derivation pertainym attribute participle entails
        isentailedby entailment causes iscausedby cause domaintopic hasdomaintopic""",
    "synonym": "eqsynonym",
}
_ALIASES = {alias: name for name, aliases in _OTHER_NAMES.items() for alias in aliases.split()}

_Key = TypeVar("_Key", int, Ints)


@dataclass
class Entries:
    """Words and phrases as written. A synset is known by any id."""

    senses: list[tuple[str, Hashable]] = field(default_factory=list)
    """A word, and a synset that it is in."""
    links: list[tuple[str, Hashable, Hashable]] = field(default_factory=list)
    """A table, and two synsets."""
    pairs: list[tuple[str, str, str, float]] = field(default_factory=list)
    """A table, two words and a grade."""


def table_of(relation: str) -> str | None:
    """The table for a wordnet's name of a relation, such as "Part-Holonym" or "holo_part"."""
    name = "".join(filter(str.isalpha, relation.lower())).removesuffix("s")
    name = _ALIASES.get(name) or _ALIASES.get(name + "s", name)
    if name.startswith(("holo", "mero")):
        return TABLES["meronym"]
    return next((table for known, table in TABLES.items() if name.endswith(known)), None)


def extended(phrase: _Key, token: _Key) -> _Key:
    """The key of a phrase that is one token longer. That of a single word is its term's."""
    return (phrase * 0x2545F4914F6CDD1D + token) & (2**63 - 1)


def opening_keys(entry: str) -> list[int]:
    """The keys of an entry's first token, first two tokens, and so on. None if it cannot match.

    Affixes are passed over, so that a phrase matches its plural.
    """
    language = detect(entry)
    tokens = [word for word in words(entry, language) if not word.flags & Flag.AFFIX.value]
    stops = [bool(word.flags & Flag.STOP.value) for word in tokens]
    if len(tokens) > LONGEST or (len(tokens) > 1 and all(stops)):
        return []
    # A compound verb ends in an infinitive, which a sentence inflects.
    infinitive = language.lists["infinitive_endings"]
    if len(tokens) > 1 and stops[-1] and tokens[-1].form.endswith(infinitive):
        tokens.pop()
    keys: list[int] = []
    for word in tokens:
        keys.append(extended(keys[-1] if keys else 0, key_of(word.term)))
    return keys
