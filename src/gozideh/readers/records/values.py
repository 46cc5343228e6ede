"""A cell or a JSON value as one field of a document."""

import datetime
import re
from collections.abc import Iterable, Mapping
from typing import Any

from gozideh.core.document import DocumentId
from gozideh.core.errors import InputError

Record = Mapping[Any, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_DAY_NUMBERS = range(20_000, 70_000)
_DEEPEST = 3


def flattened(record: Record, depth: int = 1) -> Record:
    """A record with those inside it spread out, under names such as "source.name"."""
    if depth == _DEEPEST or dict not in map(type, record.values()):
        return record
    flat = dict(record)
    for name, inner in record.items():
        if type(inner) is dict:
            flat |= {f"{name}.{key}": value for key, value in flattened(inner, depth + 1).items()}
            del flat[name]
    return flat


def is_filled(value: object) -> bool:
    if isinstance(value, str):
        return bool(value) and not value.isspace()
    return value is not None and value == value and value != []  # NaN is pandas' empty cell.


def text_of(value: object) -> str:
    if isinstance(value, list):  # of paragraphs, or of blocks such as {"type": "p", "text": ...}
        texts = [item.get("text", item) if isinstance(item, dict) else item for item in value]
        value = "\n\n".join(texts) if all(isinstance(text, str) for text in texts) else value
    if not isinstance(value, str | None):
        raise InputError(f"the text must be a string, not {kind_of(value)}")
    return whole(value or "")


def whole(text: str) -> str:
    """JSON can spell half a character, such as a cut emoji, which no output can hold."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text)
    return text


def id_of(value: object) -> DocumentId | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if type(value) is int:
        return value
    return whole(value) if isinstance(value, str) and value.strip() else label_of(value)


def label_of(value: object) -> str | None:
    if isinstance(value, Mapping):  # News APIs give a source or a tag as {"id": ..., "name": ...}.
        value = value.get("name")
    if not isinstance(value, str | int | float | datetime.date) or value != value:
        return None
    return whole(" ".join(str(value).split())) or None


def date_of(value: object) -> str | datetime.date | None:
    """As written, unless it is a count of seconds or days, which tells a reader nothing."""
    if isinstance(value, datetime.date):
        return value
    written = None if isinstance(value, bool) else label_of(value)
    if not written or not _NUMBER.fullmatch(written):
        return written
    # A date cell that has lost its format shows the days since the end of 1899.
    if (days := float(written.replace(",", "."))) // 1 in _DAY_NUMBERS:
        return after_days(days, datetime.datetime(1899, 12, 30))
    from gozideh.dates import unix_time

    return unix_time(written) or written


def after_days(days: float, epoch: datetime.datetime) -> datetime.date:
    """A spreadsheet's date, with the time that its fraction gives."""
    moment = epoch + datetime.timedelta(seconds=round(days * 86_400))
    return moment if days % 1 else moment.date()


def keywords_of(value: object) -> tuple[str, ...]:
    if value is None:
        return ()
    items: Iterable[object] = (
        value if isinstance(value, list | tuple) else re.split("[,;|،؛]", label_of(value) or "")
    )
    return tuple(filter(None, map(label_of, items)))


def kind_of(value: object) -> str:
    kinds = {list: "a list", dict: "an object", str: "a string", type(None): "null"}
    return kinds.get(type(value), "true or false" if isinstance(value, bool) else "a number")
