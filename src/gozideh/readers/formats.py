"""Which reader a file needs: a binary format's signature says, else its name, else its text."""

import re
from collections.abc import Callable
from importlib import import_module

from gozideh.core.document import Document
from gozideh.core.errors import InputError, MissingExtraError
from gozideh.core.options import ReadOptions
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
    "subtitles": ".srt .vtt",
    "mail": ".eml .mbox .mbx",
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
_BLOCK_TAG = re.compile(r"<(?:p|div|article|section|h[1-6]|ul|ol|table)(?:>|\s+[\w-]+=)", re.I)
_CUES = re.compile(r"WEBVTT\s|(?:\d+\s+)?\d+:\d\d:\d\d[,.]\d+ *--> *\d+:")
_TELEGRAM = re.compile(r'class="history">.{0,400}?class="message (?:default|service)', re.DOTALL)
_MAIL_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t]++\S.*\n)*)+")
_MAIL_ONLY = (b"received", b"message-id", b"mime-version", b"content-type", b"return-path")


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
    # Each part of a mail has its own encoding, so its header is looked for before any decoding.
    if named in (None, "text") and _is_mail(file.data):
        return "mail"
    name = named if named not in (None, "text", "xml") else _by_opening(file, named)
    return "telegram" if name == "html" and _TELEGRAM.search(file.text, 0, 20_000) else name


def _by_opening(file: File, named: str | None) -> str:
    opening = file.text[:4000].lstrip()
    if opening.startswith(("<", "{", "[")):
        for name, pattern in _OPENINGS.items():
            if re.match(pattern, opening, re.IGNORECASE | re.DOTALL):
                return name
    if named == "xml":  # Pasokh's summaries are plain text under this suffix.
        return "xml" if opening.startswith("<") else "text"
    if _CUES.match(opening):
        return "subtitles"
    if _opens_with_header(opening, file.options):
        return "csv"
    # A text file may quote a tag or an entity, and its offsets are promised to be the file's.
    is_pasted = file.name == "-" and ("<" in file.text or "&" in file.text)
    return "embedded" if is_pasted or _BLOCK_TAG.match(opening) else "text"


def _is_mail(data: bytes) -> bool:
    """A memo has From and Subject lines too, but none that only a mail program writes."""
    header = _MAIL_HEADER.match(re.sub(rb"\r\n?", b"\n", data[:50_000]))
    names = (
        {name.lower() for name in re.findall(rb"(?m)^([\w-]+):", header[0])} if header else set()
    )
    return b"from" in names and not names.isdisjoint(_MAIL_ONLY)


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


def _opens_with_header(opening: str, options: ReadOptions) -> bool:
    """Whether a table came on standard input, or as a spreadsheet's "Unicode text"."""
    names = re.split("[,;\t|]", opening.partition("\n")[0])
    if len(names) < 2 or any(len(name.split()) > 3 for name in names):
        return False
    from gozideh.readers.records.names import TEXT_ROLES, role_of
    from gozideh.readers.table import known_names

    is_named = options.text_column or any(role_of(name) in TEXT_ROLES for name in names)
    return known_names(names, options) > (1 if is_named else 2)
