"""XML of no known kind, whose articles are the elements with a child such as <text>."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.readers.file import File, check_size
from gozideh.readers.markup.tags import check_blocks, too_deep
from gozideh.readers.markup.vocabularies import as_html
from gozideh.readers.records import has_text, read_records
from gozideh.readers.records.names import role_of


def read(file: File) -> list[Document]:
    check_blocks(file.text)
    check_xml([file.text.lstrip()])
    try:
        root = ElementTree.fromstring(file.text.lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"not valid XML: {error}") from None
    documents = read_records([("", record) for record in _articles(root, file.options)], file)
    if not documents:
        raise InputError("no <text> element: name the one that holds it with --text-column")
    return documents


def check_xml(chunks: Iterable[str | bytes]) -> None:
    """Refuses XML that is too deep or long, or could swell. Other faults are for its reader."""
    depth = size = 0

    def enter(*_: object) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.NESTING:
            raise too_deep()

    def leave(_: str) -> None:
        nonlocal depth
        depth -= 1

    def count(text: str) -> None:
        nonlocal size
        size += len(text.encode()) if text.strip() else 0
        check_size(size, limits.TEXT_BYTES, "the text")

    parser = expat.ParserCreate()
    parser.StartElementHandler = enter
    parser.EndElementHandler = leave
    parser.buffer_text = True
    parser.CharacterDataHandler = count
    parser.EntityDeclHandler = _check_entity
    with suppress(expat.ExpatError):
        for chunk in chunks:
            parser.Parse(chunk)


def check_entities(data: bytes) -> None:
    """The check on entities alone, which ends at the first element."""

    def stop(*_: object) -> None:
        raise StopIteration

    parser = expat.ParserCreate()
    parser.StartElementHandler = stop
    parser.EntityDeclHandler = _check_entity
    with suppress(expat.ExpatError, StopIteration):
        parser.Parse(data)


def _check_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
    if value is None or "&" in value or len(value) > 200:
        raise InputError(f"XML entity {name!r} stands for other entities or files: write it out")


def _articles(element: Element, options: ReadOptions) -> Iterator[dict[str, object]]:
    texts = [child for child in element if has_text({_name(child): ""}, options)]
    # An <article> is either a text or the record around one.
    if not texts or any(has_text(dict.fromkeys(map(_name, text)), options) for text in texts):
        for child in element:
            yield from _articles(child, options)
        return
    children: dict[str, list[Element]] = {}
    for child in element:
        children.setdefault(_name(child), []).append(child)
    yield {**element.attrib, **{name: _value(name, same) for name, same in children.items()}}


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _value(name: str, elements: list[Element]) -> str | list[str]:
    """What the elements of one name hold. Text with markup is given as HTML."""
    role = role_of(name)
    if role == "keywords":
        words = [text for element in elements for text in element.itertext() if text.strip()]
        return words if len(words) > 1 else "".join(words)
    if role in ("id", "date", "time", "source"):
        return " ".join(" ".join(elements[0].itertext()).split())
    elements = elements[:1] if role == "title" else elements
    if any(map(len, elements)):
        return "".join(map(as_html, elements))
    return "\n\n".join(filter(None, ((element.text or "").strip() for element in elements)))
