"""Finding the candidates that together cover the most, within the budget.

Up to a dozen candidates are searched exhaustively. With more, a greedy answer is improved by
searching its weakest choices together with the best of the rest.
"""

import math
from collections.abc import Callable, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from gozideh.methods.coverage.pricing import Prices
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
_HALF_BITS = np.array(_HALVES)[:, None]
_HALF_MASKS = np.repeat([_HALVES[(1 << _HALF) - 1], _HALVES[-1]], 1 << _HALF)[:, None]
_SUBSETS = np.arange(1 << WINDOW)
_IMPOSSIBLE = 1e9


class Penalty(NamedTuple):
    """What is lost if a row is chosen with none of some others."""

    row: int
    unless: int
    """The other rows, as bits."""
    loss: float
    """As a share of what the row is worth alone. Infinite if it cannot be chosen so."""


class Knapsack:
    """Candidates as the search sees them, each known by its row."""

    def __init__(
        self,
        prices: Prices,
        costs: Sequence[int],
        penalties: Sequence[Penalty],
        repeats: Callable[[int, int], bool],
    ) -> None:
        self.worth, self.shares, self.bonus = prices
        self.costs, self.repeats = costs, repeats
        self.alone: Floats32 = self.shares @ self.worth + self.bonus
        """(candidates,): what each is worth with no other."""
        values = self.alone.tolist()
        self.penalties = [
            (row, unless, _IMPOSSIBLE if loss == math.inf else loss * values[row])
            for row, unless, loss in penalties
        ]

    def left(self, chosen: Sequence[int]) -> Floats32:
        """(grams,): what each is still worth after these."""
        left: Floats32 = self.worth * (1 - self.shares[chosen]).prod(axis=0)
        return left

    def owed(self, bits: int) -> list[float]:
        """What each candidate would lose, added to the rows in `bits`."""
        owed = [0.0] * len(self.costs)
        for row, unless, amount in self.penalties:
            if not unless & bits:
                owed[row] += amount
        return owed


def best_subset(problem: Knapsack, room: int) -> list[int]:
    rows = list(range(len(problem.costs)))
    if len(rows) <= WINDOW:
        return _exhaust(problem, rows, [], room)
    costs = np.array(problem.costs, np.float32)
    chosen = greedy(problem, room, costs**0.85)
    # About as many rounds as it takes for the rest to pass through the window.
    for _ in range(min(math.ceil((len(rows) - len(chosen)) / WINDOW), _ROUNDS)):
        density = (problem.shares @ problem.left(chosen) + problem.bonus) / costs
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
        owed = problem.owed(bits)
        density = (np.vecdot(problem.shares, left) + problem.bonus - owed) / effort
        for row in (-density).argsort(kind="stable").tolist():
            if waiting[row] and owed[row] < _IMPOSSIBLE:
                waiting[row] = False
                if problem.costs[row] <= room and not any(problem.repeats(row, c) for c in chosen):
                    break
        else:
            return chosen
        chosen.append(row)
        bits |= 1 << row
        room -= problem.costs[row]
        left = left - left * problem.shares[row]


def _window(problem: Knapsack, chosen: list[int], ranking: list[int]) -> list[int]:
    """The last choices, and the best of the rest with what each needs most."""
    window, bits = chosen[-_RECONSIDERED:], sum(1 << row for row in chosen)
    unmet = sorted((amount, row, unless) for row, unless, amount in problem.penalties if unless)
    needs = {row: unless for _, row, unless in unmet if not unless & bits}
    for row in ranking:
        unless = needs.get(row, 0)
        rows = [row, unless.bit_length() - 1] if unless and not unless & bits else [row]
        if not bits >> row & 1 and len(window) + len(rows) <= WINDOW:
            window += rows
            bits |= sum(1 << new for new in rows)
        if len(window) == WINDOW:
            break
    return window


def _exhaust(problem: Knapsack, window: list[int], fixed: list[int], room: int) -> list[int]:
    """The best subset of the window to add to the fixed rows."""
    losses = _losses(problem, window, fixed, room).ravel()
    # The best will usually do, so sorting them all would be wasted.
    while losses[best := int(losses.argmin())] < np.inf:
        high, low = divmod(best, 1 << _HALF)
        rows = [window[place] for place in _PLACES[low] + _PLACES[high + (1 << _HALF)]]
        if not (clash := _clash(problem, rows, fixed)):
            return rows
        barred = sum(1 << window.index(row) for row in clash)
        losses[_SUBSETS & barred == barred] = np.inf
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


def _losses(problem: Knapsack, window: list[int], fixed: list[int], room: int) -> Floats32:
    """(high halves, low halves): the value of each subset of the window, times -2.

    A subset's value is its members' gains, less the overlap of each pair of them and their
    penalties. A subset is a low half and a high half, so all the values make one small table.
    """
    size, count = len(window), 1 << _HALF
    shares, left, gains = problem.shares, problem.worth, problem.alone
    if fixed or window != list(range(len(gains))):
        shares, left = shares.take(window, axis=0), problem.left(fixed)
        gains = shares @ left + problem.bonus.take(window)
    form = (shares * left) @ shares.T
    form.ravel()[:: size + 1] = gains * -2
    members = _MEMBERS[:, :size]
    weighed = members @ form
    own = np.vecdot(weighed, members)
    losses: Floats32 = (members[count:] * 2) @ weighed[:count].T
    losses += own[:count]
    losses += own[count:, None]
    if penalties := _within(problem, window, fixed):
        # A penalty falls due if it does in the low half and in the high half.
        asked, wanted, amounts = np.array(penalties).T
        due = _HALF_BITS & asked.astype(np.int64) == _HALF_MASKS & wanted.astype(np.int64)
        losses += (due[count:] * (2 * amounts).astype(np.float32)) @ due[:count].T
    costs = _COUNTED @ [*map(problem.costs.__getitem__, window), *[room + 1.0] * (WINDOW - size)]
    np.putmask(losses, costs[:count] > room - costs[count:, None], np.inf)
    return losses


def _within(problem: Knapsack, window: list[int], fixed: list[int]) -> list[tuple[int, int, float]]:
    """The penalties that a subset of the window decides: the bits that each looks at, what those
    are when it falls due, and its amount."""
    places = {row: 1 << place for place, row in enumerate(window)}
    given, in_order = sum(1 << row for row in fixed), window == list(range(len(problem.costs)))
    found = []
    for row, unless, amount in problem.penalties:
        if not unless & given and (row in places or given >> row & 1):
            if not in_order:
                unless = sum(bit for other, bit in places.items() if unless >> other & 1)
            own = places.get(row, 0)
            if own | unless:
                found.append((own | unless, own, amount))
    return found
