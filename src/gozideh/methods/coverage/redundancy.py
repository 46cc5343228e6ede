"""Which candidates say the same thing."""

from collections import defaultdict
from itertools import compress
from typing import NamedTuple

from gozideh.analysis import Analysis
from gozideh.lang import Flag
from gozideh.methods.coverage.candidates import Candidate
from gozideh.text.tokens import spelling

# The share of the shorter sentence's terms that the other must have. Agencies reword one fact;
# one writer's sentences that look alike more often differ in what matters.
_ACROSS_DOCUMENTS, _WITHIN_A_DOCUMENT = 0.6, 0.8
_FEWEST_TERMS = 4
_RAREST_TERMS, _LATEST_HOLDERS = 3, 8
_NUMBER, _NEGATION = Flag.NUMBER.value, Flag.NEGATION.value


class _Claim(NamedTuple):
    document: int
    terms: set[int]
    letters: int


class Redundancy:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._claims: dict[int, _Claim] = {}
        self._known: dict[int, tuple[set[int], int]] = {}
        self._holders: dict[int, list[Candidate]] = defaultdict(list)
        self._spellings: set[tuple[str, ...]] = set()

    def repeats(self, one: Candidate, other: Candidate) -> bool:
        """Whether two are one sentence spelt twice, or one fact in other words."""
        document, terms, letters = self._claim(one)
        other_document, other_terms, other_letters = self._claim(other)
        if letters == other_letters and self._spelling(one) == self._spelling(other):
            return True
        shared = len(terms & other_terms)
        needed = _WITHIN_A_DOCUMENT if document == other_document else _ACROSS_DOCUMENTS
        if shared < _FEWEST_TERMS or shared <= needed * min(len(terms), len(other_terms)):
            return False
        numbers, negations = self._particulars(one)
        other_numbers, other_negations = self._particulars(other)
        return negations == other_negations and (
            numbers <= other_numbers or other_numbers <= numbers
        )

    def remember(self, chosen: Candidate) -> None:
        self._spellings.add(self._spelling(chosen))
        for term in self._claim(chosen).terms:
            self._holders[term].append(chosen)

    def is_remembered(self, new: Candidate) -> bool:
        """Whether it repeats one of very many. Only those with its rarest terms are compared."""
        if not self._spellings:
            return False
        if self._spelling(new) in self._spellings:
            return True
        holders = sorted(
            filter(None, map(self._holders.get, sorted(self._claim(new).terms))), key=len
        )
        return any(
            self.repeats(new, rival)
            for rivals in holders[:_RAREST_TERMS]
            for rival in rivals[-_LATEST_HOLDERS:]
        )

    def _claim(self, candidate: Candidate) -> _Claim:
        claim = self._claims.get(candidate.sentence)
        if claim is None:
            tokens, span = self._analysis.tokens, slice(candidate.first_token, candidate.end_token)
            claim = self._claims[candidate.sentence] = _Claim(
                self._analysis.spans[candidate.sentence][0],
                set(compress(tokens.key[span].tolist(), tokens.content[span].tolist())),
                sum(tokens.letters[span].tolist()),
            )
        return claim

    def _particulars(self, candidate: Candidate) -> tuple[set[int], int]:
        """Its numbers, and how many negations it has."""
        if candidate.sentence not in self._known:
            tokens, span = self._analysis.tokens, slice(candidate.first_token, candidate.end_token)
            flags = tokens.flags[span].tolist()
            numbers = compress(tokens.key[span].tolist(), (f & _NUMBER for f in flags))
            self._known[candidate.sentence] = set(numbers), sum(f & _NEGATION > 0 for f in flags)
        return self._known[candidate.sentence]

    def _spelling(self, candidate: Candidate) -> tuple[str, ...]:
        text = self._analysis.text(candidate.sentence)[candidate.shed :]
        return spelling(text, self._analysis.language(candidate.sentence))
