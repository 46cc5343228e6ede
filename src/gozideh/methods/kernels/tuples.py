"""A check for parameters that are a fixed number of weights."""

from gozideh.core.errors import UsageError
from gozideh.core.parameters import check_number

_HEAVIEST = 1e6
"""Keeps a product of weights finite."""


def check_numbers(name: str, values: object, count: int) -> None:
    if not isinstance(values, tuple | list) or len(values) != count:
        raise UsageError(f"{name} must be {count} numbers, not {values!r}")
    for value in values:
        check_number(f"each of {name}", value, high=_HEAVIEST)
