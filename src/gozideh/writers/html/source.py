"""A document's text as paragraphs, with the quoted sentences marked."""

import re
from collections.abc import Mapping
from itertools import pairwise

from gozideh.core.document import Block, Document
from gozideh.text.blocks import infer_blocks
from gozideh.text.punctuation import CLOSERS, STOPS
from gozideh.writers.html.elements import escape, speaker

# Any other line break is only wrapping.
_PARAGRAPH_END = re.compile(rf"[{re.escape(STOPS + CLOSERS)}\n][^\S\n]*+\n\s*")
_LONGEST = 800
"""A paragraph with more characters unquoted may be a whole text that has lost its line breaks."""


def marked_text(document: Document, marks: Mapping[tuple[int, int], str], whole: bool) -> str:
    """`marks` has the HTML that stands for each quoted span, by its start and end.

    Unless `whole`, only the paragraphs that have one are given.
    """
    text, openings = document.text, _openings(document)
    quoted = {start: (end, mark) for (start, end), mark in marks.items()}
    cuts = sorted({len(text), *openings, *quoted, *(end for _, end in marks)})
    paragraphs: list[list[str]] = []
    done = 0
    for start, end in pairwise(cuts):
        if start < done:  # A quoted sentence is never split.
            continue
        if start in openings:
            paragraphs.append([openings[start]])
        done, shown = quoted.get(start) or (end, escape(text[start:end]))
        paragraphs[-1] += filter(None, [shown])
    if not whole:
        shown_marks = set(marks.values())
        paragraphs = [_excerpt(each, shown_marks) for each in paragraphs]
    return "".join(f"{tag}{' '.join(pieces)}</p>" for tag, *pieces in paragraphs if pieces)


def _excerpt(paragraph: list[str], marks: set[str]) -> list[str]:
    tag, *pieces = paragraph
    if marks.isdisjoint(pieces):
        return [tag]
    if sum(len(piece) for piece in pieces if piece not in marks) <= _LONGEST:
        return paragraph
    return [tag, *(piece if piece in marks else "…" for piece in pieces)]


def _openings(document: Document) -> dict[int, str]:
    """The HTML that opens each paragraph, by its offset."""
    text = document.text
    openings = dict.fromkeys([0, *(match.end() for match in _PARAGRAPH_END.finditer(text))], "<p>")
    blocks = [Block("paragraph", 0, 0), *(document.blocks or infer_blocks(text))]
    for last, block in pairwise(blocks):
        # A typed transcript names its speakers in the text, where subtitles do not.
        label = text[last.start : last.end] if last.kind == "furniture" else ""
        if block.speaker and block.speaker in label:
            del openings[last.end]
        else:
            start = max(text.rfind("\n", last.end, block.start) + 1, last.end)
            name = block.speaker if block.speaker != last.speaker else None
            openings[start] = f'<p class="{block.kind}">{speaker(name)}'
        openings[block.end] = "<p>"
    return openings
