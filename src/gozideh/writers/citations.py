"""Which document a sentence came from, and what to call it."""

from collections.abc import Sequence
from typing import NamedTuple

from gozideh.core.document import Document, DocumentId
from gozideh.core.summary import Summary


class Citations(NamedTuple):
    cited: list[int]
    """The indices of the documents quoted, in the order of their first sentences."""
    numbers: list[int]
    """Each sentence's document, as a place in `cited` that counts from 1."""

    @property
    def indices(self) -> list[int]:
        """Each sentence's document, as an index in the input."""
        return [self.cited[number - 1] for number in self.numbers]


def cite(
    summary: Summary, documents: Sequence[Document], among: Sequence[int] | None = None
) -> Citations:
    """Find each sentence's document, among all of them or those with these indices.

    Documents may share an id, so the one cited must also hold the sentence at its offset.
    """
    named: dict[DocumentId, list[int]] = {}
    for index in range(len(documents)) if among is None else among:
        named.setdefault(_id(documents, index), []).append(index)
    numbered: dict[int, int] = {}
    numbers = []
    for sentence in summary.sentences:
        index = next(
            index
            for index in named[sentence.document]
            if documents[index].text.startswith(sentence.text, sentence.start)
        )
        numbers.append(numbered.setdefault(index, len(numbered) + 1))
    return Citations(list(numbered), numbers)


def describe(documents: Sequence[Document], index: int) -> list[str]:
    """A document's title, source and date, as far as it has them, and last its id."""
    document, name = documents[index], str(_id(documents, index))
    known = (document.title, document.source, str(document.date or ""))
    return [
        *(part for part in known if part and part.strip()),
        "standard input" if name == "-" else name,
    ]


def _id(documents: Sequence[Document], index: int) -> DocumentId:
    name = documents[index].id
    return index if name is None else name
