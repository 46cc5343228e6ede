"""The reports of `gozideh evaluate` as a chart: a row of panels for each, one for each measure."""

from collections.abc import Sequence
from pathlib import Path

from gozideh.core.errors import MissingExtraError
from gozideh.evaluation.comparison import Report
from gozideh.writers.printable import printable
from gozideh.writers.report import compared

try:
    import matplotlib
    from matplotlib.figure import Figure, SubFigure
except ImportError:
    raise MissingExtraError("a chart", "charts") from None

_BOUNDS = ("lead", "random", "oracle", "people")


def save(reports: Sequence[Report], path: Path) -> None:
    """The file's suffix gives its format."""
    heights = [1.3 + 0.35 * len(report.results) for report in reports]
    with matplotlib.rc_context({"text.parse_math": False}):  # A name with a $ in it stays text.
        figure = Figure((10, sum(heights)), layout="constrained")
        rows = figure.subfigures(len(reports), squeeze=False, height_ratios=heights)
        for report, row in zip(reports, rows.flat, strict=True):
            _draw(report, row)
        figure.savefig(path, dpi=150)


def _draw(report: Report, row: SubFigure) -> None:
    row.suptitle(f"{printable(report.corpus)}: {report.tasks:,} tasks, with 95% intervals")
    row.supxlabel(f"ROUGE is {report.rouge}", fontsize="small")
    titles = compared(report)
    panels = row.subplots(1, len(titles), sharey=True)
    for (measure, title), panel in zip(titles.items(), panels, strict=True):
        for place, (system, results) in enumerate(report.results.items()):
            if measure in results:
                mean, low, high, *_ = results[measure].score
                panel.barh(place, mean, color="#b8c0c8" if system in _BOUNDS else "#2a6fb0")
                panel.plot([low, high], [place, place], color="black", marker="|", linewidth=1)
                panel.text(high, place, f"  {mean:.1f}", verticalalignment="center")
        panel.set_title(title, fontsize="medium")
        panel.margins(x=0.2)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_yticks(range(len(report.results)), list(map(printable, report.results)))
    panels[0].invert_yaxis()
