"""Lines whose gaps stand under one another: tables, lists of contents, and columns of prose."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from gozideh.readers.pdf.blocks.words import (
    BULLET,
    CAPTION,
    CONTENTS,
    ITEM_NUMBER,
    SECTION_NUMBER,
    WORD,
)
from gozideh.readers.pdf.lines.line import Cell, Line

_LEADER = re.compile(r"(?:[.·_…] ?){4}[\W_]{0,3}(?:\d{1,4}|[ivxIVX]{1,5}|[آ-ی]{1,3})\W?$")
_DOTS = re.compile(r"(?:[.·…] ?){8}")
_LABEL = re.compile(f"{BULLET.pattern}|{ITEM_NUMBER.pattern}|{SECTION_NUMBER.pattern}")


def with_grids_marked(lines: list[Line]) -> list[Line]:
    """A page's lines, with rows and contents lines marked and columns of prose put in order."""
    _mark_contents(lines)
    for line in lines:
        cells = line.cells
        if len(cells) == 2 and _is_label(cells[0].text) and WORD.search(cells[1].text):
            line.cells = [Cell(line.text, line.left, line.right)]
    lines = _untangled(lines)
    at = -1
    for grid in _grids(lines):
        at += len(grid)
        cells = grid[0].cells
        figures = sum(not WORD.search(cell.text) for cell in cells)
        beside = (x for x in lines[max(0, at - 2) : at + 3] if x is not grid[0])
        if len(grid) == 1 and not (
            (len(cells) > 2 and 2 * figures > len(cells))
            or (figures and any(_aligned(x, grid[0]) for x in beside))
        ):
            continue
        if not all(map(_is_loose, grid)):
            for line in grid:
                line.kind = "row" if line.kind == "paragraph" else line.kind
    # A cell's other lines stand between the rows.
    for at, following in pairwise(at for at, line in enumerate(lines) if line.kind == "row"):
        between = lines[at + 1 : following]
        steps = (b.baseline - a.baseline for a, b in pairwise(lines[at : following + 1]))
        if 0 < len(between) < 3 and all(abs(step) < 1.9 * lines[at].size for step in steps):
            for line in between:
                if not (line.text.endswith(".") or CAPTION.match(line.text)):
                    line.kind = "row"
    return lines


def _is_loose(line: Line) -> bool:
    """Whether it is a justified line of few words, whose spaces are wide and alike."""
    gaps = [other.left - one.right for one, other in _neighbours(line)]
    alike = sum(abs(gap - median(gaps)) < 0.05 * line.size for gap in gaps[:20])
    worded = sum(bool(WORD.search(cell.text)) for cell in line.cells) > 0.6 * len(line.cells)
    return worded and alike >= max(2, 0.6 * len(gaps)) and max(gaps) < 4 * line.size


def _is_label(text: str) -> bool:
    label = _LABEL.match(text + " a")
    return bool(label and label.end() > len(text))


def _mark_contents(lines: list[Line]) -> None:
    def has_leader(line: Line) -> bool:
        return bool(_LEADER.search(line.text[-20:]))

    listed = any(has_leader(line) or CONTENTS.fullmatch(line.text) for line in lines)
    entries = [
        at
        for at, line in enumerate(lines)
        if has_leader(line)
        or (listed and _DOTS.search(line.text))
        or (listed and len(line.cells) > 1 and line.cells[-1].text.isdecimal())
    ]
    for at in entries:
        lines[at].kind = "furniture"
    # A long entry has its page's number on its last line.
    for at, following in pairwise(entries):
        between = lines[at + 1 : following]
        if len(between) < 3 and not any(line.text.endswith(".") for line in between):
            for line in between:
                line.kind = "furniture"


def _grids(lines: list[Line]) -> Iterator[list[Line]]:
    grid: list[Line] = []
    for line in lines:
        if grid and not _aligned(grid[-1], line):
            yield grid
            grid = []
        grid.append(line)
    if grid:
        yield grid


def _aligned(above: Line, line: Line) -> bool:
    if len(above.cells) == 1 or len(line.cells) == 1:
        return False
    if abs(line.baseline - above.baseline) > 4 * line.size:
        return False
    gaps = [_gaps(each)[:20] for each in (above, line)]
    return any(min(b, d) - max(a, c) > 0.5 * line.size for a, b in gaps[0] for c, d in gaps[1])


def _gaps(line: Line) -> list[tuple[float, float]]:
    """A loose line of prose has wide gaps after its stops, which do not count."""
    return [
        (one.right, other.left)
        for one, other in _neighbours(line)
        if other.left - one.right > 2 * line.size or one.text[-1] not in ".:"
    ]


def _untangled(lines: list[Line]) -> list[Line]:
    """Some programs draw across the columns, line by line. This reads each column in turn."""
    seeds = [line for line in lines if _spans_columns(line)]
    if len(seeds) < 3:
        return lines
    gaps = [(one.right, other.left) for line in seeds for one, other in _neighbours(line)]
    first = seeds[len(seeds) // 2]
    gutters = [
        one.right + 0.5 * first.size if first.right_to_left else other.left - 0.5 * first.size
        for one, other in _neighbours(first)
    ]
    if any(sum(left < gutter < right for left, right in gaps) < 3 for gutter in gutters):
        return lines
    ordered: list[Line] = []
    band: list[Line] = []
    for line in [*lines, None]:
        if line and not any(cell.left < x < cell.right for cell in line.cells for x in gutters):
            band.append(line)
            continue
        if sum(map(_spans_columns, band)) >= max(3, 0.4 * len(band)):
            band = _by_column(band, gutters, first.right_to_left)
        ordered += [*band, line] if line else band
        band = []
    return ordered


def _by_column(lines: list[Line], gutters: list[float], right_to_left: bool) -> list[Line]:
    columns: list[list[Line]] = [[] for _ in range(len(gutters) + 1)]
    for line in lines:
        for number, column in enumerate(columns):
            cells = [cell for cell in line.cells if sum(x < cell.left for x in gutters) == number]
            if cells:
                column.append(replace(line, cells=cells))
    return [line for column in (columns[::-1] if right_to_left else columns) for line in column]


def _neighbours(line: Line) -> Iterator[tuple[Cell, Cell]]:
    return pairwise(line.cells[::-1] if line.right_to_left else line.cells)


def _spans_columns(line: Line) -> bool:
    return 1 < len(line.cells) < 5 and all(cell.text.count(" ") > 3 for cell in line.cells)
