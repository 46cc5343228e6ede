"""Corpora: task files, and the Pasokh folder as it is distributed."""

import io
import os
import statistics
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from gozideh.core.errors import InputError, why_unreadable
from gozideh.evaluation import pasokh
from gozideh.evaluation.scorer import TaskScorer
from gozideh.lang import LANGUAGES
from gozideh.readers import decode
from gozideh.readers.file import at
from gozideh.readers.json import parse_json
from gozideh.readers.tasks import Task, id_of, is_task, task_with


def read_tasks(path: str | os.PathLike[str], *, encoding: str | None = None) -> list[Task]:
    """The tasks of a corpus, each with an id, a budget in words, and references or extracts."""
    return [task for part in read_parts(path, encoding=encoding).values() for task in part]


def read_parts(
    path: str | os.PathLike[str], *, encoding: str | None = None
) -> dict[str, list[Task]]:
    """The same, in the parts that are reported apart: Pasokh's single and multiple documents."""
    with at(os.fspath(path)):
        if Path(path).is_dir():
            parts = pasokh.read(Path(path), encoding)
        else:
            parts = {Path(path).name: _read_file(Path(path), encoding)}
    return {name: list(map(_with_budget, tasks)) for name, tasks in parts.items()}


def read_summaries(path: str, *, encoding: str | None = None) -> dict[str, str]:
    """A system's summaries by task id. An error record of `gozideh batch` is no summary."""
    summaries = {}
    with at(path):
        for number, record in _records(Path(path), encoding):
            name, summary = id_of(record), record.get("summary")
            name = str(record.get("line", number) if name is None else name)
            if isinstance(summary, list) and all(isinstance(line, str) for line in summary):
                summary = "\n".join(summary)
            if name in summaries:
                raise InputError(f"line {number}: a second summary for task {name!r}")
            if isinstance(summary, str):
                summaries[name] = summary
            elif "error" not in record:
                raise InputError(f'line {number}: expected an "id" and a "summary" that is text')
    return summaries


def _records(path: Path, encoding: str | None) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects of a JSON Lines file, with their line numbers."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(why_unreadable(error)) from None
    if not data.strip():
        raise InputError("it is empty")
    for number, line in enumerate(io.StringIO(decode(data, encoding), newline=None), 1):
        if line.strip():
            with at(f"line {number}"):
                record = parse_json(line)
                if not isinstance(record, dict):
                    raise InputError("expected one JSON object a line")
            yield number, record


def _read_file(path: Path, encoding: str | None) -> list[Task]:
    tasks = []
    for number, record in _records(path, encoding):
        # An article is a task of one document, and its "summary" is its reference.
        articles = record["documents"] if is_task(record) else [record]
        with at(f"line {number}"):
            task = task_with(articles, {"references": record.get("summary")} | record)
            if not task.references and not task.extracts:
                raise InputError('the task has no "references" or "extracts" by people')
            if task.language and task.language not in LANGUAGES:
                raise InputError(f'"language" must be one of {", ".join(LANGUAGES)}, or left out')
        tasks.append(replace(task, id=number) if task.id is None else task)
    if not tasks:
        raise InputError("it is empty")
    return tasks


def _with_budget(task: Task) -> Task:
    """Where no length is given, a summary is as long as people's are."""
    if task.words:
        return task
    lengths = [len(text.split()) for text in TaskScorer(task).reference_texts]
    return replace(task, words=max(int(statistics.median(lengths)), 1))
