"""The <DOC> markup of TREC, DUC and Pasokh: SGML, with bare ampersands and unclosed tags."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.dates import parse_date
from gozideh.readers.file import File
from gozideh.readers.fragment import parts_in
from gozideh.readers.layout import Part
from gozideh.readers.markup.article import article_from
from gozideh.readers.markup.tags import unescaped
from gozideh.readers.xml import check_xml

_TAGS = {
    "text": "SUMMARY LEADPARA LP TEXT",
    "id": "DOCNO DOCID",
    "title": "HEADLINE HEAD HL TITLE TI",
    "date": "DATE-TIME DATE_TIME DATE PUBDATE DATE1 DD",
    "source": "SOURCE SO PUB",
    "keywords": "KEYWORDS",
}
_FIELDS = {tag: field for field, tags in _TAGS.items() for tag in tags.split()}
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*+)(\s[^<>]*+)?/?>")
_STRUCTURE = re.compile(r"<(?:table|h[1-6]|[ou]l|pre|su[bp]|del|s|strike)[\s>]", re.IGNORECASE)
_HTML_NAMES = {"TABLEROW": "tr", "TABLECELL": "td", "CELLRULE": "wbr", "ROWRULE": "wbr"}
_WRAPPING = re.compile(r"<!\[CDATA\[|\]\]>|<!--[^<>]*+>")
_DATED_IDS = (
    (re.compile(r"(?:AP|WSJ)(\d\d)(\d\d)(\d\d)-"), r"19\1-\2-\3"),
    (re.compile(r"LA(\d\d)(\d\d)(\d\d)-"), r"19\3-\1-\2"),
    (re.compile(r"[A-Z_]{3,8}(\d{4})(\d\d)(\d\d)\."), r"\1-\2-\3"),
)
_PASOKH_NAME = re.compile(r"([A-Z]{3})\.[A-Z]{2}\.\d{8}\.\d+")


def read(file: File) -> list[Document]:
    check_xml([re.sub("(?i)</?P>|&", "", file.text.lstrip())])  # <P> need not be closed.
    records = list(_records(_WRAPPING.sub("", file.text)))
    if not records:
        raise InputError("it has no <DOC> element")
    # Pasokh numbers a topic's documents from 001; the file's name has the whole id and the agency.
    if len(records) == 1 and (name := _PASOKH_NAME.fullmatch(PurePath(file.name).stem)):
        records[0] |= {"id": [name[0]], "source": [name[1]]}
    return [_document(record) for record in records]


def _records(text: str) -> Iterator[dict[str, list[str]]]:
    """For each <DOC>, the content of the elements that hold each field."""
    record: dict[str, list[str]] | None = None
    opened, start = "", 0
    for tag in _TAG.finditer(text):
        closing, name = tag[1], tag[2].upper()
        if record is not None and opened and (name == "DOC" or (closing and name == opened)):
            record.setdefault(_FIELDS[opened], []).append(text[start : tag.start()])
            opened = ""
        if name == "DOC":
            if record is not None:
                yield record
            given = re.search(r'\bid="([^"]+)"', tag[3] or "")
            record = None if closing else {"id": [given[1]] if given else []}
        elif record is not None and name in _FIELDS and not (opened or closing or "/>" in tag[0]):
            opened, start = name, tag.end()
    if record is not None:
        raise InputError("it is cut short: the last <DOC> has no </DOC>")


def _document(record: dict[str, list[str]]) -> Document:
    body = [part for content in record.pop("text", []) for part in _parts(content)]
    values = {field: [" ".join(_paragraphs(p)) for p in parts] for field, parts in record.items()}
    fields = {field: next(filter(None, parts), "") for field, parts in values.items()}
    fields["date"] = _date(values.get("date", []), fields["id"])
    return article_from(body, fields)


def _parts(content: str) -> list[Part]:
    if not _STRUCTURE.search(content):
        return [Part("paragraph", paragraph) for paragraph in _paragraphs(content)]
    return parts_in(_TAG.sub(_as_html, content))


def _as_html(tag: re.Match[str]) -> str:
    name = _HTML_NAMES.get(tag[2].upper())
    return f"<{tag[1]}{name}>" if name else tag[0]


def _paragraphs(content: str) -> list[str]:
    """Newswire is hard-wrapped, and opens a paragraph with <P>, an indent or a blank line."""
    marked = re.search("(?i)<P>", content)
    text = _TAG.sub(lambda tag: "\0" if tag[2].upper() in ("P", "BR") else "", content)
    text = unescaped(text)
    lines = [line for line in text.splitlines() if line.strip()]
    wrapped = all(len(line) <= 100 for line in lines)
    indent = min((len(line) - len(line.lstrip()) for line in lines), default=0)
    pieces = []
    for line in text.splitlines():
        opens = not wrapped or not line.strip() or line[: indent + 2].isspace() or line[0] == "\t"
        pieces.append("\0" + line if opens and not marked else line)
    return [tidy for part in " ".join(pieces).split("\0") if (tidy := " ".join(part.split()))]


def _date(written: list[str], docno: str) -> str:
    # These collections write 920514 for 14 May 1992.
    dates = [f"19{date}" if re.fullmatch(r"[89]\d{5}", date) else date for date in written if date]
    dates += [found.expand(form) for pattern, form in _DATED_IDS if (found := pattern.match(docno))]
    return next(filter(parse_date, dates), dates[0] if dates else "")
