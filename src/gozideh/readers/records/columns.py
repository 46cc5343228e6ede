"""Which columns hold a document's fields: the user says, else their names and their contents do."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache

from gozideh.core.errors import InputError, UsageError
from gozideh.core.options import NAMED_FIELDS, ReadOptions
from gozideh.readers.file import some_of
from gozideh.readers.records.names import TEXT_ROLES, fold_name, has_word, meaning_of, role_of
from gozideh.readers.records.samples import Column

Choice = dict[str, list[str]]
"""The columns of each field. All those of "lead" open the text; of the others, the first that is
filled counts. "time" completes the date."""

_MUCH_LONGER = 3
_LONGEST_HEADLINE = 160
"""In characters."""


@lru_cache(maxsize=32)
def by_name(names: tuple[str, ...], options: ReadOptions) -> Choice:
    """For a record that is read alone. It may lack a column that the user named."""
    given = _given(names, options)
    free = _free(names, given)
    roles = {field: (field,) for field in (*NAMED_FIELDS, "keywords")} | {"text": TEXT_ROLES}
    return {field: _named(free, *roles[field]) for field in roles} | given


def choose(columns: Mapping[str, Column], options: ReadOptions, *, is_table: bool) -> Choice:
    """Two likely text columns in a table are the user's choice. In JSON, the surer name wins."""
    for wanted in options.columns.values():
        _check(wanted, list(columns))
    choice = _given(list(columns), options)
    if choice.get("text") == []:
        raise UsageError("--text-column must name a column")

    def settle(field: str, pick: Callable[[Mapping[str, Column]], list[str]]) -> None:
        if field not in choice:
            choice[field] = pick({name: columns[name] for name in _free(columns, choice)})

    settle("text", lambda free: _text(free, is_table))
    text = columns[choice["text"][0]]
    settle("lead", lambda free: [n for n in _named(free, "lead") if free[n].has_phrases][:1])
    settle("date", _date)
    settle("time", lambda free: [n for n in _named(free, "time") if free[n].has_times][:1])
    settle("title", lambda free: _named(free, "title") or _headlines(free, text))
    # «منبع» often holds a link, beside a column with the agency's name.
    settle("source", lambda free: sorted(_named(free, "source"), key=lambda n: free[n].has_links))
    settle("id", lambda free: _named(free, "id"))
    settle("keywords", lambda free: _named(free, "keywords"))
    return choice


def shown(name: str) -> str:
    """A column with no name goes by its number."""
    return name if is_numbered(name) else repr(name)


def is_numbered(name: str) -> bool:
    return name.isascii() and name.isdecimal()


def _given(names: Sequence[str], options: ReadOptions) -> Choice:
    choice: Choice = {}
    for field, wanted in options.columns.items():
        found = [name for each in _listed(wanted, names) for name in _find(each, names)]
        if field == "text":
            choice |= {"lead": found[:-1], "text": found[-1:]}
        elif field == "date" and len(found) == 2:
            choice |= {"date": found[:1], "time": found[1:]}
        else:
            choice[field] = found
    return choice


def _check(wanted: str, names: Sequence[str]) -> None:
    for each in _listed(wanted, names):
        if not _find(each, names):
            raise InputError(f"no column {each!r} among: {some_of([*map(shown, names)])}")


def _listed(wanted: str, names: Sequence[str]) -> list[str]:
    if wanted == "-":
        return []
    return [wanted] if wanted in names else [each.strip() for each in re.split("[,،]", wanted)]


def _find(wanted: str, names: Sequence[str]) -> list[str]:
    if wanted in names:
        return [wanted]
    folded = fold_name(wanted)
    found = [name for name in names if fold_name(name) == folded]
    if not found and is_numbered(folded) and len(folded) < 9:
        found = list(names[int(folded) - 1 : int(folded)])
    return found[:1]


def _free(names: Collection[str], choice: Choice) -> list[str]:
    taken = {name for chosen in choice.values() for name in chosen}
    return [name for name in names if name not in taken]


