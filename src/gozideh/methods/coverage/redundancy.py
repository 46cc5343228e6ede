"""Which candidates say the same thing."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gozideh.analysis import Analysis
from gozideh.language import Flag
from gozideh.language.words import spelling
from gozideh.methods.coverage.candidates import Candidate

# The share of the shorter sentence's terms that the other must have. Agencies reword one fact;
# one writer's sentences that look alike more often differ in what matters.
_ACROSS_DOCUMENTS, _WITHIN_A_DOCUMENT = 0.65, 0.8
_FEWEST_TERMS = 4
_MOST_COMPARED = 24
_STOP, _NUMBER, _NEGATION = Flag.STOP.value, Flag.NUMBER.value, Flag.NEGATION.value


class _Claim(NamedTuple):
    document: int
    terms: set[int]
    numbers: set[int]
    negations: int
    letters: int


class Redundancy:
    """Candidates are known by their places in the list. Each is read when first compared."""

    def __init__(self, analysis: Analysis, candidates: Sequence[Candidate]) -> None:
        self._analysis, self._candidates = analysis, candidates
        self._claims: dict[int, _Claim] = {}
        self._chosen: list[int] = []
        self._holders: dict[int, list[int]] = defaultdict(list)
        self._spellings: set[tuple[str, ...]] = set()

    def repeats(self, one: int, other: int) -> bool:
        """Whether two are one sentence spelt twice, or one fact in other words."""
        a, b = self._claim(one), self._claim(other)
        if a.letters == b.letters and self._spelling(one) == self._spelling(other):
            return True
        fewest = min(len(a.terms), len(b.terms))
        needed = _WITHIN_A_DOCUMENT if a.document == b.document else _ACROSS_DOCUMENTS
        return (
            fewest >= _FEWEST_TERMS
            and len(a.terms & b.terms) > needed * fewest
            and a.negations == b.negations
            and (a.numbers <= b.numbers or b.numbers <= a.numbers)
        )

    def admit(self, new: int) -> bool:
        """Note a candidate as chosen, unless it repeats one that was."""
        terms = self._claim(new).terms
        rivals = self._chosen
        if len(rivals) > _MOST_COMPARED:
            # In a long summary, only those that share its least used terms are worth a look.
            if not self._spellings:
                self._spellings.update(map(self._spelling, rivals))
            if self._spelling(new) in self._spellings:
                return False
            holders = sorted(filter(None, map(self._holders.get, sorted(terms))), key=len)
            rivals = [rival for some in holders[:3] for rival in some[-_MOST_COMPARED // 3 :]]
        if any(self.repeats(new, rival) for rival in rivals):
            return False
        self._chosen.append(new)
        if self._spellings:
            self._spellings.add(self._spelling(new))
        if len(self._candidates) > _MOST_COMPARED:
            for term in terms:
                self._holders[term].append(new)
        return True

    def _claim(self, place: int) -> _Claim:
        if place not in self._claims:
            candidate, tokens = self._candidates[place], self._analysis.tokens
            span = slice(candidate.first_token, tokens.offsets[candidate.sentence + 1])
            terms, numbers, negations = set(), set(), 0
            for key, flags in zip(
                tokens.key[span].tolist(), tokens.flags[span].tolist(), strict=True
            ):
                if not flags & _STOP:
                    terms.add(key)
                if flags & (_NUMBER | _NEGATION):
                    negations += bool(flags & _NEGATION)
                    if flags & _NUMBER:
                        numbers.add(key)
            document = self._analysis.spans[candidate.sentence][0]
            letters = sum(tokens.letters[span].tolist())
            self._claims[place] = _Claim(document, terms, numbers, negations, letters)
        return self._claims[place]

    def _spelling(self, place: int) -> tuple[str, ...]:
        candidate = self._candidates[place]
        text = self._analysis.text(candidate.sentence)[candidate.shed :]
        return spelling(text, self._analysis.language(candidate.sentence))
