"""The Pasokh corpus (Behmadi Moghaddas, Kahani, Toosi, Pourmasoumi and Estiri 2013).

Single/Source/DUC/<id>.txt              Multi/<track>/Source/<topic>/<id>.xml
Single/Source/Title/<id>.txt            Multi/<track>/Summ/.../<topic>.<A or E>.M.<person>.xml
Single/Summ/.../<id>.<A or E>.S.<person>.txt
"""

import re
from collections import defaultdict
from pathlib import Path

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.core.options import ReadOptions
from gozideh.readers import decode, read_bytes
from gozideh.readers.file import at
from gozideh.readers.tasks import Task

_SUMMARY = re.compile(r"(\w.*?)\.([AE])\.[SM]\.", re.IGNORECASE)
_ARTICLE = re.compile(r"([A-Z]{3})\.[A-Z]{2}\.(\d{4})(\d\d)(\d\d)\.\d+")


def read(folder: Path, encoding: str | None) -> dict[str, list[Task]]:
    """The tasks in the corpus or any part of it, as "pasokh-single" and "pasokh-multi"."""
    parts: dict[str, list[Task]] = defaultdict(list)
    for source in sorted(folder.rglob("Source")):
        written = _summaries(source.with_name("Summ"), encoding)
        for name in sorted({name for name, _ in written}):
            documents: tuple[Document, ...]
            if (article := source / "DUC" / f"{name}.txt").is_file():
                part, documents = "pasokh-single", (_article(article, encoding),)
            else:
                part, documents = "pasokh-multi", _topic(source / name, encoding)
            if documents:
                abstracts, extracts = (tuple(written[name, kind]) for kind in "AE")
                task = Task(name, documents, "fa", references=abstracts, extracts=extracts)
                parts[part].append(task)
    if not parts:
        raise InputError("a corpus is a task file, or Pasokh's folder with its Source and Summ")
    return dict(sorted(parts.items(), reverse=True))


def _summaries(folder: Path, encoding: str | None) -> dict[tuple[str, str], list[str]]:
    """People's summaries by task and kind. They are plain text, whatever their suffix."""
    written = defaultdict(list)
    for path in sorted(folder.rglob("*")):
        if (name := _SUMMARY.match(path.name)) and (text := _text(path, encoding)):
            written[name[1], name[2].upper()].append(text)
    return written


def _article(path: Path, encoding: str | None) -> Document:
    title = _text(path.parents[1] / "Title" / path.name, encoding)
    name = _ARTICLE.fullmatch(path.stem)
    date, agency = ("/".join(name.groups()[1:]), name[1]) if name else (None, None)
    return Document(_text(path, encoding), path.stem, title or None, date, agency)


def _topic(folder: Path, encoding: str | None) -> tuple[Document, ...]:
    paths = sorted(folder.glob("[!.]*.xml"), key=lambda path: path.stem.rpartition(".")[2])
    return tuple(
        document
        for path in paths
        for document in read_bytes(path.read_bytes(), path.name, ReadOptions(encoding))
    )


def _text(path: Path, encoding: str | None) -> str:
    data = path.read_bytes() if path.is_file() else b""
    with at(path.name):
        return "\n".join(decode(data, encoding).splitlines()).strip() if data else ""
