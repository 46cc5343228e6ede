"""Lines in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gozideh.readers.pdf.lines.line import Line

_MOST_STACKS = 300
"""A page with more is a chart or a table, which is left as it was drawn."""


@dataclass(slots=True, eq=False)
class _Stack:
    """Lines that were drawn in turn, each under the last."""

    lines: list[Line]
    left: float
    right: float

    @property
    def is_wide(self) -> bool:
        return self.right - self.left > 15 * self.lines[0].size

    def overlaps(self, other: "_Stack") -> bool:
        return other.left < self.right and self.left < other.right

    def is_over(self, other: "_Stack") -> bool:
        last = self.lines[-1]
        return other.lines[0].baseline > last.baseline + 0.5 * last.size and self.overlaps(other)


def in_order(lines: list[Line]) -> list[Line]:
    """The order of drawing, which keeps columns and cells apart, but for what was drawn late."""
    stacks: list[_Stack] = []
    for line in _parted(lines):
        if stacks and _follows(line, stacks[-1].lines[-1], 2):
            stack = stacks[-1]
            stack.lines.append(line)
            stack.left, stack.right = min(stack.left, line.left), max(stack.right, line.right)
        else:
            stacks.append(_Stack([line], line.left, line.right))
    if len(stacks) > _MOST_STACKS:
        return lines
    ordered: list[_Stack] = []
    for stack in stacks:
        at = _place(stack, ordered)
        over = [other for other in ordered[at:] if other.is_over(stack)]
        ordered[at:] = [*over, stack, *(other for other in ordered[at:] if other not in over)]
    return [line for stack in ordered for line in stack.lines]


def _parted(lines: list[Line]) -> Iterator[Line]:
    """Lines of two columns that were drawn in turn, and stand level, look like a table's row."""
    prose = [line for line in lines if len(line.cells) == 1 and line.width > 15 * line.size]
    for line in lines:
        cells = line.cells
        if 1 < len(cells) < 6 and len(prose) < _MOST_STACKS:
            near = [x for x in prose if abs(x.baseline - line.baseline) < 3 * line.size]
            for at in range(1, len(cells)):
                one, other = sorted(cells[at - 1 : at + 1], key=lambda cell: cell.left)
                before = [x.right < other.left for x in near if x.left < one.right]
                after = [x.left > one.right for x in near if x.right > other.left]
                if before and after and all(before + after):
                    yield replace(line, cells=cells[:at])
                    line = replace(line, cells=cells[at:])
                    break
        yield line


def _place(stack: _Stack, ordered: list[_Stack]) -> int:
    """Before the first stack that is under it, and in the column of the last that is over it."""
    first, last = stack.lines[0], stack.lines[-1]
    over, under = None, len(ordered)
    for at, other in enumerate(ordered):
        if stack.is_over(other):
            under = at
            break
        if stack.overlaps(other):
            over = at
    if over is None or not stack.is_wide or last.baseline < ordered[over].lines[-1].baseline:
        return under
    above = ordered[over]
    # The cells of a table's row start level, while the next column starts higher.
    higher = above.lines[0].baseline - 3 * first.size
    passed = ordered[over + 1 : under]
    next_column = any(x.is_wide and x.lines[0].baseline < higher for x in passed)
    continues = above.is_wide and _follows(first, above.lines[-1], 1.4)
    one_column = abs(above.right - above.left - stack.right + stack.left) < 3 * first.size
    return over + 1 if continues or (next_column and one_column) else under


def _follows(line: Line, above: Line, farthest: float) -> bool:
    return 0 < line.baseline - above.baseline < farthest * line.size and line.overlaps(above)
