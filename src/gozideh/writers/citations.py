"""A summary's sentences as every format shows them, and the documents that they cite."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gozideh.core.document import Document
from gozideh.core.summary import Reason, Sentence, Summary
from gozideh.writers.printable import printable
from gozideh.writers.wording import wording_for

CUT_MARK = "…"


class Quotation(NamedTuple):
    """A sentence, ready to show."""

    sentence: Sentence
    speaker: str
    """Empty unless it differs from the last sentence's."""

    @property
    def text(self) -> str:
        return printable(self.sentence.text) + CUT_MARK * self.sentence.partial

    @property
    def line(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text

    @property
    def reasons(self) -> list[str]:
        return [f"{printable(name)}: {_shown(value)}" for name, value in self.sentence.reasons]


def quotations(summary: Summary) -> Iterator[Quotation]:
    last = None
    for sentence in summary.sentences:
        named = sentence.speaker if sentence.speaker != last else None
        yield Quotation(sentence, printable(named or ""))
        last = sentence.speaker


def source_numbers(summary: Summary) -> dict[int, int]:
    """The number, from 1, of each document that is quoted, by its index in the input."""
    indices = dict.fromkeys(sentence.index for sentence in summary.sentences)
    return {index: number for number, index in enumerate(indices, 1)}


def citation(sentence: Sentence, number: int) -> str:
    """Such as `[2, p. 14, § Results]`."""
    wording = wording_for(sentence.text)
    return f"[{wording.listed([str(number), *wording.place(sentence)])}]"


def describe(documents: Sequence[Document], index: int) -> list[str]:
    """A document's title, source and date, as far as it has them, and last its id."""
    document = documents[index]
    name = str(index if document.id is None else document.id)
    known = (document.title, document.source, document.date)
    return [
        *filter(None, (printable(str(part or "")) for part in known)),
        "standard input" if name == "-" else printable(name),
    ]


def _shown(value: Reason) -> str:
    if isinstance(value, tuple):
        return ", ".join(printable(str(item)) for item in value)
    return f"{value:.3g}" if isinstance(value, float) else printable(str(value))
