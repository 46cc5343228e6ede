"""Facts that are needed before a text's language is known, such as the names of months."""

import tomllib
from pathlib import Path
from typing import Any


def in_every_language(name: str) -> list[dict[str, Any]]:
    """The table in `<name>.toml`, from each language's folder that has one."""
    paths = sorted(Path(__file__).parent.glob(f"*/{name}.toml"))
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]
