"""Gozideh: extractive summaries of Persian and English text."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gozideh import methods
from gozideh.document import Document
from gozideh.errors import GozidehError, GozidehWarning
from gozideh.pipeline import split_sentences, summarize
from gozideh.summary import Sentence, Summary

if TYPE_CHECKING:
    from gozideh.evaluation.rouge import rouge
    from gozideh.readers import read

__version__ = "0.1.0"

__all__ = [
    "Document",
    "GozidehError",
    "GozidehWarning",
    "Sentence",
    "Summary",
    "methods",
    "read",
    "rouge",
    "split_sentences",
    "summarize",
]

# These load on first use, so that a plain summary starts quickly.
_HOMES = {
    "read": "readers",
    "rouge": "evaluation.rouge",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value
