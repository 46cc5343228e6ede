"""Whether a sentence can stand alone in a summary, and which earlier ones it depends on."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import compress, pairwise

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.cues import cues_of
from gozideh.lang import Flag, Language
from gozideh.text.openings import Dependency, is_sign_off, lends_speaker, opening
from gozideh.text.outline import CONTENT
from gozideh.text.punctuation import is_finished
from gozideh.text.quotations import is_fragment, opens_quotation
from gozideh.text.words import WORDLIKE, ends_clause

_DATELINE_DEPTH = 3
_FEWEST_WORDS = 5
_FEWEST_TERMS = 2
_LONGEST_HEADING, _LONGEST_CLAUSE = 22, 14
# How many sentences back "he" may find its name, and "this plan" its plan.
_PRONOUN_REACH, _NOUN_REACH = 8, 4
_QUOTATION_REACH = 3
_QUOTE, _REPORTING, _FURNITURE = Flag.QUOTE.value, Flag.REPORTING.value, Flag.FURNITURE.value
_SAYS_NOTHING = Flag.STOP.value | Flag.FILLER.value
_OPEN_END = re.compile(r"[;؛](?:\s+\w{1,3})?\Z")
_DUTY = Flag.DUTY.value
_LOWER_ITEM = re.compile(r"\(?\w{1,3}\)\s+[a-z]")
_PLAIN = "paragraph", "item"
_PRONOUN_SAID = Flag.PRONOUN.value | _REPORTING


class Fitness(IntEnum):
    """How well a sentence does in a summary, from the best."""

    GOOD = 0
    SHORT = 1
    """It has few words or few that say anything, or it only asks."""
    FRAGMENT = 2
    """A piece of a quotation, a piece of a list, a contract's definition, or a sentence that
    depends on what is not there."""
    NOT_PROSE = 3
    """A heading, a line of code or a table's row."""
    BOILERPLATE = 4


# Looking a member up on its class is slow.
_GOOD, _NONE = Fitness.GOOD, Dependency.NONE


@dataclass(slots=True)
class Extract:
    """A sentence as a summary would quote it: without its bullet, formula or connective."""

    sentence: int
    text: str
    fitness: Fitness
    dependency: Dependency
    first_token: int
    end_token: int
    trimmed: int
    """How many of the sentence's first characters are left out."""
    formula: int
    """How many of those are not its connective."""


def _is_of_a_list(text: str, flags: int) -> bool:
    """Whether it opens a list, or is one of its clauses. A duty says enough without its list."""
    if text[-1] == ":":
        return not flags & _DUTY or len(text) < 40
    return bool(_OPEN_END.search(text, len(text) - 8)) or (
        ")" in text[:5] and bool(_LOWER_ITEM.match(text))
    )


