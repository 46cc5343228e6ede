"""A mail's body as lines, whether it was sent as plain text or as HTML."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from gozideh.core.document import BlockKind, check_count
from gozideh.readers.layout import Part
from gozideh.text.lines import ITEM

_QUOTE_MARKS = re.compile(r"(?: ?>)++ ?")
# What a mail program leaves in the plain text where the HTML has a picture or a link.
_RESIDUE = re.compile(r"\[(?:cid|image):[^\[\]]*+\]|(?<=\S) ?<(?:https?|mailto|tel):[^<>\s]*+>")
_WRAPPED_AT = range(50, 81)


@dataclass(slots=True)
class Line:
    text: str
    kind: BlockKind
    opens: bool
    """Whether it is the first of its paragraph."""
    level: int = 0


def plain_lines(text: str, *, is_flowed: bool, deletes_space: bool) -> list[Line]:
    """In `format=flowed` (RFC 3676), a line that ends in a space goes on in the next."""
    rows = _RESIDUE.sub("", text).splitlines()
    check_count(len(rows))
    lines = []
    for depth, group in groupby(map(_unquoted, rows), key=lambda row: row[0]):
        texts: Iterable[str] = (row for _, row in group)
        opens = True
        for row in _flowed(texts, deletes_space) if is_flowed else texts:
            if row.strip():
                lines.append(Line(row.strip(), "quote" if depth else "paragraph", opens))
            opens = not row.strip()
    return lines


def html_lines(parts: Iterable[Part]) -> list[Line]:
    return [
        Line(text, part.kind, number == 0, part.level)
        for part in parts
        for number, text in enumerate(part.text.split("\n"))
    ]


def parts_from(lines: list[Line], *, is_plain: bool) -> Iterator[Part]:
    """Lines of one kind together, with those that the sender's program wrapped joined again."""
    group: list[Line] = []
    for line in lines:
        is_item = is_plain and line.kind == "paragraph" and ITEM.match(line.text)
        if group and (line.opens or line.kind != group[0].kind or (is_item and _is_list(group))):
            yield from _parts(group, is_plain)
            group = []
        group.append(line)
    yield from _parts(group, is_plain) if group else ()


def _is_list(above: list[Line]) -> bool:
    """Whether "- " or "2. " opens an item here, and has not just been wrapped to a line's start."""
    last = above[-1].text
    return bool(ITEM.match(above[0].text)) or last[-1] in ".:!?؟" or len(last) < _WRAPPED_AT.start


def _parts(group: list[Line], is_plain: bool) -> Iterator[Part]:
    kind, texts = group[0].kind, [line.text for line in group]
    if not is_plain or kind == "furniture":
        yield Part(kind, "\n".join(texts), group[0].level)
        return
    is_item = kind == "paragraph" and ITEM.match(texts[0])
    yield Part("item" if is_item else kind, _unwrapped(texts), 1 if is_item else 0)


def _unwrapped(texts: list[str]) -> str:
    """A line was wrapped if the next word would not have fitted on it."""
    width = max((len(text) for text in texts if len(text.split(maxsplit=1)) > 1), default=0)
    pieces = [texts[0]]
    for above, text in pairwise(texts):
        is_full = len(above) + 1 + len(text.split(maxsplit=1)[0]) > max(
            width - 4, _WRAPPED_AT.start
        )
        pieces += [" " if is_full and width < _WRAPPED_AT.stop else "\n", text]
    return "".join(pieces)


def _unquoted(row: str) -> tuple[int, str]:
    """How deeply a row is quoted, and its text. ">5%" is no quotation, nor an mbox's ">From"."""
    marks = _QUOTE_MARKS.match(row)
    if not marks or (marks[0] == ">" and row[1:2].isdecimal()):
        return 0, row
    if row.startswith(">From "):
        return 0, row[1:]
    return marks[0].count(">"), row[marks.end() :]


def _flowed(rows: Iterable[str], deletes_space: bool) -> Iterator[str]:
    pieces: list[str] = []
    for row in rows:
        row = row.removeprefix(" ")
        if row.endswith(" ") and row != "-- ":
            pieces.append(row[:-1] if deletes_space else row)
        else:
            yield "".join([*pieces, row])
            pieces.clear()
    yield "".join(pieces)
