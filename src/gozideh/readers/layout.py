"""A reader's parts, laid out as one text with its blocks."""

from collections.abc import Iterable
from typing import NamedTuple

from gozideh.core.document import Block, BlockKind, check_count
from gozideh.text.references import mark_references

CELL_SEPARATOR = " | "
"""Between the cells of a row."""


class Part(NamedTuple):
    """A block that has its text, and no offsets yet."""

    kind: BlockKind
    text: str
    level: int = 0
    page: int | None = None
    speaker: str | None = None


def lay_out(parts: Iterable[Part]) -> tuple[str, tuple[Block, ...]]:
    """The parts that have text, with a blank line between them. Too many are refused at once."""
    texts: list[str] = []
    blocks: list[Block] = []
    start = 0
    for kind, text, level, page, speaker in parts:
        if text.strip():
            # Code keeps the indent of its first line.
            texts.append(text.strip("\n").rstrip() if kind == "code" else text.strip())
            blocks.append(Block(kind, start, start + len(texts[-1]), level, page, speaker))
            start = blocks[-1].end + 2
            check_count(len(blocks))
    text = "\n\n".join(texts)
    return text, tuple(mark_references(text, blocks))
