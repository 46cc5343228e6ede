"""Model files: plain JSON with a format version, as `gozideh train` writes them."""

import json
import os
from pathlib import Path
from typing import Any

from gozideh.core.errors import InputError, why_unreadable

FORMAT = "gozideh-model"
VERSION = 1

ModelPath = str | os.PathLike[str]
SHIPPED = Path(__file__).with_name("data")


def is_model(path: ModelPath) -> bool:
    return _stored(path) is not None


def read_model(path: ModelPath, method: str) -> dict[str, Any]:
    """The parameters that a model file holds for a method, which must check their shape."""
    stored = _stored(path)
    if stored is None:
        raise InputError(f"{path}: not a model file; `gozideh train` makes one")
    if stored.get("version") != VERSION:
        raise InputError(
            f"{path}: its format version is {stored.get('version')!r}, and this release reads "
            f"{VERSION}: upgrade gozideh"
        )
    if stored.get("method") != method:
        raise InputError(f"{path}: it is a model for {stored.get('method')!r}, not for {method!r}")
    parameters = stored.get("parameters")
    if not isinstance(parameters, dict):
        raise damaged(path)
    return parameters


def damaged(path: ModelPath) -> InputError:
    return InputError(f"{path}: the model file is damaged; train it again")


def model_text(method: str, parameters: dict[str, Any]) -> str:
    """The content of a model file."""
    stored = {"format": FORMAT, "version": VERSION, "method": method, "parameters": parameters}
    return json.dumps(stored, ensure_ascii=False, allow_nan=False, separators=(",", ":")) + "\n"


def _stored(path: ModelPath) -> dict[str, Any] | None:
    try:
        stored = json.loads(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"{path}: {why_unreadable(error)}") from None
    except (ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) and stored.get("format") == FORMAT else None
