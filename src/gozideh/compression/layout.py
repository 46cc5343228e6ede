"""Chosen sentences as excerpts, in which lines, code, tables and speakers keep their form."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from gozideh.analysis import Analysis
from gozideh.core.context import Context, Excerpt
from gozideh.core.document import Document, ids_of
from gozideh.core.summary import speaker_label, tidy
from gozideh.text.words import WORDLIKE

GAP = "…"
_FENCE = re.compile(r"^[ \t]*(?:`{3,}|~{3,}).*$", re.MULTILINE)


class Piece(NamedTuple):
    """A stretch of a document that is kept for a sentence."""

    start: int
    end: int
    speaker: str | None = None
    named: bool = True
    """Whether the stretch itself names its speaker."""
    cut: bool = False


def labels_of(documents: Sequence[Document]) -> list[str]:
    """How each is cited."""
    return [f"[{tidy(str(name))}]" for name in ids_of(documents)]


def context_of(excerpts: Sequence[Excerpt], labels: Sequence[str], matched: bool | None) -> Context:
    parts = (f"{labels[e.index]}\n{e.text}" if labels[e.index] else e.text for e in excerpts)
    return Context("\n\n".join(parts), tuple(excerpts), matched)


def excerpt_of(document: Document, index: int, pieces: Sequence[Piece]) -> Excerpt:
    """Pieces with only white space between them become one span."""
    text, speaker = document.text, None
    spans: list[tuple[int, int]] = []
    parts: list[str] = []
    for piece in sorted(pieces, key=lambda piece: piece[:2]):
        start = max(piece.start, spans[-1][1]) if spans else piece.start
        if start >= piece.end:
            continue
        between = text[spans[-1][1] : start] if spans else ""
        if spans and not between.strip():
            spans[-1] = spans[-1][0], piece.end
            parts.append(between)
        else:
            spans.append((start, piece.end))
            if parts:
                parts.append(f"\n{GAP}\n" if "\n" in between else f" {GAP} ")
        if piece.speaker and piece.speaker != speaker and not piece.named:
            parts.append(f"{speaker_label(piece.speaker)} ")
        speaker = piece.speaker
        parts += [text[start : piece.end], *[GAP] * piece.cut]
    name, cut = index if document.id is None else document.id, any(piece.cut for piece in pieces)
    return Excerpt(name, index, document.metadata, tuple(spans), "".join(parts), cut)


def whole_pieces(document: Document) -> list[Piece]:
    """All of its text, parted where a speaker's turn opens."""
    text, pieces, done = document.text, [Piece(0, 0)], 0
    for block in document.blocks:
        if block.speaker:
            named = block.speaker in text[done : block.start]
            pieces[-1] = pieces[-1]._replace(end=block.start)
            pieces.append(Piece(block.start, block.end, block.speaker, named))
            done = block.end
    return [*pieces[:-1], pieces[-1]._replace(end=len(text))]


class Layout:
    """What is kept for each sentence: more than its words, where its form needs it."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self.documents: list[int] = analysis.document.tolist()
        self._fences: dict[int, list[Piece]] = {}

    def excerpts(self, chosen: Iterable[int]) -> list[Excerpt]:
        excerpts = []
        for index, sentences in groupby(sorted(chosen), self.documents.__getitem__):
            pieces = [each for n in sentences for each in (self.piece(n), *self.fences(n))]
            excerpts.append(excerpt_of(self._analysis.documents[index], index, pieces))
        return excerpts

    def piece(self, sentence: int) -> Piece:
        """With its indent or its speaker's label; a line of code or a row, with the lines of bare
        signs below it, such as "}" and "|---|"."""
        analysis, (text, low, high) = self._analysis, self._surroundings(sentence)
        start, place = analysis.starts[sentence], analysis.places[sentence]
        end, named = start + len(analysis.texts[sentence]), False
        line = text.rfind("\n", low, start) + 1
        if line or not low:
            before = text[line:start]
            named = bool(place.speaker and place.speaker in before)
            start = line if named or not WORDLIKE.search(before) else start
        if high > end + 1 and (place.kind == "code" or text[end - 1] == "|"):
            stop = high if high == len(text) else max(text.rfind("\n", end, high), end)
            other = _FENCE.search(text, end, stop) or WORDLIKE.search(text, end, stop)
            stop = max(text.rfind("\n", end, other.start()), end) if other else stop
            end += len(text[end:stop].rstrip())
        return Piece(start, end, place.speaker, named)

    def fences(self, sentence: int) -> list[Piece]:
        """Those of the block in which a line of code stands, if it has them."""
        if self._analysis.places[sentence].kind != "code":
            return []
        if sentence not in self._fences:
            first, last = self._last_line(sentence, -1), self._last_line(sentence, 1)
            (text, low, _), starts = self._surroundings(first), self._analysis.starts
            above = list(_FENCE.finditer(text, low, starts[first]))[-1:]
            below = _FENCE.search(text, starts[last], self._surroundings(last)[2])
            found = [Piece(*fence.span()) for fence in (*above, below)] if above and below else []
            self._fences |= dict.fromkeys(range(first, last + 1), found)
        return self._fences[sentence]

    def _last_line(self, line: int, step: int) -> int:
        """Of its block of code, going one way."""
        paragraphs = self._analysis.paragraph
        while 0 <= line + step < len(paragraphs) and paragraphs[line + step] == paragraphs[line]:
            line += step
        return line

    def _surroundings(self, sentence: int) -> tuple[str, int, int]:
        """Its document's text, where the sentence before it ends, and where the next starts."""
        analysis, document = self._analysis, self.documents[sentence]
        text, starts = analysis.documents[document].text, analysis.starts
        first, last = (
            sentence == analysis.firsts[document],
            sentence + 1 == analysis.firsts[document + 1],
        )
        low = 0 if first else starts[sentence - 1] + len(analysis.texts[sentence - 1])
        return text, low, len(text) if last else starts[sentence + 1]
