"""What a summary loses where its reader would stumble."""

from collections.abc import Iterator, Sequence

from gozideh.analysis.dependencies import Extract
from gozideh.analysis.needs import Need
from gozideh.methods.coverage.redundancy import Redundancy
from gozideh.methods.coverage.search import Penalty

Needs = dict[int, list[Need]]
"""For each sentence of a pool, those of its needs found so far that no chosen sentence meets."""

# As shares of a sentence's worth.
_LEAD_GAIN, _ASTRAY = 0.5, 1.0
_SHORT = 9
"""In tokens."""


def penalties_of(
    pool: Needs, candidates: Sequence[Extract], lead: int | None, redundancy: Redundancy
) -> list[Penalty]:
    rows = {candidate.sentence: row for row, candidate in enumerate(candidates)}
    several = len(redundancy.analysis.documents) > 1
    penalties = []
    for sentence, row in rows.items():
        for antecedents, loss, term in pool[sentence]:
            if term and several:
                antecedents = [
                    *antecedents,
                    *_introducers(term, sentence, pool, candidates, redundancy),
                ]
            bits = sum({1 << rows[other] for other in antecedents if other in rows})
            penalties.append(Penalty(row, bits, loss))
    if lead is not None and lead in rows:
        penalties += _in_an_article(rows[lead], candidates, redundancy)
    return penalties


def _introducers(
    term: int, sentence: int, pool: Needs, candidates: Sequence[Extract], redundancy: Redundancy
) -> Iterator[int]:
    """The candidates from other documents that have a term, and need no introduction to it."""
    document = redundancy.analysis.document.item
    for other in candidates:
        if (
            term in redundancy.terms(other)
            and document(other.sentence) != document(sentence)
            and all(need.term != term for need in pool[other.sentence])
        ):
            yield other.sentence


def _in_an_article(
    lead: int, candidates: Sequence[Extract], redundancy: Redundancy
) -> Iterator[Penalty]:
    """The reader has no title, so the lead gains. A short sentence that has none of the lead's
    terms only fills room, unless it follows its neighbour."""
    yield Penalty(lead, 0, -_LEAD_GAIN)
    for row in range(lead + 1, len(candidates)):
        extract = candidates[row]
        short = extract.end_token - extract.first_token <= _SHORT and extract.text[-1] == "."
        if short and redundancy.terms(candidates[lead]).isdisjoint(redundancy.terms(extract)):
            follows = candidates[row - 1].sentence == extract.sentence - 1
            yield Penalty(row, follows << row - 1, _ASTRAY)
