"""Plain text, safe to print on a terminal."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from gozideh.core.document import Document
from gozideh.core.summary import Reason, Sentence, Summary, tidy

if TYPE_CHECKING:
    from gozideh.stories import Digest

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    """One sentence a line, each followed by its reasons if it has them."""
    lines = []
    for sentence in result.sentences:
        lines.append(printable(sentence.text))
        lines += [f"    {printable(line)}" for line in reasons(sentence)]
    return "\n".join(lines)


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    """Each story with its summary, and the articles that the summary cites."""
    from gozideh.writers.citations import cite, describe
    from gozideh.writers.wording import in_line, wording_for

    blocks = []
    for rank, story in enumerate(result.stories, 1):
        wording = wording_for(story.summary.text)
        cited, numbers = cite(story.summary, documents, story.originals)
        lines = [in_line(wording.facts(story))]
        lines += [wording.keywords(story), ""] if story.keywords else [""]
        for sentence, number in zip(story.summary.sentences, numbers, strict=True):
            lines.append(f"{sentence.text}{' …' * sentence.partial} [{number}]")
            lines += [f"- {line}" for line in reasons(sentence)]
        lines.append("")
        lines += [f"[{n}] {in_line(describe(documents, i))}" for n, i in enumerate(cited, 1)]
        body = [f"   {printable(line)}".rstrip() for line in lines]
        blocks.append("\n".join([f"{rank}. {printable(story.title)}", *body]))
    return "\n\n".join(blocks)


def printable(text: str) -> str:
    """One line, with no character that a terminal would obey."""
    return _CONTROL.sub("\ufffd", tidy(text))


def reasons(sentence: Sentence) -> list[str]:
    return [f"{name}: {_shown(value)}" for name, value in sentence.reasons]


def _shown(value: Reason) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return f"{value:.3g}" if isinstance(value, float) else str(value)
