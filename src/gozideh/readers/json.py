"""JSON and JSON Lines, told apart by content since each is often saved under the other's name."""

from typing import Any

from gozideh.document import Document
from gozideh.errors import InputError, LimitError
from gozideh.readers.file import File, some_of
from gozideh.readers.records import documents_from, has_text, parse_json


def read(file: File) -> list[Document]:
    documents: list[Document] = []
    empty: list[str] = []
    for place, record in _records(file):
        try:
            found = documents_from(record, text_column=file.text_column)
        except InputError as error:
            raise InputError(f"{place}: {error}" if place else str(error)) from None
        if not all(document.text.strip() for document in found):
            empty.append(place)
        documents += found
    if empty and len(documents) > 1:
        file.warn(f"left out what has no text: {some_of(empty)}")
    return documents


def _records(file: File) -> list[tuple[str, Any]]:
    """Each record, with the words that tell a user where it is."""
    # Not splitlines: U+2028 and its like may stand unescaped in a JSON string.
    separator = "\n" if "\n" in file.text else "\r"
    lines = [(n, line) for n, line in enumerate(file.text.split(separator), 1) if line.strip()]
    if len(lines) > 1 and is_json(lines[0][1]):
        return [(f"line {n}", _parse_line(n, line)) for n, line in lines]
    value = parse_json(file.text)
    if isinstance(value, dict) and not has_text(value, file.text_column):
        # An export or an API's answer wraps its records: {"articles": [...]}.
        lists = [item for item in value.values() if _holds_articles(item, file.text_column)]
        value = lists[0] if len(lists) == 1 and "documents" not in value else value
    if isinstance(value, list):
        return [(f"item {n}", item) for n, item in enumerate(value, 1)]
    return [("", value)]


def is_json(text: str) -> bool:
    try:
        parse_json(text)
    except LimitError:
        raise
    except InputError:
        return False
    return True


def _parse_line(number: int, line: str) -> Any:
    try:
        return parse_json(line)
    except InputError as error:
        raise type(error)(f"line {number}: {error}") from None


def _holds_articles(value: object, text_column: str | None) -> bool:
    return isinstance(value, list) and any(
        isinstance(item, dict) and has_text(item, text_column) for item in value
    )
