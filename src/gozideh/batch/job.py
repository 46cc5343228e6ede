"""The work on one chunk of lines, which is the same in this process, a pool and a cluster."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from gozideh.api import analyse, summarize_analysis
from gozideh.batch.source import Line, LostLineError
from gozideh.core.budget import Length
from gozideh.core.errors import GozidehError, InputError
from gozideh.core.options import DEFAULT_READING, ReadOptions
from gozideh.methods.base import Method
from gozideh.readers.decoding import decode, detect_encoding
from gozideh.readers.json import parse_json
from gozideh.readers.tasks import id_of, task_from
from gozideh.writers.json import dumps, summary_record

# In each of these formats, compressed blocks set end to end are a valid file.
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    ".gz": partial(gzip.compress, compresslevel=6, mtime=0),
    ".bz2": bz2.compress,
    ".xz": partial(lzma.compress, preset=1),
}


@dataclass(frozen=True, slots=True)
class Block:
    """The output for one chunk."""

    data: bytes
    errors: list[str]


@dataclass(frozen=True)
class Job:
    """Everything that a worker needs. The method carries its model and lexicon with it."""

    length: Length
    method: Method
    query: str | None = None
    language: str | None = None
    explain: bool = False
    reading: ReadOptions = DEFAULT_READING
    suffix: str = ""
    """Of the output's name, which says how to compress it."""

    def __call__(self, lines: Sequence[Line]) -> Block:
        encoding = self.reading.encoding or _legacy_encoding(lines)
        records = [self._record(number, line, encoding) for number, line in lines]
        data = "".join([dumps(record) + "\n" for record in records]).encode()
        errors = [record["error"] for record in records if "error" in record]
        return Block(_COMPRESSORS.get(self.suffix, bytes)(data), errors)

    def parsed(self, lines: Sequence[Line]) -> list[object]:
        """The values of those lines that are JSON, and too short to exhaust this process."""
        lines = [(n, line) for n, line in lines if isinstance(line, bytes) and len(line) < 10**6]
        encoding = self.reading.encoding or _legacy_encoding(lines)
        values = []
        for _, line in lines:
            with suppress(InputError):
                values.append(_parse(line, encoding))
        return values

    def _record(
        self, number: int, line: bytes | InputError, encoding: str | None
    ) -> dict[str, Any]:
        record = None
        try:
            record = _parse(line, encoding)
            return self._summary(record, number)
        except MemoryError:
            raise  # `rescue` finds the line, and a later run tries it again.
        except Exception as error:  # Even a fault of ours must not stop the same job at every run.
            cause = error if isinstance(error, GozidehError) else f"unexpected {error!r}"
            name = line.id if isinstance(line, LostLineError) else id_of(record, self.reading)
            return {"id": name, "error": f"line {number}: {cause}", "line": number}

    def _summary(self, record: object, number: int) -> dict[str, Any]:
        task = task_from(record, self.reading)
        if not any(document.text.strip() for document in task.documents):
            raise InputError("the text is empty")
        analysis = analyse(
            task.documents, self.method, task.query or self.query, task.language or self.language
        )
        length = Length(words=task.words) if task.words else self.length
        summary = summarize_analysis(analysis, length, self.method, self.explain)
        unnamed = {"line": number} if task.id is None else {}
        return {"id": task.id, **unnamed, **summary_record(summary)}


def _parse(line: bytes | InputError, encoding: str | None) -> object:
    if isinstance(line, InputError):
        raise line
    return parse_json(decode(line, "utf-8" if _is_utf8(line) else encoding))


def _legacy_encoding(lines: Sequence[Line]) -> str | None:
    """The encoding of the lines that are not UTF-8. One short line alone may not show it."""
    whole = (line for _, line in lines if isinstance(line, bytes) and line.startswith(b"{"))
    if legacy := b"".join(line for line in whole if not _is_utf8(line)):
        with suppress(InputError):  # Then each line is judged alone, and gets its own message.
            return detect_encoding(legacy)
    return None


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True
