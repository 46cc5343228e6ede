"""Gregorian and Jalali dates as people write them. What could be two days is no date."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from gozideh.dates.days import Order, day_in, latest_year
from gozideh.dates.times import split_time
from gozideh.dates.words import plain

__all__ = ["Order", "order_of", "parse_date", "parse_datetime", "unix_time"]

_LONGEST = 120
# Seconds, perhaps with their thousandths, millionths or billionths. Twelve digits that open with
# a year are a date and a time.
_UNIX_TIME = re.compile(r"(?:(\d{10})(?:\d{3}){0,3}|([3-9]\d{8})(?:\d{3})?)(?:\.\d+)?")


def parse_date(
    value: str | datetime.date | None, order: Order | None = None
) -> datetime.date | None:
    """The day that `value` names, or None. `order` settles a date such as 01/02/2024."""
    found = parse_datetime(value, order)
    return found.date() if isinstance(found, datetime.datetime) else found


def parse_datetime(
    value: str | datetime.date | None, order: Order | None = None
) -> datetime.datetime | datetime.date | None:
    """All that `value` says: a day, with its time and its zone where it gives them."""
    if isinstance(value, str):
        return _parse(value, order) if len(value) <= _LONGEST else None
    return value


def order_of(dates: Iterable[str]) -> Order | None:
    """The one order that fits dates from one file: 25/02/2024 shows how to read 01/02/2024."""
    clear = [date for date in dates if parse_date(date)]
    fitting = [order for order in get_args(Order) if all(parse_date(d, order) for d in clear)]
    return fitting[0] if len(fitting) == 1 else None


def unix_time(text: str) -> datetime.datetime | None:
    """The moment, in UTC, that a count since 1970 stands for."""
    found = _UNIX_TIME.fullmatch(text.strip())
    if not found:
        return None
    moment = datetime.datetime.fromtimestamp(int(found[1] or found[2]), datetime.UTC)
    return moment if moment.year <= latest_year() else None


@lru_cache(maxsize=4096)
def _parse(text: str, order: Order | None) -> datetime.date | None:
    if moment := unix_time(text):
        return moment
    rest, time = split_time(" ".join(plain(text).split()))
    day = day_in(rest, order)
    return datetime.datetime.combine(day, time) if day and time else day