def _named(names: Collection[str], *roles: str) -> list[str]:
    """Those of these roles, the surest first."""
    found = [(meaning, name) for name in names if (meaning := meaning_of(name)).role in roles]
    found.sort(key=lambda pair: (roles.index(pair[0].role or ""), pair[0].rank))
    return [name for _, name in found]


def _text(columns: Mapping[str, Column], is_table: bool) -> list[str]:
    named = _named(columns, *TEXT_ROLES)
    sure = [name for name in _named(columns, "text") if columns[name].has_phrases]
    if sure:
        full = [name for name in sure if columns[name].has_sentences]
        if not is_table:
            best = (full or sure)[0]
            return [
                best,
                *(n for n in named if n != best and not _heads(columns[n], columns[best])),
            ]
        return _one_of(full or sure, columns)
    possible = [name for name in columns if role_of(name) in (*TEXT_ROLES, "prose", None)]
    stand_ins = _named(columns, "lead", "summary")
    # A column called "text" may hold a word or two, beside one that describes the product.
    if any(columns[name].cells for name in named if fold_name(name) == "text"):
        return named
    found = (
        [name for name in possible if columns[name].has_sentences]
        or [name for name in stand_ins if columns[name].has_sentences][:1]
        or [name for name in possible if role_of(name) and columns[name].has_phrases]
        or named[:1]
        or [name for name in possible if is_table and columns[name].has_phrases]
        or (list(columns) if is_table and len(columns) == 1 else [])
    )
    if not found and not is_table:
        raise no_text(list(columns), None)
    if not found:
        raise _undecided(list(columns))
    return _one_of(found, columns)


def _one_of(names: list[str], columns: Mapping[str, Column]) -> list[str]:
    """The one that is much the longest, else the one that is named as a text."""
    longest = max(columns[name].length for name in names)
    rivals = [name for name in names if _MUCH_LONGER * columns[name].length >= longest]
    # Beside the column of bodies, «خبر» holds the headlines.
    hinted = [name for name in rivals if role_of(name)]
    for found in (rivals, [name for name in hinted if columns[name].length > longest / 2]):
        if len(found) == 1:
            return found
    raise _undecided(rivals)


def _date(columns: Mapping[str, Column]) -> list[str]:
    named = _named(columns, "date")
    dates = [name for name in named if columns[name].has_dates]
    others = [
        name
        for name, column in columns.items()
        if role_of(name) in (None, "time", "source")  # "publication" may be either.
        and not has_word(name, "other_words")
        and "." not in name  # "user.created_at" is the user's.
        and (has_word(name, "date_words") or not column.has_numbers)
        and column.has_dates
    ]
    others.sort(key=lambda name: (has_word(name, "later_words"), not has_word(name, "date_words")))
    # A column that is named as the date and cannot be read is kept, so that the user hears of it.
    return dates or [name for name in named if _has_digits(columns[name])] or others[:1] or named


def _has_digits(column: Column) -> bool:
    return any(any(map(str.isdecimal, text)) for text in column.texts)


def _headlines(columns: Mapping[str, Column], text: Column) -> list[str]:
    found = [
        name
        for name, column in columns.items()
        if (role_of(name) in TEXT_ROLES or (is_numbered(name) and not column.has_sentences))
        and _heads(column, text)
    ]
    return found if len(found) == 1 else []


def _heads(column: Column, text: Column) -> bool:
    """Whether a column has a short line beside each text, and does not stand in for it."""
    is_short = column.length < min(_LONGEST_HEADLINE, text.length)
    return column.has_phrases and is_short and len(column.cells) >= len(text.cells)


def no_text(names: Sequence[str], wanted: str | None) -> InputError:
    field = f"field {wanted!r}" if wanted else '"text" field'
    return InputError(f"no {field} among: {some_of([*map(repr, names)]) or 'no fields'}")


def _undecided(names: list[str]) -> InputError:
    choices = some_of([*map(shown, names)])
    return InputError(
        f"which column holds the text? Give --text-column the name or number of one: {choices}"
    )
