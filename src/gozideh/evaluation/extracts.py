"""Sentence precision, recall and F against people's extracts (Shafiee and Shamsfard 2018)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gozideh.analysis import Analysis
from gozideh.document import Document
from gozideh.evaluation.rouge import Score, shared

_Pairs = Counter[tuple[int, int]]
_EDGE = -1
_LONG_QUOTATION = 8
"""So many pairs show that a sentence was chosen, even if most of it was then cut away."""


class Extracts:
    """The source sentences that people chose, found in the texts that they pasted.

    `Extracts(analysis, task.extracts).score(choice.sentences).f`
    """

    def __init__(self, analysis: Analysis, texts: Iterable[str]) -> None:
        self._pairs = _pairs_by_sentence(analysis)
        firsts: dict[tuple[str, ...], int] = {}
        self._first = [firsts.setdefault(analysis.spelling(i), i) for i in range(len(analysis))]
        self.people = [self.held(text) for text in texts]
        """For each person, the sentences chosen, in the order of the extract."""

    def held(self, extract: str) -> list[int]:
        """The sentences in an extract, in its order. Of repeats in the source, the first is named.

        People trim and retype, so a sentence is held if half of its pairs of adjacent words are
        there. The best matches go first, and each word pair of the extract is used once.
        """
        lines = _pairs_by_sentence(Analysis([Document("\n\n".join(extract.splitlines()))]))
        left: _Pairs = Counter()
        for line in lines:
            left.update(line)
        fit = {i: shared(self._pairs[i], left) ** 2 / self._pairs[i].total() for i in self._first}
        places = {}
        for sentence in sorted(fit, key=lambda i: -fit[i]):
            pairs = self._pairs[sentence]
            if shared(pairs, left) >= min(max(pairs.total() / 2, 2), _LONG_QUOTATION):
                left -= pairs
                places[sentence] = max(range(len(lines)), key=lambda n: shared(pairs, lines[n]))
        return sorted(places, key=lambda i: (places[i], i))

    def score(self, chosen: Iterable[int], people: Sequence[Sequence[int]] | None = None) -> Score:
        """Chosen sentences against everyone's, or against `people`'s, with the matches pooled."""
        people = self.people if people is None else people
        given = {self._first[sentence] for sentence in chosen}
        hits = sum(len(given.intersection(person)) for person in people)
        return Score.of(hits, len(given) * len(people), sum(map(len, people)))


def _pairs_by_sentence(analysis: Analysis) -> list[_Pairs]:
    keys = analysis.tokens.key.tolist()
    return [
        Counter(pairwise([_EDGE, *keys[start:end], _EDGE]))
        for start, end in pairwise(analysis.tokens.offsets.tolist())
    ]
