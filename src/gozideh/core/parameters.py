"""Checks on the parameters of a method or a function. Each raises a `UsageError`."""

import math
from collections.abc import Collection
from numbers import Integral, Real
from typing import Any

from gozideh.core.errors import UsageError


def check_number(name: str, value: object, low: float = 0, high: float = math.inf) -> None:
    """A finite number from `low` to `high`, both included."""
    _check_range(name, value, Real, "a number", low, high)


def check_whole(name: str, value: object, low: int = 0, high: float = math.inf) -> None:
    _check_range(name, value, Integral, "a whole number", low, high)


def check_switch(name: str, value: object) -> None:
    if not isinstance(value, bool):
        raise UsageError(f"{name} must be true or false, not {value!r}")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise UsageError(f"{name} must be one of {', '.join(choices)}, not {value!r}")


def check_choices(name: str, values: object, choices: Collection[str]) -> None:
    """A tuple or list, perhaps empty, of the choices."""
    if not isinstance(values, tuple | list):
        raise UsageError(f"{name} must be a tuple of {', '.join(choices)}, not {values!r}")
    for value in values:
        check_choice(f"each of {name}", value, choices)


def _check_range(name: str, value: Any, kind: type, wanted: str, low: float, high: float) -> None:
    if (
        type(value) is bool
        or not issubclass(type(value), kind)
        or not (low <= value <= high and value != math.inf)
    ):
        span = f"of at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        raise UsageError(f"{name} must be {wanted} {span}, not {value!r}")
