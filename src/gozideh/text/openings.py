"""How a sentence opens: what may be trimmed, what it depends on, and what is not prose."""

import re
from enum import Enum
from functools import cache, cached_property

from gozideh.lang import Language
from gozideh.text.folding import KEYBOARD_VARIANTS
from gozideh.text.punctuation import CASELESS_LETTER, INVISIBLE


class Dependency(Enum):
    """What a sentence's first words ask the reader to have read."""

    NONE = 0
    PRONOUN = 1
    """The sentence that names the person."""
    DEMONSTRATIVE = 2
    """The sentence before it, or another that names the thing."""
    PREVIOUS = 3
    """The sentence before it."""


Opening = tuple[int, int, Dependency, str | None]
"""Where a sentence starts without its bullet, dateline or wire formula; where it starts without
its connective too; what it depends on from there; and "boilerplate" for a byline, a caption, a
note or a link, or "definition" for that of a term in a contract."""


_GAP = rf"[\s{INVISIBLE}]*+"
_ITEM_NUMBER = rf"\d\d?(?:[.)](?:\s|(?={CASELESS_LETTER}))|\s?[-_ـ]\s?(?!\d))"
_BULLET = rf"(?:[*•·▪●_]+|[-–—ـ]+(?!\.?[\d$€£¥])|{_ITEM_NUMBER})(?!{_GAP}\d)"
_LOOSE = str.maketrans(
    {"~": "[ \u200c]?"}
    | {letter: f"[{letter}{typed}]" for letter, typed in KEYBOARD_VARIANTS.items()}
)
_DEPENDENCIES: dict[str | None, Dependency] = {each.name: each for each in Dependency}
_NONE = Dependency.NONE
_HEAD, _TAIL = 100, 45


class _Patterns:
    """A language's lists, compiled on first use. All but the first two match lower-case text."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def _any_of(self, *names: str) -> str:
        patterns = [pattern for name in names for pattern in self._language.lists[name]]
        return "(?:{})".format("|".join(patterns).translate(_LOOSE) or "(?!)")

    @cached_property
    def dateline(self) -> re.Pattern[str]:
        return re.compile(self._any_of("datelines") + _GAP)

    @cached_property
    def formula(self) -> re.Pattern[str]:
        return re.compile(f"(?:{_BULLET}{_GAP})?(?:{self._any_of('formulas')}{_GAP}){{0,2}}")

    @cached_property
    def connective(self) -> re.Pattern[str]:
        return re.compile(self._any_of("light_connectives") + _GAP)

    @cached_property
    def kind(self) -> re.Pattern[str]:
        return re.compile(
            f"[\"'`“‘«(\\[ ]*+(?:(?P<boilerplate>{self._any_of('boilerplate')})"
            f"|(?P<definition>{self._any_of('definitions')})"
            f"|(?P<PRONOUN>{self._any_of('pronouns')})"
            f"|(?P<PREVIOUS>{self._any_of('light_connectives', 'connectives')})"
            f"|(?P<DEMONSTRATIVE>{self._any_of('demonstratives')}))"
        )

    @cached_property
    def borrowed_speaker(self) -> re.Pattern[str]:
        return re.compile(self._any_of("borrowed_speakers"))

    @cached_property
    def sign_off(self) -> re.Pattern[str]:
        return re.compile(self._any_of("sign_offs"))


_patterns = cache(_Patterns)


def opening(sentence: str, language: Language, near_top: bool) -> Opening:
    """How a sentence opens. Only one near its document's top can have a dateline."""
    patterns = _patterns(language)
    dateline = near_top and sentence[:2].isupper() and patterns.dateline.match(sentence)
    formula = patterns.formula.match(sentence, dateline.end() if dateline else 0)
    start = trimmed = formula.end() if formula else 0
    head = _plain(sentence[start : start + _HEAD])
    kind = patterns.kind.match(head)
    if kind is None:
        return start, start, _NONE, None
    if kind.lastgroup == "PREVIOUS" and (connective := patterns.connective.match(head)):
        # It goes only where what follows can begin a sentence: not with a small letter.
        first = sentence[start + connective.end() :][:1]
        if first.isalnum() and not first.islower():
            trimmed += connective.end()
            kind = patterns.kind.match(head, connective.end())
    name = kind.lastgroup if kind else None
    return start, trimmed, _DEPENDENCIES.get(name, _NONE), name


def _plain(text: str) -> str:
    """Lower case, on one line, and as long as it was."""
    return text.replace("İ", "I").lower().replace("\n", " ")


def lends_speaker(sentence: str, language: Language) -> bool:
    """Whether a sentence ends by giving its words to a pronoun, as in "..., she said"."""
    return bool(_patterns(language).borrowed_speaker.search(_plain(sentence[-_TAIL:])))


def is_sign_off(sentence: str, language: Language) -> bool:
    """Whether a sentence ends as a credit, a caption or a link does."""
    return bool(_patterns(language).sign_off.search(_plain(sentence[-_TAIL:])))
