"""The numbers that titles and opening sentences give, and what each counts."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gozideh.lang import Flag
from gozideh.stories.statements import Statements
from gozideh.stories.vocabulary import Count, vocabulary
from gozideh.text.folding import fold
from gozideh.text.numbers import plain_number

_DEPTH = 4
"""Later sentences give the numbers of parts of an event, and of other events."""
_NEAR, _FAR = 3, 12
"""In tokens: how far a word may be from a bare number, and from a number of people."""
_YEARS = range(1300, 1450), range(1900, 2100)
_NUMBER, _PAUSE, _TIME = Flag.NUMBER.value, Flag.PAUSE.value, Flag.TIME.value

_Words = list[tuple[int, int, Count]]


class Number(NamedTuple):
    statement: int
    start: int
    end: int
    """Its tokens."""
    value: float
    thing: Count | None
    """What it counts, if that is one of the things that news usually counts."""


def numbers_in(statements: Statements, depth: int = _DEPTH) -> Iterator[Number]:
    """In order, but that "no injuries" comes last, as 0."""
    owner, position = statements.owner, statements.position
    words: dict[int, _Words] = {}
    for found in vocabulary().counts.find(statements.forms):
        words.setdefault(owner.item(found[0]), []).append(found)
    early = np.array(position)[owner] < depth
    end = 0
    for start in (early & (statements.flags & _NUMBER != 0)).nonzero()[0].tolist():
        if start >= end:
            end, value = _read(statements, start)
            if value is not None:
                own = words.get(owner.item(start))
                count = _counted(statements, start, end, value, own) if own else None
                yield Number(owner.item(start), start, end, value, count)
    for statement, own in words.items():
        for start, end, count in own:
            if count.role == "none" and position[statement] < depth:
                yield Number(statement, start, end, 0, count)


def is_year(value: float) -> bool:
    return value.is_integer() and any(int(value) in years for years in _YEARS)


def _read(statements: Statements, start: int) -> tuple[int, float | None]:
    """The end and the value of a number of several tokens, such as «۴ هزار و ۵۰۰»."""
    known, stop = vocabulary(), statements.span(start).stop
    total, part, end = 0.0, _value(statements.written(start, start + 1)), start + 1
    step = part if part and part % 10 == 0 and statements.written(start, end).isalpha() else 0
    while part is not None and end < stop and not statements.flags.item(end - 1) & _PAUSE:
        at = end + (statements.key.item(end) in known.lists["conjunctions"].set)
        if at == stop or not statements.flags.item(at) & _NUMBER:
            break
        word = statements.written(at, at + 1)
        if at == end and (step_up := known.multipliers.get(fold(word))):
            total, part = (total + part * step_up, 0) if part else (total * step_up, 0)
            step = step_up
        elif (more := _value(word)) is not None and more < step:
            part, step = part + more, 0
        else:
            # One end of a range, or a score.
            return at + 1, None
        end = at + 1
    # «ده‌ها» is "dozens".
    plural = (
        end < stop
        and statements.flags.item(end) & Flag.AFFIX
        and statements.written(start, end).isalpha()
    )
    return end, None if part is None or plural else total + part


def _value(written: str) -> float | None:
    folded = fold(written)
    if folded in vocabulary().numbers:
        return vocabulary().numbers[folded]
    # Persian writes a decimal point as a slash, too.
    plain = plain_number(folded).replace("/", "." if not written.isascii() else "/", 1)
    return float(plain) if plain.replace(".", "", 1).isdecimal() and len(plain) < 20 else None


def _counted(
    statements: Statements, start: int, end: int, value: float, words: _Words
) -> Count | None:
    lists, span = vocabulary().lists, statements.span(start)
    keys: list[int] = statements.key[span.start : span.stop].tolist()
    flags: list[int] = statements.flags[span.start : span.stop].tolist()
    start, end = start - span.start, end - span.start
    following = keys[end] if end < len(keys) else 0
    if following in lists["units"].set or (following and flags[end] & _TIME):
        return None
    of_people = any(key in lists["people"].set for key in keys[end : end + 2])

    def unbroken(first: int, last: int) -> bool:
        """No other number, and no new clause."""
        return not any(
            flags[at] & _NUMBER or flags[at - 1] & _PAUSE or keys[at] in lists["conjunctions"].set
            for at in range(first, last)
        )

    fitting = []
    for first, last, count in words:
        first, last = first - span.start, last - span.start
        if count.role == "before" and first >= end:
            reach = 0 if count.measure else _FAR if of_people else _NEAR
            fits = first - end <= reach and unbroken(end, first + 1)
            # "12 dead and injured" is neither.
            joined = last < len(keys) and keys[last] in lists["conjunctions"].set
            if fits and joined and any(w[0] - span.start == last + 1 for w in words):
                fits = last + 2 < len(keys) and bool(flags[last + 2] & _NUMBER)
            fitting += [(0, first - end, count)] * fits
        elif count.role == "after" and last <= start:
            fits = all(key in lists["hedges"].set for key in keys[last:start])
            fitting += [(1, start - last, count)] * (fits and not flags[last - 1] & _PAUSE)
        elif count.role == "total" and last <= start <= last + _FAR:
            reached = any(
                key in lists["reaching"].set for key in keys[max(start - 3, last) : start]
            )
            fits = reached and (of_people or not following or bool(flags[end] & Flag.STOP))
            # In "rose from 12 to 41", only the second is reached.
            fitting += [(2, start - last, count)] * (
                fits or (reached and flags[end - 1] & _PAUSE > 0)
            )
    if not fitting:
        return None
    count = min(fitting)[2]
    whole = value.is_integer() and (of_people or not is_year(value))
    return count if (value < 10 if count.measure else whole) else None
