"""Lines as paragraphs: without headers and footers, and joined across lines and pages."""

import re
from collections import Counter
from itertools import pairwise

from gozideh.readers.pdf.lines import Line

_PAGE_NUMBER = re.compile(r"(?i)\W*(page|صفحه|ص)?\W*\d{1,4}(\W*(of|از|/)\W*\d+)?\W*")
_LIST_ITEM = re.compile(r"[•◦▪●■‣]|[-–*] |\d{1,2}[.)-] ")
_BULLET = re.compile(r"^[•◦▪●■‣] ?")
_ENDS_SENTENCE = re.compile(r"[.!?؟][\"”»)]?$")
_MARGIN = 56  # points: 2 cm
_WORD = re.compile(r"[\w-]+")


def body_size(lines: list[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def without_margins(pages: list[list[Line]]) -> list[Line]:
    """Every page's lines, less its header, footer and number."""
    lines = [line for page in pages for line in page]
    size, leading = body_size(lines), _leading(lines)
    edges = [line for page in pages for line in _edges(page, leading)]
    repeats = Counter(_signature(line, size) for line in edges)

    def is_margin(line: Line) -> bool:
        if _PAGE_NUMBER.fullmatch(line.text):
            return True
        small = line.size < 0.95 * size
        sentence = _ENDS_SENTENCE.search(line.text)
        if repeats[_signature(line, size)] >= max(2, 0.4 * len(pages)):
            return small or not sentence
        # On a single page nothing repeats, and only a short line's place can tell.
        outer = len(pages) == 1 and min(line.top, line.page_height - line.top) < _MARGIN
        short = len(line.text) < 50 and line.size < 1.05 * size
        return not sentence and (small or (outer and short))

    margins = {id(line) for line in edges if is_margin(line)}
    return [line for line in lines if id(line) not in margins] or lines


def paragraphs_of(lines: list[Line]) -> list[tuple[float, str]]:
    """Each paragraph's type size and text."""
    leading = _leading(lines)
    words = {word for line in lines for word in _WORD.findall(line.text.lower())}
    paragraphs = [(lines[0].size, [lines[0].text])]
    for index, (above, line) in enumerate(pairwise(lines)):
        column = max(near.width for near in lines[max(0, index - 2) : index + 4])
        if _opens_paragraph(line, above, leading, column):
            paragraphs.append((line.size, [line.text]))
        else:
            pieces = paragraphs[-1][1]
            pieces[-1:] = [_continued(above.text, line.text, words), line.text]
    return [(size, _BULLET.sub("", "".join(pieces))) for size, pieces in paragraphs]


def _leading(lines: list[Line]) -> float:
    """The usual step from one line of a paragraph to the next, in type sizes."""
    steps = sorted(
        step
        for above, line in pairwise(lines)
        if line.size and 0.8 < (step := (line.top - above.top) / line.size) < 3.5
    )
    return steps[len(steps) // 4] if steps else 1.2


def _edges(page: list[Line], leading: float) -> list[Line]:
    """The lines, three at most at each end of the page, that a gap sets apart from the rest."""
    ordered = sorted(page, key=lambda line: line.top)
    edges = []
    for inward in (ordered, ordered[::-1]):
        for count, (line, inner) in enumerate(pairwise(inward[:4]), 1):
            if 0.2 < line.top / (line.page_height or 1) < 0.8:
                break
            apart = abs(inner.top - line.top) > 1.15 * leading * min(line.size, inner.size)
            if apart or not _same_size(line, inner) or _PAGE_NUMBER.fullmatch(line.text):
                edges += inward[:count]
                break
    return edges


def _signature(line: Line, size: float) -> tuple[str, int]:
    """What a header keeps from page to page. Beside a page number, the chapter may change."""
    numbered = line.size < 1.05 * size and re.search(r"^\d+ | \d+$", line.text)
    return "" if numbered else re.sub(r"\d+", "0", line.text), round(line.top / 4)


def _opens_paragraph(line: Line, above: Line, leading: float, column: float) -> bool:
    if not _same_size(line, above):
        return True
    if line.top - above.top > 1.2 * leading * line.size:
        return True
    if _LIST_ITEM.match(line.text) and (not line.text[0].isdigit() or above.width < 0.9 * column):
        return True
    # The line above ended its paragraph if this one's first word would have fitted on it.
    first_word = line.width * (len(line.text.partition(" ")[0]) + 1) / len(line.text)
    return above.width + 1.5 * first_word + line.size < 0.9 * column


def _same_size(line: Line, other: Line) -> bool:
    return abs(line.size - other.size) <= 0.07 * line.size


def _continued(above: str, below: str, words: set[str]) -> str:
    """A line as it stands before the next: with a space, with its hyphen, or without it."""
    if above.endswith("\xad"):
        return above[:-1]
    if not above.endswith(("-", "‐")) or not above[-2:-1].isalnum():
        return above + " "
    from simplemma import is_known

    start, end = _WORD.findall(above[:-1].lower())[-1], "".join(_WORD.findall(below.lower())[:1])
    if f"{start}-{end}" in words or not below[0].islower():
        return above
    is_word = start + end in words or is_known(start + end, lang="en")
    return above[:-1] if is_word or not is_known(start, lang="en") else above
