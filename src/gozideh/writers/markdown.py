"""Markdown, with a numbered source for each sentence."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from gozideh.core.document import Document
from gozideh.core.summary import Summary
from gozideh.writers.citations import citation, describe, quotations, source_numbers
from gozideh.writers.printable import printable
from gozideh.writers.wording import in_line, wording_for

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
    sources = [describe(documents, index) for index in numbers]
    notices = [f"*{notice}*\n" for notice in wording_for(result.text).notices(result)]
    return "\n".join([*notices, *_sentences(result, numbers), "", *_sources(sources)])


def digest(result: "Digest", documents: Sequence[Document]) -> str:
    """A section for each story, which lists all of its articles, the cited ones first."""
    lines = []
    for story in result.stories:
        wording = wording_for(story.summary.text)
        numbers = source_numbers(story.summary)
        sources = [describe(documents, i) for i in dict.fromkeys([*numbers, *story.originals])]
        sources += [[*describe(documents, i), wording.phrases["reprint"]] for i in story.reprints]
        lines += [f"## {_escape(story.title)}", "", _escape(in_line(wording.facts(story))), ""]
        if story.keywords:
            lines += [_escape(wording.keywords(story)), ""]
        lines += [*_sentences(story.summary, numbers), "", *_sources(sources), ""]
    return "\n".join(lines).rstrip()


def _sentences(result: Summary, numbers: Mapping[int, int]) -> list[str]:
    lines = []
    for quoted in quotations(result):
        cited = citation(quoted.sentence, numbers[quoted.sentence.index])
        lines.append(f"- {_escape(quoted.line)} {_escape(cited)}")
        lines += [f"    - {_escape(reason)}" for reason in quoted.reasons]
    return lines


def _sources(described: Sequence[Sequence[str]]) -> list[str]:
    return [f"{n}. {_escape(in_line(parts))}" for n, parts in enumerate(described, 1)]


def _escape(text: str) -> str:
    """One line that any renderer shows as it was written."""
    escaped = _MARKUP.sub(lambda match: _ENTITIES.get(match[0], "\\" + match[0]), printable(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)
