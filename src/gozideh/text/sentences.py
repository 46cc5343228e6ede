"""Sentence boundaries, as offsets into the untouched text."""

import re
from collections.abc import Sequence

from gozideh.core import limits
from gozideh.core.document import Block, check_count
from gozideh.lang import Language
from gozideh.text.lines import check_lines, is_wrapped, lines_of
from gozideh.text.punctuation import BREAKS, CASELESS_LETTER, CLOSERS, INVISIBLE, NOTE_MARK, STOPS
from gozideh.text.runs import LONG_RUN, LONG_SENTENCE, cut_run
from gozideh.text.stops import AGENCY, DASHES, Stop, ends_sentence, in_each_case, shortened
from gozideh.text.words import WORDLIKE

# A boundary may stand at any of these characters. The patterns below each go on from one of them,
# and look behind to see which it was: the scan is quickest when it begins with a plain class.
_FIRST = f"[{STOPS}{BREAKS}«({DASHES}]"

# The usual case: a full stop, perhaps a closing quotation mark, space, and no small letter.
_USUAL = r"(?<=\.)(?:[\"”]|'')?(?P<usual>[ \n]++)(?=(?:[\"“«]|``|'')?(?![a-z_])[\w(•-])"
# The dot of example.org, "etc.,", 3.5, U.S.A. or "U.S. troops".
_INNER_DOT = r"(?<=\.)[a-z,]|(?<=\d\.)\d|(?<=\b[A-Z]\.)[A-Z]\.|(?<=\.[A-Z]\.) [a-z]"
_STOP_RUN = rf"(?<=[{STOPS}])(?:[{STOPS}]| \.(?!\w))*+"
_LINE_END = f"(?<=[{BREAKS}])"
_DATELINE_END = f"(?<={CASELESS_LETTER} [{DASHES}]){AGENCY}"


def _enclosed(opening: str, closing: str, reach: int) -> str:
    """A short quotation or aside, which stays in one piece whatever stops it holds."""
    holds_stop = f"(?=[^{closing}{STOPS}]{{0,{reach}}}+[{STOPS}])"
    inside = f"[^{closing}{opening}{BREAKS}]{{1,{reach}}}+"
    # A bracket soon followed by an opening one is the mirrored kind of old right-to-left text.
    return rf"(?<={opening}){holds_stop}{inside}(?={closing}(?! [^()]{{1,20}} \())"


_MARK = "|".join(
    (_STOP_RUN, _LINE_END, _enclosed("«", "»", 240), _enclosed(r"\(", r"\)", 160), _DATELINE_END)
)
# These stand apart: a closing mark, and the bar that ends a table's row.
_SPACED = rf" [»”)](?!\S)| *+\|(?![^{BREAKS}])"
_CLOSERS = rf"(?<![{BREAKS}])(?:[{INVISIBLE}]*+[{re.escape(CLOSERS)}{STOPS}]|{_SPACED})*+|"
_NOTE = f"(?<![{BREAKS}:]){NOTE_MARK}|"
_AFTER_MARK = rf"(?P<closers>{_CLOSERS})(?P<note>{_NOTE})(?P<gap>[\s{INVISIBLE}]*+)"
_CANDIDATE = re.compile(f"{_FIRST}(?:{_USUAL}|(?!{_INNER_DOT})(?:{_MARK}){_AFTER_MARK})")

_BREAK = re.compile(f"[{BREAKS}]")
_VISIBLE = re.compile(rf"[^\s{INVISIBLE}]")
_ORDINARY = re.compile(r"(?:[^\W\d_]{7}|[^\W\d_][\u200c'][^\W\d_]+|\d{4})\Z")
"""The end of a word that is not all letters, and still is no abbreviation or list number."""
_LONGEST_WORD = 16


Span = tuple[int, int, int]
"""A sentence's start and end, and the number of its paragraph."""


def split_blocks(text: str, blocks: Sequence[Block], language: Language) -> list[Span]:
    """Each block, and the text between two, is split apart. Each line of code is a sentence."""
    if not blocks:
        return split(text, language)
    found: list[Span] = []
    done = 0
    for block in (*blocks, Block("paragraph", len(text), len(text))):
        for at, until, is_code in (
            (done, block.start, False),
            (block.start, block.end, block.kind == "code"),
        ):
            if (own := text[at:until]) and not own.isspace():
                # One space parts the halves of a paragraph that runs over a page's end.
                first = found[-1][2] + (text[found[-1][1] : at] != " ") if found else 0
                spans = _code_lines(own) if is_code else split(own, language)
                found += [(at + start, at + end, first + number) for start, end, number in spans]
                check_count(len(found))
        done = block.end
    return found


def split(text: str, language: Language) -> list[Span]:
    """The sentences that have a word."""
    found: list[Span] = []
    first = _VISIBLE.search(text)
    if not first:
        return found
    start, paragraph = first.start(), 0
    titles, doubtful = in_each_case(language, "titles"), shortened(language)
    most = limits.SENTENCES
    for match in _CANDIDATE.finditer(text, start):
        if len(found) > most:
            check_count(len(found))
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
            closers, note, gap = text[at + 1 : end], "", usual
        else:
            closers, note, gap = match.group("closers", "note", "gap")
            end = following - len(gap)
        if text[at] in BREAKS:
            if text[at : at + 2] != "\n\n" and is_wrapped(text, at, following, language):
                continue
            end, breaks = _trim(text, start, at), True
        elif gap.startswith("\n\n") or following == len(text):
            breaks = True
        else:
            line = _BREAK.search(gap)
            breaks = line is not None
            mark = text[at : end - len(note) - len(closers)]
            stop = Stop(text, start, at, mark, closers, note, gap, following)
            if not ends_sentence(stop, language) and (
                not line or is_wrapped(text, end + line.start(), following, language)
            ):
                continue
        _add(found, text, start, end, paragraph, language)
        start = following
        paragraph += breaks
    _add(found, text, start, _trim(text, start, len(text)), paragraph, language)
    return found


def _code_lines(code: str) -> list[Span]:
    check_lines(code)
    lines = (line for line in lines_of(code) if not line[2].startswith(("```", "~~~")))
    return [(start, end, 0) for start, end, words in lines if WORDLIKE.search(words)]


def _add(
    found: list[Span],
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
