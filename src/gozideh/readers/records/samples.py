"""What a column holds, judged from a sample of its cells."""

import datetime
import re
from collections.abc import Callable, Iterable
from functools import cached_property

from gozideh.readers.records.values import Record, date_of, is_filled
from gozideh.text.punctuation import is_finished

_SAMPLE = 200
_LONGEST_HEADLINE = 25
"""In words."""
_TAG = re.compile(r"<[^<>]*>")
_LINK = re.compile(r"(?:https?://|www\.)\S*")
_CLOCK = re.compile(r"\d\d?:\d\d?(?::\d\d?)?\D{0,12}")


class Column:
    def __init__(self) -> None:
        self.cells: list[object] = []
        """The first that are filled."""

    @cached_property
    def texts(self) -> list[str]:
        return [_visible(cell) for cell in self.cells]

    @cached_property
    def length(self) -> float:
        """Characters in a cell, on average."""
        return sum(map(len, self.texts)) / max(len(self.texts), 1)

    @cached_property
    def has_sentences(self) -> bool:
        return 3 * sum(map(is_sentence, self.texts)) > len(self.texts)

    @cached_property
    def has_phrases(self) -> bool:
        """Such as headlines, or posts with no stop; not labels, figures or links."""
        return self.has_sentences or (
            self._mostly(lambda text: _words(text) > 2) and not self.has_dates
        )

    @cached_property
    def has_links(self) -> bool:
        return self._mostly(_LINK.fullmatch)

    @cached_property
    def has_dates(self) -> bool:
        return 2 * sum(map(is_date, self.cells[:20])) > len(self.cells[:20])

    @cached_property
    def has_times(self) -> bool:
        return self._mostly(_CLOCK.fullmatch)

    @cached_property
    def has_numbers(self) -> bool:
        return self._mostly(lambda text: text.replace(".", "", 1).isdecimal())

    def _mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in self.texts) > len(self.texts)


def columns_of(records: Iterable[Record]) -> dict[str, Column]:
    """Every name in any record, in order."""
    columns: dict[str, Column] = {}
    for record in records:
        for name, cell in record.items():
            cells = (columns.get(name) or columns.setdefault(name, Column())).cells
            if len(cells) < _SAMPLE and is_filled(cell):
                cells.append(cell)
    return columns


def is_sentence(text: str) -> bool:
    """Whether a text is running prose, as a headline, a label or a figure is not."""
    words = _words(text)
    # Chinese has no spaces.
    is_long = words > _LONGEST_HEADLINE or (len(text) > 12 and text[-1] in "。！？")
    return is_long or (words > 3 and is_finished(text))


def is_date(cell: object) -> bool:
    date = date_of(cell) if not isinstance(cell, str) or len(cell) < 120 else None
    if not isinstance(date, str):
        return isinstance(date, datetime.date)
    if not any(map(str.isdecimal, date)):
        return False
    from gozideh.dates import parse_date

    return bool(parse_date(date, "day first") or parse_date(date, "month first"))


def _words(text: str) -> int:
    return len(text.split(maxsplit=_LONGEST_HEADLINE))


def _visible(cell: object) -> str:
    if isinstance(cell, list):  # of paragraphs, or else of tags or records
        return " ".join(
            text for item in cell if isinstance(item, str) and is_sentence(text := item)
        )
    text = "" if isinstance(cell, dict) else str(cell)
    return (_TAG.sub("", text) if "<" in text else text).strip()
