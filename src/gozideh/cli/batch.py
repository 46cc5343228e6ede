"""`gozideh batch`"""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path
from typing import Any

import click

import gozideh
from gozideh.batch.job import Job
from gozideh.batch.output import Output
from gozideh.batch.resumable import open_output
from gozideh.batch.run import catch_up, run, workers_for
from gozideh.batch.source import Chunk, Source
from gozideh.batch.state import State
from gozideh.cli import options, say
from gozideh.core.budget import Length
from gozideh.core.errors import InputError, UsageError
from gozideh.core.options import ReadOptions
from gozideh.core.worker import cores
from gozideh.methods.summarizer import Summarizer
from gozideh.readers import decode
from gozideh.readers.tasks import settled_by

_ADDRESS = re.compile(r"(?:(?:tcp|tls|wss?)://)?(?:[\w.-]+|\[[0-9A-Fa-f:]+\]):[0-9]{1,5}")


@click.command("batch", short_help="Summarise each line of a JSON Lines file.")
@click.argument("path", metavar="IN.jsonl")
@click.option(
    "-o",
    "--output",
    "target",
    default="-",
    metavar="OUT.jsonl",
    help="Instead of standard output. A job that writes to a file can be resumed.",
)
@options.budget
@options.query
@options.method
@click.option("--explain", is_flag=True, help="Say why each sentence was chosen.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes. [default: all cores]")
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address.")
@click.option("--overwrite", is_flag=True, help="Start again, whatever the output holds.")
@options.language
@options.reading
def command(
    path: str, target: str, jobs: int | None, scheduler: str | None, overwrite: bool, **given: Any
) -> None:
    """Summarise each line of a JSON Lines file, which may be compressed. "-" is standard input.

    A line is an article, {"id": ..., "text": ...}, or a task with "documents", whose own "words"
    and "query" win. The output has one line for each, in order: the summary, or the error.

    If the job stops, the same command goes on from there, by a small file named OUT.jsonl.resume.

    \b
    Examples:
      gozideh batch articles.jsonl -o summaries.jsonl --words 60
      gozideh batch archive.jsonl.gz -o summaries.jsonl --scheduler tcp://127.0.0.1:8786
    """
    if scheduler is not None and not _ADDRESS.fullmatch(scheduler):
        raise UsageError(f"--scheduler takes an address such as tcp://HOST:8786, not {scheduler!r}")
    if jobs and scheduler:
        raise UsageError("give --jobs or --scheduler, not both: a cluster has its own workers")
    job = _job(Path(target).suffix.lower(), **given)
    described, files = _describe(given)
    with closing(Source(path)) as source:
        fresh = State(gozideh.__version__, described, source.digest() if target != "-" else None)
        job, chunks = _with_columns(job, source)
        inputs = [file.stat() for file in files] + ([source.status] if source.size else [])
        with closing(open_output(target, fresh, overwrite, inputs)) as output:
            earlier = output.state
            complete = earlier.finished and not earlier.retries
            with closing(
                workers_for(job, jobs or cores(), None if complete else scheduler)
            ) as pool:
                if earlier.retries:
                    say(f"trying again {_lost(earlier)}")
                catch_up(chunks, output, pool)
                if complete:
                    say(f"{target} is already complete, with {earlier.records:,} lines")
                elif not earlier.finished:
                    if earlier.line:
                        say(f"going on after line {earlier.line:,}")
                    # A bar would be mixed with results that go to the same terminal.
                    shown = sys.stderr.isatty() and not (target == "-" and sys.stdout.isatty())
                    with _progress(output, source.size) if shown else nullcontext() as report:
                        run(chunks, output, pool, report)
    if (state := output.state).errors:
        parts = [f"{source.name}: {state.errors:,} of {state.records:,} lines failed"]
        if state.retries:
            parts.append(f"a rerun tries again {_lost(state)}")
        if state.first_error:
            parts.append(f"the first{' other' * bool(state.retries)} is {state.first_error}")
        raise InputError("; ".join(parts))


def _lost(state: State) -> str:
    others = sum(retry.lost for retry in state.retries) - 1
    lines = f"line {state.retries[0].first_lost}" + f" and {others:,} more" * bool(others)
    return f"{lines}, which ran out of memory or ended a worker"


def _job(
    suffix: str,
    method: str,
    settings: tuple[str, ...],
    model: str | None,
    lexicon: str | None,
    query: str | None,
    language: str | None,
    explain: bool,
    reading: ReadOptions,
    **budget: Any,
) -> Job:
    if reading.encoding:
        decode(bytes(4), reading.encoding)  # An unknown name is refused here, not on every line.
    length, chooser = Length(**budget), options.chosen_method(method, settings, model, lexicon)
    return Job(Summarizer(length, chooser, query, language, explain), reading, suffix)


def _with_columns(job: Job, source: Source) -> tuple[Job, Iterator[Chunk]]:
    """The first lines show which fields to read in all of them."""
    chunks = source.chunks()
    first = next(chunks)
    reading, used = settled_by(
        job.parsed(first.lines), job.reading, lambda note: say(f"warning: {source.name}: {note}")
    )
    options.tell_columns({source.name: used})
    return replace(job, reading=reading), chain([first], chunks)


def _describe(given: dict[str, Any]) -> tuple[dict[str, Any], list[Path]]:
    """The options that shape the output, and the files that they name, known by their content."""
    given = given | asdict(given["reading"]) | {"reading": None}
    named = {f"--{name.replace('_', '-')}": value for name, value in given.items() if value}
    for setting in named.pop("--settings", ()):
        name, _, value = setting.partition("=")
        named[f"--set {name.strip()}"] = value
    files = []
    for name, value in named.items():
        if name.startswith(("--model", "--lexicon", "--set")) and os.path.isfile(value):  # noqa: PTH113
            files.append(Path(value))
            with files[-1].open("rb") as file:
                named[name] = f"a file of SHA-256 {hashlib.file_digest(file, 'sha256').hexdigest()}"
    return named, files


@contextmanager
def _progress(output: Output, size: int | None) -> Iterator[Callable[[Chunk], None]]:
    from rich import console, progress

    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
    )
    terminal = console.Console(stderr=True)
    with progress.Progress(*columns, console=terminal, redirect_stdout=False) as bar:
        task = bar.add_task("starting", total=size)

        def report(chunk: Chunk) -> None:
            lines = f"{output.state.records:,} lines, {output.state.errors:,} failed"
            bar.update(task, completed=chunk.position, description=lines)

        yield report
