"""Things for which a story's articles give different numbers."""

from collections.abc import Iterator
from typing import NamedTuple

from gozideh.lang import Flag
from gozideh.stories.numbers import Number, is_year, numbers_in
from gozideh.stories.statements import Statements
from gozideh.stories.vocabulary import vocabulary

_CONTEXT, _SAME = 4, 0.6
"""Two numbers count one thing if most of so many terms on each side are the same."""
_ROUNDING, _WILD = 0.04, 10
"""Closer numbers are one, rounded. With a greater ratio, they count different things."""
_COMPARED = 20
_NO_UNIT = Flag.STOP | Flag.TIME | Flag.NUMBER


class Disagreement(NamedTuple):
    name: str
    numbers: list[Number]
    """One for each article, the one that stands last."""
    mentions: list[Number]
    """Those, and the same articles' other mentions."""


def disagreements(statements: Statements) -> Iterator[Disagreement]:
    numbers = list(numbers_in(statements))
    counted: dict[str, list[Number]] = {}
    for number in numbers:
        if number.thing:
            counted.setdefault(number.thing.name, []).append(number)
    things = [*counted.items(), *_other_things(statements, numbers)]
    for name, mentions in things:
        standing = _one_each(statements, mentions)
        if len({number.value for number in standing}) > 1:
            yield Disagreement(name, standing, mentions)


def _one_each(statements: Statements, mentions: list[Number]) -> list[Number]:
    """Each article's number, in order of time."""
    count = mentions[0].thing
    grows = count is not None and not count.measure
    own: dict[int, list[Number]] = {}
    for number in mentions:
        own.setdefault(statements.article[number.statement], []).append(number)

    def main(numbers: list[Number]) -> Number:
        """A title may be older than its text, and a text also counts parts of the whole."""
        top = [n for n in numbers if statements.position[n.statement] < 1] or numbers[:1]
        return max(top, key=lambda number: number.value) if grows else top[0]

    def when(number: Number) -> tuple[float, float]:
        article = statements.article[number.statement]
        return statements.times[article], number.value if grows else article

    kept, most = [], 0.0
    for number in sorted(map(main, own.values()), key=when):
        # A toll may be revised down, but a much smaller number is that of a part.
        # A much smaller magnitude is that of another shock.
        if number.value >= (most / 2 if grows else most - 1 if count else 0):
            kept.append(number)
            most = max(most, number.value)
    return kept


def _other_things(statements: Statements, numbers: list[Number]) -> list[tuple[str, list[Number]]]:
    """Numbers that have the same unit, among much the same words."""
    given: dict[int, set[float]] = {}
    for number in numbers:
        given.setdefault(statements.article[number.statement], set()).add(number.value)
    by_unit: dict[int, list[tuple[set[int], list[Number]]]] = {}
    for number in numbers:
        if number.thing or is_year(number.value) or not (unit := _unit(statements, number)):
            continue
        before, after = statements.around(number.start, number.end + unit[1], _CONTEXT)
        context = {*before, *after}
        things = by_unit.setdefault(unit[0], [])
        for words, same in things[-_COMPARED:]:
            if len(words & context) >= max(2, _SAME * max(len(words), len(context))):
                same.append(number)
                break
        else:
            things.append((context, [number]))

    def disputed(same: list[Number]) -> bool:
        """An article that gives two of the numbers shows that they count two things."""
        values = {number.value for number in same}
        articles = {statements.article[number.statement] for number in same}
        apart = (1 + _ROUNDING) * min(values) < max(values) <= _WILD * min(values)
        return apart and all(len(given[article] & values) == 1 for article in articles)

    found = (same for things in by_unit.values() for _, same in things if disputed(same))
    return [(_name(statements, same[-1]), same) for same in found]


def _unit(statements: Statements, number: Number) -> tuple[int, int] | None:
    """The key of the word or sign that says what a number is of, and how many tokens that takes."""
    end, span = number.end, statements.span(number.start)
    text = statements.texts[number.statement]
    written = statements.written(number.start, end)
    for sign in "%٪$€£":
        if f"{written}{sign}" in text or written.startswith(sign):
            return -ord(sign), 0
    if end == span.stop or statements.flags.item(end) & _NO_UNIT or statements.gap(end) != " ":
        return None
    if number.start > span.start and statements.flags.item(number.start - 1) & Flag.TIME:
        return None
    return statements.key.item(end), 1


def _name(statements: Statements, number: Number) -> str:
    """The words round a number, with a gap for it."""
    span, conjunctions = statements.span(number.start), vocabulary().lists["conjunctions"].set
    flags, start, end = statements.flags, number.start, number.end
    while start > max(span.start, number.start - 4) and not flags.item(start - 1) & Flag.PAUSE:
        start -= 1
    while end < min(span.stop, number.end + 3) and not flags.item(end - 1) & Flag.PAUSE:
        if statements.key.item(end) in conjunctions:
            break
        end += 1
    while start < number.start and flags.item(start) & Flag.STOP:
        start += 1
    while end > number.end and flags.item(end - 1) & (Flag.STOP | Flag.AFFIX) == Flag.STOP:
        end -= 1
    whole = statements.written(start, end)
    return " ".join(whole.replace(statements.written(number.start, number.end), "…", 1).split())
