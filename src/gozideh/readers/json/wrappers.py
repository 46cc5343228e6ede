"""The records inside an export or an API's answer."""

from collections.abc import Iterator
from typing import Any

from gozideh.readers.file import File, some_of
from gozideh.readers.records import has_text
from gozideh.readers.records.names import role_of
from gozideh.readers.records.samples import is_sentence
from gozideh.readers.records.values import flattened
from gozideh.readers.tasks import is_task

_SINGLE_ROLES = ("id", "title", "date", "source")
"""An article has one of each, so a list of them is a column."""


def records_in(value: Any, file: File) -> list[Any] | None:
    """None where the value is itself one record."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or not value:
        return None
    if is_task(value, file.options):
        return list(value["documents"])
    if rows := _by_column(value, file):
        return rows
    if _has_own_text(value, file):
        return None
    roles = {role_of(name) for name, item in value.items() if _is_blocks(item)}
    if "text" in roles and "title" in map(role_of, value):
        return None
    if all(isinstance(item, dict) and _has_own_text(item, file) for item in value.values()):
        return [{"id": key} | item for key, item in value.items()]
    lists = dict(_lists(value, file))
    if not lists:
        return None
    largest = max(lists.values(), key=_size)
    if _size([value]) > _size(largest):  # an article, with its readers' comments
        return None
    alike = [path for path, items in lists.items() if _shape(items) == _shape(largest)]
    if others := [repr(path) for path in lists if path not in alike]:
        file.warn(f"left out the lists under {some_of(others)}")
    return [item for path in alike for item in lists[path]]


def inner(record: Any) -> Any:
    """Elasticsearch wraps each record too."""
    if isinstance(record, dict) and isinstance(record.get("_source"), dict):
        return {"_id": record.get("_id")} | record["_source"]
    return record


def _by_column(value: dict[str, Any], file: File) -> list[Any] | None:
    """What pandas and Arrow write: a list or an object a column, or the header apart."""
    header, rows = value.get("columns"), value.get("data")
    if isinstance(header, list) and isinstance(rows, list) and {*map(type, rows)} == {list}:
        return [dict(zip(map(str, header), row, strict=False)) for row in rows]
    kinds = set(map(type, value.values()))
    if kinds == {dict} and len(set(map(tuple, value.values()))) == 1:
        first = next(iter(value.values()))
        if not has_text(first, file.options) and (
            has_text(value, file.options) or all(map(str.isdecimal, first))
        ):
            return [{name: column[row] for name, column in value.items()} for row in first]
    is_even = kinds == {list} and len(set(map(len, value.values()))) == 1
    if is_even and any(role_of(name) in _SINGLE_ROLES for name in value):
        return [dict(zip(value, row, strict=True)) for row in zip(*value.values(), strict=True)]
    return None


def _lists(value: dict[str, Any], file: File, path: str = "") -> Iterator[tuple[str, list[Any]]]:
    for name, items in value.items():
        if isinstance(items, dict):
            yield from _lists(items, file, f"{path}{name}.")
        elif isinstance(items, list) and any(_is_article(inner(item), file) for item in items):
            yield path + name, [*map(inner, items)]


def _is_article(item: object, file: File) -> bool:
    return isinstance(item, dict) and (
        is_task(item, file.options) or has_text(flattened(item), file.options) or _size([item]) > 0
    )


def _is_blocks(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(x, dict) and "type" in x for x in value)


def _has_own_text(item: dict[str, Any], file: File) -> bool:
    texts = {name: value for name, value in item.items() if isinstance(value, str)}
    return has_text(texts, file.options)


def _size(items: list[Any]) -> int:
    """The characters in these records' texts."""
    return sum(
        len(value)
        for item in items
        if isinstance(item, dict)
        for name, value in flattened(item).items()
        if isinstance(value, str) and (role_of(name) == "text" or is_sentence(value))
    )


def _shape(items: list[Any]) -> set[str | None]:
    return {role_of(name) for item in items if isinstance(item, dict) for name in item} - {None}
