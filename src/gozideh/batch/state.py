"""The small file beside an output, which says how far the job has come."""

import json
import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, get_origin

from gozideh.core.errors import InputError

FORMAT = "gozideh-batch"
VERSION = 1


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
    finished: bool = False


def state_paths(output: Path) -> tuple[Path, Path]:
    """The state's file, and the one in which its next version is prepared."""
    return Path(f"{output}.resume"), Path(f"{output}.resume.tmp")


def load(output: Path) -> State | None:
    path, _ = state_paths(output)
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
    for field in fields(State):
        kind: Any = dict if get_origin(field.type) is dict else field.type
        if not isinstance(stored.get(field.name), kind):
            raise refusal(f"{path} is damaged")
    return State(**{field.name: stored.get(field.name) for field in fields(State)})  # type: ignore[arg-type]


def save(output: Path, state: State) -> None:
    """Whenever the process or the machine stops, the file is the old state or the new one."""
    path, draft = state_paths(output)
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
