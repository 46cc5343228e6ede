"""Whether a sentence says anything that earlier articles did not."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gozideh.analysis import Tokens
from gozideh.lang import Flag

_SAME = 0.6
"""The share of a sentence's terms that another must have to be the same one, reworded."""
_FEW = 0.2
_CLUES, _COMPARED = 4, 30
"""A sentence is compared with so many holders of each of so many of its rarest terms."""


class Claim(NamedTuple):
    """What a sentence says, as far as its words show."""

    terms: frozenset[int]
    numbers: frozenset[int]
    negations: int


def claims(tokens: Tokens) -> Iterator[Claim]:
    """One for each text."""
    terms = (tokens.key * ~tokens.having(Flag.STOP | Flag.REPORTING)).tolist()
    numbers = (tokens.key * tokens.having(Flag.NUMBER)).tolist()
    denies = np.bincount(tokens.owner[tokens.having(Flag.NEGATION)], minlength=len(tokens.sizes))
    offsets = tokens.offsets.tolist()
    for start, end, negations in zip(offsets, offsets[1:], denies.tolist(), strict=False):
        own = (frozenset(filter(None, keys[start:end])) for keys in (terms, numbers))
        yield Claim(next(own), next(own), negations)


def corrects(new: Claim, old: Claim) -> bool:
    """Whether one sentence is the other with a word replaced, or denied."""
    shared, added, dropped = new.terms & old.terms, new.terms - old.terms, old.terms - new.terms
    if len(shared) < max(len(added), len(dropped), 1) or min(len(added), len(dropped)) > 2:
        return False
    return new.negations != old.negations or bool(added and dropped)


class Said:
    """The sentences and titles of a story's background."""

    def __init__(self, *texts: Tokens) -> None:
        self._claims = list(dict.fromkeys(claim for each in texts for claim in claims(each)))
        self._exact = set(self._claims)
        self._holders: dict[int, list[int]] = {}
        for number, claim in enumerate(self._claims):
            for term in claim.terms:
                self._holders.setdefault(term, []).append(number)

    def __contains__(self, claim: Claim) -> bool:
        if claim in self._exact:
            return True
        known = [self._holders[term] for term in sorted(claim.terms) if term in self._holders]
        unheard = len(claim.terms) - len(known)
        if unheard > _FEW * len(claim.terms):
            return False
        clues = sorted(known, key=len)[:_CLUES]
        for number in Counter(n for holders in clues for n in holders[-_COMPARED:]):
            old = self._claims[number]
            shared = len(claim.terms & old.terms)
            if shared >= _SAME * len(claim.terms) and claim.numbers <= old.numbers:
                edited = shared >= len(claim.terms) - 1 and corrects(claim, old)
                if claim.negations == old.negations and not edited:
                    return True
        return False
