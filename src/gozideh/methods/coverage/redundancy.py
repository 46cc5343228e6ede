"""Which extracts say the same thing."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

from gozideh.analysis import Analysis
from gozideh.analysis.dependencies import Extract
from gozideh.lang import Flag
from gozideh.text.spelling import operators, spelling, units

# The share of the shorter sentence's terms that the other must have. Agencies reword one fact;
# one writer's sentences that look alike more often differ in what matters.
_ACROSS_DOCUMENTS, _WITHIN_A_DOCUMENT = 0.6, 0.8
_FEWEST_TERMS = 4
_RAREST_TERMS, _LATEST_HOLDERS = 3, 8
_NUMBER, _NEGATION = Flag.NUMBER.value, Flag.NEGATION.value


_Claim = tuple[int, set[int], int]
"""A sentence's document, its terms, and the checksum of its letters."""


class _Particulars(NamedTuple):
    figures: set[int | str]
    """Its numbers and units. A shorter version of a fact may leave some out."""
    polarity: tuple[int | str, ...]
    """How many negations it has, and its operators."""


class Redundancy:
    def __init__(self, analysis: Analysis, lead: int | None) -> None:
        self.analysis, self._lead = analysis, lead
        self._claims: dict[int, _Claim] = {}
        self._known: dict[int, _Particulars] = {}
        self._holders: dict[int, list[Extract]] = defaultdict(list)
        self._spellings: set[tuple[str, ...]] = set()

    def repeats(self, one: Extract, other: Extract) -> bool:
        """Whether two are one sentence spelt twice, or one fact in other words."""
        known = self._claims.get
        document, terms, letters = known(one.sentence) or self._claim(one)
        other_document, other_terms, other_letters = known(other.sentence) or self._claim(other)
        if letters == other_letters and spelling(one.text) == spelling(other.text):
            return True
        shared = len(terms & other_terms)
        # A lead is often written apart, and says again what the body says.
        apart = document != other_document or self._lead in (one.sentence, other.sentence)
        needed = _ACROSS_DOCUMENTS if apart else _WITHIN_A_DOCUMENT
        if shared < _FEWEST_TERMS or shared <= needed * min(len(terms), len(other_terms)):
            return False
        figures, polarity = self._particulars(one)
        other_figures, other_polarity = self._particulars(other)
        return polarity == other_polarity and (figures <= other_figures or other_figures <= figures)

    def terms(self, extract: Extract) -> set[int]:
        return (self._claims.get(extract.sentence) or self._claim(extract))[1]

    def remember(self, chosen: Iterable[Extract]) -> None:
        for extract in chosen:
            self._spellings.add(spelling(extract.text))
            for term in self.terms(extract):
                self._holders[term].append(extract)

    def is_remembered(self, new: Extract) -> bool:
        """Whether it repeats one of very many. Only those with its rarest terms are compared."""
        if not self._spellings:
            return False
        if spelling(new.text) in self._spellings:
            return True
        holders = sorted(filter(None, map(self._holders.get, sorted(self.terms(new)))), key=len)
        return any(
            self.repeats(new, rival)
            for rivals in holders[:_RAREST_TERMS]
            for rival in rivals[-_LATEST_HOLDERS:]
        )

    def _claim(self, extract: Extract) -> _Claim:
        tokens, span = self.analysis.tokens, slice(extract.first_token, extract.end_token)
        terms = set(tokens.terms[span].tolist())
        terms.discard(0)
        document = self.analysis.document.item(extract.sentence)
        claim = document, terms, sum(tokens.letters[span].tobytes()) % 256
        self._claims[extract.sentence] = claim
        return claim

    def _particulars(self, extract: Extract) -> _Particulars:
        if extract.sentence not in self._known:
            tokens, span = self.analysis.tokens, slice(extract.first_token, extract.end_token)
            flags = tokens.flags[span].tolist()
            numbers = compress(tokens.key[span].tolist(), (f & _NUMBER for f in flags))
            self._known[extract.sentence] = _Particulars(
                {*numbers, *units(extract.text)},
                (sum(f & _NEGATION > 0 for f in flags), *operators(extract.text)),
            )
        return self._known[extract.sentence]
