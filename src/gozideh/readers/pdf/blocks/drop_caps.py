"""A paragraph's large first letter, which stands beside its first lines."""

import re

from gozideh.readers.pdf.blocks.hyphens import is_word
from gozideh.readers.pdf.lines.line import Line

_INITIAL = re.compile(r"[\"“‘«]?[^\W\d_]['’]?")
_MOST = 50
"""On one page."""


def with_drop_caps_joined(lines: list[Line]) -> list[Line]:
    """A page's lines."""
    joined = set()
    for cap in [line for line in lines if _INITIAL.fullmatch(line.text)][:_MOST]:
        beside = [line for line in lines if _is_beside(line, cap)]
        if len(beside) < 2 and not (beside and beside[0].baseline < cap.baseline - beside[0].size):
            continue
        first = min(beside, key=lambda line: line.baseline).cells[0]
        rest = re.split(r"\W", first.text)[0].lower()
        alone = cap.text[-1] in "AIO" and is_word(rest) and not is_word(cap.text[-1].lower() + rest)
        first.text = cap.text + " " * alone + first.text
        for line in beside:
            cell = line.cells[0]
            cell.left, cell.right = min(cell.left, cap.left), max(cell.right, cap.right)
        joined.add(cap)
    return [line for line in lines if line not in joined]


def _is_beside(line: Line, cap: Line) -> bool:
    gap = cap.left - line.right if line.right_to_left else line.left - cap.right
    return (
        cap.size > 1.7 * line.size
        and -0.5 * line.size < gap < 2 * line.size
        and cap.baseline - 0.85 * cap.size < line.baseline < cap.baseline + 0.6 * line.size
        and len(line.text) > 10
    )
