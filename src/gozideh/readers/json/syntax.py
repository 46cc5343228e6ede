"""JSON and JSON Lines, told apart by content since each is often saved under the other's name."""

import json
from collections.abc import Iterator
from typing import Any

from gozideh.core import limits
from gozideh.core.errors import InputError, LimitError
from gozideh.readers.file import at

_DECODER = json.JSONDecoder(strict=False)


def values_in(text: str) -> Iterator[tuple[str, Any]]:
    """Each line's value, with the words that tell a user where it is; or the file's one value."""
    # Not splitlines: U+2028 and its like may stand unescaped in a JSON string.
    separator = "\n" if "\n" in text else "\r"
    first, _, rest = text.strip().partition(separator)
    if rest and _is_json_line(first, rest.lstrip().partition(separator)[0]):
        for number, line in enumerate(text.split(separator), 1):
            if line.strip():
                with at(f"line {number}"):
                    value = parse_json(line)
                yield f"line {number}", value
    elif first:
        yield "", parse_json(text)


def parse_json(text: str) -> Any:
    """One JSON value, within the nesting limit."""
    try:
        value = _DECODER.decode(text.removeprefix("\ufeff"))
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"not valid JSON: {cause} at {line}column {error.colno}") from None
    except ValueError:
        raise InputError("not valid JSON: a number is too long") from None
    level = [value]
    for _ in range(limits.NESTING + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return value
        level = [x for item in containers for x in (item.values() if type(item) is dict else item)]
    raise _too_deep()


def _is_json_line(first: str, second: str) -> bool:
    try:
        parse_json(first)
    except LimitError:
        raise
    except InputError:
        return first.startswith('{"') and second.startswith('{"')
    return True


def _too_deep() -> LimitError:
    return LimitError(f"JSON is nested over the limit of {limits.NESTING} levels: flatten it")
