"""Which lines of a mail its sender wrote, and which are quoted mail, greetings and signatures."""

import re
from itertools import groupby, pairwise

from gozideh.core.document import BlockKind
from gozideh.readers.mail.body import Line
from gozideh.readers.mail.phrases import any_of, words_of
from gozideh.text.punctuation import is_finished

_WROTE = re.compile(rf"\b{any_of('wrote')}$")
_ORIGINAL = re.compile(any_of("original"))
_FORWARDED = re.compile(any_of("forwarded"))
_SENDER = re.compile(any_of("sender_labels"))
_LABEL = re.compile(any_of("sender_labels", "other_labels"))
_GREETING = re.compile(any_of("greetings"))
_CLOSING = re.compile(rf"(?:{any_of('closings')} ?)++")
_ADVERT = re.compile(any_of("adverts"))
_NOTICE = re.compile(rf"\b{any_of('notices')}")
_POSTSCRIPT = re.compile(any_of("postscripts"))
_STAMP = re.compile(r"\d:\d\d|\S@\S|\d{4}")
_ADDRESS = re.compile(r"\S@\S")
_RULE = re.compile(r"[-_=*~]{3,}")
_LONGEST_STAMP = 200
_LONGEST_HEADER = 12
"""In lines."""
_LONGEST_GREETING = 5
"""In words."""
_LONGEST_SIGNATURE = 15
"""In lines."""


def mark(lines: list[Line], *, is_forward: bool) -> None:
    """Sets each line's kind. What is forwarded is there to be read, so it counts as the text."""
    starts = _mark_quotes(lines, is_forward)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        own = [line for line in lines[start:end] if line.kind != "quote"]
        _mark_notices(own)
        _mark_greeting([line for line in own if line.kind != "furniture"])
        for is_quoted, run in groupby(lines[start:end], key=lambda line: line.kind == "quote"):
            if not is_quoted:
                _mark_signature([line for line in run if line.kind != "furniture" or _is_bar(line)])


def _mark_quotes(lines: list[Line], is_forward: bool) -> list[int]:
    """Gives where the sender's own text starts, and where a forwarded one does."""
    starts = [0]
    number = 0
    while number < len(lines):
        line = lines[number]
        words = words_of(line.text) if len(line.text) < _LONGEST_STAMP else ""
        is_passed_on = bool(_FORWARDED.fullmatch(words))
        has_title = is_passed_on or bool(_ORIGINAL.fullmatch(words))
        end = _header_end(lines, number + has_title)
        if has_title or end > number:
            is_own = line.kind != "quote"
            if (is_passed_on and (is_forward or is_own)) or (is_forward and len(starts) == 1):
                _release(lines, end)
                starts.append(end)
            elif is_own:
                _set(lines[end:], "quote")
            _set(lines[number:end], "furniture")
            number = end
            continue
        if (first := _attribution(lines, number, words)) is not None:
            # With no marks to show where the quotation ends, it runs to the end.
            if "quote" not in (each.kind for each in lines[number : number + 2]):
                _set(lines[number:], "quote")
            _set(lines[first : number + 1], "furniture")
        number += 1
    return starts


def _header_end(lines: list[Line], start: int) -> int:
    """The end of the From, Sent, To and Subject lines at `start`; `start` if there are none."""
    if start == len(lines) or not _SENDER.fullmatch(_label(lines[start])):
        return start
    labelled = [start]
    for number in range(start + 1, min(start + _LONGEST_HEADER, len(lines))):
        if _LABEL.fullmatch(_label(lines[number])):
            labelled.append(number)
        elif lines[number].opens:
            break
    # A timetable has "From:", "To:" and "Date:" too, but no address and no subject beside them.
    is_mail = len(labelled) > 3 or (len(labelled) > 1 and _ADDRESS.search(lines[start].text))
    return labelled[-1] + 1 if is_mail else start


def _label(line: Line) -> str:
    label, colon, _ = line.text[:30].partition(":")
    return words_of(label) if colon else ""


