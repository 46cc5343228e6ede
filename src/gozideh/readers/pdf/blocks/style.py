"""How a document sets its running text."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from gozideh.readers.pdf.lines.line import Line


class Style(NamedTuple):
    size: float
    leading: float
    """The usual step from one line of a paragraph to the next, in ems."""
    bold: bool
    monospaced: bool


def style_of(lines: list[Line]) -> Style:
    sizes: Counter[float] = Counter()
    for line in lines:
        # Tables may have more letters than the text around them.
        sizes[round(line.size, 1)] += len(line.text) if len(line.cells) == 1 else 1
    # So may notes and references, which are smaller.
    most = max(sizes.values())
    size = max(size for size, length in sizes.items() if length > 0.6 * most)
    body = [line for line in lines if line.has_size(size)]
    steps = sorted(
        step
        for above, line in pairwise(body)
        if 0.8 < (step := (line.baseline - above.baseline) / size) < 3.5
    )
    bold = sum(line.bold for line in body) > 0.6 * len(body)
    monospaced = sum(line.monospaced for line in body) > 0.6 * len(body)
    return Style(size, steps[len(steps) // 4] if steps else 1.2, bold, monospaced)
