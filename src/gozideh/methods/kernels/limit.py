"""The limit on sentences for work that compares every pair of them."""

from collections.abc import Sequence

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import LimitError
from gozideh.lang import detect
from gozideh.text.sentences import split

_QUICK_TO_ANALYSE, _SLICE = 4_000_000, 200_000
"""In characters."""
_BROKEN_BY_A_CUT = 20


def check_pairwise(count: int) -> None:
    """Call this before any costly work."""
    if count > limits.PAIRWISE_SENTENCES:
        raise LimitError(
            f"{count:,} sentences or more are too many to compare in pairs (the limit is "
            f"{limits.PAIRWISE_SENTENCES:,}): give fewer at a time or, for a summary, "
            "use the coverage method"
        )


def screen(documents: Sequence[Document]) -> None:
    """Refuse a very long input from its first part, sooner than its analysis could."""
    if sum(len(document.text) for document in documents) < _QUICK_TO_ANALYSE:
        return
    count = 0
    for document in documents:
        language = detect(document.text)
        for start in range(0, len(document.text), _SLICE):
            found = len(split(document.text[start : start + _SLICE], language))
            # A cut may break a sentence, or a quotation of several.
            count += max(found - _BROKEN_BY_A_CUT, 0) if start else found
            check_pairwise(count)
