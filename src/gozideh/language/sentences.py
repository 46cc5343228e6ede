"""Sentence boundaries, as offsets into the untouched text."""

import re

from gozideh.language import Language
from gozideh.language.folding import INVISIBLE, fold
from gozideh.language.lines import BREAKS, is_wrapped
from gozideh.language.runs import LONG_RUN, cut_run

STOPS = ".!?؟…۔。！？।"
CLOSERS = "\"'”’»)\\]*"

# A short quotation or aside stays in one piece, whatever stops it holds.
_ENCLOSED = "|".join(
    rf"(?<={opening})[^{closing}{opening[-1]}\n]{{1,{reach}}}+(?=[{closing}](?! [^()]{{1,20}} \())"
    for opening, closing, reach in (("«", "»", 240), (r"\(", ")", 160))
)
_CANDIDATE = re.compile(
    rf"([{STOPS}{BREAKS}«(:](?:(?<=[{STOPS}])(?:[{STOPS}]| \.(?!\w))*+|(?<=[{BREAKS}])|{_ENCLOSED}"
    rf"|(?<=[\u0627-\u06cc]:)))"
    rf"((?<![{BREAKS}])(?:[{CLOSERS}{STOPS}]|[{INVISIBLE}]+[{CLOSERS}{STOPS}]| [»”)](?!\S))*+)?"
    rf"([\s{INVISIBLE}]*+)"
)
_BREAK = re.compile(f"[{BREAKS}]")
_BLANK = re.compile(rf"[\s{INVISIBLE}]*")
_TRAILING = "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"
_WORDLIKE = re.compile(r"[^\W_]")
_NEXT_WORD = re.compile(r"[\"'`“‘«(\[]*([^\W_]*)(\.?)")
_LIST_NUMBER = re.compile(r"[-*•#\s(]*(?:\d{1,3}(?:[.٫]\d{1,3})*|[^\W\d_]|[IVX]{1,5}|[ivx]{1,5})")
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}")
_SECTION_NUMBER = re.compile(r"\d{1,3}(?:[.٫-]\d{1,3})*")
_ADDRESS = re.compile(r"://|www\.|@|\.(?:com|org|net|edu|gov|ir|io)\b|[/\\_=]\w*\.", re.IGNORECASE)
# "Place - agency:" opens many Persian wire stories.
_DATELINE = re.compile(r"(?:[^\W\d]+[ \u200c]){1,3}[-–ـ] (?:[^\W\d]+[ \u200c]){0,2}[^\W\d]+:")
_LOOK = 60


def split(text: str, language: Language) -> tuple[list[int], list[int], list[int]]:
    """The start, the end and the paragraph number of each sentence that has a word."""
    starts: list[int] = []
    ends: list[int] = []
    paragraphs: list[int] = []
    paragraph = 0
    start = _BLANK.match(text).end()  # type: ignore[union-attr]

    def close(end: int) -> None:
        if not text[start].isalnum() and not _WORDLIKE.search(text, start, end):
            return
        pieces = cut_run(text, start, end, language) if end - start > LONG_RUN else ((start, end),)
        for first, last in pieces:
            starts.append(first)
            ends.append(last)
            paragraphs.append(paragraph)

    for match in _CANDIDATE.finditer(text, start):
        mark, closers, gap = match.groups("")
        at, following = match.span()
        end = following - len(gap)
        if mark in BREAKS:
            if is_wrapped(text, at, following, language):
                continue
            close(_trim(text, start, at))
            paragraph += 1
        else:
            breaks = gap != " " and _BREAK.search(gap)
            if not _ends_sentence(text, start, at, mark, closers, gap, following, language) and (
                not breaks or is_wrapped(text, end + breaks.start(), following, language)
            ):
                continue
            close(end)
            paragraph += bool(breaks)
        start = following
    if start < len(text):
        close(_trim(text, start, len(text)))
    return starts, ends, paragraphs


def is_finished(sentence: str) -> bool:
    """Whether a sentence ends in a stop, as a heading does not."""
    return sentence[-1] == "." or sentence.rstrip(" \"'”’»)]*")[-1:] in tuple(STOPS)


def _trim(text: str, start: int, end: int) -> int:
    while end > start and (text[end - 1].isspace() or text[end - 1] in _TRAILING):
        end -= 1
    return end


