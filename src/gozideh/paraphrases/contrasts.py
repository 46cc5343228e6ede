"""Passages that disagree, however many words they share: in a negation, a figure or an opposite."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import hstack

from gozideh.lang import Flag
from gozideh.numeric.arrays import Bools, Ints, changes
from gozideh.numeric.matrices import Sparse, pattern, tally
from gozideh.numeric.pairs import products
from gozideh.paraphrases.passages import Passages
from gozideh.text.spelling import operators, units

_Clashes = list[tuple[Sparse, Sparse]]
"""Summed, `left @ right.T` counts the points on which two passages clash."""


def contrasts(passages: Passages) -> Callable[[slice], Bools]:
    """Like a measure, but true where two passages disagree."""
    negation = passages.analysis.tokens.having(Flag.NEGATION)
    counted = negation | passages.is_number
    # Equal for passages that have the same numbers and operators, and as many negations.
    facts = np.zeros(passages.count, np.int64)
    np.add.at(facts, passages.owner[counted], _mixed(np.where(negation, 1, passages.key)[counted]))
    facts += _mixed(passages.alike(operators))
    sides = [*_negated(passages, negation), *_numbered(passages), *_opposed(passages)]
    sides += _other_units(passages)
    left, right = (hstack(matrices, "csr") for matrices in zip(*sides, strict=True))
    clashes = products(left, right)
    return lambda rows: (facts[rows, None] != facts[: rows.stop]) | (clashes(rows) > 0.5)


def _negated(passages: Passages, negation: Bools) -> _Clashes:
    """Both have a negation, and a word that one denies the other only affirms."""
    analysis = passages.analysis
    tokens, at = analysis.tokens, negation.nonzero()[0]
    before, after = _nearest(tokens.owner, tokens.content, at)
    # Where verbs come last, the word that a negative auxiliary denies is before it.
    verb_last = np.array([language.verb_last for language in analysis.languages], np.bool_)
    looks_back = verb_last[analysis.document[tokens.owner[at]]] & (after > at + 1)
    head = np.where(looks_back | (after < 0), before, after)
    denied = pattern(tally(passages.owner[at], _terms_at(passages, head), passages.shape))
    wanted = tokens.content & np.isin(passages.owner, passages.owner[at])
    present = pattern(tally(passages.owner[wanted], passages.word[wanted], passages.shape))
    affirmed = present - denied
    return [(denied, affirmed), (affirmed, denied)]


def _numbered(passages: Passages) -> _Clashes:
    """The same word has other numbers before it, or the same ones in another order."""
    tokens, at = passages.analysis.tokens, passages.is_number.nonzero()[0]
    after = _nearest(tokens.owner, tokens.content & ~passages.is_number, at)[1]
    head = _terms_at(passages, after)
    order = np.lexsort((head, passages.owner[at]))
    at, head = at[order], head[order]
    opens = changes(passages.owner[at]) | changes(head)
    starts = opens.nonzero()[0]
    place = np.arange(len(at)) - starts[opens.cumsum() - 1]
    numbers = np.add.reduceat(_mixed(_mixed(passages.key[at]) + place), starts)
    slot = _mixed(head[starts]) + np.diff(starts, append=len(at))

    def table(keys: Ints) -> Sparse:
        columns = np.unique(keys, return_inverse=True)[1]
        return tally(passages.owner[at[starts]], columns, (passages.count, len(keys)))

    slots, filled = table(slot), table(_mixed(slot) + numbers)
    return [(slots, slots), (-filled, filled)]


def _other_units(passages: Passages) -> _Clashes:
    """Both have signs such as $ and %, but not the same. One with none may have spelt them out."""
    rows, sets = np.arange(passages.count), passages.alike(units)
    some = tally(rows, np.where(sets > 0, 0, -1), (passages.count, 1))
    which = tally(rows, sets - 1, (passages.count, max(sets.max(initial=0), 1)))
    return [(some, some), (-which, which)]


def _opposed(passages: Passages) -> _Clashes:
    """One has a word and the other its opposite, and neither has both."""
    opposites = passages.links["antonym"]
    present = pattern(tally(passages.owner, passages.analysis.vocabulary.label, passages.shape))
    one_sided = present - present * pattern(present @ opposites)
    return [(one_sided, pattern(one_sided @ opposites))]


def _nearest(sentence: Ints, wanted: Bools, at: Ints) -> tuple[Ints, Ints]:
    """The last wanted token before each place, and the first from it on, in its sentence, or -1."""
    places = np.append(wanted.nonzero()[0], -1)
    following = places[:-1].searchsorted(at)
    before, after = places[following - 1], places[following]
    own = sentence[at]
    return np.where(sentence[before] == own, before, -1), np.where(
        sentence[after] == own, after, -1
    )


def _terms_at(passages: Passages, tokens: Ints) -> Ints:
    return np.where(tokens >= 0, passages.word[tokens], -1)


def _mixed(keys: Ints) -> Ints:
    """Scrambled, so that the sums of different sets differ."""
    spread = keys * 0x2545F4914F6CDD1D
    return (spread ^ (spread >> 29)) * 0x2545F4914F6CDD1D
