"""What a candidate loses where the summary's reader would stumble."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from gozideh.analysis.dependencies import Extract, Extracts
from gozideh.analysis.needs import Need, inner_needs
from gozideh.methods.coverage.redundancy import Redundancy
from gozideh.methods.coverage.search import Penalty

_SHORT = 9
"""In tokens."""


class Penalties:
    """Those of a pool's candidates, by row, given what is `chosen` already."""

    def __init__(
        self,
        candidates: Sequence[Extract],
        chosen: Collection[int],
        lead: Extract | None,
        extracts: Extracts,
        redundancy: Redundancy,
    ) -> None:
        self._candidates, self._chosen, self._lead = candidates, chosen, lead
        self._extracts, self._terms = extracts, redundancy.terms
        self._rows = {candidate.sentence: row for row, candidate in enumerate(candidates)}
        self._needs: dict[int, list[Need]] = {}

    def __call__(self, row: int) -> Iterator[Penalty]:
        extract = self._candidates[row]
        for antecedents, loss, term in self.needs(row):
            if term and len(self._extracts.analysis.documents) > 1:
                antecedents = [*antecedents, *self._introducers(term, extract)]
            yield Penalty(self.bits(antecedents), loss)
        if self._is_astray(extract):
            yield Penalty(self.bits([extract.sentence - 1]), 1)

    def needs(self, row: int) -> list[Need]:
        """Those that no chosen sentence meets."""
        if row not in self._needs:
            needs = inner_needs(self._candidates[row], self._extracts)
            self._needs[row] = [n for n in needs if not any(a in self._chosen for a in n[0])]
        return self._needs[row]

    def bits(self, sentences: Iterable[int]) -> int:
        """The rows of those that are in the pool."""
        return sum({1 << self._rows[each] for each in sentences if each in self._rows})

    def _introducers(self, term: int, extract: Extract) -> Iterator[int]:
        """The candidates from other documents that have a term, and need no introduction to it."""
        document = self._extracts.analysis.document.item
        for row, other in enumerate(self._candidates):
            if (
                term in self._terms(other)
                and document(other.sentence) != document(extract.sentence)
                and all(need.term != term for need in self.needs(row))
            ):
                yield other.sentence

    def _is_astray(self, extract: Extract) -> bool:
        """A short sentence with none of the lead's terms only fills room, away from its place."""
        return (
            self._lead is not None
            and extract.sentence > self._lead.sentence
            and extract.end_token - extract.first_token <= _SHORT
            and extract.text[-1] == "."
            and self._terms(self._lead).isdisjoint(self._terms(extract))
        )
