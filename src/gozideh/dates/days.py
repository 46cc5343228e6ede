"""The day in a written date, Gregorian or Jalali."""

import datetime
import re
from typing import Literal

from gozideh.dates.words import DAYS, FILLER, GREGORIAN_MONTHS, JALALI_MONTHS, TENS

Order = Literal["day first", "month first"]

# Lunar years past 1420 are today's, and solar ones are decades away: neither is read.
_JALALI_YEARS = range(1250, 1421)
_GREGORIAN_YEARS = range(1583, 2200)
_JALALI_EPOCH = 621
_TOKEN = re.compile(r"\d+|[^\W\d_]+")


def day_in(text: str, order: Order | None) -> datetime.date | None:
    """`text` is folded, and has no time in it."""
    numbers: list[str] = []
    months: list[tuple[str, int]] = []
    tens = 0
    for word in _TOKEN.findall(text):
        if word.isdecimal():
            numbers.append(word)
        elif word in GREGORIAN_MONTHS or word in JALALI_MONTHS:
            months.append((word, len(numbers)))
        elif word in TENS:
            numbers.append(str(tens := 10 * TENS[word]))
        elif word in DAYS:
            numbers[len(numbers) - bool(tens) :] = [str(tens + DAYS[word])]
        elif word not in FILLER:
            return None
    if len(months) == 1 and len(numbers) == 2:
        name, place = months[0]
        return _with_named_month(name, numbers, name_is_between=place == 1)
    return None if months else _all_in_numbers(numbers, order)


def latest_year() -> int:
    """No document is from after next year."""
    return datetime.date.today().year + 1


def _with_named_month(name: str, numbers: list[str], name_is_between: bool) -> datetime.date | None:
    day, year = map(int, numbers)
    if day > 31:
        day, year = year, day
    if name in GREGORIAN_MONTHS:
        if len(numbers[1]) == 2 and name_is_between:  # 05-Mar-24, but not "March 5 10"
            year = _with_century(year, latest_year())
        return _date(year, GREGORIAN_MONTHS[name], day) if year in _GREGORIAN_YEARS else None
    if year > 31:  # Below that, either number could be the year.
        year = _with_century(year, latest_year() - _JALALI_EPOCH)
    return _date(year, JALALI_MONTHS[name], day) if year in _JALALI_YEARS else None


def _all_in_numbers(numbers: list[str], order: Order | None) -> datetime.date | None:
    if len(numbers) == 1 and len(digits := numbers[0]) == 8:
        numbers = [digits[:4], digits[4:6], digits[6:]]
    if len(numbers) != 3:
        return None
    first, second, last = map(int, numbers)
    if first > 31:
        return _date(first, second, last)
    if len(numbers[2]) == 2:  # Only in 1/15/24 is the first number surely not the year.
        known = order == "month first" if order else second > 12
        return _date(_with_century(last, latest_year()), first, second) if known else None
    day_first, month_first = _date(last, second, first), _date(last, first, second)
    if last in _JALALI_YEARS or order == "day first":  # Nobody puts a Jalali month first.
        return day_first
    if order == "month first":
        return month_first
    if day_first and month_first and day_first != month_first:
        return None
    return day_first or month_first


def _with_century(year: int, latest: int) -> int:
    """The last year up to `latest` that ends in these two digits."""
    return year if year > 99 else latest - (latest - year) % 100


def _date(year: int, month: int, day: int) -> datetime.date | None:
    """The year tells the calendar."""
    try:
        if year in _JALALI_YEARS:
            import jdatetime

            gregorian: datetime.date = jdatetime.date(year, month, day).togregorian()
            return gregorian
        return datetime.date(year, month, day) if year in _GREGORIAN_YEARS else None
    except (ValueError, OverflowError):
        return None
