import datetime

import jdatetime
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gozideh.dates import parse_date, parse_datetime

SPELLINGS = """
2024-03-05 | 2024/3/5 | 2024.03.05 | 20240305 | ۲۰۲۴/۰۳/۰۵ | 2024-03-05T23:30:00Z | 20240305T233000Z
2024-03-05T01:30:00.123+03:30 | 2024-03-05 23:30:00-05 | 2024-03-05 23:30 UTC+3 | 5 March 2024
Tue, 05 Mar 2024 23:30:00 +0330 | Tue, 05 Mar 24 23:30:00 GMT | Tue Mar 05 10:00:00 +0000 2024
March 5th, 2024 | MAR. 5, 2024 at 3:05 p.m. EST | the 5th of March, 2024 | 05-Mar-24 | 2024-Mar-05
March 5, 2024, 3 PM | Published: 5 March 2024 | 5 March 2024 10:00 AEDT
۵ مارس ۲۰۲۴ | 1402/12/15 | ۱۴۰۲/۱۲/۱۵ | ١٤٠٢/١٢/١٥ | 1402-12-15 | 14021215 | 15/12/1402
\u200f۱۴۰۲/۱۲/۱۵\u200e | ۱۵ اسفند ۱۴۰۲ | ۱۵ اسفندماه ۱۴۰۲ | پانزدهم اسفند ماه سال ۱۴۰۲ | ۱۵ حوت ۱۴۰۲
سه‌شنبه ۱۵ اسفند ۱۴۰۲ - ۱۴:۳۰ | سه شنبه، 15 اسفند 1402 ساعت 9:05 | ۱۴:۳۰ - ۱۴۰۲/۱۲/۱۵
۱۵ اسفند ۱۴۰۲ ه.ش | 15 Esfand 1402 | ۱۵اسفند۱۴۰۲ | ۱۴۰۲/۱۲/۱۵ ۰۳:۰۵ ب.ظ | تاریخ انتشار: ۱۴۰۲/۱۲/۱۵
"""


@pytest.mark.parametrize("written", SPELLINGS.strip().replace("\n", " | ").split(" | "))
def test_usual_spellings(written):
    assert parse_date(written) == datetime.date(2024, 3, 5)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("25/02/2024", "2024-02-25"),
        ("02/25/2024", "2024-02-25"),
        ("2/25/24", "2024-02-25"),
        ("12-Mar-68", "1968-03-12"),
        ("3/15/45", "1945-03-15"),
        ("02.02.2024", "2024-02-02"),
        ("1403/12/30", "2025-03-20"),
        ("04/07/1389", "2010-09-26"),
        ("۴ مهر ۸۹", "2010-09-26"),
        ("بیست و دوم بهمن ۱۴۰۲", "2024-02-11"),
        ("سی‌ام آبان ۱۴۰۲", "2023-11-21"),
        ("سي و يكم تير 1402", "2023-07-22"),
        ("۱ ژوئن ۲۰۲۴", "2024-06-01"),
        ("۱ ژوئیه ۲۰۲۴", "2024-07-01"),
    ],
)
def test_other_days(written, expected):
    assert parse_date(written).isoformat() == expected


@pytest.mark.parametrize(
    "written",
    [
        *("01/02/2024", "15/01/24", "89/07/04", "03/07/15", "1445/09/01", "2024", "March 2024"),
        *("2023-02-29", "1402/12/30", "1402/13/01", "yesterday", "", "March 5", "15 مهر 2024"),
        *("5 March 1402", "2024-03-05 to 2024-03-09", "12345678", "9" * 90 + "/1/1", None),
        *("March 5 10", "0 اسفند 1402", "before 2024-03-05", "9121234567", "09121234567"),
    ],
)
def test_no_guess(written):
    assert parse_date(written) is None


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2024-03-05", ""),
        ("2024-03-05 25:61", ""),
        ("2024-03-05 00:00", "T00:00:00"),
        ("Tue, 5 Mar 2024 10:00:00 -0500 (EST)", "T10:00:00-05:00"),
        ("Tue, 5 Mar 2024 10:00:00 +0330 (GMT+03:30)", "T10:00:00+03:30"),
        ("2024-03-05 10:00:00 +0000 UTC", "T10:00:00+00:00"),
        ("2024-03-05 10:00:00.5 +0330 +0330", "T10:00:00+03:30"),
        ("20240305T100000+0330", "T10:00:00+03:30"),
        ("20240305T1015Z", "T10:15:00+00:00"),
        ("20240305101520", "T10:15:20"),
        ("202403051015", "T10:15:00"),
        ("Tue Mar 05 2024 10:00:00 GMT+0330 (Iran Standard Time)", "T10:00:00+03:30"),
        ("Tue Mar 05 2024 10:00:00 GMT+0330 (وقت عادی ایران)", "T10:00:00+03:30"),
        ("Tue Mar 05 10:00:00 IRST 2024", "T10:00:00+03:30"),
        ("2024-03-05T10:00+03:30[Asia/Tehran]", "T10:00:00+03:30"),
        ("2024-03-05 23:30:00-05", "T23:30:00-05:00"),
        ("2024-03-05 23:30 UTC+3:30", "T23:30:00+03:30"),
        ("March 5, 2024 at 12:05 a.m. (EST)", "T00:05:00-05:00"),
        ("March 5, 2024, 3\u202fPM", "T15:00:00"),
        ("5 March 2024 10:00 SGT", "T10:00:00"),
        ("Tue 5 Mar 2024 10.30 GMT", "T10:30:00+00:00"),
        ("5 March 2024, 9.30pm", "T21:30:00"),
        ("۱۴۰۲/۱۲/۱۵ در ۰۹:۲۰", "T09:20:00"),
        ("۱۴:۳۰-۱۴۰۲/۱۲/۱۵", "T14:30:00"),
        ("۱۴۰۲/۱۲/۱۵ ۳:۵:۷ ب.ظ", "T15:05:07"),
        ("۱۵ اسفند ۱۴۰۲ ساعت ۹ شب", "T21:00:00"),
        ("۱۵ اسفند ۱۴۰۲ ساعت ۱:۳۰ ظهر", "T13:30:00"),
        ("۱۵ اسفند ۱۴۰۲، ۴:۱۰ بعدازظهر", "T16:10:00"),
        *((stamp, "T12:00:00+00:00") for stamp in ("1709640000", "1709640000.25", "1709640000123")),
    ],
)
def test_the_time_of_day(written, expected):
    assert parse_datetime(written).isoformat() == "2024-03-05" + expected


def test_a_date_stays_and_a_time_is_dropped():
    day = datetime.date(2024, 3, 5)
    assert parse_date(day) == parse_date(datetime.datetime(2024, 3, 5, 23)) == day


@given(st.dates(datetime.date(1900, 1, 1), datetime.date(2040, 1, 1)))
def test_any_day_in_either_calendar(day):
    jalali = jdatetime.date.fromgregorian(date=day)
    assert parse_date(day.isoformat()) == parse_date(jalali.strftime("%Y/%m/%d")) == day


@given(st.text("0123456789۱۲²/-:T .مهرسیوام"))
def test_any_text_is_a_date_or_none(text):
    assert isinstance(parse_date(text), datetime.date | None)
