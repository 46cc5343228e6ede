"""Checks on the parameters of a method or a function. Each raises a `UsageError`."""

import math
from collections.abc import Collection
from numbers import Integral, Real

from gozideh.errors import UsageError


def check_number(name: str, value: object, low: float = 0, high: float = math.inf) -> None:
    """A finite number from `low` to `high`, both included."""
    real = isinstance(value, Real) and not isinstance(value, bool)
    if not (real and low <= value <= high and abs(value) != math.inf):  # type: ignore[operator, arg-type]
        span = f"of at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        raise UsageError(f"{name} must be a number {span}, not {value!r}")


def check_whole(name: str, value: object, low: int = 0) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < low:
        raise UsageError(f"{name} must be a whole number of at least {low}, not {value!r}")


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
