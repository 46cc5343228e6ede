"""Cutting a long run of words, such as a transcript, into pieces of readable length."""

import re

from gozideh.lang import Language
from gozideh.text.folding import fold
from gozideh.text.punctuation import PAUSES, is_finished
from gozideh.text.words import CHUNK, WORDLIKE, ends_clause

LONG_RUN, LONG_SENTENCE = 220, 400
"""In characters, without and with a final stop; nothing shorter needs a look."""

_PAUSE = re.compile(f"[{PAUSES}]")

# The most words that are left whole: with no punctuation, with a final stop alone, with pauses.
_UNPUNCTUATED, _UNBROKEN, _PUNCTUATED = 50, 100, 250
_SHORTEST_PIECE, _USUAL_PIECE, _LONGEST_PIECE = 12, 24, 36


def cut_run(text: str, start: int, end: int, language: Language) -> list[tuple[int, int]]:
    """The pieces of a sentence: itself, unless nobody would write one so long."""
    run = text[start:end]
    if _PAUSE.search(run):
        longest = _PUNCTUATED
    else:
        longest = _UNBROKEN if is_finished(run) else _UNPUNCTUATED
    # A word and its space are seldom under four characters.
    if len(run) < 4 * longest or len(chunks := run.split()) <= longest:
        return [(start, end)] if WORDLIKE.search(run) else []
    offsets = [match.start() for match in CHUNK.finditer(text, start, end)]
    cuts = [0]
    while len(chunks) - cuts[-1] > _LONGEST_PIECE:
        cuts.append(_next_cut(chunks, cuts[-1], language))
    pieces = [
        (offsets[first], offsets[last - 1] + len(chunks[last - 1]))
        for first, last in zip(cuts, [*cuts[1:], len(chunks)], strict=True)
    ]
    return [piece for piece in pieces if WORDLIKE.search(text, *piece)]


def _next_cut(chunks: list[str], first: int, language: Language) -> int:
    """The clause boundary nearest to the usual length, else that length."""
    openers = language.sets["clause_openers"]
    last = min(first + _LONGEST_PIECE, len(chunks) - _SHORTEST_PIECE)
    usual = min(first + _USUAL_PIECE, last)
    for cut in sorted(range(first + _SHORTEST_PIECE, last + 1), key=lambda cut: abs(cut - usual)):
        before = chunks[cut - 1]
        if before[-1] in PAUSES or fold(chunks[cut]) in openers or ends_clause(before, language):
            return cut
    return usual
