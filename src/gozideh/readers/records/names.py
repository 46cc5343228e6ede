"""What a column's name says of it, from `lang/*/fields.toml`."""

import re
from functools import lru_cache
from typing import NamedTuple

from gozideh.lang.facts import in_every_language
from gozideh.text.folding import bare, fold

TEXT_ROLES = ("text", "article")
"""The roles whose names alone make a column the text."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+")
_LONGEST = 80
_QUALIFIED = 100
"""Ranks "post_title" after every name that is listed."""


class Meaning(NamedTuple):
    role: str | None
    """A list under `[names]`."""
    rank: int = 0


def fold_name(name: object) -> str:
    """A name less its case, spaces, punctuation and Arabic spellings."""
    return "".join(filter(str.isalnum, bare(fold(str(name)))))


_TABLES = in_every_language("fields")
_MEANINGS = {
    fold_name(name): Meaning(role, rank)
    for table in _TABLES
    for role, names in table["names"].items()
    for rank, name in enumerate(names.split())
}
_WORDS = {
    kind: {fold_name(word) for table in _TABLES for word in table[kind].split()}
    for kind in ("qualifiers", "date_words", "later_words", "other_words")
}


def meaning_of(name: object) -> Meaning:
    return _meaning(name) if isinstance(name, str) and len(name) < _LONGEST else Meaning(None)


def role_of(name: object) -> str | None:
    return meaning_of(name).role


def has_word(name: str, kind: str) -> bool:
    """Whether a name has one of the `date_words`, `later_words` or `other_words`."""
    return not _WORDS[kind].isdisjoint(_words(name))


@lru_cache(maxsize=1024)
def _meaning(name: str) -> Meaning:
    if listed := _MEANINGS.get(fold_name(name)):
        return listed
    words = dict.fromkeys(word for word in _words(name) if word not in _WORDS["qualifiers"])
    role, rank = _MEANINGS.get("".join(words), (None, 0))
    return Meaning(role, rank + _QUALIFIED)


def _words(name: str) -> list[str]:
    return [fold_name(word) for word in _WORD.findall(name)]
