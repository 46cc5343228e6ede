"""A line of text and its place."""

from dataclasses import dataclass

from gozideh.core.document import BlockKind


@dataclass(slots=True)
class Cell:
    """Words that a wide gap sets apart from the rest of their line."""

    text: str
    left: float
    right: float


@dataclass(slots=True, eq=False)
class Line:
    cells: list[Cell]
    """In reading order."""
    baseline: float
    """From the top of the page."""
    size: float
    page: int
    page_height: float
    right_to_left: bool = False
    bold: bool = False
    monospaced: bool = False
    font: str = ""
    kind: BlockKind = "paragraph"

    @property
    def text(self) -> str:
        cells = self.cells
        return cells[0].text if len(cells) == 1 else " ".join(cell.text for cell in cells)

    @property
    def left(self) -> float:
        return self.cells[-self.right_to_left].left

    @property
    def right(self) -> float:
        return self.cells[self.right_to_left - 1].right

    @property
    def width(self) -> float:
        return self.right - self.left

    def indent(self, other: "Line") -> float:
        """How much later this line starts than another, in ems."""
        later = other.right - self.right if self.right_to_left else self.left - other.left
        return later / self.size

    def overlaps(self, other: "Line") -> bool:
        """Whether one of them stands over the other."""
        return self.page == other.page and self.left < other.right and other.left < self.right

    def has_size(self, size: float) -> bool:
        return abs(self.size - size) <= 0.06 * size
