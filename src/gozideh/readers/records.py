"""A JSON object or a table's row as a document, whatever its fields are called."""

import datetime
import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from gozideh.core import limits
from gozideh.core.document import Document, DocumentId
from gozideh.core.errors import InputError, LimitError
from gozideh.readers.file import some_of

# Where a record has several names for one field, the earlier wins.
_NAMES = {
    "text": """text متن fulltext متن‌کامل articletext articlebody bodytext newstext contenttext
        متن‌خبر متن‌مقاله متن‌اصلی body content محتوا محتوی بدنه article story مقاله خبر""",
    "id": """id شناسه docid documentid articleid newsid docno شناسه‌خبر کدخبر کد guid uuid""",
    "title": "title عنوان headline تیتر عنوان‌خبر تیترخبر سرخط heading subject",
    "date": """date تاریخ published publishedat publisheddate publishdate publicationdate pubdate
        datepublished تاریخ‌انتشار تاریخ‌خبر زمان‌انتشار datetime createdat created timestamp""",
    "source": "source منبع sourcename agency خبرگزاری منبع‌خبر publisher publication outlet رسانه",
    "keywords": """keywords کلیدواژه کلیدواژه‌ها کلمات‌کلیدی واژگان‌کلیدی tags برچسب برچسب‌ها""",
}
_LETTERS = str.maketrans("يىكأ", "ییکا")
_SURROGATE = re.compile("[\ud800-\udfff]")
_DECODER = json.JSONDecoder(strict=False)


def fold_name(name: object) -> str:
    """A field's name less its case, spaces, punctuation and Arabic spellings."""
    return "".join(filter(str.isalnum, str(name))).casefold().translate(_LETTERS)


_FIELDS = {
    fold_name(name): (rank, field)
    for field, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}


def field_of(name: object) -> str | None:
    """The field of a document that a column of this name holds."""
    return _FIELDS.get(fold_name(name), (0, None))[1]


def parse_json(text: str) -> Any:
    """One JSON value, within the nesting limit."""
    try:
        value = _DECODER.decode(text.removeprefix("\ufeff"))
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"not valid JSON: {cause} at {line}column {error.colno}") from None
    except ValueError:
        raise InputError("not valid JSON: a number is too long") from None
    level = [value]
    for _ in range(limits.NESTING + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return value
        level = [x for item in containers for x in (item.values() if type(item) is dict else item)]
    raise _too_deep()


def documents_from(record: object, *, text_column: str | None = None) -> list[Document]:
    """The documents of a task, which lists them under `documents`, or else one article."""
    items = record.get("documents") if isinstance(record, Mapping) else None
    if not isinstance(items, list):
        items = [record]
    return [
        Document(_whole(item))
        if isinstance(item, str)
        else document_from(item, text_column=text_column)
        for item in items
    ]


def document_from(record: Mapping[Any, Any], *, text_column: str | None = None) -> Document:
    """The document in a JSON object or a row. Its date is kept as written."""
    if not isinstance(record, Mapping):
        raise InputError(f"expected an object with a text field, not {_kind(record)}")
    fields: dict[str, Any] = {}
    for name, field in _layout(tuple(record), text_column):
        if fields.get(field) in (None, ""):
            fields[field] = record[name]
    if "text" not in fields:
        wanted = f"field {text_column!r}" if text_column else '"text" field'
        raise InputError(f"no {wanted} among: {some_of([*map(repr, record)]) or 'no fields'}")
    return Document(
        _text(fields["text"]),
        id=_id(fields.get("id")),
        title=_label(fields.get("title")),
        date=_date(fields.get("date")),
        source=_label(fields.get("source")),
        keywords=_keywords(fields.get("keywords")),
    )


def has_text(record: Mapping[Any, Any], text_column: str | None = None) -> bool:
    return any(field == "text" for _, field in _layout(tuple(record), text_column))


@lru_cache(maxsize=32)
def _layout(names: tuple[Any, ...], text_column: str | None) -> list[tuple[Any, str]]:
    """Which field each name holds, the best names first."""
    ranked = sorted(
        ((_FIELDS[folded], name) for name in names if (folded := fold_name(name)) in _FIELDS),
        key=lambda pair: pair[0],
    )
    layout = [(name, field) for (_, field), name in ranked]
    if text_column is None:
        return layout
    chosen = [name for name in names if name == text_column] or [
        name for name in names if fold_name(name) == fold_name(text_column)
    ]
    others = [(name, field) for name, field in layout if field != "text" and name not in chosen]
    return [(name, "text") for name in chosen[:1]] + others


def _text(value: object) -> str:
    if isinstance(value, list) and all(isinstance(paragraph, str) for paragraph in value):
        value = "\n\n".join(value)
    if not isinstance(value, str | None):
        raise InputError(f"the text must be a string, not {_kind(value)}")
    return _whole(value or "")


def _whole(text: str) -> str:
    """JSON can spell half a character, such as a cut emoji, which no output can hold."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text)
    return text


def _id(value: object) -> DocumentId | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if type(value) is int:
        return value
    return _whole(value) if isinstance(value, str) and value.strip() else _label(value)


def _label(value: object) -> str | None:
    if isinstance(value, Mapping):  # News APIs give a source as {"id": ..., "name": ...}.
        value = value.get("name")
    if not isinstance(value, str | int | float | datetime.date) or value != value:  # NaN
        return None
    return _whole(" ".join(str(value).split())) or None


def _date(value: object) -> str | datetime.date | None:
    if isinstance(value, datetime.date):
        return value
    if isinstance(value, int | float):
        for seconds in (value, value // 1000):  # Unix time, which pandas writes in milliseconds
            if 10**8 < seconds < 5 * 10**9:
                return datetime.datetime.fromtimestamp(seconds, datetime.UTC).date()
    return _label(value)


def _keywords(value: object) -> tuple[str, ...]:
    if value is None:
        return ()
    items: Iterable[object] = (
        value if isinstance(value, list | tuple) else re.split("[,;|،؛]", _label(value) or "")
    )
    return tuple(filter(None, map(_label, items)))


def _kind(value: object) -> str:
    kinds = {list: "a list", dict: "an object", str: "a string", type(None): "null"}
    return kinds.get(type(value), "true or false" if isinstance(value, bool) else "a number")


def _too_deep() -> LimitError:
    return LimitError(f"JSON is nested over the limit of {limits.NESTING} levels: flatten it")
