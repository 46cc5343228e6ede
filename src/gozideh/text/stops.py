"""Whether a full stop, or another mark, ends its sentence."""

import re
from functools import cache
from typing import NamedTuple

from gozideh.lang import Language
from gozideh.text.folding import fold
from gozideh.text.punctuation import INVISIBLE, OPENERS, PAUSES, STOPS, UNSPACED_STOPS
from gozideh.text.words import ends_clause

# "Place - agency:" opens many Persian wire stories, and is no part of the first sentence.
DASHES = r"\-–ـ"
AGENCY = r" (?:[^\W\d]++[ \u200c]){0,2}[^\W\d]++:"

_NEXT_WORD = re.compile(rf"[{re.escape(OPENERS)}]*([^\W_]*)(\.?)")
_SPACE = re.compile(rf"[^{INVISIBLE}]")
_LIST_NUMBER = re.compile(r"[-*•#\s(]*(?:\d{1,3}(?:[.٫]\d{1,3})*|[^\W\d_]|[IVX]{1,5}|[ivx]{1,5})")
_NUMERALS = "ii iii iv vi vii viii ix xi xii xiii xiv xv xvi xvii xviii xix xx".split()
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}")
_SECTION_NUMBER = re.compile(r"\d{1,3}(?:[.٫-]\d{1,3})*")
_ADDRESS = re.compile(r"://|www\.|@|\.(?:com|org|net|edu|gov|ir|io)\b|[/\\_=]\w*\.", re.IGNORECASE)
_DATELINE = re.compile(rf"(?:[^\W\d]+[ \u200c]){{1,3}}[{DASHES}]{AGENCY}")
_ABBREVIATIONS = ("titles", "abbreviations", "number_labels", "capital_abbreviations")
_LOOK = 60


class Stop(NamedTuple):
    """A mark in a text, and what comes with it."""

    text: str
    start: int
    """Where its sentence began."""
    at: int
    mark: str
    """A run of stops; the end of a dateline; or a quotation or aside, up to its closing mark."""
    closers: str
    note: str
    """The marks of any notes that follow."""
    gap: str
    following: int
    """Where the text goes on."""

    @property
    def words_before(self) -> list[str]:
        """The last two words, of which the second touches the mark."""
        *_, previous, word = "", "", *self.text[max(self.start, self.at - _LOOK) : self.at].split()
        return [previous, word.lstrip(OPENERS)]

    @property
    def next_word(self) -> tuple[str, bool]:
        """The word that follows, and whether a full stop follows that."""
        match = _NEXT_WORD.match(self.text, self.following, self.following + _LOOK)
        assert match, "every part of the pattern is optional"
        return match[1], bool(match[2])


@cache
def in_each_case(language: Language, *names: str) -> frozenset[str]:
    """The words of some lists, as they may be written."""
    listed = [word for name in names for word in language.lists[name]]
    return frozenset(case(word) for word in listed for case in (str.lower, str.title, str.upper))


@cache
def shortened(language: Language) -> frozenset[str]:
    """The words of several letters after which a full stop needs a closer look."""
    return in_each_case(language, *_ABBREVIATIONS).union(_NUMERALS, map(str.upper, _NUMERALS))


def ends_sentence(stop: Stop, language: Language) -> bool:
    text, start, at, mark, closers, note, gap, following = stop
    after = text[following : following + 1]
    if not after:
        return True
    if mark[0] in DASHES:
        return at - start < _LOOK and bool(_DATELINE.fullmatch(text, start, at + len(mark)))
    if after in PAUSES:
        return False
    if note[:1].isdecimal() and not closers and _is_label(stop.words_before[1], language):
        return False
    if mark[0] in "«(":
        return _ends_after_enclosure(stop, language)
    if not _SPACE.search(gap):
        return mark[0] in UNSPACED_STOPS or _ends_unspaced(stop, language)
    if mark == ".":
        numbered = at - start < 12 and _LIST_NUMBER.fullmatch(text, start, at)
        return not numbered and _ends_at_full_stop(stop, language)
    word = stop.words_before[1]
    if mark[0] in ".…" and mark[-1] in ".…" and mark not in ("….", "...."):
        return after.isupper() or ends_clause(word, language)
    if closers and closers[-1] not in STOPS:
        return _ends_after_quotation(stop, language)
    return not (mark == "!" and after.islower() and word.istitle())  # "Yahoo! said"


