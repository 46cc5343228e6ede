"""Finding the candidates that together cover the most, within the budget.

Up to a dozen candidates are searched exhaustively. With more, a greedy answer is improved by
searching its weakest choices together with the best of the rest.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from heapq import heapify, heappop, heappush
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
_SUBSETS = np.arange(1 << WINDOW, dtype=np.int16)
_IMPOSSIBLE = 1e9


class Penalty(NamedTuple):
    """What a candidate loses if it is chosen with none of some others."""

    unless: int
    """Their rows, as bits."""
    loss: float
    """As a share of what it is worth alone."""


class Knapsack:
    """Candidates as the search sees them, each known by its row.

    `needs` has, as bits, the rows of which one must come with each; 0 if it stands alone.
    `penalties` is slow, and can only lower a worth, so it is asked only about likely rows.
    """

    def __init__(
        self,
        prices: Prices,
        costs: Sequence[int],
        needs: Sequence[int],
        penalties: Callable[[int], Iterable[Penalty]],
        repeats: Callable[[int, int], bool],
    ) -> None:
        self.worth, self.shares, self.bonus = prices
        self.costs, self.needs, self.repeats = costs, needs, repeats
        self.alone: Floats32 = self.shares @ self.worth + self.bonus
        """(candidates,): what each is worth with no other."""
        self._penalties = penalties
        self._known: dict[int, list[tuple[int, float]]] = {}

    def left(self, chosen: Sequence[int]) -> Floats32:
        """(grams,): what each is still worth after these."""
        left: Floats32 = self.worth * (1 - self.shares[chosen]).prod(axis=0)
        return left

    def due(self, row: int, bits: int) -> list[tuple[int, float]]:
        """What a row loses among the rows in `bits`: each amount, after the rows that spare it."""
        if (needs := self.needs[row]) and not needs & bits:
            return [(needs, _IMPOSSIBLE)]
        if row not in self._known:
            worth = self.alone.item(row)
            self._known[row] = [(unless, loss * worth) for unless, loss in self._penalties(row)]
        return [penalty for penalty in self._known[row] if not penalty[0] & bits]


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
    waiting = np.array(problem.costs) <= room
    while True:
        gains = np.vecdot(problem.shares, left) + problem.bonus
        # The heap's first is the best, once it has paid what it owes and is still first.
        heap = [(-gains.item(r) / effort.item(r), r, False) for r in waiting.nonzero()[0].tolist()]
        heapify(heap)
        while heap:
            key, row, paid = heappop(heap)
            if problem.costs[row] > room:
                waiting[row] = False
            elif not paid and (owed := sum(amount for _, amount in problem.due(row, bits))):
                if owed < _IMPOSSIBLE:
                    heappush(heap, (key + owed / effort.item(row), row, True))
            else:
                waiting[row] = False
                if not any(problem.repeats(row, other) for other in chosen):
                    break
        else:
            return chosen
        chosen.append(row)
        bits |= 1 << row
        room -= problem.costs[row]
        left = left - left * problem.shares[row]


def _window(problem: Knapsack, chosen: list[int], ranking: list[int]) -> list[int]:
    """The last choices, and the best of the rest with what they need."""
    window, bits = chosen[-_RECONSIDERED:], _bits(chosen)
    for row in ranking:
        needs = problem.needs[row]
        rows = [row, needs.bit_length() - 1] if needs and not needs & bits else [row]
        if not bits >> row & 1 and len(window) + len(rows) <= WINDOW:
            window += rows
            bits |= _bits(rows)
        if len(window) == WINDOW:
            break
    return window


def _bits(rows: Iterable[int]) -> int:
    return sum([1 << row for row in rows])


def _exhaust(problem: Knapsack, window: list[int], fixed: list[int], room: int) -> list[int]:
    """The best subset of the window to add to the fixed rows.

    The best so far is examined. Its penalties and repeats are then charged to every subset that
    has them, until the best has paid all that it owes.
    """
    losses, given = _losses(problem, window, fixed, room).ravel(), _bits(fixed)
    charged: set[tuple[int, int, float]] = set()

    def charge(amount: float, present: int, absent: int = 0) -> None:
        """To the subsets with all of some rows and none of others."""
        wanted, barred = (
            _bits(at for at, row in enumerate(window) if rows >> row & 1)
            for rows in (present, absent)
        )
        if wanted | barred:
            np.add(losses, amount, out=losses, where=_SUBSETS & (wanted | barred) == wanted)

    while losses[best := int(losses.argmin())] < np.inf:
        high, low = divmod(best, 1 << _HALF)
        rows = [window[place] for place in _PLACES[low] + _PLACES[high + (1 << _HALF)]]
        bits = given | _bits(rows)
        due = [(row, *each) for row in rows + fixed for each in problem.due(row, bits)]
        if due := [each for each in due if each not in charged]:
            for row, unless, amount in due:
                charge(2 * amount, 1 << row, unless)
            charged.update(due)
        elif clash := _clash(problem, rows, fixed):
            charge(np.inf, _bits(clash))
        else:
            return rows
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

    A subset's value is its members' gains, less the overlap of each pair of them. A subset is a
    low half and a high half, so all the values make one small table.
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
    costs = _COUNTED @ [*map(problem.costs.__getitem__, window), *[room + 1.0] * (WINDOW - size)]
    np.putmask(losses, costs[:count] > room - costs[count:, None], np.inf)
    return losses
