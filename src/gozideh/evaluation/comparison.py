"""Several systems on one corpus, at equal budgets."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

import gozideh
from gozideh.evaluation import bootstrap
from gozideh.evaluation.bootstrap import Estimate
from gozideh.evaluation.evaluator import EvaluationOptions, Metrics, TaskEvaluator
from gozideh.methods.base import Method
from gozideh.methods.baselines.lead import Lead
from gozideh.methods.baselines.random import Random
from gozideh.readers.file import at
from gozideh.readers.tasks import Task

System = Callable[[TaskEvaluator], Metrics]
"""Whatever makes summaries, as a function from a task to its metrics."""


@dataclass(frozen=True, slots=True)
class Result:
    """One system by one measure."""

    score: Estimate
    difference: Estimate | None
    """From the baseline, task by task."""


@dataclass(frozen=True, slots=True)
class Report:
    corpus: str
    tasks: int
    baseline: str
    results: Mapping[str, Mapping[str, Result]]
    """By system, and then by measure."""
    rouge: str
    """Which of ROUGE's figures stands under the plain name of each measure."""
    signature: str
    """Two runs with one signature give the same figures."""
    notes: tuple[str, ...] = ()


def method_system(*methods: Method) -> System:
    """A method, or the mean of several."""
    return lambda evaluator: evaluator.score_methods(*methods)


def external_system(by_id: Mapping[str, str]) -> System:
    """Another system's output. A task that it left out scores 0."""
    return lambda evaluator: evaluator.score_text(by_id.get(str(evaluator.task.id), ""))


def baselines(seeds: int) -> dict[str, System]:
    """The floors and ceilings that any score is to be read against."""
    return {
        "lead": method_system(Lead()),
        "random": method_system(*map(Random, range(seeds))),
        "oracle": TaskEvaluator.score_oracle,
        "people": TaskEvaluator.score_people,
    }


def compare(
    corpus: str,
    tasks: Sequence[Task],
    systems: Mapping[str, System],
    options: EvaluationOptions,
    baseline: str,
) -> Report:
    """Every system's means over the tasks, and its differences from the one named `baseline`."""
    rows: dict[str, list[Metrics]] = {name: [] for name in systems}
    conventions: Counter[str] = Counter()
    for task in tasks:
        with at(f"task {task.id}"):
            evaluator = TaskEvaluator(task, options)
            for name, system in systems.items():
                rows[name].append(system(evaluator))
        conventions[evaluator.scorer.convention] += 1
    rouge = ", and ".join(
        name if count == len(tasks) else f"{name} in {count} tasks"
        for name, count in conventions.items()
    )
    signature = _signature(tasks, options, baseline)
    return Report(corpus, len(tasks), baseline, _results(rows, baseline), rouge, signature)


def fingerprint(value: object) -> str:
    """A short name for some content, for a signature."""
    data = value if isinstance(value, bytes) else ascii(value).encode()
    return hashlib.sha256(data).hexdigest()[:10]


def _results(rows: Mapping[str, list[Metrics]], baseline: str) -> dict[str, dict[str, Result]]:
    measures = list(dict.fromkeys(name for row in rows[baseline] for name in row))
    tables = {  # each (tasks, measures)
        system: np.array([[row.get(name, np.nan) for name in measures] for row in figures])
        for system, figures in rows.items()
    }
    results = {}
    for system, table in tables.items():
        found = bootstrap.estimates(np.hstack([table, table - tables[baseline]]))
        pairs = zip(measures, found, found[len(measures) :], strict=False)
        results[system] = {
            name: Result(score, None if system == baseline else difference)
            for name, score, difference in pairs
            if score
        }
    return {system: result for system, result in results.items() if result}


def _signature(tasks: Sequence[Task], options: EvaluationOptions, baseline: str) -> str:
    budget = {"rate": options.rate} if options.rate else options.length.given()
    parts: dict[str, object] = {
        "gozideh": gozideh.__version__,
        "corpus": fingerprint(list(tasks)),
        **(budget or {"words": "each task's"}),
        "tokens": "full" if options.full_tokens else "plain",
        "baseline": baseline,
        "bootstrap": f"{bootstrap.RESAMPLES}, seed {bootstrap.SEED}",
    }
    return "|".join(f"{name}:{value}" for name, value in parts.items())
