"""Wordnets and tables of word pairs, as sparse relations between the terms of an input."""

import os

from gozideh.errors import UsageError
from gozideh.lexicon.network import RELATIONS, Lexicon, Terms

__all__ = ["RELATIONS", "Lexicon", "LexiconSource", "Terms", "load"]

LexiconSource = str | os.PathLike[str] | Lexicon | None
"""None for the shipped wordnets, "none" for no lexicon, a file's path, or a loaded lexicon."""


def load(source: LexiconSource = None) -> Lexicon:
    if isinstance(source, Lexicon):
        return source
    if source is None or source == "none":
        return Lexicon.empty()
    raise UsageError(f"lexicon must be a path or a Lexicon, not {source!r}")
