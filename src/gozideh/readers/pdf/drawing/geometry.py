"""Boxes on a page. The origin is at the top left, and a unit is a point."""

from collections.abc import Sequence

Matrix = tuple[float, float, float, float, float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


def bounds(points: Sequence[float], matrix: Matrix = IDENTITY) -> Box:
    """The box around points, given as x, y, x, y and so on."""
    xs, ys = points[::2], points[1::2]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    a, b, c, d, e, f = matrix
    x, y = a * left + c * top + e, b * left + d * top + f
    ax, cx, by, dy = a * (right - left), c * (bottom - top), b * (right - left), d * (bottom - top)
    return (
        x + min(ax, 0) + min(cx, 0),
        y + min(by, 0) + min(dy, 0),
        x + max(ax, 0) + max(cx, 0),
        y + max(by, 0) + max(dy, 0),
    )


def intersection(one: Box, other: Box) -> Box:
    """If they do not meet, its left is past its right or its top past its bottom."""
    left, top = max(one[0], other[0]), max(one[1], other[1])
    return left, top, min(one[2], other[2]), min(one[3], other[3])


def contains(outer: Box, inner: Box) -> bool:
    return (
        outer[0] <= inner[0] <= inner[2] <= outer[2]
        and outer[1] <= inner[1] <= inner[3] <= outer[3]
    )


class Grid:
    """Areas of a page as the bits of a number, so that testing against many boxes is one step."""

    _SIDE = 48

    def __init__(self, page: Box) -> None:
        self._page = page

    def cells(self, box: Box) -> int:
        left, top, right, bottom = intersection(box, self._page)
        if not (left <= right and top <= bottom):
            return 0
        x, y, far_x, far_y = self._page
        across, down = (self._SIDE - 1) / (far_x - x or 1), (self._SIDE - 1) / (far_y - y or 1)
        row = (2 << int((right - x) * across)) - (1 << int((left - x) * across))
        rows = range(int((top - y) * down), int((bottom - y) * down) + 1)
        return sum(row << self._SIDE * number for number in rows)
