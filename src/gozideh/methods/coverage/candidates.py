"""The sentences worth a closer look, and the terms on which each may enter a summary."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from gozideh.analysis import Analysis
from gozideh.budget import Budget
from gozideh.language import Flag
from gozideh.language.openings import Lean, Opening, opening
from gozideh.language.quotations import is_fragment, opens_quotation
from gozideh.language.sentences import is_finished

_DATELINE_DEPTH = 3
_FEWEST_WORDS = 5
_LONGEST_HEADING = 14
_REACH = 8
"""How many sentences back a pronoun may look for its name."""
_QUOTE, _REPORTING = Flag.QUOTE.value, Flag.REPORTING.value


class Fitness(IntEnum):
    GOOD = 0
    WEAK = 1
    """Very short, a piece of a quotation, or leaning on what is not there: a last resort."""
    UNFINISHED = 2
    """A heading or the like, unless the whole text is written without stops."""
    BOILERPLATE = 3


@dataclass(slots=True)
class Candidate:
    sentence: int
    shed: int
    """How many of its first characters go."""
    first_token: int
    """The first of the analysis's tokens that stays."""
    cost: int
    fitness: Fitness
    antecedent: int | None
    """The sentence that it leans on."""
    opening: Opening


class Examiner:
    """Reads sentences, each at most once."""

    def __init__(self, analysis: Analysis, budget: Budget) -> None:
        self.analysis, self.budget = analysis, budget
        tokens = analysis.tokens
        self._offsets: list[int] = tokens.offsets.tolist()
        self._flags: list[int] = np.bitwise_or.reduceat(tokens.flags, tokens.offsets[:-1]).tolist()
        self._positions: list[int] = analysis.position.tolist()
        self._costs: list[int] = budget.costs.tolist()
        self._lengths: list[int] = analysis.length.tolist()
        self._fewest_words = 0 if sum(self._costs) <= budget.capacity else _FEWEST_WORDS
        self._openings: dict[int, Opening] = {}

    def candidates(self, sentences: list[int]) -> list[Candidate]:
        """These sentences and the ones that they lean on, in input order."""
        found: dict[int, Candidate] = {}
        for sentence in sentences:
            wanted: int | None = sentence
            # A longer chain would fill a short summary by itself.
            for _ in range(3):
                if wanted is None or wanted in found:
                    break
                found[wanted] = candidate = self._examine(wanted)
                wanted = candidate.antecedent if candidate.fitness is Fitness.GOOD else None
        return [found[sentence] for sentence in sorted(found)]

    def _examine(self, sentence: int) -> Candidate:
        text = self.analysis.text(sentence)
        start = self._opening(sentence, text)
        shed, lean = start.after_connective, start.lean
        first, cost, words = self._offsets[sentence], self._costs[sentence], self._lengths[sentence]
        if shed > start.after_formula and not text[shed : shed + 1].isalnum():
            shed, lean = start.after_formula, Lean.NEIGHBOUR
        elif shed > start.after_formula and text[shed].islower() and self.strict_case:
            # Without its connective it would begin with a small letter.
            shed, lean = start.after_formula, Lean.NEIGHBOUR
        fitness = Fitness.GOOD
        if shed:
            skipped = self.analysis.count_tokens(text[:shed], sentence)
            if first + skipped < self._offsets[sentence + 1] and any(map(str.isalnum, text[shed:])):
                first += skipped
                text = text[shed:]
                cost, words = self.budget.cost(text), len(text.split())
            else:
                shed, fitness = 0, Fitness.BOILERPLATE
        antecedent = None
        if lean is not Lean.NOTHING and self._positions[sentence]:
            antecedent = self._namer(sentence) if lean is Lean.PRONOUN else sentence - 1
        if start.boilerplate:
            fitness = Fitness.BOILERPLATE
        elif fitness is Fitness.GOOD:
            if not is_finished(text) and (words < _LONGEST_HEADING or text[-1] == ":"):
                fitness = Fitness.UNFINISHED
            elif (
                words < self._fewest_words
                or (antecedent is None and lean is not Lean.NOTHING and self._dangles(lean))
                or self._is_fragment(sentence, text)
            ):
                fitness = Fitness.WEAK
        return Candidate(sentence, shed, first, cost, fitness, antecedent, start)

    strict_case = True

    def _opening(self, sentence: int, text: str) -> Opening:
        if sentence not in self._openings:
            near_top = self._positions[sentence] < _DATELINE_DEPTH
            self._openings[sentence] = opening(text, self.analysis.language(sentence), near_top)
        return self._openings[sentence]

    def _dangles(self, lean: Lean) -> bool:
        """A text's own first "This" or "It" points at nothing, unless at a title that is left out."""
        first, *others = self.analysis.documents
        return bool(others or (first.title and lean is not Lean.NEIGHBOUR) or lean is Lean.PRONOUN)

    def _namer(self, sentence: int) -> int:
        """The nearest earlier sentence that could name a pronoun's person."""
        analysis = self.analysis
        # Where speech goes on with no quotation marks, only a verb of saying names its speaker.
        speaks = self._flags[sentence] & _REPORTING and analysis.language(sentence).bare_speech
        farthest = sentence - min(self._positions[sentence], _REACH)
        unspoken = None
        for earlier in range(sentence - 1, farthest - 1, -1):
            text = analysis.text(earlier)
            start = self._opening(earlier, text)
            if start.lean is Lean.PRONOUN or start.boilerplate or not is_finished(text):
                continue
            if speaks and not self._flags[earlier] & _REPORTING:
                unspoken = earlier if unspoken is None else unspoken
            elif not self._is_fragment(earlier, text):
                return earlier
        return sentence - 1 if unspoken is None else unspoken

    def _is_fragment(self, sentence: int, text: str) -> bool:
        flags = self._flags[sentence]
        language = self.analysis.language(sentence)
        if flags & _QUOTE:
            return is_fragment(text, bool(flags & _REPORTING), language)
        if language.bare_speech or not self._positions[sentence]:
            return False
        # With no mark of its own, it may lie in the middle of a quotation.
        paragraph = self.analysis.paragraph
        for earlier in range(sentence - 1, max(sentence - 4, -1), -1):
            if self._flags[earlier] & _QUOTE:
                same = paragraph[earlier] == paragraph[sentence]
                return bool(same) and opens_quotation(self.analysis.text(earlier))
        return False
