"""Persian, and the rules for any other text in the Arabic script.

A half-space may be typed as a space or left out. All three spellings match because a word is
always taken apart: می‌رود, می رود and میرود are each the two tokens می and رود.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from gozideh.lang.base import Language

_HALF_SPACE = "\u200c"
_VERB = re.compile("(ن?می)(.{2,})")
_SUFFIXED = re.compile("(.{2,}?)(ها(?:ی(?:ی|م|ت|ش|مان|تان|شان)?)?|ترین|(?<=..ه)(?:اند|ایم|ای|اش))")
_EZAFE = re.compile(r"\bی\b")


class Persian(Language):
    code = "fa"
    letters = re.compile("[\u0621-\u065f\u066e-\u06d3\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]+")
    right_to_left = True
    bare_speech = True
    verb_last = True
    drops_subjects = True
    loose_spacing = True
    modelled_as = "persian"

    def respell(self, folded: str) -> str:
        # The ezafe after heh is written as a lone yeh, as a hamza, or not at all.
        return "" if folded == "ی" else _EZAFE.sub("", folded) if " " in folded else folded

    def pieces(self, word: str) -> Sequence[str]:
        if compound := self._compounds.get(word):
            return [piece for part in compound.split() for piece in self.pieces(part)]
        if (verb := _VERB.fullmatch(word)) and self._is_verb(*verb.groups()):
            return verb.groups()
        if (parts := _SUFFIXED.fullmatch(word)) and self._takes_suffix(word, parts[1]):
            return (*self.pieces(parts[1]), parts[2])
        return (word,)

    def lemma(self, token: str) -> str:
        listed = self._dictionary.get(f"می{_HALF_SPACE}{token}" if token in self._verbs else token)
        return listed.replace(_HALF_SPACE, "").replace(" ", "") if listed else token

    def is_negative(self, token: str, lemma: str) -> bool:
        if token[0] != "ن" or len(token) < 3:
            return False
        if token in self._dictionary:
            return lemma[0] != "ن" or token[1] == "ن" != lemma[1:2]
        return token not in self.sets["whole"] and self._is_verb("می", token[1:])

    def _is_verb(self, prefix: str, rest: str) -> bool:
        whole = prefix + rest
        if self._dictionary.get(whole) == whole or whole in self.sets["whole"]:
            return False
        return rest in self._verbs or f"می{_HALF_SPACE}{rest}" in self._dictionary

    def _takes_suffix(self, word: str, stem: str) -> bool:
        if self._dictionary.get(word) == word or word in self.sets["whole"]:
            return False
        return len(stem) > 3 or stem in self._dictionary

    @cached_property
    def _dictionary(self) -> Mapping[str, str]:
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        return DefaultDictionaryFactory().get_dictionary(self.code)

    @cached_property
    def _compounds(self) -> dict[str, str]:
        """Words that the news often writes with a half-space, by their joined spelling."""
        return {spaced.replace(" ", ""): spaced for spaced in self.table("compounds")}

    @cached_property
    def _verbs(self) -> frozenset[str]:
        """Tokens that mostly follow می, and so are verbs even where a noun is spelt alike."""
        return frozenset(self.table("verbs"))
