"""`gozideh evaluate`"""

import dataclasses
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from gozideh import methods
from gozideh.cli import options, say
from gozideh.core.budget import Length
from gozideh.core.errors import InputError, UsageError
from gozideh.evaluation import comparison
from gozideh.evaluation.corpus import read_parts, read_summaries
from gozideh.evaluation.evaluator import EvaluationOptions
from gozideh.methods.base import Method
from gozideh.readers.tasks import Task
from gozideh.writers import report as writer

_CHARTS = (".png", ".svg", ".pdf")
_PASOKH_OR_DUC = re.compile(
    r"[A-Z]{3}\.[A-Z]{2}\.\d{8}\.|(?:AP|APW|FBIS|FT|LA|NYT|SJMN|WSJ|XIE)\d+[-.]"
)


@click.command("evaluate", short_help="Compare methods and systems against people's summaries.")
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option(
    "--method",
    "names",
    multiple=True,
    metavar="NAME",
    help='A method, perhaps with settings of its own: "random seed=3". May be repeated.',
)
@click.option(
    "--summaries",
    "files",
    multiple=True,
    metavar="FILE",
    help='Another system\'s output, one {"id", "summary"} a line. May be repeated.',
)
@options.tuning
@click.option("--words", type=int, metavar="N", help="Instead of each task's own.")
@click.option("--sentences", type=int, metavar="N", help="N sentences.")
@click.option("--ratio", type=float, metavar="R", help="This share of the words.")
@click.option("--rate", type=float, metavar="R", help="This share of the sentences.")
@click.option(
    "--baseline", default="lead", show_default=True, metavar="SYSTEM", help="To compare with."
)
@click.option(
    "--seeds",
    type=click.IntRange(1),
    default=5,
    show_default=True,
    metavar="N",
    help="Draws that `random` is the mean of.",
)
@click.option("--full-tokens", is_flag=True, help="Match Persian lemmas, however they are spaced.")
@options.output_format("table", "json", "csv")
@click.option("--chart", type=Path, metavar="FILE", help="Also draw a PNG, SVG or PDF.")
@click.option("--encoding", metavar="NAME", help="Instead of the one detected.")
def command(
    corpora: tuple[str, ...],
    names: tuple[str, ...],
    files: tuple[str, ...],
    settings: tuple[str, ...],
    model: str | None,
    lexicon: str | None,
    rate: float | None,
    baseline: str,
    seeds: int,
    full_tokens: bool,
    format_name: str,
    chart: Path | None,
    encoding: str | None,
    **budget: Any,
) -> None:
    """Score methods, or other systems' summaries, at equal budgets.

    A corpus is a task file or the Pasokh folder. Lead, random, an oracle and the people themselves
    are always scored too. --set, --model and --lexicon go to each method that takes them.

    \b
    Examples:
      gozideh evaluate tasks.jsonl --method coverage --method lexrank
      gozideh evaluate Pasokh --method clusters --rate 0.2 --chart scores.png
      gozideh evaluate tasks.jsonl --summaries theirs.jsonl --format csv
    """
    shared_options = EvaluationOptions(Length(**budget), rate, full_tokens)
    if chart:
        if chart.suffix.lower() not in _CHARTS:
            raise UsageError(f"a chart's name must end in {', '.join(_CHARTS)}")
        from gozideh.writers import report_chart  # A missing extra is reported before the work.
    given = [f"{name}={path}" for name, path in (("model", model), ("lexicon", lexicon)) if path]
    chosen = _methods(names or [methods.DEFAULT] * (not files), [*settings, *given])
    outside = {_unlike_a_method(path): read_summaries(path, encoding=encoding) for path in files}
    systems = {label: comparison.method_system(method) for label, method in chosen.items()}
    systems |= {label: comparison.external_system(texts) for label, texts in outside.items()}
    systems |= comparison.baselines(seeds)
    named = [label for label in systems if baseline in (label, label.split()[0])]
    if not named or baseline == "people":
        known = ", ".join(label for label in systems if label != "people")
        raise UsageError(f"the baseline must be one of {known}, not {baseline!r}")
    baseline = baseline if baseline in systems else named[0]
    parts = [part for path in corpora for part in read_parts(path, encoding=encoding).items()]
    _check_ids(outside, parts)
    signed = [
        *map(_signed, chosen),
        *(f"{k}@{comparison.fingerprint(v)}" for k, v in outside.items()),
    ]
    reports = []
    for corpus, tasks in parts:
        report = comparison.compare(corpus, tasks, systems, shared_options, baseline)
        signature = f"{report.signature}|seeds:{seeds}|systems:{', '.join(signed)}"
        notes = _notes(tasks, chosen, outside)
        reports.append(dataclasses.replace(report, signature=signature, notes=notes))
        for note in notes if format_name != "table" else ():
            say(f"warning: {corpus}: {note}")
    click.echo(getattr(writer, f"as_{format_name}")(reports))
    if chart:
        report_chart.save(reports, chart)


def _methods(names: Sequence[str], settings: Sequence[str]) -> dict[str, Method]:
    """Each method, under a label that --method would take to mean it."""
    found, unused = {}, set(settings)
    for written in names:
        try:
            name, *own = shlex.split(written)
        except ValueError:
            raise UsageError(f"--method takes a name and any NAME=VALUE, not {written!r}") from None
        takes = {field.name for field in dataclasses.fields(methods.resolve(name))}  # type: ignore[arg-type]
        shared = [s for s in settings if s.partition("=")[0].strip().replace("-", "_") in takes]
        unused -= set(shared)
        label = shlex.join([name, *shared, *own])
        found[label] = options.chosen_method(name, [*shared, *own], None, None)
    if unused:
        if len(found) == 1:
            options.chosen_method(name, sorted(unused), None, None)  # It lists the right names.
        raise UsageError(f"none of the methods takes {min(unused)}")
    return found


def _unlike_a_method(path: str) -> str:
    return f"./{path}" if path in (*methods.NAMES, "oracle", "people") else path


def _signed(label: str) -> str:
    """A label with the digest of each file that it names."""
    values = (setting.partition("=")[2] for setting in shlex.split(label))
    files = (Path(value) for value in values if os.path.isfile(value))  # noqa: PTH113
    return "@".join([label, *(comparison.fingerprint(file.read_bytes()) for file in files)])


def _check_ids(
    outside: Mapping[str, Mapping[str, str]], parts: Sequence[tuple[str, list[Task]]]
) -> None:
    ids = [str(task.id) for _, tasks in parts for task in tasks]
    for path, summaries in outside.items():
        if len(set(ids)) < len(ids):
            raise InputError(f"{path} cannot be matched to tasks of which some share an id")
        if summaries.keys().isdisjoint(ids):
            raise InputError(f"{path}: none of its ids is a task's, such as {ids[0]!r}")


def _notes(
    tasks: Sequence[Task], chosen: Mapping[str, Method], outside: Mapping[str, Mapping[str, str]]
) -> tuple[str, ...]:
    familiar = any(_PASOKH_OR_DUC.match(str(doc.id)) for task in tasks for doc in task.documents)
    notes = [
        f"the shipped model of {label} was trained on parts of Pasokh and DUC, which this corpus "
        "seems to be from; on tasks that it has seen, its figures are too good"
        for label, method in chosen.items()
        if familiar and getattr(method, "model", "has none") is None
    ]
    notes += [
        f"{path} has no summary for {count} of these tasks, which score 0"
        for path, summaries in outside.items()
        if (count := sum(str(task.id) not in summaries for task in tasks))
    ]
    return tuple(notes)
