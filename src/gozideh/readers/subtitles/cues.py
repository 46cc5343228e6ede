"""The lines of an SRT or WebVTT file, each with its cue's times."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gozideh.core.document import check_count
from gozideh.core.errors import InputError
from gozideh.readers.file import Warn
from gozideh.readers.markup.tags import unescaped
from gozideh.text.punctuation import INVISIBLE

_TIME = r"-?\d{1,9}(?:[:.,،] ?\d{1,9}){1,3}"
_TIMING = re.compile(rf"({_TIME}) *+[-–—]{{1,3}} ?(?:>|&gt;) *+({_TIME})?")
# Inside a line, people type some of these for a half-space.
_EDGE_MARKS = re.compile(rf"^[\s{INVISIBLE}]++|(?<![\s{INVISIBLE}])[\s{INVISIBLE}]++$")
_COMMENT = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s++([^<>]*+)>")
# HTML's and WebVTT's tags, the times inside a cue, and SubStation's {\an8}.
_STYLE = re.compile(
    r"</?(?:[biucsv]|font|lang|ruby|span)(?:[\s.][^<>]*+)?>|<rt>[^<>]*+(?:</rt>)?|<[\d:.]++>"
    r"|\{\\[^{}]*+\}|\{/?[biu]\}",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br ?/?>|\\N|(?=<v[\s.])")
_LEADING_STOP = re.compile(r"([.!،؟:]|\.\.\.) ?(?=\w)")


class Line(NamedTuple):
    text: str
    start: float
    end: float
    voice: str | None


def lines_in(text: str, warn: Warn) -> list[Line]:
    rows = [_EDGE_MARKS.sub("", row) for row in re.split(r"\r*+\n|\r", text)]
    timings = {n: found for n, row in enumerate(rows) if (found := _TIMING.match(row.strip()))}
    check_count(len(timings))
    if not timings:
        raise InputError("it has no cues: each needs a line such as 00:00:01,000 --> 00:00:04,000")
    is_vtt = text.lstrip().startswith("WEBVTT")
    if not is_vtt and any(map(str.isalpha, "".join(rows[: min(timings)]))):
        warn("left out what stands before the first cue")
    cues = []
    for first, following in pairwise([*timings, len(rows)]):
        payload = _payload(rows[first + 1 : following], is_vtt, is_last=following == len(rows))
        start, end = _seconds(timings[first][1]), _seconds(timings[first][2] or timings[first][1])
        cues.append([Line(words, start, end, voice) for words, voice in _spoken(payload)])
    return _in_reading_order(_without_rolling([cue for cue in cues if cue]))


def _seconds(time: str) -> float:
    numbers = re.findall(r"\d+", time)
    has_fraction = len(numbers) == 4 or bool(re.search("[.,،]", time))
    fraction = numbers.pop() if has_fraction else "0"
    whole = sum(int(number) * int(60**place) for place, number in enumerate(reversed(numbers)))
    return whole + int(fraction) / int(10 ** len(fraction))


def _payload(rows: list[str], is_vtt: bool, is_last: bool) -> Iterator[str]:
    """The rows between two timings, less the next cue's number or name, and comments."""
    filled = [number for number, row in enumerate(rows) if row.strip()]
    if filled and not is_last:
        last = filled[-1]
        is_apart, touches_timing = last > 0 and not rows[last - 1].strip(), last == len(rows) - 1
        if rows[last].strip().isdecimal():
            is_label = is_apart or (touches_timing and not is_vtt)
        else:
            is_label = is_vtt and is_apart and touches_timing
        rows = rows[:last] if is_label else rows
    is_comment = False
    for above, row in pairwise(["timing", *rows]):
        if is_vtt and not above.strip():
            is_comment = bool(_COMMENT.match(row))
        if not is_comment:
            yield row


def _spoken(payload: Iterator[str]) -> Iterator[tuple[str, str | None]]:
    voice = None
    for row in payload:
        for piece in _BREAK.split(row):
            if named := _VOICE.match(piece):
                voice = " ".join(unescaped(named[1]).split())
            if words := " ".join(_EDGE_MARKS.sub("", unescaped(_STYLE.sub("", piece))).split()):
                yield words, voice


def _without_rolling(cues: list[list[Line]]) -> list[Line]:
    """Live and automatic captions scroll: each cue opens with the last lines of the one before."""
    repeated = [0, *(_overlap(before, cue) for before, cue in pairwise(cues))]
    if 2 * sum(map(bool, repeated)) < len(cues):
        repeated = [0] * len(repeated)
    return [line for cue, count in zip(cues, repeated, strict=False) for line in cue[count:]]


def _overlap(before: list[Line], cue: list[Line]) -> int:
    above, below = [line.text for line in before[-4:]], [line.text for line in cue[:4]]
    return next((n for n in range(len(below), 0, -1) if above[-n:] == below[:n]), 0)


def _in_reading_order(lines: list[Line]) -> list[Line]:
    """For players that draw left to right, Persian subtitles put a line's stop at its start."""
    stops = {
        number: stop
        for number, line in enumerate(lines)
        if (stop := _LEADING_STOP.match(line.text))
        and unicodedata.bidirectional(line.text[stop.end()]) in ("R", "AL")
    }
    if sum(stop[1] != "..." for stop in stops.values()) <= sum(x.text[-1] in ".!" for x in lines):
        return lines
    for number, stop in stops.items():
        text = lines[number].text[stop.end() :]
        dash, text = ("- ", text[:-1].rstrip()) if text.endswith("-") else ("", text)
        lines[number] = lines[number]._replace(text=dash + text + stop[1])
    return lines
