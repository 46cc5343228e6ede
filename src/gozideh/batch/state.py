"""The small file beside an output, which says how far the job has come."""

import json
import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from types import GenericAlias
from typing import Any, NamedTuple, TypeVar, get_origin

from gozideh.core.errors import InputError

FORMAT = "gozideh-batch"
VERSION = 1

_Record = TypeVar("_Record", "Retry", "State")


@dataclass(frozen=True, slots=True)
class Retry:
    """A chunk with lines that were lost, which the next run does again."""

    line: int
    """Its last."""
    start: int
    end: int
    """Where its results are in the output, in bytes."""
    errors: int
    """Of any kind."""
    lost: int
    first_lost: int


@dataclass(frozen=True, slots=True)
class State:
    release: str
    options: dict[str, Any]
    """Those that change the output, as they were typed; a file stands as its digest."""
    input_sha256: str | None
    """None for a pipe."""
    line: int = 0
    """The last input line whose result is in the output."""
    input_crc32: int = 0
    """Of the lines up to that one."""
    output_bytes: int = 0
    output_crc32: int = 0
    records: int = 0
    errors: int = 0
    first_error: str | None = None
    """Of those that another run would not mend."""
    finished: bool = False
    retries: tuple[Retry, ...] = ()


class StatePaths(NamedTuple):
    state: Path
    next_state: Path
    next_output: Path
    """The output with new results for lost lines, until it has taken the old one's place."""


def state_paths(output: Path) -> StatePaths:
    return StatePaths(*(Path(f"{output}.resume{end}") for end in ("", ".tmp", ".new")))


def load(output: Path) -> State | None:
    path = state_paths(output).state
    if not path.exists():
        return None
    try:
        stored = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise refusal(f"{path} exists, and is not a batch's state")
    if stored.get("version") != VERSION:
        raise refusal(f"{path} is from a later release: upgrade gozideh to go on")
    try:
        retries = tuple(_checked(Retry, retry) for retry in stored.get("retries", ()))
        return _checked(State, stored | {"retries": retries})
    except (TypeError, AttributeError):
        raise refusal(f"{path} is damaged") from None


def _checked(kind: type[_Record], stored: dict[str, Any]) -> _Record:
    for field in fields(kind):
        wanted: Any = get_origin(field.type) if isinstance(field.type, GenericAlias) else field.type
        if not isinstance(stored.get(field.name), wanted):
            raise TypeError(field.name)
    values: dict[str, Any] = {field.name: stored.get(field.name) for field in fields(kind)}
    return kind(**values)


def save(output: Path, state: State) -> None:
    """Whenever the process or the machine stops, the file is the old state or the new one."""
    path, draft, _ = state_paths(output)
    try:
        with draft.open("w", encoding="utf-8") as file:
            json.dump({"format": FORMAT, "version": VERSION, **asdict(state)}, file, indent=1)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def refusal(reason: str) -> InputError:
    return InputError(f"{reason}; choose another output, or start again with --overwrite")
