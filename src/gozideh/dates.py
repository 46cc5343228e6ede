"""Gregorian and Jalali dates as people write them. What could be two days is no date."""

import datetime
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, get_args

Order = Literal["day first", "month first"]

_LONGEST = 100
# Lunar years past 1420 are today's, and solar ones are decades away: neither is read.
_JALALI_YEARS = range(1250, 1421)
_GREGORIAN_YEARS = range(1583, 2200)


def _numbered(names: str) -> dict[str, int]:
    """Each spelling's place in a list where `|` separates spellings."""
    return {name: n for n, entry in enumerate(names.split(), 1) for name in entry.split("|")}


_GREGORIAN_MONTHS = _numbered("""
    january|jan|ژانویه|جنوری  february|feb|فوریه|فبروری  march|mar|مارس|مارچ
    april|apr|اوریل|اپریل  may|مه|می  june|jun|ژوین|جون  july|jul|ژوییه|ژویه|جولای
    august|aug|اوت|اگوست|اگست  september|sep|sept|سپتامبر|سپتمبر  october|oct|اکتبر|اکتوبر
    november|nov|نوامبر|نومبر  december|dec|دسامبر|دسمبر""")
_JALALI_MONTHS = _numbered("""
    فروردین|حمل|farvardin  اردیبهشت|ثور|ordibehesht  خرداد|جوزا|khordad  تیر|سرطان|tir
    مرداد|امرداد|اسد|mordad  شهریور|سنبله|shahrivar  مهر|میزان|mehr  ابان|عقرب|aban
    اذر|قوس|azar  دی|جدی|dey  بهمن|دلو|bahman  اسفند|حوت|esfand""")
_DAYS_IN_WORDS = _numbered("""
    اول|یکم دوم سوم چهارم پنجم ششم هفتم هشتم نهم دهم یازدهم دوازدهم سیزدهم چهاردهم پانزدهم
    شانزدهم هفدهم هجدهم|هیجدهم نوزدهم بیستم""")
_TENS = {"بیست": 20, "سی": 30}
_FILLER = re.compile(
    r"(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|st|nd|rd|th|of|on|at|the"
    r"|published|updated|posted|انتشار"
    r"|(یک|دو|سه|چهار|پنج)?(شنبه)?|جمعه|ساعت|سال|روز|مورخ|تاریخ|و|ام|م|ه|ش|هجری|شمسی|خورشیدی|میلادی"
)
_TIME = re.compile(
    r"""(?: (?<=\d)t | (?<!\d) ) \d{1,2} (?: :\d\d (?: :\d\d (?:[.,]\d+)? )? | (?= \s?[ap]\.?m\b ) )
    \s* (?: [ap]\.?m\b\.? | [قب]\.?\s?ظ | صبح | عصر | ظهر | شب\b | بامداد )?
    \s* (?: (?: z | utc | msk | (?!oct|sept|sat|at)[a-z]{1,3}t ) \b )?
    (?: \s* [+-] (?: \d\d:\d\d | [01]\d[034][05] ) \b | [+-]\d\d?$ )?
    | (?<=\d{8}) t \d{6} z?""",
    re.VERBOSE,
)
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_LETTERS = str.maketrans("يىكەۀ", "ییکهه")


def parse_date(
    value: str | datetime.date | None, order: Order | None = None
) -> datetime.date | None:
    """The day that `value` names, or None. `order` settles a date such as 01/02/2024."""
    if isinstance(value, datetime.datetime):
        return value.date()
    if isinstance(value, str):
        return _parse(value, order) if len(value) <= _LONGEST else None
    return value


def order_of(dates: Iterable[str]) -> Order | None:
    """The one order that fits dates from one file: 25/02/2024 shows how to read 01/02/2024."""
    clear = [date for date in dates if parse_date(date)]
    fitting = [order for order in get_args(Order) if all(parse_date(d, order) for d in clear)]
    return fitting[0] if len(fitting) == 1 else None


@lru_cache(maxsize=4096)
def _parse(text: str, order: Order | None) -> datetime.date | None:
    numbers: list[str] = []
    months: list[tuple[str, int]] = []
    tens = 0
    for token in _TOKEN.findall(_TIME.sub(" ", _fold(text))):
        word = token.removesuffix("ماه")
        if word.isdecimal():
            numbers.append(word)
        elif word in _GREGORIAN_MONTHS or word in _JALALI_MONTHS:
            months.append((word, len(numbers)))
        elif word in _TENS or word == "سیام":
            numbers.append(str(tens := _TENS.get(word, 30)))
        elif word in _DAYS_IN_WORDS:
            numbers[len(numbers) - bool(tens) :] = [str(tens + _DAYS_IN_WORDS[word])]
        elif not _FILLER.fullmatch(word):
            return None
    if len(months) == 1 and len(numbers) == 2:
        name, place = months[0]
        return _with_named_month(name, numbers, name_is_between=place == 1)
    return None if months else _all_in_numbers(numbers, order)


def _fold(text: str) -> str:
    """Lower case, ASCII digits, Persian letters, and no accents or invisible marks."""
    return "".join(
        str(unicodedata.decimal(char, char))
        for char in unicodedata.normalize("NFKD", text).lower().translate(_LETTERS)
        if unicodedata.category(char) not in ("Mn", "Cf")
    )


def _with_named_month(name: str, numbers: list[str], name_is_between: bool) -> datetime.date | None:
    day, year = map(int, numbers)
    if day > 31:
        day, year = year, day
    if name in _GREGORIAN_MONTHS:
        if len(numbers[1]) == 2 and name_is_between:  # 05-Mar-24, but not "March 5 10"
            year = _with_century(year)
        return _date(year, _GREGORIAN_MONTHS[name], day) if year in _GREGORIAN_YEARS else None
    if 50 <= year <= 99:
        year += 1300
    return _date(year, _JALALI_MONTHS[name], day) if year in _JALALI_YEARS else None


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
        return _date(_with_century(last), first, second) if known else None
    day_first, month_first = _date(last, second, first), _date(last, first, second)
    if last in _JALALI_YEARS or order == "day first":  # Nobody puts a Jalali month first.
        return day_first
    if order == "month first":
        return month_first
    if day_first and month_first and day_first != month_first:
        return None
    return day_first or month_first


def _with_century(year: int) -> int:
    """A two-digit year as POSIX reads it: 1969 to 2068."""
    return year if year > 99 else year + (1900 if year >= 69 else 2000)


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
