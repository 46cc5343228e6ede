"""What stands between a row's letters: nothing, a half-space, a space or a table's gap."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from statistics import median

from gozideh.readers.pdf.drawing.canvas import Run
from gozideh.readers.pdf.fonts.glyph import (
    DIGIT,
    INITIAL,
    INVISIBLE,
    ISOLATED,
    JOINS_NEXT,
    JOINS_PREVIOUS,
    RIGHT,
    SPACE,
    is_arabic,
)

HALF_SPACE = "\u200c"
WIDE = "\t"

_DUAL_JOINING = frozenset("بپتثجچحخسشصضطظعغفقکكگلمنهھہیيىئٹڤڭڵێں")
_SHARED_WHEN_ISOLATED = "طظ"
"""Arial uses these letters' isolated glyphs inside words too."""

# Gaps, in ems.
_AFTER_WORD_END = 0.08
"""A letter that could have joined the next and does not is never kerned this far from it."""
_USUAL = 0.14
_CERTAIN = 0.2
_WIDE = 0.8
_ALWAYS_WIDE = 3


def is_shaped(runs: list[Run]) -> bool:
    """Whether the fonts know which letters are joined. Some pages join none, which is a fault."""
    forms = [run.forms for run in runs if run.forms]
    return sum(form & JOINS_NEXT > 0 for form in forms) > 0.05 * len(forms)


def spaced(row: list[Run], shaped: bool) -> Iterator[tuple[str, Run]]:
    """Each letter from the left, with what stands before it."""
    spaces = sorted((run.left, run.right) for run in row if run.kind == SPACE)
    pairs = []
    last, edge = None, 0.0
    for run in _letters(row):
        if run.kind == INVISIBLE:
            pairs.append((run, run, 0.0, False, False))
        elif last is None:
            pairs.append((run, run, 0.0, False, False))
            last, edge = run, run.right
        else:
            seen = covered = False
            # Joined letters touch, and most are joined.
            if spaces and not (run.forms & JOINS_NEXT and abs(run.left - edge) < 0.2):
                seen, covered = _spaces_between(spaces, last, edge, run)
            size = run.size if run.size > last.size else last.size
            pairs.append((last, run, (run.left - edge) / size, seen, covered))
            last, edge = run, run.right if run.right > edge else edge
    if not any(run.kind == RIGHT for run in row):
        wide = _wide([pair[2] for pair in pairs if pair[3] or pair[2] > _CERTAIN])
        yield from (
            (_between_words(a, b, gap, seen or gap > _USUAL, wide), b)
            for a, b, gap, seen, _ in pairs
        )
        return
    has_spaces = any(pair[3] for pair in pairs)
    certain = [
        gap
        for left, right, gap, seen, _ in pairs
        if seen or gap > _CERTAIN or (gap > _AFTER_WORD_END and shaped and _ends(right, left))
    ]
    # Kerning can be as wide as a tight line's spaces, so a gap is compared with the line's own.
    usual = median([gap for gap in certain if gap < _WIDE] or [1])
    least = _CERTAIN if has_spaces else min(_USUAL, 0.8 * usual)
    wide = _wide(certain)
    for left, right, gap, seen, covered in pairs:
        if left is right or (right.forms & JOINS_NEXT and _joins(right, left)):
            yield "", right
        elif gap > _WIDE / 2 or right.kind != RIGHT or not is_arabic(right.text):
            yield _between_words(left, right, gap, seen or gap > min(least, _USUAL), wide), right
        elif shaped and _ends(right, left):
            half = HALF_SPACE if _is_letter(left) else ""
            yield " " if seen or gap > _AFTER_WORD_END else half, right
        elif seen or gap > least:
            yield " ", right
        else:
            # Where spaces are only gaps, a space that the next letter covers is a half-space.
            overprinted = covered and not has_spaces and certain and not right.forms
            half = HALF_SPACE if overprinted and _can_join(right.text) and _is_letter(left) else ""
            yield half, right


def _between_words(left: Run, right: Run, gap: float, apart: bool, wide: float) -> str:
    if gap > _WIDE / 2 and (gap > wide or _has_small_number(left, right)):
        return WIDE
    return " " if apart else ""


def _letters(row: list[Run]) -> list[Run]:
    """From the left, less the copies with which bold or a shadow is faked."""
    letters = [run for run in row if run.kind != SPACE]
    # A half-space is drawn as a space that takes no room.
    letters.sort(key=lambda run: run.left + (run.left if run.kind == INVISIBLE else run.right))
    return [
        run
        for run, before in zip(letters, [None, *letters], strict=False)
        if not before
        or run.text != before.text
        or abs(run.left - before.left) >= 0.3 * min(run.right - run.left, run.size)
    ]


def _spaces_between(
    spaces: list[tuple[float, float]], left: Run, edge: float, right: Run
) -> tuple[bool, bool]:
    """Whether a space is seen between two letters, and whether one lies under them."""
    first = bisect_left(spaces, (edge - 0.3 * left.size,))
    covered = False
    for start, end in spaces[first : first + 6]:
        if start > right.left + 0.05 * right.size:
            break
        bare = min(end, right.left) - max(start, edge)
        if bare > right.size * (0.02 if 2 * bare >= end - start else _AFTER_WORD_END):
            return True, False
        if right.font.true_spaces and start > left.left:
            return True, False
        covered |= abs(start - edge) < 0.05 * right.size
    return False, covered


def _wide(gaps: list[float]) -> float:
    """The gap above which words are in different cells. A justified line's gaps are all alike."""
    if not gaps or max(gaps) < _WIDE:
        return _WIDE
    if min(gaps) < _WIDE:
        return max(_WIDE, 2.2 * median(gap for gap in gaps if gap < _WIDE))
    return _ALWAYS_WIDE if len(gaps) > 1 and max(gaps) < 1.1 * min(gaps) else _WIDE


def _has_small_number(left: Run, right: Run) -> bool:
    """A line's number may stand close to it."""
    small, large = (left, right) if left.size < right.size else (right, left)
    level = abs(left.baseline - right.baseline) < 0.05 * large.size
    return level and small.kind == DIGIT and small.size < 0.8 * large.size


def _ends(letter: Run, following: Run) -> bool:
    """Whether a letter that could join the next one is drawn as not joining it."""
    if letter.kind != RIGHT or letter.forms & JOINS_NEXT or not _can_join(letter.text):
        return False
    if following.forms and not following.forms & ~JOINS_PREVIOUS:
        return False
    shared = letter.forms & ISOLATED and letter.text[0] in _SHARED_WHEN_ISOLATED
    return following.forms == INITIAL if shared or not letter.forms else True


def _joins(letter: Run, following: Run) -> bool:
    """Whether two letters are joined, however far apart: a stretch may be drawn as a rule."""
    possible = letter.forms & JOINS_NEXT and following.forms & JOINS_PREVIOUS
    return bool(possible and not (letter.forms & ~JOINS_NEXT and following.forms & ~JOINS_PREVIOUS))


@lru_cache(maxsize=4096)
def _can_join(text: str) -> bool:
    last = next((char for char in reversed(text) if char.isalpha()), "")
    return last in _DUAL_JOINING


def _is_letter(run: Run) -> bool:
    return run.kind == RIGHT and run.text[0].isalpha() and run.text[0] not in "ءـ"
