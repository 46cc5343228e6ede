"""JSON and JSON Lines: one document a record."""

from typing import Any

from gozideh.core.document import Document
from gozideh.readers import telegram
from gozideh.readers.file import File, unfenced
from gozideh.readers.json import feeds
from gozideh.readers.json.syntax import parse_json, values_in
from gozideh.readers.json.wrappers import inner, records_in
from gozideh.readers.records import read_records
from gozideh.readers.table import documents_in
from gozideh.readers.tasks import is_task

__all__ = ["parse_json", "read"]


def read(file: File) -> list[Document]:
    records = list(values_in(unfenced(file.text)))
    if len(records) == 1 and not records[0][0]:
        value = records[0][1]
        if chats := telegram.chats_in(value):
            return [post for chat in chats for post in telegram.posts_in(chat)]
        items = feeds.feed_items(value) if feeds.is_feed(value) else records_in(value, file)
        if items is not None:
            records = [(f"item {number}", item) for number, item in enumerate(items, 1)]
    if records and all(_is_row(record) for _, record in records):
        return documents_in((row for _, row in records), file)
    articles = [
        (place, feeds.post(article) if feeds.is_post(article) else article)
        for place, record in records
        for article in _articles(record, file)
    ]
    return read_records(articles, file)


def _is_row(record: object) -> bool:
    return isinstance(record, list) and not any(isinstance(cell, dict | list) for cell in record)


def _articles(record: Any, file: File) -> list[Any]:
    if isinstance(record, list):  # one page of an API's answers
        return record
    return record["documents"] if is_task(record, file.options) else [inner(record)]
