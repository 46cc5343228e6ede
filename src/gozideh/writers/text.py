"""Plain text, safe to print on a terminal."""

import re
from collections.abc import Sequence

from gozideh.document import Document
from gozideh.summary import Reason, Sentence, Summary, tidy

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    """One sentence a line, each followed by its reasons if it has them."""
    lines = []
    for sentence in result.sentences:
        lines.append(printable(sentence.text))
        lines += [f"    {printable(line)}" for line in reasons(sentence)]
    return "\n".join(lines)


def printable(text: str) -> str:
    """One line, with no character that a terminal would obey."""
    return _CONTROL.sub("\ufffd", tidy(text))


def reasons(sentence: Sentence) -> list[str]:
    return [f"{name}: {_shown(value)}" for name, value in sentence.reasons]


def _shown(value: Reason) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return f"{value:.3g}" if isinstance(value, float) else str(value)
