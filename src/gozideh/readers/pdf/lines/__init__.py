"""A page's runs as lines of text in reading order."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from gozideh.readers.markup import notation
from gozideh.readers.pdf.drawing import Sheet
from gozideh.readers.pdf.drawing.canvas import Run
from gozideh.readers.pdf.fonts.glyph import DIGIT, INVISIBLE, LEFT, NEUTRAL, RIGHT, SPACE
from gozideh.readers.pdf.lines.bidi import in_reading_order
from gozideh.readers.pdf.lines.line import Cell, Line
from gozideh.readers.pdf.lines.order import in_order
from gozideh.readers.pdf.lines.rows import rows_of
from gozideh.readers.pdf.lines.spacing import WIDE, is_shaped, spaced

_Row = list[tuple[str, Run]]
"""Runs from the left, each with the space before it."""


def lines_of(sheet: Sheet, page: int) -> list[Line]:
    shaped = is_shaped(sheet.runs)
    rows = [found for row in rows_of(sheet.runs) if (found := list(spaced(row, shaped)))]
    kinds = ["".join([run.kind * len(run.text) for _, run in row]) for row in rows]
    balance = sum(row.count(RIGHT) - row.count(LEFT) for row in kinds)
    # Persian set in left-to-right paragraphs shows it by a full stop at the right of a line.
    ends = [(row[0][1], row[-1][1]) for row, kind in zip(rows, kinds, strict=True) if RIGHT in kind]
    stops = sum((last.text == ".") - (first.text == ".") for first, last in ends)
    _, top, _, bottom = sheet.box
    lines = []
    for row, kind in zip(rows, kinds, strict=True):
        stop_first = row[0][1].text == "."
        if RIGHT in kind:
            right_to_left = balance > 0 or stop_first or kind.count(RIGHT) > kind.count(LEFT)
            turned = right_to_left and (stops <= 0 or stop_first)
        else:
            turned = right_to_left = balance > 0 and (LEFT not in kind or stop_first)
        main = _main_run(row)
        cells = [cell for runs in _split(row) if (cell := _cell(runs, main, turned)).text]
        if cells:
            line = Line(cells, main.baseline - top, main.size, page, bottom - top, right_to_left)
            letters = [run for _, run in row if run.kind in (LEFT, RIGHT)] or [main]
            line.bold = main.bold and sum(run.bold for run in letters) >= 0.9 * len(letters)
            line.monospaced = all(run.font.monospaced for run in letters)
            line.font = main.font.name
            if right_to_left:
                cells.reverse()
            lines.append(line)
    return in_order(lines)


def _main_run(row: _Row) -> Run:
    """A run in the row's own size and font, and on its baseline."""
    styles: dict[tuple[float, float, object], Run] = {}
    widths: dict[tuple[float, float, object], float] = defaultdict(float)
    for _, run in row:
        style = run.size, run.baseline, run.font
        styles[style] = run
        widths[style] += run.right - run.left
    main = styles[max(widths, key=widths.__getitem__)]
    # Small capitals may fill most of a line, and an index may be longer than its word.
    for run in styles.values():
        if 1.15 < run.size / main.size < 1.8:
            level = abs(run.baseline - main.baseline) < 0.1 * run.size
            if _is_capitals(row, main.size) if level else len(row) < 12:
                return run
    return main


def _is_capitals(row: _Row, size: float) -> bool:
    return "".join(run.text for _, run in row if run.size == size).isupper()


def _split(row: _Row) -> Iterator[_Row]:
    starts = [at for at, (space, _) in enumerate(row) if space == WIDE]
    return (row[start:end] for start, end in zip([0, *starts], [*starts, len(row)], strict=True))


def _cell(row: _Row, main: Run, right_to_left: bool) -> Cell:
    if (
        all(run.baseline == main.baseline and run.kind != RIGHT for _, run in row)
        and not right_to_left
    ):
        text = "".join([space + run.text for space, run in row])
        return Cell(" ".join(text.split()), row[0][1].left, row[-1][1].right)
    texts: list[str] = []
    kinds: list[str] = []
    baseline = main.baseline
    for level, group in groupby(row, lambda x: x[1].baseline != baseline and _level(x[1], main)):
        pairs = list(group)
        if level:
            space = pairs[0][0]
            script = "".join(gap + run.text for gap, run in pairs).strip()
            # An exponent goes with what is at its left, and a note's mark goes with the text.
            kind = DIGIT if not space and kinds and kinds[-1] in (LEFT, DIGIT) else NEUTRAL
            written = (notation.raised if level > 0 else notation.lowered)(script)
            pairs = [(space, replace(pairs[0][1], text=written, kind=kind))]
        for space, run in pairs:
            if space:
                texts.append(space)
                kinds.append(SPACE if space.isspace() else INVISIBLE)
            texts.append(run.text)
            kinds.append(run.kind)
    text = notation.spaced(in_reading_order(texts, "".join(kinds), right_to_left))
    return Cell(" ".join(text.split()), row[0][1].left, row[-1][1].right)


def _level(run: Run, main: Run) -> int:
    """1 for raised text, -1 for lowered text, else 0."""
    if run.kind in (RIGHT, INVISIBLE):
        return 0
    rise = (main.baseline - run.baseline) / main.size
    if run.size < 0.88 * main.size:
        return 1 if rise > 0.15 else -1 if rise < -0.08 else 0
    return int(run.kind == DIGIT and 0.25 < rise < 0.6 and main.kind != RIGHT)
