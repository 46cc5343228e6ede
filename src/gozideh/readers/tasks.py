"""A task: documents to summarise, with a budget and what people wrote for them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gozideh.core.document import Document, DocumentId
from gozideh.core.errors import InputError
from gozideh.core.options import DEFAULT_READING, NAMED_FIELDS, ReadOptions
from gozideh.readers.file import ColumnsUsed, Warn
from gozideh.readers.records import chosen_for, has_text, read_record, values
from gozideh.readers.records.columns import by_name
from gozideh.readers.records.names import role_of
from gozideh.readers.records.values import flattened, is_filled

_FILE_NAME = re.compile(r".{1,300}\.\w{2,4}")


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
    if not is_task(record, options):
        article = read_record(record, options)
        return Task(article.id, (article,))
    return task_with(record["documents"], record, options)


def task_with(
    items: list[Any], record: Mapping[str, Any], options: ReadOptions = DEFAULT_READING
) -> Task:
    """The task of these articles, whose budget, query and references are the record's."""
    documents = tuple(read_record(item, options) for item in items)
    words = record.get("words")
    if isinstance(words, float) and words.is_integer():
        words = int(words)
    if words is not None and (type(words) is not int or words < 1):
        raise InputError(f'"words" must be a whole number of at least 1, not {words!r}')
    for name in ("language", "query"):
        if not isinstance(record.get(name), str | None):
            raise InputError(f'"{name}" must be a string')
    return Task(
        id_of(record, options),
        documents,
        record.get("language"),
        words,
        record.get("query"),
        _texts(record, "references"),
        _texts(record, "extracts"),
    )


def settled_by(
    sample: Iterable[object], options: ReadOptions, warn: Warn
) -> tuple[ReadOptions, ColumnsUsed]:
    """Options under which each record, read alone, gives what it would among these."""
    rows = [flattened(r) for r in sample if isinstance(r, Mapping) and not is_task(r, options)]
    if not rows:
        return options, {}
    try:
        choice, used = chosen_for(rows, options, warn)
    except InputError as error:  # Later records may be otherwise, and each gets its own message.
        if options.columns:
            warn(str(error))
        return options, {}
    alone = by_name(tuple({name: None for row in rows for name in row}), options)
    firsts = {field: choice[field][:1] for field in NAMED_FIELDS}
    firsts["text"] = choice["lead"] + firsts["text"]
    firsts["date"] += choice["time"]
    named = {
        f"{field}_column": ",".join(names)
        for field, names in firsts.items()
        if names and names != alone[field][:1]
    }
    return replace(options, **named), used


def is_task(record: object, options: ReadOptions = DEFAULT_READING) -> bool:
    """Beside a text of its own, a record's `documents` are its attachments."""
    if not isinstance(record, Mapping) or not isinstance(record.get("documents"), list):
        return False
    filled = {name: value for name, value in record.items() if is_filled(value)}
    names_files = all(isinstance(x, str) and _FILE_NAME.fullmatch(x) for x in record["documents"])
    has_prose = any(role_of(name) == "prose" for name in filled)
    return not has_text(filled, options) and not (has_prose and names_files)


def id_of(record: object, options: ReadOptions = DEFAULT_READING) -> DocumentId | None:
    """A record's id, however faulty the rest of it is."""
    fields = flattened(record) if isinstance(record, Mapping) else {}
    ids = (values.id_of(fields[name]) for name in by_name(tuple(fields), options)["id"])
    return next((each for each in ids if each is not None), None)


def _texts(record: Mapping[str, Any], name: str) -> tuple[str, ...]:
    value = record.get(name) or []
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f'"{name}" must be a list of strings')
    return tuple(text for text in texts if text.strip())
