"""The time of day in a written date, with its zone."""

import datetime
import re
from collections.abc import Iterable

from gozideh.dates.words import FILLER, GREGORIAN_MONTHS, PARTS_OF_DAY, ZONES


def _any_of(words: Iterable[str]) -> str:
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return "(?:" + "|".join(longest_first).replace("_", r"[.\ ]{0,2}") + r")(?![^\W\d])"


_PART_OF_DAY = _any_of(word for words in PARTS_OF_DAY.values() for word in words)
_NAMED_PART = re.compile(
    "|".join(f"(?P<{name}>{_any_of(words)})" for name, words in PARTS_OF_DAY.items())
)
# A zone that is not listed still looks like one, and leaves the time without an offset.
_ZONE = rf"(?:{_any_of(ZONES)}|(?!{_any_of(FILLER | {*GREGORIAN_MONTHS})})[a-z]{{1,3}}t\b)"
_OFFSET = r"(?:\s*[+-](?:[01]?\d:[0-5]\d|[01]\d[034][05])\b | \s?[+-]\d\d?(?=$|\s*[(\[]))"
_CLOCK = re.compile(
    rf"""(?: (?<=\d)t | (?<!\d) ) (?P<hour>\d\d?)
    (?: : (?P<minute>\d\d?) (?: : (?P<second>\d\d?) (?:[.,:]\d+)? )? (?!\d)
      | (?: \. (?P<dotted>\d\d) )? (?=\s?{_PART_OF_DAY}) | \. (?P<zoned>\d\d) (?=\ {_ZONE}) )
    (?: \s* (?P<part>{_PART_OF_DAY}) \.? )?
    (?: \s* (?P<zone>{_ZONE}) )?
    (?: (?P<offset>{_OFFSET}) (?: \ (?:{_ZONE}|[+-]\d{{2,4}}\b) )? )?  # Go writes "+0000 UTC".
    (?: \s* (?: \( (?P<comment>[^()\d]*|gmt[-+:\d]*) \) | \[ [a-z_/]+ \] ) )?""",
    re.VERBOSE,
)
_COMPACT = re.compile(r"(?<!\d)(\d{8})[t_ ]?(\d\d)(\d\d)(\d\d)?(?!\d)")


def split_time(text: str) -> tuple[str, datetime.time | None]:
    """A folded date less its time, and that time if it has one that can be."""
    text = _COMPACT.sub(lambda found: "{} {}:{}:{}".format(*found.groups("00")), text)
    clock = _CLOCK.search(text)
    if not clock:
        return text, None
    rest = f"{text[: clock.start()]} {text[clock.end() :]}"
    minute = clock["minute"] or clock["dotted"] or clock["zoned"] or 0
    try:
        hour = _hour(int(clock["hour"]), clock["part"])
        return rest, datetime.time(hour, int(minute), int(clock["second"] or 0), 0, _zone(clock))
    except ValueError:
        return rest, None


def _hour(hour: int, part_of_day: str | None) -> int:
    named = _NAMED_PART.match(part_of_day or "")
    if not named or hour > 12:
        return hour
    is_late = {
        "before_noon": False,
        "after_noon": True,
        "around_noon": hour % 12 < 6,
        "around_midnight": hour % 12 >= 5,
    }
    return hour % 12 + 12 * is_late[named.lastgroup or ""]


def _zone(clock: re.Match[str]) -> datetime.timezone | None:
    if offset := clock["offset"]:
        digits = re.sub(r"\D", "", offset)
        hours, rest = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
        minutes: int | None = (60 * hours + rest) * (-1 if "-" in offset else 1)
    else:
        minutes = ZONES.get(clock["zone"] or clock["comment"])
    return None if minutes is None else datetime.timezone(datetime.timedelta(minutes=minutes))
