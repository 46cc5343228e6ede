"""Finding the candidates that together cover the most, within the budget.

Up to a dozen candidates are searched exhaustively. With more, a greedy answer is improved by
searching its weakest choices together with the best of the rest.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from gozideh.methods.coverage.grams import Singles

WINDOW = 12
_RECONSIDERED = 5
_ROUNDS = 3
_HALF = WINDOW // 2
_HALVES = [*range(1 << _HALF), *range(0, 1 << WINDOW, 1 << _HALF)]
"""The subsets of the window's low half, and then of its high half, as bits."""
_PLACES = [[place for place in range(WINDOW) if half >> place & 1] for half in _HALVES]
_MEMBERS = (np.array(_HALVES)[:, None] >> np.arange(WINDOW) & 1).astype(np.float32)


@dataclass(frozen=True, slots=True)
class Offer:
    """Candidates as the search sees them, each known by its row."""

    worth: Singles
    """What each gram is worth to a summary that holds it again and again."""
    shares: Singles
    """A row for each candidate: the share of each gram's remaining worth that it takes."""
    bonus: Singles
    """What a candidate is worth besides its grams."""
    costs: Sequence[int]
    needs: Sequence[int]
    """As bits, the rows of which one must come with a candidate; 0 if it stands alone."""
    repeats: Callable[[int, int], bool]

    def gains(self, chosen: Sequence[int]) -> Singles:
        """What each candidate would add to these."""
        gains: Singles = np.vecdot(self.shares, self.left(chosen)) + self.bonus
        return gains

    def left(self, chosen: Sequence[int]) -> Singles:
        left: Singles = (
            self.worth * (1 - self.shares[chosen]).prod(axis=0) if chosen else self.worth
        )
        return left


def best_subset(offer: Offer, room: int) -> list[int]:
    rows = list(range(len(offer.costs)))
    if len(rows) <= WINDOW:
        return _exhaust(offer, rows, [], room)
    costs = np.array(offer.costs, np.float32)
    chosen = greedy(offer, room, costs**0.85)
    # About as many rounds as it takes for the rest to pass through the window.
    for _ in range(min(math.ceil((len(rows) - len(chosen)) / WINDOW), _ROUNDS)):
        density = offer.gains(chosen) / costs
        window = _window(offer, chosen, (-density).argsort(kind="stable").tolist())
        fixed = [row for row in chosen if row not in window]
        found = _exhaust(offer, window, fixed, room - sum(offer.costs[row] for row in fixed))
        # What was just searched, chosen or not, is the last to be searched again.
        chosen = found + fixed
        costs[window] *= 1.25
    return chosen


def greedy(offer: Offer, room: int, effort: Singles) -> list[int]:
    """Add the greatest gain for its effort, until nothing more fits."""
    chosen: list[int] = []
    left, bits = offer.worth, 0
    waiting = [cost <= room for cost in offer.costs]
    while True:
        density = (np.vecdot(offer.shares, left) + offer.bonus) / effort
        for row in (-density).argsort(kind="stable").tolist():
            if waiting[row] and _is_met(offer.needs[row], bits):
                waiting[row] = False
                if offer.costs[row] <= room and not any(offer.repeats(row, c) for c in chosen):
                    break
        else:
            return chosen
        chosen.append(row)
        bits |= 1 << row
        room -= offer.costs[row]
        left = left - left * offer.shares[row]


def _is_met(needs: int, bits: int) -> bool:
    return not needs or bool(needs & bits)


def _window(offer: Offer, chosen: list[int], ranking: list[int]) -> list[int]:
    """The last choices that no other leans on, and the best of the rest with what they need."""
    window: list[int] = []
    for row in reversed(chosen):
        leaned_on = any(offer.needs[other] >> row & 1 for other in chosen if other not in window)
        if len(window) < _RECONSIDERED and not leaned_on:
            window.append(row)
    bits = sum(1 << row for row in chosen)
    for row in ranking:
        needs = offer.needs[row]
        rows = [row] if _is_met(needs, bits) else [row, needs.bit_length() - 1]
        if not bits >> row & 1 and len(window) + len(rows) <= WINDOW:
            window += rows
            bits |= sum(1 << new for new in rows)
        if len(window) == WINDOW:
            break
    return window


def _exhaust(offer: Offer, window: list[int], fixed: list[int], room: int) -> list[int]:
    """The best subset of the window to add to the fixed rows."""
    given = sum(1 << row for row in fixed)
    leaning = any(offer.needs[row] for row in window)
    barred: list[int] = []
    for subset in _subsets_by_value(offer, window, fixed, room):
        if barred and any(subset & bar == bar for bar in barred):
            continue
        high, low = divmod(subset, 1 << _HALF)
        places = _PLACES[low] + _PLACES[high + (1 << _HALF)]
        rows = [window[place] for place in places]
        if leaning:
            bits = given + sum(1 << row for row in rows)
            if not all(_is_met(offer.needs[row], bits) for row in rows):
                continue
        clash = _clash(offer, rows, fixed)
        if not clash:
            return rows
        barred.append(sum(1 << window.index(row) for row in clash))
    return []


def _clash(offer: Offer, rows: list[int], fixed: list[int]) -> tuple[int, ...]:
    """Rows that cannot all be chosen, because one would be a repeat."""
    for row, other in product(rows, fixed):
        if offer.repeats(row, other):
            return (row,)
    for row, other in combinations(rows, 2):
        if offer.repeats(row, other):
            return row, other
    return ()


def _subsets_by_value(
    offer: Offer, window: list[int], fixed: list[int], room: int
) -> Iterator[int]:
    """The subsets of the window that fit, as bits, the best first.

    A subset's value is its members' gains less the overlap of each pair of them. A subset is a low
    half and a high half, so all the values make one small table.
    """
    size, count = len(window), 1 << _HALF
    shares = offer.shares.take(window, axis=0)
    taken = shares * offer.left(fixed)
    form = np.vecdot(taken[:, None], shares)
    form.flat[:: size + 1] = (np.add.reduce(taken, 1) + offer.bonus.take(window)) * -2
    members = _MEMBERS[:, :size]
    weighed = members @ form
    own = np.vecdot(weighed, members)
    losses = (members[count:] * 2) @ weighed[:count].T
    losses += own[:count]
    losses += own[count:, None]
    costs = _MEMBERS @ np.array([offer.costs[row] for row in window] + [room + 1] * (WINDOW - size))
    np.putmask(losses, costs[:count] > room - costs[count:, None], np.inf)
    # One of the first few will do, so sorting them all would be wasted.
    while losses.flat[best := int(losses.argmin())] < np.inf:
        yield best
        losses.flat[best] = np.inf