def _ends_sentence(
    text: str,
    start: int,
    at: int,
    mark: str,
    closers: str,
    gap: str,
    following: int,
    language: Language,
) -> bool:
    """Whether the mark at `at` ends the sentence that began at `start`."""
    after = text[following : following + 1]
    if not after:
        return True
    if mark == ":":
        return at - start < _LOOK and bool(_DATELINE.fullmatch(text, start, at + 1))
    if after in ",;:،؛":
        return False
    if mark[0] in "«(":
        if closers[-1:] in STOPS:
            return _after_word(text, following, gap, after)
        # An aside or a title sits inside its sentence; a quoted statement ends one.
        if mark[-1] not in STOPS or (mark[0] == "(" and at > start):
            return False
        mark = mark[-1]
        if mark != "." and not after.isupper() and text[max(at - 2, 0) : at].strip()[-1:] != ":":
            return False
        return _after_quotation(text, following, after, language)
    before = text[max(start, at - _LOOK) : at].rsplit(None, 2) or [""]
    word = before[-1].lstrip("\"'`“‘«([")
    if not gap.strip(_TRAILING):
        return mark[0] in "。！？" or _ends_unspaced(text, word, mark, closers, following, language)
    if mark != ".":
        if mark[0] in ".…" and mark[-1] in ".…" and mark not in ("….", "...."):
            return (
                after.isupper() or fold(word).rpartition(" ")[2] in language.sets["clause_enders"]
            )
        if closers and closers[-1] not in STOPS:
            return _after_quotation(text, following, after, language)
        # "Yahoo! said"
        return not (after.islower() and word.istitle() and mark == "!")
    if len(word) > 6 and word.isalpha() and not closers:
        return True
    if at - start < 12 and _LIST_NUMBER.fullmatch(text, start, at):
        return False
    return _ends_at_full_stop(text, start, before, word, closers, following, language)


def _after_word(text: str, following: int, gap: str, after: str) -> bool:
    return bool(gap) or after.isalpha()


def _after_quotation(text: str, following: int, after: str, language: Language) -> bool:
    """A quotation that ends in a stop may still be followed by the rest of its sentence."""
    if after.islower():
        return False
    return _next_word(text, following) not in language.sets["continuers"]


def _next_word(text: str, following: int) -> str:
    return fold(_NEXT_WORD.match(text, following, following + _LOOK)[1])  # type: ignore[index]


def _ends_at_full_stop(
    text: str,
    start: int,
    before: list[str],
    word: str,
    closers: str,
    following: int,
    language: Language,
) -> bool:
    sets = language.sets
    after = text[following]
    folded = fold(word).rpartition("-")[2].strip()
    if folded in sets["titles"] and not closers:
        return False
    if folded in sets["number_labels"] and after.isdigit():
        return False
    cased = word.lower() != word.upper()
    if (
        (cased and folded in sets["abbreviations"])
        or (folded in sets["capital_abbreviations"] and word.istitle())
        or (len(folded) == 1 and folded.isalpha())
        or ("." in folded and (_DOTTED.fullmatch(folded) or _is_spelt_out(folded, language)))
        or (
            len(before) > 1
            and _SECTION_NUMBER.fullmatch(word)
            and fold(before[-2]) in sets["section_words"]
            and not after.isupper()
        )
    ):
        if closers:
            return after.isupper()
        opener = _NEXT_WORD.match(text, following, following + _LOOK)
        assert opener
        if len(opener[1]) == 1 and opener[2]:  # the next of several initials
            return False
        capital = opener[1][:1].isupper() or text[start].islower()
        return capital and fold(opener[1]) in sets["openers"]
    if closers:
        return _after_quotation(text, following, after, language)
    # Before a small letter, a short word that is not a known one is an abbreviation.
    return (
        not after.islower()
        or len(folded) > 4
        or not folded.isalpha()
        or (
            text[start].islower()
            or folded in language.flags
            or language.commonness.get(folded, 0) > 3
        )
    )


def _is_spelt_out(folded: str, language: Language) -> bool:
    return all(part in language.sets["abbreviations"] for part in folded.split("."))


def _ends_unspaced(
    text: str, word: str, mark: str, closers: str, following: int, language: Language
) -> bool:
    """A stop with no space after it: a slip of typing, or part of a number, name or address."""
    after = text[following]
    if word[-1:].isdigit() and (after.isdigit() or len(word) < 3):
        return False
    if not word or after.islower() or not (after.isalnum() or after in "«“"):
        return False
    rest = text[following : following + _LOOK].split(None, 1)[0]
    if _ADDRESS.search(word + mark + rest):
        return False
    if mark[0] not in ".…" or closers:
        return not closers or closers[-1] in STOPS or mark == "."
    if mark != ".":
        return False
    sets = language.sets
    last = fold(word).rpartition(".")[2].strip()
    first = _next_word(text, following)
    if len(last) < 2 or last in sets["titles"] or last in sets["number_labels"]:
        return False
    if last in sets["abbreviations"] or (len(first) == 1 and rest[1:2] == "."):
        return False
    if word.lower() == word.upper() and not after.isupper():  # a script with no case
        return True
    if after.isdigit():
        return False
    if word.isupper() and rest.isupper():
        return len(last) > 3 and (len(first) > 3 or first in sets["openers"])
    # Two capitalised words are more often a dotted name, as in System.Console.
    return first in sets["openers"] or (rest[1:2].islower() and "(" not in rest and "." not in word)
