"""Which reader a file needs: a binary format's signature says, else its name, else its text."""

import re
from collections.abc import Callable
from importlib import import_module

from gozideh.core.document import Document
from gozideh.core.errors import InputError, MissingExtraError
from gozideh.readers.file import File

_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown",
    "json": ".json .jsonl .ndjson",
    "csv": ".csv .tsv .tab",
    "html": ".html .htm .xhtml",
    "feed": ".rss .atom",
    "xml": ".xml",
    "trec": ".sgml .sgm .trec",
    "pdf": ".pdf",
    "docx": ".docx",
    "xlsx": ".xlsx .xlsm",
}
BY_SUFFIX = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
BINARY = ("pdf", "docx", "xlsx")

_PROLOGUE = r"\s*+(?:<\?[^>]*+>\s*+|<!--.*?-->\s*+|<!DOCTYPE\s++(?!html)[^>]*+>\s*+)*+"
_OPENINGS = {
    "json": r'\s*+(?:\[\s*+)?\{\s*+"',
    "html": _PROLOGUE + r"<(?:!DOCTYPE\s+html|html|head|body)[\s>]",
    "feed": _PROLOGUE + r"<(?:rss|(?:atom:)?feed|rdf:RDF)[\s>]",
    "trec": _PROLOGUE + r"(?:<[\w-]++>\s*+)?<(?-i:DOC)[\s>]|" + _PROLOGUE + r"<doc>\s*<docno>",
    "xml": r"\s*<\?xml\s",
}


def reader_for(file: File, suffix: str) -> Callable[[File], list[Document]]:
    name = _format_of(file, BY_SUFFIX.get(suffix))
    try:
        module = import_module(f"gozideh.readers.{name}")
    except ModuleNotFoundError:
        raise MissingExtraError(f"reading {file.name}", "formats") from None
    read: Callable[[File], list[Document]] = module.read
    return read


def _format_of(file: File, named: str | None) -> str:
    if signed := _by_signature(file.data):
        return signed
    if named == "pdf" and b"%PDF-" in file.data[:1024]:  # Some servers print a line before it.
        return named
    if named in BINARY:
        raise InputError(f"it is damaged, or not the {named.upper()} file that its name says")
    if named not in (None, "text", "xml"):
        return named
    opening = file.text[:4000].lstrip()
    if opening.startswith(("<", "{", "[")):
        for name, pattern in _OPENINGS.items():
            if re.match(pattern, opening, re.IGNORECASE | re.DOTALL):
                return name
    if named == "xml":  # Pasokh's summaries are plain text under this suffix.
        return "xml" if opening.startswith("<") else "text"
    return "csv" if _opens_with_header(opening, file.options.text_column) else "text"


def _by_signature(data: bytes) -> str | None:
    if data[:1024].lstrip().startswith((b"%PDF-1", b"%PDF-2")):
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        from gozideh.readers.archive import office_format

        return office_format(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("it is encrypted: save a copy with no password")
        raise InputError("this is an old Office format: save it as DOCX or XLSX")
    if data.startswith(rb"{\rtf"):
        raise InputError("this is RTF: save it as DOCX or text")
    return None


def _opens_with_header(opening: str, text_column: str | None) -> bool:
    """Whether a table came on standard input, or as a spreadsheet's "Unicode text"."""
    names = re.split("[,;\t|]", opening.partition("\n")[0])
    if len(names) < 2 or any(len(name.split()) > 3 for name in names):
        return False
    from gozideh.readers.records import field_of, fold_name

    fields = set(map(field_of, names)) - {None}
    if text_column:
        return fold_name(text_column) in map(fold_name, names)
    return "text" in fields and len(fields) > 1
