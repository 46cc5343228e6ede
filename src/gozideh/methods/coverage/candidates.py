"""The terms on which a sentence may enter a summary that must stand alone."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.lang import Flag, Language
from gozideh.text.openings import Lean, is_sign_off, lends_speaker, opening
from gozideh.text.quotations import is_fragment, opens_quotation
from gozideh.text.sentences import is_finished

_DATELINE_DEPTH = 3
_FEWEST_WORDS = 5
_LONGEST_HEADING = 14
# How many sentences back "he" may find its name, and "this plan" its plan.
_PRONOUN_REACH, _NOUN_REACH = 8, 4
_QUOTE, _REPORTING, _FURNITURE = Flag.QUOTE.value, Flag.REPORTING.value, Flag.FURNITURE.value
_PRONOUN_SAID = Flag.PRONOUN.value | _REPORTING


class Fitness(IntEnum):
    GOOD = 0
    WEAK = 1
    """Very short, a piece of a quotation, or leaning on what is not there: a last resort."""
    HEADING = 2
    BOILERPLATE = 3


@dataclass(slots=True)
class Candidate:
    sentence: int
    fitness: Fitness
    lean: Lean
    cost: int
    first_token: int
    """The first of the analysis's tokens that stays."""
    end_token: int
    shed: int = 0
    """How many of its first characters go."""
    formula: int = 0
    """How many of those are not its connective."""


class Examiner:
    """Reads sentences, each at most once."""

    def __init__(self, analysis: Analysis, budget: Budget) -> None:
        self._analysis, self._budget = analysis, budget
        tokens = analysis.tokens
        self._offsets: list[int] = tokens.offsets.tolist()
        self._flags: list[int] = np.bitwise_or.reduceat(tokens.flags, tokens.offsets[:-1]).tolist()
        self._positions: list[int] = analysis.position.tolist()
        self._lengths: list[int] = analysis.length.tolist()
        self.costs: list[int] = budget.costs.tolist()
        # With room for everything, a short sentence takes no better one's place.
        self._fewest_words = 0 if sum(self.costs) <= budget.capacity else _FEWEST_WORDS
        self.examined: dict[int, Candidate] = {}

    def __getitem__(self, sentence: int) -> Candidate:
        candidate = self.examined.get(sentence)
        if candidate is None:
            candidate = self.examined[sentence] = self._examine(sentence)
        return candidate

    def antecedents(self, candidate: Candidate) -> list[int]:
        """The sentences of which one must come before a candidate that leans, the nearest first."""
        sentence = candidate.sentence
        if candidate.lean is Lean.PRONOUN:
            return [self._namer(sentence)]
        if candidate.lean is Lean.DEMONSTRATIVE:
            return [sentence - 1, *self._mentions(candidate)]
        return [sentence - 1]

    def _examine(self, sentence: int) -> Candidate:
        analysis = self._analysis
        text, language = analysis.text(sentence), analysis.language(sentence)
        flags, position = self._flags[sentence], self._positions[sentence]
        words = self._lengths[sentence]
        formula, shed, lean, boilerplate = opening(text, language, position < _DATELINE_DEPTH)
        first, end = self._offsets[sentence : sentence + 2]
        candidate = Candidate(sentence, Fitness.GOOD, lean, self.costs[sentence], first, end)
        if shed:
            first += analysis.count_tokens(text[:shed], sentence)
            text = text[shed:]
            words = len(text.split())
            if first < end and any(map(str.isalnum, text)):
                candidate.shed, candidate.formula = shed, formula
                candidate.first_token, candidate.cost = first, self._budget.cost(text)
            else:
                boilerplate = True
        said = flags & _PRONOUN_SAID == _PRONOUN_SAID
        if said and lean is Lean.NOTHING and lends_speaker(text, language):
            lean = candidate.lean = Lean.PRONOUN
        if boilerplate or (flags & _FURNITURE and is_sign_off(text, language)):
            candidate.fitness = Fitness.BOILERPLATE
        elif not is_finished(text) and self._is_heading(text, words, language):
            candidate.fitness = Fitness.HEADING
        elif words < self._fewest_words or self._is_fragment(sentence, text):
            candidate.fitness = Fitness.WEAK
        if not position and lean is not Lean.NOTHING:
            candidate.lean = Lean.NOTHING
            # A text's own first "This" needs nothing, unless it points at a title.
            if (
                lean is not Lean.DEMONSTRATIVE
                or analysis.documents[1:]
                or analysis.documents[0].title
            ):
                candidate.fitness = max(candidate.fitness, Fitness.WEAK)
        return candidate

    def _is_heading(self, text: str, words: int, language: Language) -> bool:
        """A long line that ends in its verb is a sentence whose stop was forgotten."""
        forgotten = words >= _LONGEST_HEADING and language.ends_clause(text)
        return self._has_stops and not forgotten

    @cached_property
    def _has_stops(self) -> bool:
        """In a transcript or a list of notes, a sentence with no stop is like any other."""
        sample = range(0, len(self._analysis), len(self._analysis) // 50 + 1)
        finished = sum(self._lengths[i] for i in sample if is_finished(self._analysis.text(i)))
        return 3 * finished > sum(self._lengths[i] for i in sample)

    def _is_fragment(self, sentence: int, text: str) -> bool:
        flags = self._flags
        language = self._analysis.language(sentence)
        if flags[sentence] & _QUOTE:
            return is_fragment(text, bool(flags[sentence] & _REPORTING), language)
        if language.bare_speech:
            return False
        # With no mark of its own, it may lie in the middle of a quotation.
        for earlier in range(sentence - 1, max(sentence - 4, -1), -1):
            if flags[earlier] & _QUOTE:
                paragraph = self._analysis.paragraph
                same = paragraph[earlier] == paragraph[sentence]
                return bool(same) and opens_quotation(self._analysis.text(earlier))
        return False

    def _namer(self, sentence: int) -> int:
        """The nearest earlier sentence that could name a pronoun's person."""
        # Where speech goes on with no quotation marks, only a verb of saying names its speaker.
        speaks = (
            self._flags[sentence] & _REPORTING and self._analysis.language(sentence).bare_speech
        )
        reach = min(self._positions[sentence], _PRONOUN_REACH)
        possible = []
        for earlier in range(sentence - 1, sentence - reach - 1, -1):
            other = self[earlier]
            if other.lean is not Lean.PRONOUN and other.fitness is Fitness.GOOD:
                if not speaks or self._flags[earlier] & _REPORTING:
                    return earlier
                possible.append(earlier)
        return possible[0] if possible else sentence - 1

    def _mentions(self, candidate: Candidate) -> list[int]:
        """For "this plan ...", the nearby sentences, and the document's first, that name a plan."""
        tokens, offsets = self._analysis.tokens, self._offsets
        head = slice(candidate.first_token, min(candidate.first_token + 3, candidate.end_token))
        nouns = tokens.key[head][tokens.content[head]].tolist()
        top = candidate.sentence - self._positions[candidate.sentence]
        near = range(candidate.sentence - 2, max(candidate.sentence - _NOUN_REACH - 1, top), -1)
        return [
            earlier
            for earlier in (*near, top)
            if nouns and nouns[0] in tokens.key[offsets[earlier] : offsets[earlier + 1]].tolist()
        ]
