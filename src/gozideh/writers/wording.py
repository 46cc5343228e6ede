"""The words that a report adds to the articles' own, from `lang/<code>/wording.toml`."""

import datetime
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from gozideh import lang
from gozideh.core.summary import Sentence, Summary
from gozideh.writers.links import short_name
from gozideh.writers.printable import printable

if TYPE_CHECKING:
    from gozideh.stories import Story

LANGUAGE_FOLDERS = Path(lang.__file__).parent

_FALLBACK = "en"
_SOURCES_SHOWN = 8


@dataclass(frozen=True)
class Wording:
    """The fields of a `wording.toml`. What the methods return is printable."""

    script: str
    digits: str
    comma: str
    separator: str
    calendar: Literal["gregorian", "jalali"]
    months: list[str]
    phrases: dict[str, str]
    reasons: dict[str, str]

    def number(self, value: int) -> str:
        return self._digits(str(value))

    def count(self, phrase: str, value: int) -> str:
        forms = self.phrases[phrase].split("|")
        return forms[0 if value == 1 else -1].format(self.number(value))

    def listed(self, items: Iterable[str]) -> str:
        return self.comma.join(map(printable, items))

    def dates(self, first: datetime.date, last: datetime.date) -> str:
        """A range that says once what its ends share: 11 to 13 March 2025."""
        start, end = self._day(first), self._day(last)
        shared = next((n for n in (3, 2, 1) if start[-n:] == end[-n:]), 0)
        return " ".join(end if shared == 3 else [*start[: 3 - shared], self.phrases["to"], *end])

    def moment(self, date: datetime.date) -> str:
        """A day, with its time if it has one, by its own clock."""
        day = " ".join(self._day(date))
        if not isinstance(date, datetime.datetime):
            return day
        return f"{day}{self.comma}{self._digits(f'{date:%H:%M}')}"

    def place(self, sentence: Sentence) -> list[str]:
        """A sentence's page and section, as far as they are known."""
        place = [] if sentence.page is None else [self.count("page", sentence.page)]
        if section := printable(sentence.section or ""):
            place.append(self.phrases["section"].format(section))
        return place

    def notices(self, summary: Summary) -> list[str]:
        """Why a summary does not answer its query, if it does not."""
        told = {"unmatched": summary.matched is False, "ignored": summary.query_ignored}
        return [self.phrases[phrase] for phrase, holds in told.items() if holds]

    def facts(self, story: "Story") -> list[str]:
        """How widely, when and where a story was reported."""
        facts = [self.phrases[story.status]] if story.status else []
        facts.append(self.count("articles", len(story.indices) - len(story.reprints)))
        if story.reprints:
            facts.append(self.count("reprints", len(story.reprints)))
        if story.dates:
            facts.append(self.dates(*story.dates))
        if story.sources:
            rest = len(story.sources) - _SOURCES_SHOWN
            named = self.listed(map(short_name, story.sources[:_SOURCES_SHOWN]))
            facts.append(f"{named} {self.count('more', rest)}" if rest > 0 else named)
        return facts

    def keywords(self, story: "Story") -> str:
        return f"{self.phrases['keywords']}: {self.listed(story.keywords)}"

    def _digits(self, text: str) -> str:
        return text.translate(str.maketrans("0123456789", self.digits))

    def _day(self, date: datetime.date) -> list[str]:
        # The Jalali calendar has no days before its epoch.
        if self.calendar == "jalali" and date.year > 622:
            import jdatetime

            date = jdatetime.date.fromgregorian(date=date)
        return [self.number(date.day), self.months[date.month - 1], self.number(date.year)]


@cache
def wordings() -> dict[str, Wording]:
    """By code, for each language that has its own."""
    return {
        path.parent.name: Wording(**tomllib.loads(path.read_text(encoding="utf-8")))
        for path in sorted(LANGUAGE_FOLDERS.glob("*/wording.toml"))
    }


def wording_for(text: str) -> Wording:
    return wordings().get(lang.detect(text).code) or wordings()[_FALLBACK]


def direction(language: lang.Language) -> str:
    """As HTML's `dir` has it."""
    return "rtl" if language.right_to_left else "ltr"


def in_line(facts: Sequence[str]) -> str:
    return separator_for(facts).join(facts)


def separator_for(facts: Sequence[str]) -> str:
    return wording_for(" ".join(facts[:2])).separator
