"""FarsNet's SQLite database (Shamsfard et al. 2010)."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from gozideh.core.errors import InputError
from gozideh.lexicon.entries import UNGRADED, Entries, table_of
from gozideh.readers.file import parsing

MAGIC = b"SQLite format 3\0"

_COLUMNS = {
    "word": "id, defaultValue",
    "value": "word, value",
    "sense": "id, word, synset",
    "synset_relation": "type, synset, synset2",
    "sense_relation": "type, sense, sense2",
}
_NEEDED = ("word", "sense")


def read(path: Path) -> Entries:
    with parsing("SQLite"):
        tables = _tables(path)
    spellings: dict[str, dict[str, None]] = defaultdict(dict)
    for word, spelling in tables["word"] + tables["value"]:
        spellings[word][spelling] = None
    entries, table_for = Entries(), cache(table_of)
    written = {sense: spellings[word] for sense, word, _ in tables["sense"]}
    for _, word, synset in tables["sense"]:
        entries.senses += [(spelling, synset) for spelling in spellings[word]]
    for kind, synset, other in tables["synset_relation"]:
        if table := table_for(kind):
            entries.links.append((table, synset, other))
    for kind, sense, other in tables["sense_relation"]:
        if table := table_for(kind):
            entries.pairs += [
                (table, first, second, UNGRADED)
                for first in written.get(sense, ())
                for second in written.get(other, ())
            ]
    return entries


def _tables(path: Path) -> dict[str, list[Any]]:
    """The whole rows of each table, as text: an id may be a number in one and text in another."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        # Views are left alone, as one can run for ever.
        found = database.execute("SELECT lower(name) FROM sqlite_master WHERE type = 'table'")
        present = {name for (name,) in found}
        tables: dict[str, list[Any]] = {table: [] for table in _COLUMNS}
        for table, columns in _COLUMNS.items():
            if table not in present and table not in _NEEDED:
                continue
            described = database.execute(f"PRAGMA table_info({table})") if table in present else ()
            if not set(columns.lower().split(", ")) <= {row[1].lower() for row in described}:
                raise InputError(f"not FarsNet's database: it needs a table {table}({columns})")
            rows = database.execute(f"SELECT {columns} FROM {table}")
            tables[table] = [tuple(map(_text, row)) for row in rows if None not in row]
        return tables


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.decode() if isinstance(value, bytes) else str(value)
