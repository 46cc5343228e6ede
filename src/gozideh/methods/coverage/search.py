"""Finding the candidates that together cover the most, within the budget.

A summary that holds a gram c times gains `worth · (1 − decay^c)` by it. The search is greedy,
and then improves its answer by trying every subset of a dozen sentences at a time.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from gozideh.arrays import Bools, Ints
from gozideh.methods.coverage.grams import Singles
from gozideh.methods.coverage.redundancy import Redundancy

_WINDOW = 12
_RECONSIDERED = 5
_SUBSETS = (np.arange(1 << _WINDOW)[:, None] >> np.arange(_WINDOW) & 1).astype(np.float32)
_STEPS = 48
"""A longer summary takes several sentences a step, so that its cost stays linear."""
_TRIES = 40


@dataclass(frozen=True, slots=True)
class Offer:
    """The candidates as the search sees them."""

    grams: Ints
    """The distinct grams of each candidate, one candidate after another."""
    counts: Singles
    """How often the candidate holds that gram."""
    offsets: Ints
    worth: Singles
    """By gram."""
    log_decay: Singles
    bonus: Singles
    """By candidate: what it is worth besides its grams."""
    costs: Ints
    effort: Singles
    """What the greedy step divides a gain by."""
    antecedents: Sequence[Sequence[int] | None]
    """The candidates of which one must come with it, if it leans on any."""


class Search:
    def __init__(self, offer: Offer, allowed: Bools, capacity: int, redundancy: Redundancy) -> None:
        self._offer, self._redundancy = offer, redundancy
        self._allowed = allowed & (offer.costs <= capacity)
        self._costs: list[int] = offer.costs.tolist()
        self._bounds: list[int] = offer.offsets.tolist()
        self._kept = np.exp(offer.log_decay[offer.grams] * offer.counts)
        self._taken = 1 - self._kept
        self._left = offer.worth.copy()
        self.room = capacity
        self.chosen: list[int] = []
        """In order of choice."""

    def fill(self) -> None:
        """Add the best gain for its effort, until nothing more fits."""
        offer = self._offer
        waiting = np.array([needs is not None for needs in offer.antecedents])
        free = self._allowed & ~waiting
        followers: dict[int, list[int]] = {}
        for place in (self._allowed & waiting).nonzero()[0].tolist():
            for antecedent in offer.antecedents[place] or ():
                followers.setdefault(antecedent, []).append(place)
        tried = set()
        batch = min(self.room * len(free) // sum(self._costs), len(free)) // _STEPS + 1
        while True:
            free &= offer.costs <= self.room
            density = np.where(free, self._gains(self._left) / offer.effort, -1)
            added = 0
            for place in np.argsort(-density, kind="stable").tolist():
                if added == batch or density[place] < 0:
                    break
                free[place] = False
                tried.add(place)
                if self._costs[place] <= self.room and self._redundancy.admit(place):
                    self._add(place)
                    added += 1
                    for follower in followers.pop(place, ()):
                        free[follower] = follower not in tried
            if not added:
                return

    def improve(self, rounds: int) -> None:
        """Each round, put the weakest choices and the best of the rest to an exact search."""
        offer = self._offer
        weariness = np.ones(len(self._costs), np.float32)
        for _ in range(rounds):
            density = (self._gains(self._left) / offer.costs * weariness).tolist()
            needed = {a for place in self.chosen for a in offer.antecedents[place] or ()}
            last = self.chosen[::-1]
            if len(last) > _RECONSIDERED:
                last = [place for place in last if place not in needed]
            window = last[:_RECONSIDERED]
            taken = set(self.chosen)
            for place in sorted(self._allowed.nonzero()[0].tolist(), key=density.__getitem__)[::-1]:
                if place in taken:
                    continue
                needs = offer.antecedents[place]
                pair = [place]
                if needs is not None and taken.isdisjoint(needs):
                    pair += [a for a in needs if self._allowed[a]][-1:]
                    if len(pair) == 1 or offer.antecedents[pair[1]] is not None:
                        continue
                if len(window) + len(pair) <= _WINDOW:
                    window += pair
                    taken.update(pair)
                if len(window) == _WINDOW:
                    break
            weariness[window] *= 0.8
            self._solve(window)

    def _solve(self, window: list[int]) -> None:
        """Replace the chosen members of the window with its best subset."""
        offer = self._offer
        before = [place for place in self.chosen if place in window]
        fixed = [place for place in self.chosen if place not in window]
        left = offer.worth.copy()
        for place in fixed:
            self._cover(left, place)
        spent = sum(self._costs[place] for place in before)
        room = self.room + spent

        costs = offer.costs[window].astype(np.float32)
        subsets = _SUBSETS[: 1 << len(window), : len(window)]
        totals = subsets @ costs
        subsets = subsets[(totals <= room) & (totals >= min(0.88 * room, spent))]
        for column, place in enumerate(window):
            needs = offer.antecedents[place]
            if needs is not None and not any(a in fixed for a in needs):
                others = [window.index(a) for a in needs if a in window]
                subsets = subsets[subsets[:, column] <= subsets[:, others].sum(axis=1)]

        logs = np.zeros((len(window), len(left)), np.float32)
        for row, place in zip(logs, window, strict=True):
            span = slice(self._bounds[place], self._bounds[place + 1])
            row[offer.grams[span]] = offer.counts[span]
        # A gram that only one of them holds adds the same to every subset with that one.
        shared = np.count_nonzero(logs, axis=0) > 1
        alone = self._gains(np.where(shared, 0, left))[window]
        logs = logs[:, shared] * offer.log_decay[shared]
        values = subsets @ alone - np.exp(subsets @ logs) @ left[shared]

        for _ in range(_TRIES):
            if not len(values) or values[best := values.argmax()] == -np.inf:
                return
            columns = subsets[best].nonzero()[0].tolist()
            if not (clash := self._clash(columns, window, before, fixed)):
                self.chosen = fixed
                self._left, self.room = left, room
                for column in columns:
                    self._add(window[column])
                return
            values[subsets[:, clash].all(axis=1)] = -np.inf

    def _clash(
        self, columns: list[int], window: list[int], before: list[int], fixed: list[int]
    ) -> list[int]:
        """The columns that cannot all be chosen, because one would be a repeat."""
        repeats = self._redundancy.repeats
        for column in columns:
            if window[column] not in before and any(repeats(window[column], f) for f in fixed):
                return [column]
        for one, other in combinations(columns, 2):
            known = window[one] in before and window[other] in before
            if not known and repeats(window[one], window[other]):
                return [one, other]
        return []

    def _gains(self, left: Singles) -> Singles:
        offer = self._offer
        gains: Singles = np.add.reduceat(left[offer.grams] * self._taken, offer.offsets[:-1])
        return gains + offer.bonus

    def _cover(self, left: Singles, place: int) -> None:
        span = slice(self._bounds[place], self._bounds[place + 1])
        left[self._offer.grams[span]] *= self._kept[span]

    def _add(self, place: int) -> None:
        self.chosen.append(place)
        self.room -= self._costs[place]
        self._cover(self._left, place)
