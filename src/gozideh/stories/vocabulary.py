"""The words of `lang/<code>/stories.toml`, as keys that tokens match."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from gozideh.lang import LANGUAGES, Language
from gozideh.numeric.arrays import Bools, Ints, find
from gozideh.text.folding import fold
from gozideh.text.tokens import Tokens

_Label = TypeVar("_Label")
_LISTS = "before_place places before_noun vague conjunctions units people hedges reaching".split()
_FEW = 600
_LOW_BITS = (1 << 16) - 1


def forms_of(tokens: Tokens) -> Ints:
    """Like keys, but different for each inflection: "killed" is not "killing"."""
    forms: Ints = tokens.key ^ (tokens.letters.astype(np.int64) << 37)
    return forms


class Terms:
    """A set of keys, in which many can be looked up at once."""

    def __init__(self, keys: set[int]) -> None:
        self.set = keys
        self._sorted = np.array(sorted(keys) or [-1], np.int64)
        self._possible = np.zeros(_LOW_BITS + 1, np.bool_)
        self._possible[self._sorted & _LOW_BITS] = True

    def holds(self, keys: Ints) -> Bools:
        if len(keys) < _FEW:
            found: Bools = self._sorted.take(self._sorted.searchsorted(keys), mode="clip") == keys
            return found
        held: Bools = self._possible.take(keys & _LOW_BITS)
        if len(possible := held.nonzero()[0]):
            held[possible] = find(self._sorted, keys[possible]) >= 0
        return held


class Phrases(Generic[_Label]):
    """Runs of forms, each with a label."""

    def __init__(self, entries: list[tuple[list[int], _Label]]) -> None:
        self._by_opening: dict[int, list[tuple[list[int], _Label]]] = {}
        for forms, label in entries:
            self._by_opening.setdefault(sum(forms[:2]), []).append((forms, label))
        self._openings = Terms(set(self._by_opening))

    def find(self, forms: Ints) -> list[tuple[int, int, _Label]]:
        """The start, the end and the label of each, in order."""
        found = []
        # Many phrases open with a common word, so they are looked up by their first two.
        for openings in forms, forms[:-1] + forms[1:]:
            for start in self._openings.holds(openings).nonzero()[0].tolist():
                for phrase, label in self._by_opening[openings.item(start)]:
                    if forms[start : start + len(phrase)].tolist() == phrase:
                        found.append((start, start + len(phrase), label))
        return sorted(found, key=lambda each: each[0])


class Count(NamedTuple):
    """A word that says what a number counts."""

    name: str
    role: str
    """Where the number is: before, after, total or none."""
    measure: bool
    """Whether it measures, and so does not grow as a toll does."""


class Change(NamedTuple):
    """A word for one of two states."""

    pair: int
    is_now: bool
    reversible: bool
    outcome: bool


@dataclass
class Vocabulary:
    """That of every language together."""

    lists: dict[str, Terms]
    counts: Phrases[Count]
    changes: Phrases[Change]
    numbers: dict[str, float]
    multipliers: dict[str, float]
    verbs: dict[str, re.Pattern[str]]
    """By language: finds a finite verb, where a list can show that a sentence has none."""


@cache
def vocabulary() -> Vocabulary:
    lists: dict[str, set[int]] = {name: set() for name in _LISTS}
    counts: list[tuple[list[int], Count]] = []
    changes: list[tuple[list[int], Change]] = []
    multipliers: dict[str, float] = {}
    numbers, verbs = {}, {}
    for language in LANGUAGES.values():
        if not (path := language.folder / "stories.toml").exists():
            continue
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        for name, keys in lists.items():
            tokens = _tokens(table[name], language)
            # The first part of a longer name is a word in its own right.
            keys.update(tokens.key[tokens.offsets[:-1][tokens.sizes == 1]].tolist())
        for name, roles in table["counts"].items():
            for role in ("before", "after", "total", "none"):
                count = Count(name, role, roles.get("measure", False))
                counts += [(forms, count) for forms in _phrases(roles.get(role, ""), language)]
        for pair in table["changes"]:
            kind = pair.get("reversible", False), pair.get("outcome", False)
            number = len(changes)
            for side in ("then", "now"):
                change = Change(number, side == "now", *kind)
                changes += [(forms, change) for forms in _phrases(pair[side], language)]
        for digits, word, *_ in map(str.split, language.lists["number_words"]):
            numbers[word] = float(digits)
        multipliers |= {fold(word): value for word, value in table["multipliers"].items()}
        if listed := "|".join(table.get("finite_verbs", "").split()):
            verbs[language.code] = re.compile(rf"\b(?:{listed}|[a-z]+{table['past_ending']})\b")
    terms = {name: Terms(keys) for name, keys in lists.items()}
    return Vocabulary(terms, Phrases(counts), Phrases(changes), numbers, multipliers, verbs)


def _tokens(entries: str, language: Language) -> Tokens:
    texts = [entry.replace("_", " ") for entry in entries.split()]
    return Tokens.of(texts, [language] * len(texts))


def _phrases(entries: str, language: Language) -> list[list[int]]:
    tokens = _tokens(entries, language)
    parts = np.split(forms_of(tokens), tokens.offsets[1:-1])
    return [part.tolist() for part in parts if len(part)]
