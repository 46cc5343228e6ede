"""The fields at the top of a Markdown file: YAML between --- lines, or TOML between +++."""

import re
import tomllib

from gozideh.readers.file import Warn
from gozideh.readers.records.names import role_of

_FRAME = re.compile(r"\s*+(---|\+\+\+)[ \t]*+\n(.*?)^(?:\1|\.\.\.)[ \t]*+$", re.S | re.M)
_FIELD = re.compile(r"^([\w-]++): ++(\S.*+)", re.M)
_LONGEST = 100_000
"""In characters."""


def split_front_matter(text: str, warn: Warn) -> tuple[dict[str, object], str]:
    """The fields, and the rest of the text. Prose between two rules is left in the text."""
    frame = _FRAME.match(text, 0, _LONGEST)
    if not frame:
        return {}, text
    fields = _toml(frame[2]) if frame[1] == "+++" else _yaml(frame[2])
    if fields is None and (fields := _yaml(_FIELD.sub(_quoted, frame[2]))) is None:
        if (first := _FIELD.match(frame[2])) and role_of(first[1]):
            warn("its front matter is not valid YAML, so it was read as text")
        return {}, text
    if not _are_fields(fields):
        return {}, text
    return {name.lower(): value for name, value in fields.items()}, text[frame.end() :]


def _toml(written: str) -> dict[str, object] | None:
    try:
        return tomllib.loads(written)
    except (ValueError, RecursionError):
        return None


def _yaml(written: str) -> dict[str, object] | None:
    import yaml

    try:
        # This loader keeps every value a string: 1402-12-15 is no Gregorian date, nor 007 a number.
        fields = yaml.load(written, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        return None
    return fields if isinstance(fields, dict) else None


def _quoted(field: re.Match[str]) -> str:
    """People write `title: Buses: a start`, which YAML does not allow."""
    name, value = field.groups()
    return field[0] if value[0] in "\"'[{|>" else f"{name}: |-\n  {value}"


def _are_fields(fields: dict[str, object]) -> bool:
    """A line such as "Note: the river rose." is YAML too, but names no field as programs do."""
    return any(
        role_of(name)
        or (name.islower() and " " not in name)
        or not isinstance(value, str)
        or (len(value.split()) <= 3 and not value.endswith("."))
        for name, value in fields.items()
    )
