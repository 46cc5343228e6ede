"""Finding the candidates that together cover the most, within the budget.

Up to a dozen candidates are searched exhaustively. With more, a greedy answer is improved by
searching its weakest choices together with the best of the rest.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from gozideh.numeric.arrays import Floats32

WINDOW = 12
_RECONSIDERED = 5
_ROUNDS = 3
_HALF = WINDOW // 2
_HALVES = [*range(1 << _HALF), *range(0, 1 << WINDOW, 1 << _HALF)]
"""The subsets of the window's low half, and then of its high half, as bits."""
_PLACES = [[place for place in range(WINDOW) if half >> place & 1] for half in _HALVES]
_COUNTED = (np.array(_HALVES)[:, None] >> np.arange(WINDOW) & 1).astype(np.float64)
_MEMBERS = _COUNTED.astype(np.float32)
"""(halves, WINDOW): 1 where a half has a place. Costs need the greater precision."""


@dataclass(slots=True)
class Knapsack:
    """Candidates as the search sees them, each known by its row. It begins as `Prices` does."""

    worth: Floats32
    shares: Floats32
    bonus: Floats32
    costs: Sequence[int]
    needs: Sequence[int]
    """As bits, the rows of which one must come with a candidate; 0 if it stands alone."""
    repeats: Callable[[int, int], bool]

    def gains(self, chosen: Sequence[int]) -> Floats32:
        """(candidates,): what each would add to these."""
        gains: Floats32 = np.vecdot(self.shares, self.left(chosen)) + self.bonus
        return gains

    def left(self, chosen: Sequence[int]) -> Floats32:
        """(grams,): what each is still worth after these."""
        left: Floats32 = (
            self.worth * (1 - self.shares[chosen]).prod(axis=0) if chosen else self.worth
        )
        return left


def best_subset(problem: Knapsack, room: int) -> list[int]:
    rows = list(range(len(problem.costs)))
    if len(rows) <= WINDOW:
        return _exhaust(problem, rows, [], room)
    costs = np.array(problem.costs, np.float32)
    chosen = greedy(problem, room, costs**0.85)
    # About as many rounds as it takes for the rest to pass through the window.
    for _ in range(min(math.ceil((len(rows) - len(chosen)) / WINDOW), _ROUNDS)):
        density = problem.gains(chosen) / costs
        window = _window(problem, chosen, (-density).argsort(kind="stable").tolist())
        fixed = [row for row in chosen if row not in window]
        found = _exhaust(problem, window, fixed, room - sum(problem.costs[row] for row in fixed))
        # What was just searched, chosen or not, is the last to be searched again.
        chosen = found + fixed
        costs[window] *= 1.25
    return chosen


def greedy(problem: Knapsack, room: int, effort: Floats32) -> list[int]:
    """Add the greatest gain for its effort, until nothing more fits."""
    chosen: list[int] = []
    left, bits = problem.worth, 0
    waiting = [cost <= room for cost in problem.costs]
    while True:
        density = (np.vecdot(problem.shares, left) + problem.bonus) / effort
        for row in (-density).argsort(kind="stable").tolist():
            if waiting[row] and _is_met(problem.needs[row], bits):
                waiting[row] = False
                if problem.costs[row] <= room and not any(problem.repeats(row, c) for c in chosen):
                    break
        else:
            return chosen
        chosen.append(row)
        bits |= 1 << row
        room -= problem.costs[row]
        left = left - left * problem.shares[row]


def _is_met(needs: int, bits: int) -> bool:
    return not needs or bool(needs & bits)


def _window(problem: Knapsack, chosen: list[int], ranking: list[int]) -> list[int]:
    """The last choices that no other depends on, and the best of the rest with what they need."""
    window: list[int] = []
    for row in reversed(chosen):
        needed = any(problem.needs[other] >> row & 1 for other in chosen if other not in window)
        if len(window) < _RECONSIDERED and not needed:
            window.append(row)
    bits = sum(1 << row for row in chosen)
    for row in ranking:
        needs = problem.needs[row]
        rows = [row] if _is_met(needs, bits) else [row, needs.bit_length() - 1]
        if not bits >> row & 1 and len(window) + len(rows) <= WINDOW:
            window += rows
            bits |= sum(1 << new for new in rows)
        if len(window) == WINDOW:
            break
    return window


def _exhaust(problem: Knapsack, window: list[int], fixed: list[int], room: int) -> list[int]:
    """The best subset of the window to add to the fixed rows."""
    given = sum(1 << row for row in fixed)
    dependent = any(problem.needs[row] for row in window)
    barred: list[int] = []
    for subset in _subsets_by_value(problem, window, fixed, room):
        if barred and any(subset & bar == bar for bar in barred):
            continue
        high, low = divmod(subset, 1 << _HALF)
        places = _PLACES[low] + _PLACES[high + (1 << _HALF)]
        rows = [window[place] for place in places]
        if dependent:
            bits = given + sum(1 << row for row in rows)
            if not all(_is_met(problem.needs[row], bits) for row in rows):
                continue
        clash = _clash(problem, rows, fixed)
        if not clash:
            return rows
        barred.append(sum(1 << window.index(row) for row in clash))
    return []


def _clash(problem: Knapsack, rows: list[int], fixed: list[int]) -> tuple[int, ...]:
    """Rows that cannot all be chosen, because one would be a repeat."""
    for row, other in product(rows, fixed):
        if problem.repeats(row, other):
            return (row,)
    for row, other in combinations(rows, 2):
        if problem.repeats(row, other):
            return row, other
    return ()


def _subsets_by_value(
    problem: Knapsack, window: list[int], fixed: list[int], room: int
) -> Iterator[int]:
    """The subsets of the window that fit, as bits, the best first.

    A subset's value is its members' gains less the overlap of each pair of them. A subset is a low
    half and a high half, so all the values make one small table.
    """
    size, count = len(window), 1 << _HALF
    shares, bonus = problem.shares, problem.bonus
    if window != list(range(len(bonus))):
        shares, bonus = shares.take(window, axis=0), bonus.take(window)
    left = problem.left(fixed)
    form = (shares * left) @ shares.T
    form.ravel()[:: size + 1] = (shares @ left + bonus) * -2
    members = _MEMBERS[:, :size]
    weighed = members @ form
    own = np.vecdot(weighed, members)
    losses = (members[count:] * 2) @ weighed[:count].T
    losses += own[:count]
    losses += own[count:, None]
    costs = _COUNTED @ [*map(problem.costs.__getitem__, window), *[room + 1.0] * (WINDOW - size)]
    np.putmask(losses, costs[:count] > room - costs[count:, None], np.inf)
    losses = losses.ravel()
    # One of the first few will do, so sorting them all would be wasted.
    while losses[best := int(losses.argmin())] < np.inf:
        yield best
        losses[best] = np.inf
