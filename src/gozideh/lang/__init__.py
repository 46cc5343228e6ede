"""Languages: folding, sentence boundaries, words and how a sentence opens."""

from gozideh.core.errors import UsageError
from gozideh.lang.base import Flag, Language
from gozideh.lang.english import English
from gozideh.lang.persian import Persian

__all__ = ["LANGUAGES", "Flag", "Language", "by_code", "detect"]

LANGUAGES: dict[str, Language] = {language.code: language for language in (English(), Persian())}
"""By code. The first is the default."""

_DEFAULT = next(iter(LANGUAGES.values()))
_SAMPLE = 100


def by_code(code: str) -> Language:
    if not isinstance(code, str) or code not in LANGUAGES:
        raise UsageError(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}")
    return LANGUAGES[code]


def detect(text: str) -> Language:
    """The language whose script has most of the letters."""
    if text.isascii():
        return _DEFAULT
    # Evenly spaced letters stand for the whole text, so a foreign preamble does not decide.
    sample = text[:: len(text) // _SAMPLE + 1]
    return min(LANGUAGES.values(), key=lambda language: len(language.letters.sub("", sample)))
