"""Word documents, as they read with tracked changes accepted."""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from gozideh.core.document import Document
from gozideh.readers.file import File, is_prose, join_blocks, parsing
from gozideh.readers.records import document_from

_PARAGRAPH, _RUN, _CELL, _VALUE = map(qn, ("w:p", "w:r", "w:tc", "w:val"))
# A text box is stored twice, the second time under Fallback.
_UNSEEN = (
    qn("w:del"),
    qn("w:moveFrom"),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)


def read(file: File) -> list[Document]:
    with parsing("DOCX"):
        document = docx.Document(io.BytesIO(file.data))
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
        blocks = list(_blocks(document.element.body, styles))
        properties = document.core_properties
        # A file's own dates tell when it or its template was saved, not when the article ran.
        fields = {"title": properties.title, "keywords": properties.keywords}
    if fields["title"] == "Word Document":  # python-docx's stand-in for missing properties
        fields["title"] = ""
    for index, (style, text) in enumerate(blocks[:3] if len(blocks) > 1 else []):
        if style == "title" or (index == 0 and (style == "heading 1" or text == fields["title"])):
            fields["title"] = blocks.pop(index)[1]
            break
    return [document_from(fields | {"text": join_blocks(text for _, text in blocks)})]


def _blocks(body: Any, styles: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each paragraph's style and text, less tables of contents and of figures."""
    for unseen in list(body.iter(*_UNSEEN)):
        unseen.getparent().remove(unseen)
    for paragraph in body.iter(_PARAGRAPH):
        style = styles.get(paragraph.style, "")
        text = "".join(
            run.text
            for run in paragraph.iter(_RUN)
            if next(run.iterancestors(_PARAGRAPH)) is paragraph and not _is_hidden(run)
        ).strip()
        in_table = paragraph.getparent().tag == _CELL
        if text and not style.startswith("toc") and (not in_table or is_prose(text)):
            yield style, text


def _is_hidden(run: Any) -> bool:
    vanish = run.find(f"{qn('w:rPr')}/{qn('w:vanish')}")
    return vanish is not None and vanish.get(_VALUE) not in ("0", "false", "off")
