"""XML of no known kind, whose articles are the elements with a child such as <text>."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from xml.etree import ElementTree
from xml.parsers import expat

from gozideh.core import limits
from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.readers.file import File, check_size, join_blocks
from gozideh.readers.markup.tags import too_deep
from gozideh.readers.records import has_text, read_records


def read(file: File) -> list[Document]:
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

    def declare(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None or "&" in value or len(value) > 200:
            raise InputError(
                f"XML entity {name!r} stands for other entities or files: write it out"
            )

    parser = expat.ParserCreate()
    parser.StartElementHandler = enter
    parser.EndElementHandler = leave
    parser.buffer_text = True
    parser.CharacterDataHandler = count
    parser.EntityDeclHandler = declare
    with suppress(expat.ExpatError):
        for chunk in chunks:
            parser.Parse(chunk)


def _articles(element: ElementTree.Element, options: ReadOptions) -> Iterator[dict[str, str]]:
    fields = {_name(child): child for child in element}
    texts = [child for child in element if has_text({_name(child): ""}, options)]
    # An <article> is either a text or the record around one.
    if texts and not any(has_text(dict.fromkeys(map(_name, text)), options) for text in texts):
        record = {name: _words(child) for name, child in fields.items()}
        for name in {_name(text) for text in texts}:
            record[name] = join_blocks(_words(text) for text in texts if _name(text) == name)
        yield element.attrib | record
    else:
        for child in element:
            yield from _articles(child, options)


def _name(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _words(element: ElementTree.Element) -> str:
    if len(element) and not (element.text or "").strip():  # <p>, or another block
        return join_blocks("".join(child.itertext()) + (child.tail or "") for child in element)
    return "".join(element.itertext()).strip()
