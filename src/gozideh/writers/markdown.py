"""Markdown, with a numbered source for each sentence."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from gozideh.core.document import Document
from gozideh.core.summary import Summary
from gozideh.writers.briefing import Briefing, Told
from gozideh.writers.citations import Source, citation, describe, quotations, source_numbers
from gozideh.writers.printable import printable
from gozideh.writers.wording import in_line, separator_for, wording_for

if TYPE_CHECKING:
    from gozideh.stories import Digest

# Entities, because not every dialect lets a backslash escape these.
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_MARKUP = re.compile(
    r"""[\\`*_\[\]<>#|~${}] | &(?=\#?\w+;)
    | ^[-+=] | (?<=www)\. | :(?=//)  # a list or a rule; what would become a link""",
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])(?= |$)")


def summary(result: Summary, documents: Sequence[Document]) -> str:
    """A list of the sentences, then a list of the documents that they cite."""
    numbers = source_numbers(result)
    wording = wording_for(result.text)
    sources = [f"{n}. {_source(describe(documents, i, wording))}" for i, n in numbers.items()]
    notices = [f"*{notice}*\n" for notice in wording.notices(result)]
    return "\n".join([*notices, *_sentences(result, numbers), "", *sources])


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    """A section for each story, which lists all of its articles, the cited ones first."""
    briefing = Briefing(result, documents)
    parts = [*map(_escape, briefing.notes)]
    for told in briefing.stories:
        parts += _story(told)
    if briefing.brief:
        items = (
            f"- {_escape(item.line)} \\[{item.number}\\] {_linked(item.credit, item.source.link)}"
            for item in briefing.brief
        )
        parts += [f"## {briefing.wording.phrases['brief']}", "\n".join(items)]
    return "\n\n".join(filter(None, [*parts, _escape(briefing.left_out)]))


def _story(told: Told) -> list[str]:
    """Its paragraphs, of which some are empty."""
    story, wording = told.story, told.wording
    figures = []
    for name, lines in told.figures:
        figures.append(f"- {_escape(name)}")
        figures += [f"    - {_escape(f'{in_line(parts)} [{n}]')}" for parts, n in lines]
    days = [f"{': '.join(parts)} [{number}]" for parts, number in told.timeline]
    reprint = wording.separator + wording.phrases["reprint"]
    return [
        f"## {_escape(story.title)}",
        _escape(in_line(wording.facts(story))),
        _escape(wording.keywords(story)) if story.keywords else "",
        "\n".join(_sentences(story.summary, told.numbers)) or wording.phrases["nothingNew"],
        *([f"{wording.phrases['figures']}:", "\n".join(figures)] if figures else []),
        *([f"{wording.phrases['timeline']}:"] if days else []),
        "\n".join(f"- {_escape(day)}" for day in days),
        "\n".join(f"{number}. {_source(source)}" for number, source in told.cited.items()),
        "\n".join(f"- {_source(source)}{reprint * is_copy}" for source, is_copy in told.uncited),
    ]


def _sentences(result: Summary, numbers: Mapping[int, int]) -> list[str]:
    lines = []
    for quoted in quotations(result):
        cited = citation(quoted.sentence, numbers[quoted.sentence.index])
        lines.append(f"- {_escape(quoted.line)} {_escape(cited)}")
        lines += [f"    - {_escape(reason)}" for reason in quoted.reasons]
    return lines


def _source(source: Source) -> str:
    return _linked(source.facts, source.link)


def _linked(facts: Sequence[str], link: str | None) -> str:
    """The last fact is the link's text."""
    if not link:
        return _escape(in_line(facts))
    return separator_for(facts).join([*map(_escape, facts[:-1]), f"[{_escape(facts[-1])}]({link})"])


def _escape(text: str) -> str:
    """One line that any renderer shows as it was written."""
    escaped = _MARKUP.sub(lambda match: _ENTITIES.get(match[0], "\\" + match[0]), printable(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)
