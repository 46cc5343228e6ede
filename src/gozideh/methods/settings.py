"""A method's parameters, from the text that `--set NAME=VALUE` gives."""

import math
from dataclasses import Field
from types import UnionType
from typing import Any, Union, get_args, get_origin

from gozideh.core.errors import UsageError

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_WANTED = {bool: "true or false", int: "a whole number", float: "a number"}


def parse(field: "Field[Any]", value: object) -> object:
    """The value as the field's type. A tuple is written with commas; the method checks ranges."""
    return _parse(field.name, field.type, value) if isinstance(value, str) else value


def _parse(name: str, kind: Any, text: str) -> object:
    if get_origin(kind) in (Union, UnionType):
        return _parse(name, get_args(kind)[0], text)
    if get_origin(kind) is tuple:
        parts = text.replace("،", ",").split(",")
        return tuple(
            _parse(name, get_args(kind)[0], part.strip()) for part in parts if part.strip()
        )
    if kind not in _WANTED:
        return text
    try:
        value = _SWITCHES[text.lower()] if kind is bool else kind(text)
        if math.isfinite(value):
            return value
    except (KeyError, ValueError, OverflowError):
        pass
    raise UsageError(f"{name} must be {_WANTED[kind]}, not {text!r}")
