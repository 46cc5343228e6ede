"""The reports of `gozideh evaluate` as a table, JSON or CSV."""

import csv
import io
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from gozideh.evaluation.comparison import Report, Result
from gozideh.writers.json import dumps
from gozideh.writers.printable import printable

_SHOWN = {
    "rouge-1": "ROUGE-1",
    "rouge-2": "ROUGE-2",
    "rouge-l": "ROUGE-L",
    "rouge-su4": "ROUGE-SU4",
    "match-rate": "match",
    "sentence-precision": "sent. P",
    "sentence-recall": "sent. R",
    "sentence-f": "sent. F",
}
_COMPARED = {"rouge-1": "ROUGE-1", "rouge-2": "ROUGE-2", "sentence-f": "sentence F"}
_DIFFERENCE = ("difference", "difference_low", "difference_high", "p")


def compared(report: Report) -> dict[str, str]:
    """The titles of the measures whose intervals a table or a chart has room for."""
    return {k: title for k, title in _COMPARED.items() if k in report.results[report.baseline]}


def as_table(reports: Sequence[Report]) -> str:
    return "\n\n\n".join("\n".join(_table_lines(report)) for report in reports)


def as_json(reports: Sequence[Report]) -> str:
    records = [
        {
            "corpus": report.corpus,
            "tasks": report.tasks,
            "baseline": report.baseline,
            "rouge": report.rouge,
            "signature": report.signature,
            "notes": report.notes,
            "systems": {
                system: {measure: _record(result) for measure, result in results.items()}
                for system, results in report.results.items()
            },
        }
        for report in reports
    ]
    return dumps({"reports": records}, indent=2)


def as_csv(reports: Sequence[Report]) -> str:
    """One row for each corpus, system and measure."""
    text = io.StringIO()
    names = ["corpus", "system", "measure", "tasks", "mean", "low", "high", *_DIFFERENCE]
    writer = csv.DictWriter(text, [*names, "signature"], lineterminator="\n")
    writer.writeheader()
    for report in reports:
        for system, results in report.results.items():
            labels = {"corpus": report.corpus, "system": system, "signature": report.signature}
            cells = {name: _cell(label) for name, label in labels.items()}
            writer.writerows(cells | {"measure": k} | _record(v) for k, v in results.items())
    return text.getvalue().removesuffix("\n")


def _cell(text: str) -> str:
    """A spreadsheet runs a cell that opens with one of these, even a quoted one."""
    text = printable(text).replace(";", ",")  # In some locales, a semicolon starts a new cell.
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def _record(result: Result) -> dict[str, Any]:
    mean, low, high, _, tasks = result.score
    figures = {"mean": mean, "low": low, "high": high}
    figures |= zip(_DIFFERENCE, result.difference or (), strict=False)
    return {"tasks": tasks} | {name: round(value, 4) for name, value in figures.items()}


def _table_lines(report: Report) -> Iterator[str]:
    shown = {k: title for k, title in _SHOWN.items() if k in report.results[report.baseline]}
    scores = [["system", *shown.values()]]
    differences = [[f"less {report.baseline}", *compared(report).values()]]
    for system, results in report.results.items():
        means = {name: f"{result.score.mean:.2f}" for name, result in results.items()}
        scores.append([system, *(means.get(name, "-") for name in shown)])
        if system != report.baseline:
            differences.append([system, *(_difference(results.get(k)) for k in compared(report))])
    yield f"{printable(report.corpus)}: {report.tasks:,} task{'s' * (report.tasks > 1)}"
    for rows in (scores, differences):
        yield from ("", *_aligned(rows))
    legend = [
        f"ROUGE is {report.rouge}. ROUGE-L is summary-level. Match is the mean best share of "
        "words that a person's sentence has in common with a chosen one.",
        "Sent. is precision, recall and F of sentences against people's extracts."
        * ("sentence-f" in shown),
        "The oracle is a greedy search for ROUGE-1 plus ROUGE-2.",
        "People are scored against one another." * ("people" in report.results),
        "Brackets hold 95% paired bootstrap intervals, and * marks p < 0.05.",
    ]
    yield from ("", textwrap.fill(" ".join(filter(None, legend)), 100))
    yield from (textwrap.fill(f"Note: {printable(note)}.", 100) for note in report.notes)
    yield f"Signature: {printable(report.signature)}"


def _difference(result: Result | None) -> str:
    if not result or not result.difference:
        return "-"
    mean, low, high, p, tasks = result.difference
    if tasks == 1:
        return f"{mean:+.2f}"
    return f"{mean:+.2f} [{low:+.2f}, {high:+.2f}]{'*' if p < 0.05 else ' '}"


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    rows = [[printable(name), *cells] for name, *cells in rows]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