def _attribution(lines: list[Line], number: int, words: str) -> int | None:
    """Where "On Monday, Tom wrote:" starts, if it ends on this line. It may be wrapped."""
    line = lines[number]
    if not words or not line.text.rstrip("\u200e\u200f\u202c").endswith(":"):
        return None
    first = number
    if not line.opens and not re.search(r"\d{4}|\d:\d\d", line.text):
        above = lines[number - 1].text
        first -= bool(_STAMP.search(above[:_LONGEST_STAMP])) and not is_finished(above)
    text = " ".join(each.text[:_LONGEST_STAMP] for each in lines[first : number + 1])
    is_above_quote = any(below.kind == "quote" for below in lines[number + 1 : number + 2])
    # "In 1998, the auditor wrote:" has neither a time, an address nor a full date.
    is_stamped = _ADDRESS.search(text) or len(re.findall(r"\d+", text)) > 1
    signs = bool(_WROTE.search(words)) + bool(is_stamped) + is_above_quote
    return first if signs > 1 and (_WROTE.search(words) or _ADDRESS.search(text)) else None


def _release(lines: list[Line], start: int) -> None:
    """Some programs mark a forwarded message as they mark a quoted one."""
    for number in range(start, len(lines)):
        if lines[number].kind != "quote":
            break
        lines[number].kind = "paragraph"


def _mark_notices(lines: list[Line]) -> None:
    """Legal notices and adverts, which follow the message."""
    starts = [number for number, line in enumerate(lines) if line.opens or not number]
    for start, end in reversed([*pairwise([*starts[1:], len(lines)])]):
        words = words_of(" ".join(line.text for line in lines[start:end]))
        if len(set(_NOTICE.findall(words))) > 1:
            _set(lines[start:end], "furniture")
        elif any(_is_statement(line.text) for line in lines[start:end]):
            break
    for line in lines:
        is_short = len(line.text) < 50
        if is_short and (_RULE.fullmatch(line.text) or _ADVERT.match(words_of(line.text))):
            line.kind = "furniture"


def _mark_greeting(lines: list[Line]) -> None:
    for line in lines[:-1][:2]:
        words = words_of(line.text[:100])
        greeting = _GREETING.match(words)
        # "Hi, it is off." says something.
        says_more = (
            greeting and words[greeting.end() :] and re.search(r"[,،.!] ?\w.*[.?؟]$", line.text)
        )
        if greeting and len(words.split()) <= _LONGEST_GREETING and not says_more:
            line.kind = "furniture"


def _mark_signature(lines: list[Line]) -> None:
    """From "--", or from a closing such as "Best regards," that only short lines follow."""
    end = next((n for n, line in enumerate(lines) if n and _is_postscript(line)), len(lines))
    start, is_short = end, True
    for number in reversed(range(max(end - _LONGEST_SIGNATURE, 0), end)):
        line = lines[number]
        if _is_bar(line) or (number and is_short and _is_closing(line.text)):
            start = number
        is_short = is_short and (start == number or not _is_statement(line.text))
        is_short = is_short and line.kind != "item"
    _set(lines[start:end], "furniture")


def _is_bar(line: Line) -> bool:
    return line.text == "--"


def _is_closing(text: str) -> bool:
    """ "Best regards," perhaps with a name after it."""
    closing, _, name = text.replace("،", ",").partition(",")
    is_name = len(name.split()) <= 2 and not is_finished(name) and not name.islower()
    return len(text) < 60 and is_name and bool(_CLOSING.fullmatch(words_of(closing)))


def _is_postscript(line: Line) -> bool:
    return bool(_POSTSCRIPT.match(words_of(line.text[:20])))


def _is_statement(text: str) -> bool:
    """As a name, a post, an address or a telephone number is not."""
    words = [word for word in text[:200].split() if word.isalpha()]
    is_titled = 2 * sum(word[0].isupper() for word in words) > len(words)
    return not is_titled and (len(words) > 7 or (len(words) > 1 and is_finished(text)))


def _set(lines: list[Line], kind: BlockKind) -> None:
    for line in lines:
        line.kind = kind
