"""Which of a story's statements later ones have overtaken."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gozideh.lang import Flag
from gozideh.stories.figures import Disagreement
from gozideh.stories.novelty import corrects
from gozideh.stories.numbers import numbers_in
from gozideh.stories.statements import Statements
from gozideh.stories.vocabulary import Change, vocabulary

_DEPTH = 5
"""A change of state is news, so it comes within this many sentences."""
_REACH, _VERSIONS = 5, 5
_QUOTED = 12
_COMPARED = 50
"""A statement is compared with this many of the latest that could overtake it."""


class Latest(NamedTuple):
    stale: set[int]
    """Statements that no longer hold."""
    updates: list[int]
    """Those that took their place, figures first."""
    outcomes: set[int]
    """Those that say how something came out, such as who won."""


class _State(NamedTuple):
    time: float
    article: int
    statement: int
    change: Change
    subject: int
    """The nearest term before the state's word."""
    context: set[int]


def latest_in(statements: Statements, figures: Sequence[Disagreement]) -> Latest:
    stale: set[int] = set()
    updates: list[int] = []
    article_of = np.array(statements.article)[statements.owner] if figures else statements.owner
    for _, numbers, mentions in figures:
        standing = numbers[-1]
        current = {n.statement for n in mentions if n.value == standing.value}
        updates += sorted(current, key=lambda s: -statements.times[statements.article[s]])
        old = {number.value for number in numbers} - {standing.value}
        outdated = [number for number in mentions if number.value in old]
        stale.update({number.statement for number in outdated} - current)
        for number in outdated:
            # Its article may give the number again, further down.
            if number.value:
                same = statements.key == statements.key[number.start]
                same &= article_of == statements.article[number.statement]
                stale.update(set(statements.owner[same].tolist()) - current)

    tolls = {f.name: f.numbers[-1].value for f in figures if f.numbers[-1].thing}
    if tolls:
        # A number too far down to be a reading must not contradict the one that stands.
        stands = set(updates)
        for number in numbers_in(statements, _QUOTED):
            if number.thing and tolls.get(number.thing.name, number.value) != number.value:
                stale.update({number.statement} - stands)

    states = sorted(_states(statements), key=lambda state: state[:3])
    news: dict[tuple[int, bool], list[_State]] = {}
    for state in states:
        if statements.position[state.statement] < _DEPTH:
            news.setdefault(state.change[:2], []).append(state)
    for state in states:
        pair, is_now, reversible, _ = state.change
        if reversible or not is_now:
            for other in news.get((pair, not is_now), [])[: -_COMPARED - 1 : -1]:
                if _overtakes(other, state):
                    stale.add(state.statement)
                    if statements.position[state.statement] < _DEPTH:
                        updates.append(other.statement)
                    break
    # What an overtaken article says is still going on cannot be relied on.
    overtaken = {statements.article[statement] for statement in stale}
    last = max(statements.times)
    stale.update(
        state.statement
        for state in states
        if state.article in overtaken and state.time < last
        if not (state.change.is_now or state.change.reversible)
    )
    for corrected, correction in _corrections(statements):
        stale.add(corrected)
        updates.append(correction)
    outcomes = {s.statement for s in states if s.change.outcome and s.change.is_now}
    return Latest(stale, [s for s in dict.fromkeys(updates) if s not in stale], outcomes - stale)


def _corrections(statements: Statements) -> Iterator[tuple[int, int]]:
    """Each statement that a later one, in the same place, repeats with a word changed."""
    texts = statements.texts
    by_place: dict[int, list[tuple[float, int, set[int]]]] = {}
    for statement, position in enumerate(statements.position):
        if position < _DEPTH and (terms := statements.terms(statement)):
            time = statements.times[statements.article[statement]]
            by_place.setdefault(position, []).append((time, statement, terms))
    for versions in by_place.values():
        versions.sort(key=lambda version: version[:2])
        for number, (_, old, terms) in enumerate(versions):
            for _, new, others in versions[number + 1 : number + 1 + _VERSIONS]:
                if len(terms ^ others) <= min(len(terms) - 1, 3) and texts[old] != texts[new]:
                    before, after = statements.claim(old), statements.claim(new)
                    # Numbers are settled as figures.
                    if before.numbers == after.numbers and corrects(after, before):
                        yield old, new


def _states(statements: Statements) -> list[_State]:
    found = []
    words = vocabulary().changes.find(statements.forms)
    sides = {change[:2] for _, _, change in words}
    for start, end, change in words:
        if not change.outcome and (change.pair, not change.is_now) not in sides:
            continue
        span = statements.span(start)
        near = [*range(max(start - 2, span.start), start), *range(end, min(end + 1, span.stop))]
        # "has not ended" says nothing has changed.
        if end > span.stop or any(statements.flags.item(at) & Flag.NEGATION for at in near):
            continue
        before, after = statements.around(start, end, _REACH)
        statement = statements.owner.item(start)
        article = statements.article[statement]
        subject = (before or after or [0])[0]
        time = statements.times[article]
        found.append(_State(time, article, statement, change, subject, {*before, *after}))
    return found


def _overtakes(new: _State, old: _State) -> bool:
    """With no time to tell them apart, an end follows what it ends, and input order settles
    opposites."""
    later = new[:2] > old[:2] if old.change.reversible else new.time >= old.time
    if not later or new.article == old.article:
        return False
    if old.change.outcome and new.time > old.time:
        return bool(new.context & old.context)
    shared = len(new.context & old.context)
    return shared >= 2 or (shared == 1 and new.subject == old.subject)
