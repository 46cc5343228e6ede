"""Finding the candidates that together cover the most, within the budget.

Up to a dozen candidates are searched exhaustively. With more, a greedy answer is improved by
searching its weakest choices together with the best of the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from gozideh.methods.coverage.grams import Singles

WINDOW = 12
_RECONSIDERED = 5
_ROUNDS = 3
_SUBSETS = (np.arange(1 << WINDOW) >> np.arange(WINDOW)[:, None] & 1).astype(np.float32)
"""Column k is the subset whose members are the bits of k."""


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
        return self.shares @ self.left(chosen) + self.bonus

    def left(self, chosen: Sequence[int]) -> Singles:
        left: Singles = (
            self.worth * (1 - self.shares[chosen]).prod(axis=0) if chosen else self.worth
        )
        return left


def best_subset(offer: Offer, room: int) -> list[int]:
    rows = list(range(len(offer.costs)))
    if len(rows) <= WINDOW and (found := _exhaust(offer, rows, [], room)):
        return found
    costs = np.array(offer.costs, np.float32)
    chosen = greedy(offer, room, costs**0.85)
    for _ in range(_ROUNDS if len(chosen) < len(rows) else 0):
        density = offer.gains(chosen) / costs
        window = _window(offer, chosen, (-density).argsort(kind="stable").tolist())
        fixed = [row for row in chosen if row not in window]
        found = _exhaust(offer, window, fixed, room - sum(offer.costs[row] for row in fixed))
        if found:
            # Those just searched are the last to be searched again, and so are those left out.
            chosen = found + fixed
        costs[window] *= 1.25
    return chosen


def greedy(offer: Offer, room: int, effort: Singles) -> list[int]:
    """Add the greatest gain for its effort, until nothing more fits."""
    chosen: list[int] = []
    left, bits = offer.worth, 0
    waiting = [cost <= room for cost in offer.costs]
    while True:
        density = (offer.shares @ left + offer.bonus) / effort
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
    """The best subset of the window to add to the fixed rows, among those that nearly fill the room.

    A subset's value is its members' gains less the overlap of each pair of them.
    """
    size = len(window)
    shares = offer.shares[window]
    taken = shares * offer.left(fixed)
    form = taken @ shares.T
    form *= -0.5
    form.flat[:: size + 1] = taken.sum(axis=1) + offer.bonus[window]

    costs = [offer.costs[row] for row in window]
    totals = np.array(costs, np.float32) @ _SUBSETS[:size, : 1 << size]
    # In single precision, a budget of millions could be off by one; then greed will do.
    if room >= 1 << 23:
        return []
    numbers = ((totals <= room) & (totals >= 0.85 * min(room, sum(costs)))).nonzero()[0]
    subsets = _SUBSETS[:size].take(numbers, axis=1)
    values = (form @ subsets * subsets).sum(axis=0)

    given = sum(1 << row for row in fixed)
    barred: list[int] = []
    cleared: set[int] = set()
    for number in numbers[(-values).argsort(kind="stable")].tolist():
        if barred and any(number & bar == bar for bar in barred):
            continue
        places = [place for place in range(size) if number >> place & 1]
        rows = [window[place] for place in places]
        bits = given + sum([1 << row for row in rows])
        if not all([_is_met(offer.needs[row], bits) for row in rows]):
            continue
        clash = 0
        for place in places:
            if (
                fixed
                and place not in cleared
                and any(offer.repeats(window[place], f) for f in fixed)
            ):
                clash = 1 << place
                break
            cleared.add(place)
        for one, other in () if clash else combinations(places, 2):
            if offer.repeats(window[one], window[other]):
                clash = 1 << one | 1 << other
                break
        if not clash:
            return rows
        barred.append(clash)
    return []
