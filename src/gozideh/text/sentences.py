"""Sentence boundaries, as offsets into the untouched text."""

import re

from gozideh.lang import Language
from gozideh.text.folding import INVISIBLE
from gozideh.text.lines import BREAKS, is_wrapped
from gozideh.text.runs import LONG_RUN, LONG_SENTENCE, cut_run
from gozideh.text.stops import (
    AGENCY,
    CLOSERS,
    DASHES,
    STOPS,
    Stop,
    ends_sentence,
    in_each_case,
    shortened,
)
from gozideh.text.tokens import WORDLIKE

# A short quotation or aside stays in one piece, whatever stops it holds. A bracket that is soon
# followed by an opening one is the mirrored kind that old Persian text has.
_ENCLOSED = "|".join(
    rf"(?<={opening})(?=[^{closing}{STOPS}]{{0,{reach}}}+[{STOPS}])"
    rf"[^{closing}{opening}{BREAKS}]{{1,{reach}}}+(?={closing}(?! [^()]{{1,20}} \())"
    for opening, closing, reach in (("«", "»", 240), (r"\(", r"\)", 160))
)
_CLOSER = re.escape(CLOSERS) + STOPS
_CANDIDATE = re.compile(
    rf"[{STOPS}{BREAKS}«({DASHES}](?:"
    # The usual case: a full stop, perhaps a closing quotation mark, space, and no small letter.
    r"(?<=\.)(?:[\"”]|'')?(?P<usual>[ \n]++)(?=(?:[\"“«]|``|'')?[A-Zآ-غف-يپچژکگی\d(•-])|"
    # Not a candidate at all: the dot of 3.5, example.org, "U.S. troops" or "etc.,".
    r"(?!(?<=\.)[a-z,]|(?<=\d\.)\d|(?<=\b[A-Z]\.)[A-Z]\.|(?<=\.[A-Z]\.) [a-z])"
    rf"(?:(?<=[{STOPS}])(?:[{STOPS}]| \.(?!\w))*+|(?<=[{BREAKS}])|{_ENCLOSED}"
    rf"|(?<=[ا-ی] [{DASHES}]){AGENCY})"
    rf"(?P<closers>(?<![{BREAKS}])(?:[{INVISIBLE}]*+[{_CLOSER}]| [»”)](?!\S))*+|)"
    rf"(?P<gap>[\s{INVISIBLE}]*+))"
)
_BREAK = re.compile(f"[{BREAKS}]")
_VISIBLE = re.compile(rf"[^\s{INVISIBLE}]")
_ORDINARY = re.compile(r"(?:[^\W\d_]{7}|[^\W\d_][\u200c'][^\W\d_]+|\d{4})\Z")
"""The end of a word that is not all letters, and still is no abbreviation or list number."""
_LONGEST_WORD = 16


def split(text: str, language: Language) -> list[tuple[int, int, int]]:
    """The start, the end and the paragraph number of each sentence that has a word."""
    found: list[tuple[int, int, int]] = []
    first = _VISIBLE.search(text)
    if not first:
        return found
    start, paragraph = first.start(), 0
    titles, doubtful = in_each_case(language, "titles"), shortened(language)
    for match in _CANDIDATE.finditer(text, start):
        at, following = match.span()
        if usual := match[1]:
            end = following - len(usual)
            word = text[at - _LONGEST_WORD if at > _LONGEST_WORD else 0 : at].rpartition(" ")[2]
            if word in titles and following == at + 2 and usual == " ":
                continue
            if (
                (word.isalpha() or _ORDINARY.search(word))
                and len(word) > 1
                and word not in doubtful
                and (end == at + 1 or text[following].isascii())
            ):
                if end - start < LONG_SENTENCE:
                    found.append((start, end, paragraph))
                else:
                    _add(found, text, start, end, paragraph, language)
                start = following
                if usual != " ":
                    paragraph += "\n" in usual
                continue
            closers, gap = text[at + 1 : end], usual
        else:
            closers, gap = match.group("closers", "gap")
            end = following - len(gap)
        if text[at] in BREAKS:
            if is_wrapped(text, at, following, language):
                continue
            end, breaks = _trim(text, start, at), True
        else:
            line = _BREAK.search(gap)
            breaks = line is not None
            stop = Stop(text, start, at, text[at : end - len(closers)], closers, gap, following)
            if not ends_sentence(stop, language) and (
                not line or is_wrapped(text, end + line.start(), following, language)
            ):
                continue
        _add(found, text, start, end, paragraph, language)
        start = following
        paragraph += breaks
    _add(found, text, start, _trim(text, start, len(text)), paragraph, language)
    return found


def is_finished(sentence: str) -> bool:
    """Whether a sentence ends in a stop, as a heading does not."""
    return sentence[-1] == "." or sentence.rstrip(" " + CLOSERS).endswith(tuple(STOPS))


def _add(
    found: list[tuple[int, int, int]],
    text: str,
    start: int,
    end: int,
    paragraph: int,
    language: Language,
) -> None:
    if end - start >= LONG_RUN:
        found += [(*piece, paragraph) for piece in cut_run(text, start, end, language)]
    elif WORDLIKE.search(text, start, end):
        found.append((start, end, paragraph))


def _trim(text: str, start: int, end: int) -> int:
    while end > start and not _VISIBLE.match(text, end - 1):
        end -= 1
    return end
