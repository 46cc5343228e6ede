"""What a reader must have been told before a sentence: whom "he" is, and which "barrier".

Each rule looks at one token, finds where the document introduced what it refers to, and gives the
sentences of which any one would do.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from gozideh.analysis.cues import cues_of
from gozideh.analysis.dependencies import Extract, Extracts
from gozideh.lang import Flag
from gozideh.text.openings import Dependency

_STOP, _CAPITAL, _PAUSE = Flag.STOP.value, Flag.CAPITAL.value, Flag.PAUSE.value
_REPORTING, _QUOTE = Flag.REPORTING.value, Flag.QUOTE.value
_DEMONSTRATIVE, _AFFIX = Flag.DEMONSTRATIVE.value, Flag.AFFIX.value
_NO_NAME = _STOP | Flag.TIME.value | Flag.NUMBER.value | _REPORTING
_JOINING = _CAPITAL | _NO_NAME | _PAUSE
"""Of these, a first name has at most the capital."""

# The share of a sentence's worth that it loses if the reader cannot resolve each kind.
_PRONOUN, _POINTER, _SPEAKER, _NAME, _DEFINITE = 1.0, 1.0, 0.6, 1.0, 0.5
_MEMORY = 6000
"""How many tokens back an introduction is looked for."""
_OWN_ANTECEDENT = 7
"""After this many terms, a sentence has usually named the thing that it points to."""
_SPEECH = 8
"""How many sentences a speech may go on for with no quotation marks."""
_RECENT = 500
"""In tokens. An "a barrier" longer ago than this is seldom the same one."""
_ARTICLE = 100
"""In sentences."""
_RARE, _FAMOUS = 7, 9
"""Levels of commonness: that of most names at most, and that above which a name is known."""


class Need(NamedTuple):
    antecedents: list[int]
    """The sentences of which one must come before, the best first."""
    loss: float
    """The share of its worth that the sentence loses without one."""
    term: int = 0
    """The key of the name or the noun, if another document could introduce it as well."""


def inner_needs(extract: Extract, extracts: Extracts) -> list[Need]:
    """Besides what its first words depend on, which `Extracts.antecedents` gives."""
    opens = extract.sentence == extracts.top(extract.sentence)
    return [] if opens else list(_Sentence(extract, extracts).needs())


class _Sentence:
    """An extract's tokens, numbered from 0, and the part of its document that comes before."""

    def __init__(self, extract: Extract, extracts: Extracts) -> None:
        self.extract, self.extracts, self.number = extract, extracts, extract.sentence
        self.tokens = tokens = extracts.analysis.tokens
        self.language = extracts.analysis.language(self.number)
        self.cues = cues_of(self.language)
        # A stop word after the last token spares each rule a test.
        self.keys: list[int] = [*tokens.key[extract.first_token : extract.end_token].tolist(), 0, 0]
        self.flags: list[int] = tokens.flags[extract.first_token : extract.end_token].tolist()
        self.flags += (_STOP, _STOP)
        self.end = extracts.offsets[self.number]
        self.start = max(extracts.offsets[extracts.top(self.number)], self.end - _MEMORY)

    def needs(self) -> Iterator[Need]:
        cues, flags, terms = self.cues, self.flags, 0
        opens_alone = self.extract.dependency is Dependency.NONE
        may_speak = not self.extracts.flags[self.number] & _REPORTING
        for at, key in enumerate(self.keys[:-2]):
            need = None
            if not flags[at] & _STOP:
                terms += 1
                if key in cues.trailing_pointers and at:
                    need = self._pointed_at(at - 1, terms)
                elif not flags[at] & _NO_NAME and (flags[at] & _CAPITAL or terms == 1):
                    need = self._name(at)
            elif key in cues.definite_articles:
                need = self._definite(at + 1)
            elif flags[at] & _DEMONSTRATIVE and (terms or opens_alone):
                if key in cues.pointers and not flags[at + 1] & _STOP:
                    need = self._pointed_at(at + 1, terms)
                elif terms < _OWN_ANTECEDENT and self._stands_for_a_clause(at):
                    need = Need([self.number - 1], _POINTER)
            elif key in cues.person_pronouns and opens_alone:
                need, opens_alone = self._pronoun(at, terms), False
            elif key in cues.first_person and may_speak:
                need, may_speak = self._speaker(), False
            if need:
                yield need

    def _stands_for_a_clause(self, at: int) -> bool:
        """As "this" does in "in part, this is due", and "that" in "I doubt that"."""
        last = self.flags[at] & (_PAUSE | _QUOTE) or not self.keys[at + 1]
        pointer = self.keys[at] in self.cues.pointers
        return not self.language.bare_speech and bool((last and at) or pointer)

    def _pointed_at(self, noun: int, terms: int) -> Need | None:
        """For "this plan": a sentence that names a plan, or else the one before."""
        key = self.keys[noun]
        if self.flags[noun] & _NO_NAME or key in self.cues.self_evident or key in self.keys[:noun]:
            return None
        before = self.tokens.key.item
        plain = [at for at in self._mentions(key) if before(at - 1) not in self.cues.pointers]
        # Persian calls Egypt "this country" later in the same sentence.
        renames = self.language.bare_speech and not self.flags[noun + 1] & _AFFIX
        if terms >= _OWN_ANTECEDENT and renames and not plain:
            return None
        loss = _POINTER if terms < _OWN_ANTECEDENT else _POINTER / 2
        return Need(self._sentences(plain) or [self.number - 1], loss)

    def _definite(self, noun: int) -> Need | None:
        """For "the barrier": a sentence that has one without "the"."""
        key, cues = self.keys[noun], self.cues
        if self.flags[noun] & (_NO_NAME | _CAPITAL) or key in cues.self_evident:
            return None
        if self.keys[noun + 1] in cues.specifiers or key in self.keys[:noun]:
            return None
        mentions = self._mentions(key)
        if not mentions or (first := mentions[0]) < self.end - _RECENT:
            return None
        opening = self.tokens.key[max(first - 3, self.start) : first].tolist()
        if cues.indefinite_articles.isdisjoint(opening):
            # With no "a" to go by, only a short subject is surely the same thing; and one that
            # began with "the" was taken as known.
            known = not cues.definite_articles.isdisjoint(opening[-2:])
            if known or noun > 1 or self._is_long_text():
                return None
        before = self.tokens.key.item
        plain = [at for at in mentions[1:] if before(at - 1) not in cues.definite_articles]
        return Need(self._sentences([first, *plain]), _DEFINITE, key)

    def _name(self, at: int) -> Need | None:
        """For "Orr said": a sentence with "Ann Orr"."""
        flags, cased = self.flags, self.flags[at] & _CAPITAL
        level = self.tokens.commonness.item(self.extract.first_token + at)
        if cased:
            goes_on = flags[at + 1] & _CAPITAL and not flags[at] & _PAUSE
            if goes_on or flags[at - 1] & _JOINING == _CAPITAL:
                return None
        elif not self._may_be_a_name(at, level):
            return None
        if self.keys[at] in self.keys[:at] or not (mentions := self._mentions(self.keys[at])):
            return None
        key, flag, start = self.tokens.key.item, self.tokens.flags.item, self.tokens.start.item
        # A token that starts no later than the one before it opens a sentence.
        inner = [each for each in mentions if each > self.start and start(each - 1) < start(each)]
        # "The Tenant" and "this License" are no people.
        before = {self.keys[at - 1], *(key(each - 1) for each in inner)}
        if cased and (before & self.cues.definite_articles or before & self.cues.pointers):
            return None
        full = [
            each for each in inner if flag(each - 1) & _JOINING == flag(each) & _CAPITAL == cased
        ]
        famous = level > _FAMOUS and not self.extracts.flags[self.number] & _REPORTING
        if famous or full[:1] != mentions[:1]:
            return None
        return Need(self._sentences(full), _NAME, self.keys[at])

    def _may_be_a_name(self, at: int, level: int) -> bool:
        """With no capitals, a name is a rare word that opens a sentence, or that speaks."""
        speaks = bool(self.extracts.flags[self.number] & _REPORTING) or ":" in self.extract.text
        return self.language.bare_speech and (speaks or not at) and level <= _RARE + 3 * speaks

    def _pronoun(self, at: int, terms: int) -> Need | None:
        """For a "he" with nobody before it in its own sentence."""
        first = self.extract.first_token
        levels = self.tokens.commonness[first : first + at].tolist()
        for place, (flags, level) in enumerate(zip(self.flags, levels, strict=False)):
            rare = level <= _RARE and (flags & _CAPITAL or self.language.bare_speech)
            named = rare or (flags & _CAPITAL and place)
            if flags & _REPORTING or (named and not flags & _NO_NAME):
                return None
        return Need([self.extracts.namer(self.number)], _PRONOUN) if terms < 4 else None

    def _speaker(self) -> Need | None:
        """For an "I" in reported speech: the sentence that says who speaks."""
        extracts = self.extracts
        if extracts.analysis.places[self.number].speaker:
            return None
        if self.language.bare_speech or extracts.flags[self.number] & _QUOTE:
            reach = max(extracts.top(self.number), self.number - _SPEECH)
            for earlier in reversed(range(reach, self.number)):
                if extracts.flags[earlier] & _REPORTING:
                    return Need([earlier], _SPEAKER)
        return None

    def _is_long_text(self) -> bool:
        return len(self.extracts.analysis) > _ARTICLE * len(self.extracts.analysis.documents)

    def _mentions(self, key: int) -> list[int]:
        """The earlier tokens of a term."""
        places = (self.tokens.terms[self.start : self.end] == key).nonzero()[0]
        return [self.start + place for place in places.tolist()]

    def _sentences(self, tokens: list[int]) -> list[int]:
        offsets = self.extracts.offsets
        return [bisect_right(offsets, token) - 1 for token in tokens]
