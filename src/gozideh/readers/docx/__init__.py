"""Word documents, as they read with tracked changes accepted."""

import io
from zipfile import ZipFile

from gozideh.core.document import Document
from gozideh.readers.docx.body import Body
from gozideh.readers.docx.package import Package, W, local_name
from gozideh.readers.docx.styles import Styles
from gozideh.readers.file import File, parsing
from gozideh.readers.layout import Part
from gozideh.readers.markup.article import article_from, opening_heading


def read(file: File) -> list[Document]:
    with parsing("DOCX"), ZipFile(io.BytesIO(file.data)) as archive:
        package = Package(archive)
        body = Body(Styles(package.related("styles")))
        parts = list(body.parts(package.blocks()))
        title, has_heading = body.title, opening_heading(parts) is not None
        parts += _notes(package, body) + _margins(package, body)
        # A file's own dates tell when it or its template was saved, not when the article ran.
        properties = {local_name(each): each.text for each in package.properties()}
    for what, count in body.left_out.items():
        file.warn(f"left out {what} ({count}): convert them in Word, or save it as PDF")
    # The property is often left over from another file, and python-docx writes a stand-in.
    if not title and not has_heading and properties.get("title") != "Word Document":
        title = properties.get("title")
    return [article_from(parts, {"title": title, "keywords": properties.get("keywords")})]


def _notes(package: Package, body: Body) -> list[Part]:
    """The footnotes and endnotes to which the text refers."""
    notes = [
        note
        for note in (*package.related("footnotes"), *package.related("endnotes"))
        if (local_name(note), note.get(f"{W}id")) in body.notes
    ]
    return [Part("note", part.text) for note in notes for part in body.parts(note)]


def _margins(package: Package, body: Body) -> list[Part]:
    """Each header and footer once, but for bare page numbers."""
    parts = body.parts((*package.related("header"), *package.related("footer")))
    texts = dict.fromkeys(part.text for part in parts if any(map(str.isalpha, part.text)))
    return [Part("furniture", text) for text in texts]
