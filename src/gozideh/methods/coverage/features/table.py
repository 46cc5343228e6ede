"""Features known by name, each group of which is one function."""

from collections.abc import Callable, Sequence, Sized
from typing import Any, Generic, TypeVar

import numpy as np

from gozideh.numeric.arrays import Floats32

Rows = np.ndarray | Sequence[np.ndarray] | None
"""A row for each of a group's names, with a column for each item. None stands for zeros."""

_Items = TypeVar("_Items", bound=Sized)
_Function = TypeVar("_Function", bound=Callable[..., Rows])


class FeatureTable(Generic[_Items]):
    def __init__(self) -> None:
        self.names: list[str] = []
        self._groups: list[tuple[Callable[..., Rows], slice, Any]] = []

    def group(self, *names: str, uses: Sequence[str] = ()) -> Callable[[_Function], _Function]:
        """Adds the function that gives these features. It is called with the items and, if it
        `uses` some earlier features, with their rows."""

        def add(function: _Function) -> _Function:
            used = np.array([self.names.index(name) for name in uses]) if uses else None
            own = slice(len(self.names), len(self.names) + len(names))
            self._groups.append((function, own, used))
            self.names += names
            return function

        return add

    def __call__(self, items: _Items) -> Floats32:
        """(features, items)"""
        matrix = np.empty((len(self.names), len(items)), np.float32)
        for function, own, used in self._groups:
            rows = function(items) if used is None else function(items, matrix.take(used, 0))
            matrix[own] = 0 if rows is None else rows
        return matrix
