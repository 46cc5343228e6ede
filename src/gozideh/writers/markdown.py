"""Markdown, with a numbered source for each sentence."""

import re
from collections.abc import Sequence

from gozideh.document import Document
from gozideh.summary import Summary
from gozideh.writers.citations import descriptions, origins
from gozideh.writers.text import printable, reasons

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
    places = origins(result.sentences, documents)
    numbers = {place: number for number, place in enumerate(dict.fromkeys(places), 1)}
    described = descriptions(documents)
    sentences = _sentences(result, [numbers[place] for place in places])
    return "\n".join([*sentences, "", *_sources([described[place] for place in numbers])])


def _sentences(result: Summary, numbers: Sequence[int]) -> list[str]:
    lines = []
    for sentence, number in zip(result.sentences, numbers, strict=True):
        lines.append(f"- {_escape(sentence.text)}{' …' * sentence.partial} \\[{number}\\]")
        lines += [f"    - {_escape(line)}" for line in reasons(sentence)]
    return lines


def _sources(described: Sequence[Sequence[str]]) -> list[str]:
    return [f"{n}. {_escape(' · '.join(parts))}" for n, parts in enumerate(described, 1)]


def _escape(text: str) -> str:
    """One line that any renderer shows as it was written."""
    escaped = _MARKUP.sub(lambda match: _ENTITIES.get(match[0], "\\" + match[0]), printable(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)
