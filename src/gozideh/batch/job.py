"""The work on one chunk of lines, which is the same in this process, a pool and a cluster."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from gozideh.batch.source import Line, LostLineError
from gozideh.core.budget import Length
from gozideh.core.errors import GozidehError, InputError
from gozideh.core.options import DEFAULT_READING, ReadOptions
from gozideh.methods.summarizer import Summarizer
from gozideh.readers.decoding import decode, detect_encoding
from gozideh.readers.json import parse_json
from gozideh.readers.tasks import Task, id_of, task_from
from gozideh.writers.json import dumps, summary_record

Record = dict[str, Any]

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

    summarizer: Summarizer
    reading: ReadOptions = DEFAULT_READING
    suffix: str = ""
    """Of the output's name, which says how to compress it."""

    def __call__(self, lines: Sequence[Line]) -> Block:
        encoding = self.reading.encoding or _legacy_encoding(lines)
        records = self._records(lines, encoding)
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

    def _records(self, lines: Sequence[Line], encoding: str | None) -> list[Record]:
        """Lines with the same options are summarised together."""
        records: dict[int, Record] = {}
        alike: dict[tuple[object, ...], dict[int, Task]] = {}
        values: dict[int, object] = {}
        for number, line in lines:
            value = None
            try:
                values[number] = value = _parse(line, encoding)
                task = task_from(value, self.reading)
                if not any(document.text.strip() for document in task.documents):
                    raise InputError("the text is empty")
                alike.setdefault((task.words, task.query, task.language), {})[number] = task
            except Exception as error:
                name = line.id if isinstance(line, LostLineError) else id_of(value, self.reading)
                records[number] = _failure(name, number, error)
        for tasks in alike.values():
            for number, record in self._summaries(tasks).items():
                records[number] = record | _texts(record, tasks[number], values[number])
        return [records[number] for number, _ in lines]

    def _summaries(self, tasks: dict[int, Task]) -> dict[int, Record]:
        """By line number."""
        number, task = next(iter(tasks.items()))
        try:
            summaries = self._summarizer(task).many(each.documents for each in tasks.values())
            return {
                n: {"id": each.id, **({"line": n} if each.id is None else {}), **summary_record(s)}
                for (n, each), s in zip(tasks.items(), summaries, strict=True)
            }
        except Exception as error:
            if len(tasks) == 1:
                return {number: _failure(task.id, number, error)}
        # Only the line at fault must fail.
        return {n: self._summaries({n: each})[n] for n, each in tasks.items()}

    def _summarizer(self, task: Task) -> Summarizer:
        usual = self.summarizer
        length = Length(words=task.words) if task.words else usual.length
        query, language = task.query or usual.query, task.language or usual.language
        return replace(usual, length=length, query=query, language=language)


def _texts(record: Record, task: Task, given: object) -> Record:
    """The texts as they were read, by index, where markup or a lead has moved the offsets."""
    fields = list(_strings(given))
    moved = {
        str(sentence["index"]): task.documents[sentence["index"]].text
        for sentence in record.get("sentences", ())
        if not any(field.startswith(sentence["text"], sentence["start"]) for field in fields)
    }
    return {"texts": moved} if moved else {}


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _failure(name: object, number: int, error: Exception) -> Record:
    """Even a fault of ours must not stop the same job at every run."""
    if isinstance(error, MemoryError):
        raise error  # `rescue` finds the line, and a later run tries it again.
    cause = error if isinstance(error, GozidehError) else f"unexpected {error!r}"
    return {"id": name, "error": f"line {number}: {cause}", "line": number}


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
