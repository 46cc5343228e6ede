"""How alike two texts are, and which sentences of many say the same thing."""

from dataclasses import dataclass

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.document import Document, DocumentId, Texts, as_documents
from gozideh.core.parameters import check_number
from gozideh.core.summary import Sentence
from gozideh.lexicon import LexiconSource, load
from gozideh.methods.kernels.limit import check_pairwise, screen
from gozideh.methods.quoting import quote
from gozideh.numeric.arrays import Floats, Ints
from gozideh.numeric.pairs import Measure, Neighbours, pairs
from gozideh.paraphrases.contrasts import contrasts
from gozideh.paraphrases.overlap import overlap
from gozideh.paraphrases.passages import Passages

ALPHA = 0.7
"""The α-cut of Shahabi's paper."""

_CONTRASTED = 2 / 3
"""What is left of the score of two texts that disagree: always under the α-cut."""


@dataclass(frozen=True, slots=True)
class Group:
    """Sentences that say the same thing."""

    sentences: tuple[Sentence, ...]
    """In input order, each scored against the first."""
    indices: tuple[int, ...]
    """The place of each sentence's document in the input, for when ids are not unique."""

    @property
    def documents(self) -> tuple[DocumentId, ...]:
        """The id of each document that has one of the sentences."""
        ids = (sentence.document for sentence in self.sentences)
        return tuple(dict(zip(self.indices, ids, strict=True)).values())


def similarity(
    a: str | Document,
    b: str | Document,
    *,
    lexicon: LexiconSource = None,
    language: str | None = None,
) -> float:
    """How much of each text the other says, from 0 to 1, in the same words or in synonyms.

    It is symmetric, and under 0.7 if they differ in a negation, a number, a sign or an opposite.
    `lexicon` is None for the shipped wordnets, "none", a path, or one from `gozideh.lexicon.load`.
    """
    analysis = Analysis(as_documents([a, b]), language=language)
    passages = Passages(analysis, analysis.document, 2, load(lexicon))
    return round(float(_measure(passages, _CONTRASTED)(slice(1, 2))[0, 0]), 6)


def similar(
    texts: Texts,
    *,
    threshold: float = ALPHA,
    lexicon: LexiconSource = None,
    language: str | None = None,
) -> list[Group]:
    """The groups of sentences that say the same thing, those in most documents first.

    Any two in a group have a `similarity` of at least `threshold`. However low that is, they
    never differ in a negation, a number, a sign or an opposite.
    """
    check_number("threshold", threshold, 0, 1)
    words = load(lexicon)
    documents = as_documents(texts)
    screen(documents)
    analysis = Analysis(documents, language=language)
    count = len(analysis)
    check_pairwise(count)
    passages = Passages(analysis, np.arange(count), count, words)
    label, scores = _cliques(pairs(count, _measure(passages, 0), threshold), count)
    members: dict[int, list[tuple[Sentence, int]]] = {}
    for index in (np.bincount(label)[label] > 1).nonzero()[0].tolist():
        sentence = quote(analysis, index, float(scores[index]))
        members.setdefault(int(label[index]), []).append((sentence, sentence.index))
    groups = [Group(*zip(*found, strict=True)) for found in members.values()]
    return sorted(groups, key=lambda group: (-len(group.documents), -len(group.sentences)))


def _measure(passages: Passages, contrasted: float) -> Measure:
    shared, differ = overlap(passages), contrasts(passages)

    def measure(rows: slice) -> Floats:
        scores = shared(rows)
        scores *= np.where(differ(rows), contrasted, 1)
        return scores

    return measure


def _cliques(neighbours: Neighbours, count: int) -> tuple[Ints, Floats]:
    """Each sentence joins the closest group that it is wholly linked to, or founds one.

    Gives each one's group, known by its first sentence, and its score against that one.
    """
    label, sizes, scores = np.arange(count), np.ones(count, np.int64), np.ones(count)
    for sentence, (near, strength) in enumerate(neighbours):
        if len(near):
            groups = label[near]
            links = np.bincount(groups)
            whole = (links == sizes[: len(links)]).nonzero()[0]
            if len(whole):
                to_first = strength[near.searchsorted(whole)].round(12)
                label[sentence], scores[sentence] = whole[to_first.argmax()], to_first.max()
                sizes[label[sentence]] += 1
    return label, scores
