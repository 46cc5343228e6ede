"""A glyph that nothing names, known by its likeness to a named one."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from gozideh.readers.pdf.fonts.program import Outline

Letter = tuple[str, int]
"""A text and its forms."""

# In ems.
HEIGHT_TOLERANCE = 0.012
_FARTHEST = 0.05
_MOST_POINTS = 500


UNMARKED = {"گ": "ک", "ج": "ح", "چ": "ح", "خ": "ح", "غ": "ع"}
"""What a letter is without its dots or its second stroke."""


def nearest(outline: Outline, named: Iterable[tuple[Letter, Outline]]) -> Letter | None:
    """The letter of which this glyph is a variant: as tall, with as many contours, and alike."""
    candidates = []
    for (text, forms), other in named:
        if len(other.ends) == len(outline.ends):
            candidates.append(((text, forms), other.points))
        elif len(outline.ends) == 1 and text in UNMARKED:
            body = max(np.split(other.points, np.add(other.ends[:-1], 1)), key=len)
            candidates.append(((UNMARKED[text], forms), body))
    distances = [
        (_distance(outline.points, points), letter)
        for letter, points in candidates
        if _same_extent(outline.points, points)
    ]
    return min(distances)[1] if distances and min(distances)[0] < _FARTHEST else None


def is_stroke(outline: Outline) -> bool:
    """Whether it is a flat bar on the baseline, as a kashida is."""
    if len(outline.ends) != 1:
        return False
    heights = outline.points[:, 1]
    return bool(abs(heights.min()) < 0.06 and heights.max() < 0.15)


def is_small(outline: Outline) -> bool:
    return bool(outline.ends and np.ptp(outline.points, axis=0).max() < 0.35)


def _same_extent(one: NDArray[np.float64], other: NDArray[np.float64]) -> bool:
    tops, bottoms = one.max(0) - other.max(0), one.min(0) - other.min(0)
    width, other_width = np.ptp(one[:, 0]), np.ptp(other[:, 0])
    return bool(
        max(abs(tops[1]), abs(bottoms[1])) < HEIGHT_TOLERANCE
        and 0.6 * other_width < width < 1.4 * other_width
        and max(len(one), len(other)) <= _MOST_POINTS
    )


def _distance(one: NDArray[np.float64], other: NDArray[np.float64]) -> float:
    """The mean distance from a point to the other outline's nearest, at one width."""
    one, other = one - one.min(0), other - other.min(0)
    stretch = other[:, 0].max() / one[:, 0].max()
    gaps = np.linalg.norm((one * (stretch, 1))[:, None] - other, axis=2)
    return float(gaps.min(0).mean() + gaps.min(1).mean()) / 2 + 0.02 * abs(float(stretch) - 1)
