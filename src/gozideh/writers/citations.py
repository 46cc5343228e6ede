"""Which document a sentence came from, and what to call it."""

from collections.abc import Sequence

from gozideh.document import Document, DocumentId, ids_of
from gozideh.summary import Sentence


def origins(sentences: Sequence[Sentence], documents: Sequence[Document]) -> list[int]:
    """The place in `documents` of each sentence's own.

    Documents may share an id, so the one cited must also hold the sentence at its offset.
    """
    places: dict[DocumentId, list[int]] = {}
    for place, name in enumerate(ids_of(documents)):
        places.setdefault(name, []).append(place)
    return [
        next(
            place
            for place in places[sentence.document]
            if documents[place].text.startswith(sentence.text, sentence.start)
        )
        for sentence in sentences
    ]


def descriptions(documents: Sequence[Document]) -> list[list[str]]:
    """The title, source, date and id of each document, as far as it has them."""
    names = ["standard input" if name == "-" else str(name) for name in ids_of(documents)]
    described = []
    for document, name in zip(documents, names, strict=True):
        known = (document.title, document.source, str(document.date or ""), name)
        described.append([part for part in known if part and part.strip()])
    return described
