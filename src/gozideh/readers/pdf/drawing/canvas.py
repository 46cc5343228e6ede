"""What is drawn on a page, and which of its text a reader can see."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gozideh.readers.pdf.drawing.geometry import Box, Grid, contains
from gozideh.readers.pdf.fonts import Font

Ink = Literal["plain", "white", "none"]

_THINNEST = 3
"""In points. Anything thinner is a rule, which neither hides text nor backs it."""
_MOST_COVERS = 100


@dataclass(slots=True)
class Run:
    """A glyph or a word, placed on the page as turned to make it upright."""

    text: str
    kind: str
    left: float
    right: float
    baseline: float
    size: float
    font: Font
    forms: int = 0
    code: int = 0
    bold: bool = False


class Shown(NamedTuple):
    """The text of one operator."""

    runs: list[Run]
    angle: int
    box: Box
    ink: Ink


@dataclass
class Canvas:
    box: Box
    shown: list[Shown] = field(default_factory=list)
    hides_text: bool = False
    damaged: bool = False
    images: int = 0
    painted: int = 0
    """The last two are cells of the grid."""
    _covers: list[tuple[int, Box]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._grid = Grid(self.box)

    @property
    def image_share(self) -> float:
        return self.images.bit_count() / (self._grid.cells(self.box).bit_count() or 1)

    def hide(self, runs: list[Run]) -> None:
        self.hides_text |= any(run.text.isalnum() for run in runs)

    def paint(self, box: Box, *, white: bool = False, opaque: bool = False) -> None:
        if min(box[2] - box[0], box[3] - box[1]) >= _THINNEST:
            if not white:
                self.painted |= self._grid.cells(box)
            if opaque and self.shown:
                self._covers.append((len(self.shown), box))

    def place_image(self, box: Box) -> None:
        self.images |= self._grid.cells(box)

    def visible(self) -> dict[int, list[Run]]:
        """The runs that can be seen, by their angle. An OCR layer over a scan counts as seen."""
        covered = {
            number
            for count, box in self._covers[-_MOST_COVERS:]
            for number, shown in enumerate(self.shown[:count])
            if box[1] <= shown.box[1] and contains(box, shown.box)
        }
        backing = {"white": self.painted | self.images, "none": self.images}
        by_angle: dict[int, list[Run]] = {}
        for number, (runs, angle, box, ink) in enumerate(self.shown):
            if number in covered or (ink != "plain" and not self._grid.cells(box) & backing[ink]):
                self.hide(runs)
            elif runs:
                by_angle.setdefault(angle, []).extend(runs)
        return by_angle
