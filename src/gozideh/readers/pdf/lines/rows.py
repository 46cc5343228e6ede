"""Runs as rows. Programs draw lines in reading order, which keeps columns apart."""

from collections import defaultdict
from dataclasses import dataclass

from gozideh.readers.pdf.drawing.canvas import Run
from gozideh.readers.pdf.fonts.glyph import LEFT, MARK, SPACE
from gozideh.readers.pdf.lines.signs import name_strokes, with_accents, with_signs

_LONGEST_ROW = 1000
"""In runs: the most that one fragment is compared with."""


@dataclass(slots=True)
class _Row:
    runs: list[Run]
    left: float
    right: float
    size: float


def rows_of(runs: list[Run]) -> list[list[Run]]:
    """Each row's runs, with accents and vowel signs on their letters."""
    name_strokes(runs)
    rows: list[_Row] = []
    by_baseline: dict[int, list[_Row]] = defaultdict(list)
    for fragment, baseline, size in _fragments(with_signs(runs)):
        left, right = min(run.left for run in fragment), max(run.right for run in fragment)
        row, level = _Row(fragment, left, right, size), round(baseline)
        near = (each for step in (0, -1, 1) for each in by_baseline[level + step][-4:])
        if earlier := next((each for each in near if _fills(row, each)), None):
            earlier.runs += fragment
            earlier.left, earlier.right = min(left, earlier.left), max(right, earlier.right)
        else:
            rows.append(row)
            by_baseline[level].append(row)
    return [with_accents(row.runs) for row in rows]


def _fragments(runs: list[Run]) -> list[tuple[list[Run], float, float]]:
    """Runs that were drawn in turn on one baseline, with that baseline and their size."""
    found = []
    row: list[Run] = []
    baseline = size = 0.0
    for run in runs:
        rise = abs(run.baseline - baseline)
        if row and (
            (rise > 0.2 * size and not _is_off_baseline(run, row[-1], rise, size))
            # A drop cap may be drawn after the line on whose baseline it stands.
            or (run.size > 1.8 * size and run.kind == LEFT and run.right < row[0].left + size)
        ):
            found.append((row, baseline, size))
            row = []
        if not row or (run.size >= size and (rise < 0.2 * size or run.size > 1.1 * size)):
            baseline, size = run.baseline, run.size
        row.append(run)
    return [*found, (row, baseline, size)] if row else found


def _is_off_baseline(run: Run, last: Run, rise: float, size: float) -> bool:
    """Whether a run is an index, part of a formula, or a letter of a sloping Nastaliq word."""
    small, large = sorted((run.size, size))
    if run.kind == MARK or rise < min(0.55 * large, 0.9 * small):
        return True
    beside = -0.6 * small < run.left - last.right < 0.6 * small
    return beside and large < 1.8 * small and abs(run.baseline - last.baseline) < 0.85 * large


def _fills(row: _Row, earlier: _Row) -> bool:
    """Whether a fragment belongs in a row that was drawn before: a link or a bullet may."""
    gap = max(row.left - earlier.right, earlier.left - row.right)
    # Two long pieces that only touch are the lines of two columns.
    long = min(row.right - row.left, earlier.right - earlier.left) > 8 * row.size
    if (
        gap > (-3 if long else 0.5) * min(row.size, earlier.size)
        or not 0.6 < row.size / earlier.size < 1.7
    ):
        return False
    first = next((run for run in row.runs if run.kind != SPACE), row.runs[0])
    middle = (first.left + first.right) / 2
    return len(earlier.runs) < _LONGEST_ROW and not any(
        run.left < middle < run.right and run.kind != SPACE and run.text != first.text
        for run in earlier.runs
    )
