"""The words of a language that point to something else, as the keys of their terms."""

from functools import cache
from typing import NamedTuple

from gozideh.lang import Language
from gozideh.text.words import key_of, words


class Cues(NamedTuple):
    """Each is the list of that name in the language's `words.toml`."""

    pointers: frozenset[int]
    trailing_pointers: frozenset[int]
    definite_articles: frozenset[int]
    indefinite_articles: frozenset[int]
    specifiers: frozenset[int]
    self_evident: frozenset[int]
    first_person: frozenset[int]
    person_pronouns: frozenset[int]


@cache
def cues_of(language: Language) -> Cues:
    def keys(name: str) -> frozenset[int]:
        return frozenset(key_of(words(entry, language)[0].term) for entry in language.lists[name])

    return Cues(*map(keys, Cues._fields))
