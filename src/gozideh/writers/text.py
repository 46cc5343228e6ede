"""Plain text, safe to print on a terminal."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from gozideh.core.context import Context
from gozideh.core.document import Document
from gozideh.core.summary import Summary
from gozideh.writers.citations import citation, describe, quotations, source_numbers
from gozideh.writers.printable import printable
from gozideh.writers.wording import in_line, wording_for

if TYPE_CHECKING:
    from gozideh.stories import Digest

_WORD = re.compile(r"[^ \t\n]+")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    """One sentence a line, for other programs to read. An explained one adds where and why."""
    lines = []
    for quoted in quotations(result):
        lines.append(quoted.line)
        if quoted.reasons:
            wording = wording_for(quoted.sentence.text)
            place = wording.listed(wording.place(quoted.sentence))
            lines += [f"    {note}" for note in (place, *quoted.reasons) if note]
    return "\n".join(lines)


def context(result: Context) -> str:
    """Lines and indents stay as they are."""
    return _WORD.sub(lambda word: printable(word[0]) or " ", result.text.replace("\r\n", "\n"))


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    """Each story with its summary, and the articles that the summary cites."""
    blocks = []
    for rank, story in enumerate(result.stories, 1):
        wording, numbers = wording_for(story.summary.text), source_numbers(story.summary)
        lines = [in_line(wording.facts(story))]
        lines += [wording.keywords(story), ""] if story.keywords else [""]
        for quoted in quotations(story.summary):
            cited = citation(quoted.sentence, numbers[quoted.sentence.index])
            lines += [f"{quoted.line} {cited}", *(f"- {reason}" for reason in quoted.reasons)]
        lines.append("")
        lines += [f"[{n}] {in_line(describe(documents, i))}" for i, n in numbers.items()]
        body = [f"   {line}".rstrip() for line in lines]
        blocks.append("\n".join([f"{rank}. {printable(story.title)}", *body]))
    return "\n\n".join(blocks)
