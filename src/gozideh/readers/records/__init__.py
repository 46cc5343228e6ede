"""JSON objects and a table's rows as documents, whatever their fields are called."""

import dataclasses
import datetime
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.core.options import DEFAULT_READING, NAMED_FIELDS, ReadOptions
from gozideh.readers.embedded import read_markup, without_markup
from gozideh.readers.file import ColumnsUsed, File, Warn, at, some_of
from gozideh.readers.layout import Part, lay_out
from gozideh.readers.records import values
from gozideh.readers.records.columns import Choice, by_name, choose, no_text, shown
from gozideh.readers.records.names import role_of
from gozideh.readers.records.samples import Column, columns_of
from gozideh.readers.records.values import Record, flattened, is_filled

_OPENING = 80
"""So many characters of a lead show whether the body repeats it."""


def document_from(fields: Record) -> Document:
    """The document with these fields, by their names. Its text and date stay as they are."""
    choice = by_name(tuple(map(str, fields)), DEFAULT_READING)
    return _document(fields, choice, lambda label: label)


def read_record(record: object, options: ReadOptions = DEFAULT_READING) -> Document:
    """The document in a text or a record that is read alone, where only names can tell."""
    if isinstance(record, str):
        return read_markup(Document(values.whole(record)))
    fields = flattened(_checked(record))
    choice = by_name(tuple(fields), options)
    if not choice["text"]:
        raise no_text(list(fields), options.text_column)
    return _article(fields, choice)


def read_records(
    records: Sequence[tuple[str, object]], file: File, *, is_table: bool = False, part: str = ""
) -> list[Document]:
    """The documents in records of one kind, each given with its place for messages.

    `part` names the sheet, where a file has several.
    """
    flat = [flattened(record) if isinstance(record, Mapping) else None for _, record in records]
    rows = [row for row in flat if row is not None]
    choice: Choice = {}
    if rows:
        warn = (lambda note: file.warn(f"{part}: {note}")) if part else file.warn
        choice, file.columns[part] = chosen_for(rows, file.options, warn, is_table=is_table)
    documents = []
    for (place, record), row in zip(records, flat, strict=True):
        try:
            documents.append(read_record(record) if row is None else _article(row, choice))
        except InputError:
            with at(place):
                raise
    return documents


def has_text(record: Record, options: ReadOptions = DEFAULT_READING) -> bool:
    """Whether a record has a field that is named as the text."""
    return bool(by_name(tuple(record), options)["text"])


def chosen_for(
    rows: Sequence[Record], options: ReadOptions, warn: Warn, *, is_table: bool = False
) -> tuple[Choice, ColumnsUsed]:
    columns = columns_of(rows)
    choice = choose(columns, options, is_table=is_table)
    used = columns_used(rows, choice)
    if options.text_column is None and (unread := _unread(columns, used)):
        warn(f"left out the sentences in {unread}: --text-column can name them")
    return choice, used


def columns_used(rows: Sequence[Record], choice: Choice) -> ColumnsUsed:
    """The columns from which some row took each field."""
    used = {}
    for field, names in choice.items():
        taken = {_first_filled(row, names) for row in rows} if names else set()
        used[field] = [name for name in names if name in taken or field == "lead"]
    used["text"] = used.get("lead", []) + (used["text"] or choice["text"][:1])
    used["date"] += used.get("time", []) if used["date"] else []
    return {field: used[field] for field in (*NAMED_FIELDS, "keywords") if used[field]}


def _unread(columns: Mapping[str, Column], used: ColumnsUsed) -> str:
    """Other columns of sentences, unless they only say again what the text says."""
    taken = {name for names in used.values() for name in names}
    text = " ".join(cell for name in used["text"] for cell in columns[name].texts[:5])
    return some_of(
        [
            shown(name)
            for name, column in columns.items()
            if name not in taken
            and role_of(name) not in ("title", "keywords")
            and column.has_sentences
            and not column.has_dates
            and not _repeats(text, column.texts[0])
        ]
    )


def _article(record: Record, choice: Choice) -> Document:
    body = read_markup(_document(record, choice, without_markup))
    leads = [
        read_markup(Document(values.text_of(record[name])))
        for name in choice.get("lead", ())
        if is_filled(record.get(name))
    ]
    pieces = [lead for lead in leads if not _repeats(body.text, lead.text)]
    return _joined([*pieces, body]) if pieces else body


def _repeats(body: str, lead: str) -> bool:
    """A lead is often the body's own opening, perhaps cut short."""
    words = " ".join(lead.rstrip("[].… \n").split())
    return words[:_OPENING] in " ".join(body.split()) and len(body) >= len(words)


def _joined(pieces: list[Document]) -> Document:
    if not any(piece.blocks for piece in pieces):
        text = "\n\n".join(filter(None, (piece.text.strip() for piece in pieces)))
        return dataclasses.replace(pieces[-1], text=text)
    parts = []
    for piece in pieces:
        parts += [Part(b.kind, piece.text[b.start : b.end], b.level) for b in piece.blocks]
        parts += [] if piece.blocks else [Part("paragraph", piece.text)]
    text, blocks = lay_out(parts)
    return dataclasses.replace(pieces[-1], text=text, blocks=blocks)


def _document(record: Record, choice: Choice, clean: Callable[[str], str]) -> Document:
    fields: dict[str, Any] = {
        field: record[name]
        for field, names in choice.items()
        if names and (name := _first_filled(record, names)) is not None
    }
    title, source = values.label_of(fields.get("title")), values.label_of(fields.get("source"))
    return Document(
        values.text_of(fields.get("text")),
        id=values.id_of(fields.get("id")),
        title=(title and clean(title)) or None,
        date=_with_time(values.date_of(fields.get("date")), fields.get("time")),
        source=(source and clean(source)) or None,
        keywords=tuple(map(clean, values.keywords_of(fields.get("keywords")))),
    )


def _with_time(date: str | datetime.date | None, time: object) -> str | datetime.date | None:
    if not date or not time or ":" in str(date):
        return date
    from gozideh.dates import parse_date

    both = f"{date} {values.label_of(time)}"
    return both if parse_date(both) == parse_date(date) else date


def _first_filled(record: Record, names: list[str]) -> str | None:
    for name in names:
        if is_filled(record.get(name)):
            return name
    return None


def _checked(record: object) -> Record:
    if not isinstance(record, Mapping):
        raise InputError(f"expected an object with a text field, not {values.kind_of(record)}")
    return record
