"""Array types, and the kernels that the analysis and the methods share."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Floats32 = NDArray[np.float32]
Bools = NDArray[np.bool_]

KEY_BITS = 37
"""Keys are this short so that a key and its position sort as one integer."""


class Groups(NamedTuple):
    """Equal keys brought together. Groups are in key order, their members in input order."""

    keys: Ints
    """Each group's key."""
    order: Ints
    """The input positions, group after group."""
    starts: Ints
    """Where each group begins in `order`."""
    label: Ints
    """The group of each input position."""


def group(keys: Ints, overwrite: bool = False) -> Groups:
    """Like `np.unique` with every option on, in a third of its time.

    The bits of the keys and those of their number must be 63 at most.
    """
    # Each large array is used twice over: fresh memory costs more than the arithmetic.
    order, bits = np.arange(len(keys)), len(keys).bit_length()
    packed = np.left_shift(keys, bits, out=keys if overwrite else None)
    packed |= order
    packed.sort()
    np.bitwise_and(packed, (1 << bits) - 1, out=order)
    packed >>= bits
    opens = changes(packed)
    starts = opens.nonzero()[0]
    distinct = packed.take(starts)
    opens[:1] = False
    packed[:] = opens
    label = np.empty(len(keys), np.int64)
    label[order] = np.add.accumulate(packed, out=packed)
    return Groups(distinct, order, starts, label)


def find(known: Ints, keys: Ints) -> Ints:
    """Each key's place among sorted keys, or -1."""
    if not len(known):
        return np.full(len(keys), -1)
    places = known.searchsorted(keys).clip(max=len(known) - 1)
    return np.where(known[places] == keys, places, -1)


def ranges(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Several `range(start, stop)` end to end: which range each number is from, and the number."""
    sizes = stops - starts
    owner = np.arange(len(sizes)).repeat(sizes)
    return owner, np.arange(len(owner)) + (stops - sizes.cumsum())[owner]


def descending(scores: Floats) -> Ints:
    """Indices from the highest score down. Rounding keeps float noise from deciding a tie."""
    return np.argsort(-scores.round(12), kind="stable")


def changes(values: Ints) -> Bools:
    """Where a value differs from the one before it; the first always does."""
    differs = np.empty(len(values), np.bool_)
    differs[:1] = True
    np.not_equal(values[1:], values[:-1], out=differs[1:])
    return differs