class Extracts(dict[int, Extract]):
    """By sentence. Each is worked out when it is first asked for."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        tokens, starts = analysis.tokens, analysis.tokens.offsets[:-1]
        self.offsets: list[int] = tokens.offsets.tolist()
        self.flags: list[int] = np.bitwise_or.reduceat(tokens.flags, starts).tolist()
        """Those of any of each sentence's tokens."""
        says = tokens.flags & _SAYS_NOTHING == 0
        self._substance: list[int] = np.add.reduceat(says, starts, dtype=np.int64).tolist()
        self._documents: list[int] = analysis.document.tolist()
        self._paragraphs: list[int] = analysis.paragraph.tolist()
        self._lengths: list[int] = analysis.length.tolist()

    def antecedents(self, extract: Extract) -> list[int]:
        """The sentences of which one must come before a dependent one, the nearest first."""
        sentence = extract.sentence
        if extract.dependency is Dependency.PRONOUN:
            return [self.namer(sentence)]
        if extract.dependency is Dependency.DEMONSTRATIVE:
            return [sentence - 1, *self._mentions(extract)]
        return [sentence - 1]

    def __missing__(self, sentence: int) -> Extract:
        analysis, document = self.analysis, self._documents[sentence]
        text, language = analysis.texts[sentence], analysis.languages[document]
        flags, position = self.flags[sentence], sentence - analysis.firsts[document]
        first, end = self.offsets[sentence], self.offsets[sentence + 1]
        words, place = self._lengths[sentence], analysis.places[sentence]
        kind = place.kind

        formula, trimmed, dependency, role = opening(text, language, position < _DATELINE_DEPTH)
        junk = role == "boilerplate"
        if trimmed:
            kept = bisect_left(analysis.tokens.start, trimmed, first, end)
            if kept < end and WORDLIKE.search(text, trimmed):
                first, text = kept, text[trimmed:]
                words = len(text.split())
            else:
                formula, trimmed, junk = 0, 0, True
        if dependency is Dependency.DEMONSTRATIVE and self._is_self_evident(first, end, language):
            dependency = _NONE
        said = flags & _PRONOUN_SAID == _PRONOUN_SAID
        if said and dependency is _NONE and lends_speaker(text, language):
            dependency = Dependency.PRONOUN

        if junk or kind not in CONTENT or (flags & _FURNITURE and is_sign_off(text, language)):
            fitness = Fitness.BOILERPLATE
        elif kind not in _PLAIN or (
            text[-1] not in ".:" and self._is_heading(text, words, language, position)
        ):
            fitness = Fitness.NOT_PROSE
        elif (
            role == "definition"
            or _is_of_a_list(text, flags)
            or self._is_fragment(sentence, text, language)
        ):
            fitness = Fitness.FRAGMENT
        else:
            says = words >= _FEWEST_WORDS and self._substance[sentence] >= _FEWEST_TERMS
            # A question that opens a text names its subject. Any other is left unanswered.
            fitness = _GOOD if says and not (position and text[-1] in "?؟") else Fitness.SHORT
        if dependency is Dependency.PREVIOUS and place.speaker:
            dependency = _NONE  # In speech, "so" and "and" open any sentence.
        if not position and dependency is not _NONE:
            # A text's own first "This" needs nothing, unless it points at a title.
            alone = len(analysis.documents) == 1 and not analysis.documents[0].title
            if dependency is not Dependency.DEMONSTRATIVE or not alone:
                fitness = max(fitness, Fitness.FRAGMENT)
            dependency = _NONE
        self[sentence] = found = Extract(
            sentence, text, fitness, dependency, first, end, trimmed, formula
        )
        return found

    def _is_heading(self, text: str, words: int, language: Language, position: int) -> bool:
        """A long lead, or a line that ends in its verb, is a sentence whose stop was forgotten."""
        if is_finished(text) or (words >= _LONGEST_HEADING and position < _DATELINE_DEPTH):
            return False
        return not (words >= _LONGEST_CLAUSE and ends_clause(text, language)) and self._has_stops

    def _is_self_evident(self, first: int, end: int, language: Language) -> bool:
        """Whether its "this" is that of "this year" or "in this paper"."""
        keys, cues = (
            self.analysis.tokens.key[first : min(first + 4, end)].tolist(),
            cues_of(language),
        )
        return any(
            one in cues.pointers and other in cues.self_evident for one, other in pairwise(keys)
        )

    @cached_property
    def _has_stops(self) -> bool:
        """In a transcript or a list of notes, a sentence with no stop is like any other."""
        step = len(self._lengths) // 50 + 1
        lengths, texts = self._lengths[::step], self.analysis.texts[::step]
        return 3 * sum(compress(lengths, map(is_finished, texts))) > sum(lengths)

    def _is_fragment(self, sentence: int, text: str, language: Language) -> bool:
        flags = self.flags
        if flags[sentence] & _QUOTE:
            return is_fragment(text, bool(flags[sentence] & _REPORTING), language)
        if language.bare_speech:
            return False
        # With no mark of its own, it may lie in the middle of a quotation.
        earlier, paragraphs = sentence - 1, self._paragraphs
        while earlier >= 0 and paragraphs[earlier] == paragraphs[sentence]:
            if flags[earlier] & _QUOTE:
                return opens_quotation(self.analysis.texts[earlier])
            earlier = earlier - 1 if sentence - earlier < _QUOTATION_REACH else -1
        return False

    def top(self, sentence: int) -> int:
        """The first sentence of the same document."""
        return self.analysis.firsts[self._documents[sentence]]

    def namer(self, sentence: int) -> int:
        """The nearest earlier sentence that could name a pronoun's person."""
        # Where speech goes on with no quotation marks, only a verb of saying names its speaker.
        speaks = self.flags[sentence] & _REPORTING and self.analysis.language(sentence).bare_speech
        possible = []
        for earlier in reversed(
            range(max(self.top(sentence), sentence - _PRONOUN_REACH), sentence)
        ):
            other = self[earlier]
            if other.dependency is not Dependency.PRONOUN and other.fitness is _GOOD:
                if not speaks or self.flags[earlier] & _REPORTING:
                    return earlier
                possible.append(earlier)
        return possible[0] if possible else sentence - 1

    def _mentions(self, extract: Extract) -> list[int]:
        """For "this plan ...", the nearby sentences, and the document's first, that name a plan."""
        terms, offsets = self.analysis.tokens.terms, self.offsets
        head = terms[extract.first_token : min(extract.first_token + 3, extract.end_token)]
        nouns = list(filter(None, head.tolist()))
        top = self.top(extract.sentence)
        near = range(extract.sentence - 2, max(extract.sentence - _NOUN_REACH - 1, top), -1)
        return [
            earlier
            for earlier in (*near, top)
            if nouns and nouns[0] in terms[offsets[earlier] : offsets[earlier + 1]].tolist()
        ]
