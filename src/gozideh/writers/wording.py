"""The words that a report adds to the articles' own, in the language of what they describe."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gozideh.lang import detect

if TYPE_CHECKING:
    from gozideh.stories import Story

_SOURCES_SHOWN = 8


@dataclass(frozen=True)
class Wording:
    code: str
    direction: str
    digits: str
    comma: str
    separator: str
    """Between facts. A middle dot would read as a Persian zero."""
    months: tuple[str, ...]
    jalali: bool
    phrases: dict[str, str]
    """A phrase that differs for a count of one has that form first, then a bar."""

    def number(self, value: int) -> str:
        return "".join(self.digits[int(digit)] for digit in str(value))

    def count(self, phrase: str, value: int) -> str:
        forms = self.phrases[phrase].split("|")
        return forms[0 if value == 1 else -1].format(self.number(value))

    def dates(self, first: datetime.date, last: datetime.date) -> str:
        """A range that says once what its ends share: 11 to 13 March 2025."""
        start, end = self._day(first), self._day(last)
        shared = next((n for n in (3, 2, 1) if start[-n:] == end[-n:]), 0)
        return " ".join(end if shared == 3 else [*start[: 3 - shared], self.phrases["to"], *end])

    def facts(self, story: "Story") -> list[str]:
        """How widely, when and where a story was reported."""
        facts = [self.count("articles", len(story.indices) - len(story.reprints))]
        if story.reprints:
            facts.append(self.count("reprints", len(story.reprints)))
        if story.dates:
            facts.append(self.dates(*story.dates))
        if story.sources:
            rest = len(story.sources) - _SOURCES_SHOWN
            named = self.comma.join(story.sources[:_SOURCES_SHOWN])
            facts.append(f"{named} {self.count('more', rest)}" if rest > 0 else named)
        return facts

    def keywords(self, story: "Story") -> str:
        return f"{self.phrases['keywords']}: {self.comma.join(story.keywords)}"

    def _day(self, date: datetime.date) -> list[str]:
        # The Jalali calendar has no days before its epoch.
        if self.jalali and date.year > 622:
            import jdatetime

            date = jdatetime.date.fromgregorian(date=date)
        return [self.number(date.day), self.months[date.month - 1], self.number(date.year)]


_ENGLISH = Wording(
    code="en",
    direction="ltr",
    digits="0123456789",
    comma=", ",
    separator=" · ",
    months=(
        *("January", "February", "March", "April", "May", "June", "July", "August"),
        *("September", "October", "November", "December"),
    ),
    jalali=False,
    phrases={
        "summary": "Summary",
        "briefing": "News briefing",
        "sources": "Sources",
        "keywords": "Key phrases",
        "reprint": "reprint",
        "back": "Back to the summary",
        "to": "to",
        "articles": "{} article|{} articles",
        "reprints": "{} reprint|{} reprints",
        "stories": "{} story|{} stories",
        "documents": "{} document|{} documents",
        "also": "{} more article|{} more articles",
        "more": "and {} more",
        "omitted": "{} other article is left out.|{} other articles are left out.",
        "note": "Every sentence is quoted from its source, word for word. Chosen by Gozideh.",
    },
)
_PERSIAN = Wording(
    code="fa",
    direction="rtl",
    digits="۰۱۲۳۴۵۶۷۸۹",
    comma="، ",
    separator="؛ ",
    months=(
        *("فروردین", "اردیبهشت", "خرداد", "تیر", "مرداد", "شهریور"),
        *("مهر", "آبان", "آذر", "دی", "بهمن", "اسفند"),
    ),
    jalali=True,
    phrases={
        "summary": "خلاصه",
        "briefing": "گزیدهٔ خبرها",
        "sources": "منابع",
        "keywords": "کلیدواژه‌ها",
        "reprint": "بازنشر",
        "back": "بازگشت به خلاصه",
        "to": "تا",
        "articles": "{} خبر",
        "reprints": "{} بازنشر",
        "stories": "{} موضوع",
        "documents": "{} سند",
        "also": "{} خبر دیگر",
        "more": "و {} منبع دیگر",
        "omitted": "{} خبر دیگر کنار گذاشته شده است.",
        "note": "همهٔ جمله‌ها بی‌کم‌وکاست از منبع نقل شده‌اند. انتخاب جمله‌ها با «گزیده».",
    },
)


def in_line(facts: Sequence[str]) -> str:
    return separator_for(facts).join(facts)


def separator_for(facts: Sequence[str]) -> str:
    return wording_for(" ".join(facts[:2])).separator


def wording_for(text: str) -> Wording:
    return _PERSIAN if detect(text).code == _PERSIAN.code else _ENGLISH
