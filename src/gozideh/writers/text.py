"""Plain text, safe to print on a terminal."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from gozideh.core.context import Context
from gozideh.core.document import Document
from gozideh.core.summary import Summary
from gozideh.writers.briefing import Briefing, Told
from gozideh.writers.citations import citation, quotations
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
    """Each story with its summary, and the articles that it cites."""
    briefing = Briefing(result, documents)
    parts = ["\n".join(briefing.notes), *map(_story, briefing.stories)]
    if briefing.brief:
        lines = [briefing.wording.phrases["brief"]]
        for item in briefing.brief:
            lines += [f"- {item.line}", f"  {in_line(item.credit)} [{item.number}]"]
        parts.append("\n".join(lines))
    return "\n\n".join(filter(None, [*parts, briefing.left_out]))


def _story(told: Told) -> str:
    story, phrases = told.story, told.wording.phrases
    head = [in_line(told.wording.facts(story))]
    head += [told.wording.keywords(story)] if story.keywords else []
    summary = [] if story.summary.sentences else [phrases["nothingNew"]]
    for quoted in quotations(story.summary):
        cited = citation(quoted.sentence, told.numbers[quoted.sentence.index])
        summary += [f"{quoted.line} {cited}", *(f"- {reason}" for reason in quoted.reasons)]
    figures = []
    for name, lines in told.figures:
        figures += [f"- {name}", *(f"  {in_line(parts)} [{number}]" for parts, number in lines)]
    timeline = [f"- {': '.join(parts)} [{number}]" for parts, number in told.timeline]
    sections = [
        head,
        summary,
        figures and [f"{phrases['figures']}:", *figures],
        timeline and [f"{phrases['timeline']}:", *timeline],
        [f"[{number}] {in_line(source.facts)}" for number, source in told.cited.items()],
    ]
    body = ("\n".join(f"   {line}" for line in lines) for lines in sections if lines)
    return f"{told.rank}. {printable(story.title)}\n" + "\n\n".join(body)
