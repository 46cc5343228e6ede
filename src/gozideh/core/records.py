"""What programs hold in place of a `Document`: mappings, data frames and other libraries' own."""

import datetime
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any, Protocol

from gozideh.core.errors import InputError


class LangChainDocument(Protocol):
    @property
    def page_content(self) -> str: ...


class LlamaIndexNode(Protocol):
    def get_content(self) -> str: ...


class Table(Protocol):
    """A data frame of pandas or Polars, or a table of Arrow."""

    @property
    def columns(self) -> Any: ...


Record = Mapping[str, Any] | LangChainDocument | LlamaIndexNode

_TEXT_KEYS = "text", "page_content", "content", "body"
_DESCRIBING = "title", "date", "source"
_FIELDS = *_DESCRIBING, "id", "keywords", "blocks", "metadata"
_AS_ROWS = {"to_pylist": (), "to_dicts": (), "to_dict": ("records",)}
"""How the tables of Arrow, Polars and pandas give their rows."""


def is_missing(value: object) -> bool:
    """Whether it is None, or what a data frame has in an empty cell."""
    unequal = isinstance(value, Real | datetime.date) and value != value
    return value is None or bool(unequal) or type(value).__name__ == "NAType"


def is_record(value: Any) -> bool:
    if (
        isinstance(value, Mapping)
        or hasattr(value, "page_content")
        or hasattr(value, "get_content")
    ):
        return not _is_table(value)
    # A named tuple, or a data frame's row. A frame's column has no such label.
    labels = getattr(value, "_fields", ()) if isinstance(value, tuple) else ()
    if getattr(value, "ndim", None) == 1 and hasattr(value, "keys"):
        labels = value.keys()
    return any(key in labels for key in _TEXT_KEYS)


def rows_of(many: Any) -> Any:
    """A table's rows, since going through a table gives its columns. Anything else as it is."""
    if _is_table(many):
        name = next(name for name in _AS_ROWS if hasattr(many, name))
        return getattr(many, name)(*_AS_ROWS[name])
    return many


def fields_of(record: Any) -> dict[str, Any]:
    """The arguments of the `Document` that a record stands for."""
    if hasattr(record, "keys") or hasattr(record, "_asdict"):
        fields = _from_mapping(record._asdict() if hasattr(record, "_asdict") else dict(record))
    else:
        text = record.page_content if hasattr(record, "page_content") else record.get_content()
        name = getattr(record, "node_id", None) or getattr(record, "id", None)
        fields = {"text": text, "id": name, "metadata": getattr(record, "metadata", None)}
    metadata = fields.get("metadata")
    known = metadata if isinstance(metadata, Mapping) else {}
    return {name: known[name] for name in _DESCRIBING if isinstance(known.get(name), str)} | fields


def _from_mapping(record: Mapping[Any, Any]) -> dict[str, Any]:
    keys = {str(key).strip().lower(): key for key in record}
    texts = [keys[name] for name in _TEXT_KEYS if name in keys]
    if not texts and (len(record) != 1 or not keys.keys().isdisjoint(_FIELDS)):
        found = ", ".join(map(str, record))[:200] or "none"
        raise InputError(f'a record needs a key or a column "text", and this one has: {found}')
    used = {"text": (texts or list(record))[0]}
    used |= {name: keys[name] for name in _FIELDS if name in keys and keys[name] != used["text"]}
    fields = {name: record[key] for name, key in used.items() if not is_missing(record[key])}
    for name in fields.keys() & {"title", "source", "id"}:
        value = fields[name]
        # A column of whole numbers is one of floats if a cell is empty.
        if isinstance(value, Integral) or (isinstance(value, float) and value.is_integer()):
            fields[name] = int(value) if name == "id" else str(int(value))
        elif name == "id" or isinstance(value, Real):
            fields[name] = str(value)
    others = {key: value for key, value in record.items() if key not in used.values()}
    return {"text": "", "metadata": others or None} | fields


def _is_table(value: object) -> bool:
    return hasattr(value, "columns") and any(hasattr(value, name) for name in _AS_ROWS)
