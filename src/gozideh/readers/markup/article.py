"""Parts as a document, with its title kept out of its text."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from gozideh.core.document import Document
from gozideh.readers.layout import Part
from gozideh.readers.markup.structure import LONGEST_HEADING, structured
from gozideh.readers.records import document_from
from gozideh.readers.records.names import TEXT_ROLES, role_of

_TITLE_WITHIN = 3


def article_from(parts: Sequence[Part], fields: Mapping[str, object]) -> Document:
    """`fields` holds the title, date and so on, by any of their usual names."""
    labels = {name: value for name, value in fields.items() if role_of(name) not in TEXT_ROLES}
    document = document_from(labels | {"text": ""})
    parts = [part for part in parts if part.text.strip()]
    places = islice((n for n, part in enumerate(parts) if part.kind != "furniture"), _TITLE_WITHIN)
    repeats = [n for n in places if " ".join(parts[n].text.split()) == document.title]
    if repeats and len(parts) > 1:
        del parts[repeats[0]]
    elif not document.title and (number := opening_heading(parts)) is not None:
        document = replace(document, title=" ".join(parts[number].text.split()))
        if not _has_peers(parts, number):  # Otherwise it opens a section too.
            del parts[number]
    text, blocks = structured(parts)
    return replace(document, text=text, blocks=blocks)


def opening_heading(parts: Sequence[Part]) -> int | None:
    """The place of the top heading with which a text opens, which stands in for a title."""
    for number, (kind, text, level, *_) in enumerate(parts[:-1]):
        if kind != "furniture":
            is_top = kind == "heading" and level == 1 and len(text) <= LONGEST_HEADING
            return number if is_top else None
    return None


def _has_peers(parts: Sequence[Part], number: int) -> bool:
    """Whether later headings have this one's level, and it has text of its own."""
    rank = ("heading", parts[number].level)
    ranks = [(part.kind, part.level) for part in parts[number + 1 :]]
    return rank in ranks and ranks[0] != rank
