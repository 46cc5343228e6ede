"""What a page's margins hold: line numbers, page numbers, and running heads and feet."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from gozideh.readers.pdf.blocks.style import Style
from gozideh.readers.pdf.blocks.words import CAPTION, NOTE_MARK, PAGE_NUMBER, ends_sentence
from gozideh.readers.pdf.lines.line import Cell, Line

_MARGIN = 56
"""In points: 2 cm."""
_NUMBER = re.compile(r"(?<!\d)\d{1,4}(?!\d)")


def without_line_numbers(lines: list[Line]) -> list[Line]:
    """A page's lines, less the numbers that count them in a margin."""
    columns: dict[tuple[int, int], list[tuple[Line, Cell]]] = defaultdict(list)
    for line in lines:
        for cell in line.cells[:: max(1, len(line.cells) - 1)]:
            if cell.text.isdecimal() and len(cell.text) < 6:
                columns[0, round(cell.left / 3)].append((line, cell))
                columns[1, round(cell.right / 3)].append((line, cell))
    longest = sorted(columns.values(), key=len, reverse=True)[:8]
    numbers = {id(cell) for each in longest if _counts_lines(each, lines) for _, cell in each}
    if numbers:
        for line in lines:
            line.cells = [cell for cell in line.cells if id(cell) not in numbers]
    return [line for line in lines if line.cells]


def _counts_lines(column: list[tuple[Line, Cell]], lines: list[Line]) -> bool:
    if len(column) < 3:
        return False
    column = sorted(column, key=lambda entry: entry[0].baseline)
    steps = {int(b.text) - int(a.text) for (_, a), (_, b) in pairwise(column)}
    if min(steps) < 1 or (len(steps) > 1 and len(column) < 8) or len(steps) > 2:
        return False
    left, right = min(cell.left for _, cell in column), max(cell.right for _, cell in column)
    rows = [words for x in lines if (words := [y for y in x.cells if not y.text.isdecimal()])]
    # They stand outside all the text, but for a head or a foot.
    if sum(any(x.left < right and left < x.right for x in words) for words in rows) > 2:
        return False
    # A table's first column counts too, but its rows are not running text that fills its lines.
    prose = [words[0] for words in rows if len(words) == 1 and words[0].text.count(" ") > 3]
    widths = sorted(cell.right - cell.left for cell in prose)
    filled = sum(0.8 < width / (widths[len(widths) * 3 // 4] or 1) < 1.2 for width in widths)
    running = sum(not cell.text[0].isupper() and cell.text[0].isalpha() for cell in prose)
    return filled > 0.45 * len(rows) and running > 0.3 * len(prose)


def running_heads(pages: list[list[Line]], style: Style) -> set[Line]:
    """The pages' numbers and what their margins repeat. Other text there is marked as furniture."""
    edges = [line for page in pages for line in _edges(page, style)]
    # A number that was stamped on later may stand close to the text.
    outer = (
        x for page in pages for x in page if not 0.15 < x.baseline / (x.page_height or 1) < 0.85
    )
    stamps = {line for line in outer if line.text.isdecimal()}.difference(edges)
    signatures = {line: _signatures(line) for line in (*edges, *stamps)}
    repeats = Counter(each for line in signatures for each in signatures[line])
    running = set()
    for line, own in signatures.items():
        text, small, large = line.text, line.size < 0.95 * style.size, line.size > 1.1 * style.size
        often = max(2, 0.5 * len(pages)) if large else min(3, max(2, 0.4 * len(pages)))
        exact, *numbered = (repeats[each] >= often for each in own)
        sentence = ends_sentence(text)
        if line in stamps and not any(numbered):
            continue
        if (
            (PAGE_NUMBER.fullmatch(text) and (not large or any(numbered)))
            or (exact and len(line.cells) < 4 and (small or not sentence))
            or (any(numbered) and not (sentence or large or CAPTION.match(text)))
        ):
            running.add(line)
        elif not (sentence or large or NOTE_MARK.match(text) or CAPTION.match(text)):
            # On a single page nothing repeats, and only a short line's place can tell.
            outmost = min(line.baseline, line.page_height - line.baseline) < _MARGIN
            if outmost and (small or (len(pages) == 1 and len(text) < 50)):
                line.kind = "furniture"
    return running if len(running) < sum(map(len, pages)) else set()


def _edges(page: list[Line], style: Style) -> list[Line]:
    """The lines, four at most at each end of the page, that a gap sets apart from the rest."""
    ordered = sorted(page, key=lambda line: line.baseline)
    edges = []
    for inward in (ordered, ordered[::-1]):
        count = 0
        for at, line in enumerate(inward[:4], 1):
            if 0.2 < line.baseline / (line.page_height or 1) < 0.8:
                break
            if at == len(inward):
                count = count or int(at == 1)
                break
            inner = inward[at]
            step = abs(inner.baseline - line.baseline) / min(line.size, inner.size)
            if step > 1.15 * style.leading or (step > 0.5 and not line.has_size(inner.size)):
                count = at
                if inner.size > 0.95 * style.size and not PAGE_NUMBER.fullmatch(inner.text):
                    break
        edges += inward[:count]
    return edges


def _signatures(line: Line) -> list[tuple[str | int, int]]:
    """What a head keeps from page to page: its text, or its number's lead over the page's."""
    height = round(line.baseline / 4)
    found = _NUMBER.findall(line.text)
    numbers = {*map(int, found[:1] + found[-2:])}
    return [(line.text, height), *((number - line.page, height) for number in numbers)]
