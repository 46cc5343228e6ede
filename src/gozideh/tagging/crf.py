"""A linear-chain conditional random field, applied to many sentences at once."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from gozideh.numeric.arrays import Bools, Ints

Hashes = NDArray[np.uint32]
Scores = NDArray[np.float32]

SLOT_BITS = 22
_ODD = np.uint32(0x9E3779B1)
_LONGEST_CHAIN = 200
"""Decoding takes one step a word, so a longer sentence is decoded in stretches."""


def mix(first: Hashes, *others: Hashes) -> Hashes:
    """One hash for a combination of values."""
    for other in others:
        first = first * _ODD
        first = (first ^ (first >> 15)) + other
    return first


def slots(template: int, values: Hashes) -> Hashes:
    """Where the weights of a template's values are kept."""
    return (mix(values, np.array([template], np.uint32)) * _ODD) >> np.uint32(32 - SLOT_BITS)


class Crf:
    """Read-only once made, so threads can share it."""

    def __init__(self, used: Hashes, weights: Scores, transitions: Scores) -> None:
        self._row = np.zeros(1 << SLOT_BITS, np.int32)
        self._row[used] = np.arange(1, len(used) + 1)
        self._weights = np.pad(weights.astype(np.float32), ((1, 0), (0, 0)))
        self._transitions = transitions.astype(np.float32)

    def __call__(self, features: Iterable[Hashes], opens: Bools) -> Ints:
        """The best label for each word. `opens` marks the first word of each sentence."""
        scores = np.zeros((len(opens), len(self._transitions)), np.float32)
        for template, values in enumerate(features):
            scores += self._weights.take(self._row.take(slots(template, values)), axis=0)
        return viterbi(scores, self._transitions, opens)


def viterbi(scores: Scores, transitions: Scores, opens: Bools) -> Ints:
    """The best path through each chain. All chains take each step together, longest first."""
    places = np.arange(len(opens))
    depth = places - np.maximum.accumulate(places * opens)
    starts = (depth % _LONGEST_CHAIN == 0).nonzero()[0]
    lengths = np.diff(starts, append=len(opens))
    starts = starts[np.argsort(-lengths, kind="stable")]
    running = len(starts) - np.bincount(lengths).cumsum()[:-1]
    steps = [starts[:count] + step for step, count in enumerate(running)]

    # Labels run down the first axis, where NumPy takes a maximum fastest.
    best: list[Scores] = []
    for at in steps:
        here = scores[at].T
        if best:
            here = here + (best[-1][:, None, : len(at)] + transitions[:, :, None]).max(axis=0)
        best.append(np.ascontiguousarray(here))
    labels = np.zeros(len(opens), np.int64)
    following = labels[:0]
    for at, here in zip(reversed(steps), reversed(best), strict=True):
        here[:, : len(following)] += transitions[:, following]
        labels[at] = following = here.argmax(axis=0)
    return labels