def _ends_after_enclosure(stop: Stop, language: Language) -> bool:
    """An aside or a title sits inside its sentence; a quoted statement ends one."""
    text, start, at, mark, closers, _, gap, following = stop
    if closers[-1] in STOPS:
        return bool(gap) or text[following].isalpha()
    if mark[-1] not in STOPS:
        return False
    before = text[max(start, at - _LOOK) : at].rstrip()
    if mark[0] == "(" and before and not text[following].isupper():
        return False
    spoken = mark[-1] == "." or not before or before.endswith(":") or text[following].isupper()
    return spoken and _ends_after_quotation(stop, language)


def _ends_after_quotation(stop: Stop, language: Language) -> bool:
    """A quotation that ends in a stop may still be followed by the rest of its sentence."""
    word, _ = stop.next_word
    return not stop.text[stop.following].islower() and fold(word) not in language.sets["continuers"]


def _ends_at_full_stop(stop: Stop, language: Language) -> bool:
    sets = language.sets
    after, uncased = stop.text[stop.following], stop.text[stop.start].islower()
    previous, word = stop.words_before
    folded = fold(word).rpartition("-")[2].strip()
    if folded in sets["titles"] and not stop.closers:
        return False
    if folded in sets["number_labels"] and after.isdigit():
        return False
    section = _SECTION_NUMBER.fullmatch(word) and fold(previous) in sets["section_words"]
    if _is_abbreviation(word, folded, language) or (section and not after.isupper()):
        if stop.closers:
            return after.isupper()
        opener, dotted = stop.next_word
        if dotted and len(opener) == 1:  # the next of several initials
            return False
        return (opener[:1].isupper() or uncased) and fold(opener) in sets["openers"]
    if stop.closers:
        return _ends_after_quotation(stop, language)
    # Before a small letter, a short word that is not a known one is an abbreviation.
    unknown = folded not in language.flags and language.commonness.get(folded, 0) <= 3
    return uncased or not (after.islower() and unknown and len(folded) <= 4 and folded.isalpha())


def _is_label(word: str, language: Language) -> bool:
    """Whether the digits after a word and its dot belong to it, as in "No.12" and "v.2"."""
    return len(word) < 3 or word in shortened(language) or not word[-2:].islower()


def _is_abbreviation(word: str, folded: str, language: Language) -> bool:
    listed = language.sets["abbreviations"]
    if "." in folded:
        parts = folded.split(".")
        return folded in listed or bool(_DOTTED.fullmatch(folded)) or listed.issuperset(parts)
    return (
        (len(folded) == 1 and folded.isalpha())
        # In a script with no case, the list holds names of letters, which are words too.
        or (folded in listed and word.lower() != word.upper())
        or (folded in language.sets["capital_abbreviations"] and word.istitle())
    )


def _ends_unspaced(stop: Stop, language: Language) -> bool:
    """A stop with no space after it: a slip of typing, or part of a number, name or address."""
    text, _, at, mark, closers, note, _, following = stop
    after = text[following]
    if after.islower() or not (after.isalnum() or after in "«“"):
        return False
    if text[at - 1].isdigit() and after.isdigit():
        return False
    word, rest = stop.words_before[1], text[following : following + _LOOK].split(None, 1)[0]
    if (len(word) < 3 and word.isdigit()) or _ADDRESS.search(word + mark + rest):
        return False
    if closers or note:
        return mark == "." or (closers or mark)[-1] in STOPS
    if mark != ".":
        return mark[0] not in ".…"
    sets = language.sets
    last = fold(word).rpartition(".")[2].strip()
    first, dotted = stop.next_word
    if len(last) < 2 or (dotted and len(first) == 1):
        return False
    if any(last in sets[name] for name in ("titles", "abbreviations", "number_labels")):
        return False
    if word.lower() == word.upper() and not after.isupper():  # a script with no case
        return True
    if after.isdigit():
        return False
    opens = fold(first) in sets["openers"]
    if word.isupper() and rest.isupper():
        return len(last) > 3 and (len(first) > 3 or opens)
    # With a bracket or another dot, it is more likely a name in a program.
    return opens or (rest[1:2].islower() and "(" not in rest and "." not in word)
