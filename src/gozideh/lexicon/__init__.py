"""Wordnets and tables of word pairs, as sparse relations between the terms of an input."""

import os
from functools import cache
from pathlib import Path

from gozideh.core.errors import UsageError
from gozideh.lexicon.entries import RELATIONS, Entries
from gozideh.lexicon.network import Lexicon
from gozideh.lexicon.terms import Terms

__all__ = ["RELATIONS", "Lexicon", "LexiconSource", "Terms", "load"]

LexiconSource = str | os.PathLike[str] | Lexicon | None
"""None for the shipped wordnets, "none" for no lexicon, a file's path, or a loaded lexicon."""

WORDNETS = Path(__file__).with_name("data") / "wordnets.npz"


def load(source: LexiconSource = None) -> Lexicon:
    """A lexicon to use many times. A file is FarsNet's database, WN-LMF XML or word pairs."""
    if isinstance(source, Lexicon):
        return source
    if source is None:
        return _wordnets()
    if source == "none":
        return _nothing()
    if not isinstance(source, str | os.PathLike):
        raise UsageError(f'lexicon must be a path, "none" or a Lexicon, not {source!r}')
    from gozideh.lexicon.files import read_lexicon

    return read_lexicon(Path(source))


class _Wordnets(Lexicon):
    """Every install has these, so they are sent to a worker by name."""

    def __reduce__(self) -> tuple[object, ...]:
        return load, ()


@cache
def _wordnets() -> Lexicon:
    return _Wordnets.open(WORDNETS)


@cache
def _nothing() -> Lexicon:
    return Lexicon.of(Entries(), "none")
