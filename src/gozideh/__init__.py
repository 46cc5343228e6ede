"""Gozideh: extractive summaries of Persian and English text."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gozideh import methods
from gozideh.api import split_sentences, summarize, summarize_many
from gozideh.core.context import Context, Excerpt
from gozideh.core.document import Block, Document
from gozideh.core.errors import GozidehError, GozidehWarning
from gozideh.core.summary import Sentence, Summary

if TYPE_CHECKING:
    from gozideh.analysis.word_similarity import WordSimilarity
    from gozideh.compression import compress
    from gozideh.evaluation.rouge import rouge
    from gozideh.paraphrases import Group, similar, similarity
    from gozideh.readers import read
    from gozideh.stories import Digest, Story, digest

__version__ = "0.1.0"

__all__ = [
    "Block",
    "Context",
    "Digest",
    "Document",
    "Excerpt",
    "GozidehError",
    "GozidehWarning",
    "Group",
    "Sentence",
    "Story",
    "Summary",
    "WordSimilarity",
    "compress",
    "digest",
    "methods",
    "read",
    "rouge",
    "similar",
    "similarity",
    "split_sentences",
    "summarize",
    "summarize_many",
]

# These load on first use, so that a plain summary starts quickly.
_HOMES = {
    "compress": "compression",
    "Group": "paraphrases",
    "WordSimilarity": "analysis.word_similarity",
    "similar": "paraphrases",
    "similarity": "paraphrases",
    "Digest": "stories",
    "Story": "stories",
    "digest": "stories",
    "read": "readers",
    "rouge": "evaluation.rouge",
}

# Hidden from type checkers, which would else take any misspelt name for one of these.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value
