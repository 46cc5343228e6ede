"""What each request computes. These run in a thread or in another process, and keep nothing."""

import dataclasses
from typing import Any

import gozideh
from gozideh.document import Document
from gozideh.errors import InputError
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


def read(data: bytes, name: str, encoding: str | None, text_column: str | None) -> str:
    warnings: list[str] = []
    documents = read_bytes(
        data, name, encoding=encoding, text_column=text_column, warn=warnings.append
    )
    records = [
        dataclasses.asdict(document) | {"date": document.date and str(document.date)}
        for document in documents
    ]
    return json.dumps({"documents": records, "warnings": warnings})
