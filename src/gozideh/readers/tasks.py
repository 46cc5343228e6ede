"""A task: documents to summarise, with a budget and what people wrote for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gozideh.core.document import Document, DocumentId
from gozideh.core.errors import InputError
from gozideh.core.options import DEFAULT_READING, ReadOptions
from gozideh.readers.records import document_from, documents_from, field_of


@dataclass(frozen=True, slots=True)
class Task:
    """One line of a task file. A plain article is a task with one document and nothing else."""

    id: DocumentId | None
    documents: tuple[Document, ...]
    language: str | None = None
    words: int | None = None
    query: str | None = None
    references: tuple[str, ...] = ()
    """Abstracts that people wrote."""
    extracts: tuple[str, ...] = ()
    """Sentences that people chose, as one text for each person."""


def task_from(record: Any, options: ReadOptions = DEFAULT_READING) -> Task:
    """The task, or the article, in a JSON object."""
    if not isinstance(record, Mapping):
        raise InputError('expected an object with a "text" or a "documents" field')
    documents = tuple(documents_from(record, text_column=options.text_column))
    if not isinstance(record.get("documents"), list):
        return Task(documents[0].id, documents)
    words = record.get("words")
    if isinstance(words, float) and words.is_integer():
        words = int(words)
    if words is not None and (type(words) is not int or words < 1):
        raise InputError(f'"words" must be a whole number of at least 1, not {words!r}')
    for name in ("language", "query"):
        if not isinstance(record.get(name), str | None):
            raise InputError(f'"{name}" must be a string')
    return Task(
        id_of(record),
        documents,
        record.get("language"),
        words,
        record.get("query"),
        _texts(record, "references"),
        _texts(record, "extracts"),
    )


def id_of(record: object) -> DocumentId | None:
    """A record's id, however faulty the rest of it is."""
    fields = record.items() if isinstance(record, Mapping) else ()
    return document_from({k: v for k, v in fields if field_of(k) == "id"} | {"text": ""}).id


def _texts(record: Mapping[str, Any], name: str) -> tuple[str, ...]:
    value = record.get(name) or []
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f'"{name}" must be a list of strings')
    return tuple(text for text in texts if text.strip())
