"""JSON and JSON Lines, told apart by content since each is often saved under the other's name."""

from collections.abc import Iterator
from typing import Any

from gozideh.core.document import Document
from gozideh.core.errors import InputError, LimitError
from gozideh.readers.file import File, at
from gozideh.readers.records import documents_from, has_text, parse_json


def read(file: File) -> list[Document]:
    records = list(_records(file))
    # Exporters drop a field that is empty; but where no record has a text, its name is unknown.
    named = any(_is_article(record, file.options.text_column) for _, record in records)
    documents: list[Document] = []
    for place, record in records:
        if named and isinstance(record, dict) and not _is_article(record, file.options.text_column):
            documents.append(Document(""))
            continue
        with at(place):
            documents += documents_from(record, text_column=file.options.text_column)
    return documents


def _records(file: File) -> Iterator[tuple[str, Any]]:
    """Each record, with the words that tell a user where it is."""
    text = file.text
    # Not splitlines: U+2028 and its like may stand unescaped in a JSON string.
    separator = "\n" if "\n" in text else "\r"
    first, _, rest = text.strip().partition(separator)
    if rest and _is_json_line(first, rest.lstrip().partition(separator)[0]):
        for number, line in enumerate(text.split(separator), 1):
            if line.strip():
                with at(f"line {number}"):
                    record = parse_json(line)
                yield f"line {number}", record
    elif first:
        value = _unwrapped(parse_json(text), file.options.text_column)
        if isinstance(value, list):
            yield from ((f"item {number}", item) for number, item in enumerate(value, 1))
        else:
            yield "", value


def _is_json_line(first: str, second: str) -> bool:
    try:
        parse_json(first)
    except LimitError:
        raise
    except InputError:
        return first.startswith('{"') and second.startswith('{"')
    return True


def _unwrapped(value: Any, text_column: str | None) -> Any:
    """The records inside an export or an API's answer."""
    if not isinstance(value, dict) or not value or "documents" in value:
        return value
    if all(isinstance(item, dict) for item in value.values()):
        first = next(iter(value.values()))
        by_column = len(set(map(tuple, value.values()))) == 1 and not has_text(first, text_column)
        if by_column and has_text(value, text_column):  # pandas: {"text": {"0": ...}, "id": ...}
            return [{name: column[row] for name, column in value.items()} for row in first]
        if len(value) == 1 and isinstance(inner := _unwrapped(first, text_column), list):
            return inner
        if all(has_text(item, text_column) for item in value.values()):
            return [{"id": key} | item for key, item in value.items()]
    lists = [
        items
        for items in value.values()
        if isinstance(items, list) and any(_is_article(item, text_column) for item in items)
    ]
    has_own_text = has_text({k: v for k, v in value.items() if isinstance(v, str)}, text_column)
    return lists[0] if len(lists) == 1 and not has_own_text else value


def _is_article(record: object, text_column: str | None) -> bool:
    return isinstance(record, dict) and ("documents" in record or has_text(record, text_column))
