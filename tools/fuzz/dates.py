"""Fuzz the date parser: python tools/fuzz/dates.py -max_total_time=120

Any text gives a date or None, and a day written in a usual way gives that day or None, never
another.
"""

import datetime
import sys

import atheris
import jdatetime

with atheris.instrument_imports(include=["gozideh"]):
    from gozideh.dates import parse_date

PIECES = [
    *"0123456789۰۱۲۹٤²/-.,:+ TZ\u200c\u200f",
    *("2024", "1402", "12", "31", "March", "oct", "th", "pm", "GMT", "10:30", "+0330"),
    *("مهر", "ماه", "سی", "بیست", "و", "یکم", "دهم", "ام", "مه", "شنبه", "ساعت"),
]
LAYOUTS = ["%Y-%m-%d", "%Y%m%d", "%d/%m/%Y", "%d %B %Y", "%B %d, %Y", "%Y %B %d"]
GREGORIAN_LAYOUTS = ["%m/%d/%Y", "%m/%d/%y", "%d/%m/%y", "%y/%m/%d", "%a, %d %b %y"]
TIMES = [
    *("{}", "{} 10:30", "{}T23:59:59+03:30", "10:30 - {}", "10:30-{}", "9:05 PM {}", "{} 7 am"),
    *("{} 10:00:00 -0500 (EST)", "{} 10:00:00 +0000 UTC", "{} 10.30 GMT", "{} در ۰۹:۲۰"),
]


def check(data):
    source = atheris.FuzzedDataProvider(data)
    day = datetime.date.today() - datetime.timedelta(source.ConsumeIntInRange(0, 25_000))
    if source.ConsumeBool():
        written = day.strftime(source.PickValueInList(LAYOUTS + GREGORIAN_LAYOUTS))
    else:
        written = jdatetime.date.fromgregorian(date=day).strftime(source.PickValueInList(LAYOUTS))
    written = source.PickValueInList(TIMES).format(written)
    assert parse_date(written) in (day, None), written

    pieces = [source.PickValueInList(PIECES) for _ in range(source.ConsumeIntInRange(0, 12))]
    text = "".join(pieces) + source.ConsumeUnicode(40)
    for order in (None, "day first", "month first"):
        assert isinstance(parse_date(text, order), datetime.date | None)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
