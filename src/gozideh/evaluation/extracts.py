"""Sentence precision, recall and F against people's extracts (Shafiee and Shamsfard 2018)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gozideh.analysis import Analysis
from gozideh.core.document import Document
from gozideh.evaluation.rouge import Score, as_paragraphs, overlap

_Bigrams = Counter[tuple[int, int]]
_EDGE = -1
_LONG_QUOTATION = 8
"""So many bigrams show that a sentence was chosen, even if most of it was then cut away."""


class Extracts:
    """The source sentences that people chose, found in the texts that they pasted.

    `Extracts(analysis, task.extracts).score(choice.sentences).f`
    """

    def __init__(self, analysis: Analysis, texts: Iterable[str]) -> None:
        firsts: dict[tuple[str, ...], int] = {}
        self._first = [firsts.setdefault(analysis.spelling(i), i) for i in range(len(analysis))]
        bigrams = _bigrams_by_sentence(analysis)
        self._distinct = {i: bigrams[i] for i in firsts.values()}
        self._enough = [min(max(each.total() / 2, 2), _LONG_QUOTATION) for each in bigrams]
        self.people = [self.sentences_in(text) for text in texts]
        """For each person, the sentences chosen, in the order of the extract."""

    def sentences_in(self, extract: str) -> list[int]:
        """The sentences in an extract, in its order. Of repeats in the source, the first is named.

        People trim and retype, so a sentence counts if half of its bigrams are there. The best
        matches go first, and each bigram of the extract is used once.
        """
        lines = _bigrams_by_sentence(Analysis([Document(as_paragraphs(extract))]))
        left: _Bigrams = Counter()
        for line in lines:
            left.update(line)
        verbatim = {tuple(line): place for place, line in enumerate(lines)}
        fit = {
            i: (tuple(bigrams) in verbatim, hits**2 / bigrams.total())
            for i, bigrams in self._distinct.items()
            if (hits := overlap(bigrams, left)) >= self._enough[i]
        }
        places = {}
        for i in sorted(fit, key=fit.__getitem__, reverse=True):
            bigrams = self._distinct[i]
            if overlap(bigrams, left) >= self._enough[i]:
                left.subtract(bigrams & left)
                places[i] = verbatim.get(tuple(bigrams)) or _closest_line(bigrams, lines)
        return sorted(places, key=lambda i: (places[i], i))

    def score(self, chosen: Iterable[int], people: Sequence[Sequence[int]] | None = None) -> Score:
        """Chosen sentences against everyone's, or against `people`'s, with the matches pooled."""
        people = self.people if people is None else people
        given = {self._first[sentence] for sentence in chosen}
        hits = sum(len(given.intersection(person)) for person in people)
        return Score.of(hits, len(given) * len(people), sum(map(len, people)))


def _closest_line(bigrams: _Bigrams, lines: Sequence[_Bigrams]) -> int:
    return max(range(len(lines)), key=lambda place: overlap(bigrams, lines[place]))


def _bigrams_by_sentence(analysis: Analysis) -> list[_Bigrams]:
    keys = analysis.tokens.key.tolist()
    return [
        Counter(pairwise([_EDGE, *keys[start:end], _EDGE]))
        for start, end in pairwise(analysis.tokens.offsets.tolist())
    ]
