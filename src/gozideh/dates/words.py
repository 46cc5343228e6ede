"""The words of dates in every language, from `lang/*/dates.toml`."""

from gozideh.lang.facts import in_every_language
from gozideh.text.folding import bare, fold

_TABLES = in_every_language("dates")


def plain(text: str) -> str:
    return bare(fold(text))


def _listed(name: str) -> frozenset[str]:
    return frozenset(plain(word) for table in _TABLES for word in table.get(name, "").split())


def _numbered(name: str, suffixes: frozenset[str] = frozenset()) -> dict[str, int]:
    return {
        plain(word) + suffix: number
        for table in _TABLES
        for number, spellings in enumerate(table.get(name, ()), 1)
        for word in spellings.split()
        for suffix in ("", *suffixes)
    }


GREGORIAN_MONTHS = _numbered("gregorian_months", _listed("month_suffix"))
JALALI_MONTHS = _numbered("jalali_months", _listed("month_suffix"))
DAYS = _numbered("days")
TENS = _numbered("tens")
FILLER = _listed("filler")
PARTS_OF_DAY = {
    name: _listed(name) for name in ("before_noon", "after_noon", "around_noon", "around_midnight")
}
ZONES: dict[str, int] = {
    plain(name): minutes for table in _TABLES for name, minutes in table.get("zones", {}).items()
}
