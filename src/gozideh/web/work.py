"""What each request computes. These run in a thread or in another process, and keep nothing."""

import dataclasses
from json import loads
from typing import Any

import gozideh
from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.readers.contents import Documents, read_bytes
from gozideh.readers.embedded import read_markup
from gozideh.web.uploads import files_in
from gozideh.writers import html, json, markdown, text
from gozideh.writers.wording import wording_for

_WRITERS = {"json": json, "text": text, "markdown": markdown, "html": html}


def summarize(given: list[Document], options: dict[str, Any], format_name: str) -> str:
    documents = list(map(read_markup, given))
    result = gozideh.summarize(documents, **options)
    if not result.sentences:
        raise InputError("text: there are no words to summarise")
    written = _WRITERS[format_name].summary(result, documents)
    if format_name == "text":
        # Plain text has no other place for what the command says on standard error.
        notices = wording_for(result.text).notices(result)
        written = "\n".join([*(f"({notice})" for notice in notices), written])
    return _with_texts(written, format_name, given, documents)


def compress(documents: list[Document], options: dict[str, Any], format_name: str) -> str:
    """Markup is left as it is: it may be the code that is asked about."""
    result = gozideh.compress(documents, **options)
    if format_name == "json":
        return json.context(result)
    return "(Nothing matches the query.)" if result.matched is False else text.context(result)


def digest(given: list[Document], options: dict[str, Any], format_name: str) -> str:
    documents = list(map(read_markup, given))
    written = _WRITERS[format_name].digest(gozideh.digest(documents, **options), documents)
    return _with_texts(written, format_name, given, documents)


def read(body: bytes, content_type: str, name: str | None, options: ReadOptions) -> str:
    warnings: list[str] = []
    documents = Documents()
    for file_name, data in files_in(body, content_type, name):
        documents.add(read_bytes(data, file_name, options, warn=warnings.append))
    articles = list(map(_article, documents))
    return json.dumps({"documents": articles, "warnings": warnings, "columns": documents.columns})


def _article(document: Document) -> dict[str, Any]:
    article = dataclasses.asdict(document) | {"date": document.date and str(document.date)}
    del article["metadata"]
    return article


def _with_texts(written: str, format_name: str, given: list[Document], read: list[Document]) -> str:
    """Where a text had markup, the caller needs what was left of it, which the offsets count in."""
    texts = {n: document.text for n, document in enumerate(read) if document.text != given[n].text}
    if format_name != "json" or not texts:
        return written
    return json.dumps(loads(written) | {"texts": texts}, indent=2)
