"""What each request computes. These run in a thread or in another process, and keep nothing."""

import dataclasses
from typing import Any

import gozideh
from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.readers import read_bytes
from gozideh.writers import html, json, markdown, text

_WRITERS = {"json": json, "text": text, "markdown": markdown, "html": html}


def summarize(documents: list[Document], options: dict[str, Any], format_name: str) -> str:
    result = gozideh.summarize(documents, **options)
    if not result.sentences:
        raise InputError("text: there are no words to summarise")
    written: str = _WRITERS[format_name].summary(result, documents)
    return written


def digest(documents: list[Document], options: dict[str, Any], format_name: str) -> str:
    written: str = _WRITERS[format_name].digest(gozideh.digest(documents, **options), documents)
    return written


def read(data: bytes, name: str, options: ReadOptions) -> str:
    warnings: list[str] = []
    documents = read_bytes(data, name, options, warn=warnings.append)
    articles = list(map(_article, documents))
    return json.dumps({"documents": articles, "warnings": warnings, "columns": documents.columns})


def _article(document: Document) -> dict[str, Any]:
    article = dataclasses.asdict(document) | {"date": document.date and str(document.date)}
    del article["metadata"]
    return article
