"""What is known of each language: a folder of word lists and tables, and a few rules."""

from gozideh.core.errors import UsageError
from gozideh.lang.base import Flag, Language
from gozideh.lang.en import English
from gozideh.lang.fa import Persian

__all__ = ["LANGUAGES", "Flag", "Language", "by_code", "detect", "in_any_language"]

LANGUAGES: dict[str, Language] = {language.code: language for language in (English(), Persian())}
"""By code. The first is the default."""

_DEFAULT = next(iter(LANGUAGES.values()))
_SAMPLE = 100


def by_code(code: str) -> Language:
    if not isinstance(code, str) or code not in LANGUAGES:
        raise UsageError(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}")
    return LANGUAGES[code]


def in_any_language(name: str) -> tuple[str, ...]:
    """The entries of one list, in every language."""
    return tuple(entry for language in LANGUAGES.values() for entry in language.lists[name])


def detect(text: str) -> Language:
    """The language whose script has most of the letters."""
    if text.isascii():
        return _DEFAULT
    # Evenly spaced letters stand for the whole text, so a foreign preamble does not decide.
    sample = text[:: len(text) // _SAMPLE + 1]
    return min(LANGUAGES.values(), key=lambda language: len(language.letters.sub("", sample)))
