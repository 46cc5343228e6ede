"""Fit the `clusters` method: its thresholds by search, then its weights by the paper's recipe."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.costs import budget_for
from gozideh.core.budget import Length
from gozideh.core.errors import InputError
from gozideh.evaluation.extracts import Extracts
from gozideh.evaluation.scorer import TaskScorer
from gozideh.methods.published.clusters import Clusters
from gozideh.methods.published.clusters.features import FEATURES
from gozideh.methods.published.clusters.model import Fitted, Part, part_of
from gozideh.readers.tasks import Task

# The two scores share eq. 11, so a related sentence would be a near copy at an equal threshold.
_THRESHOLDS = [
    (similarity, relatedness)
    for similarity in (0.5, 0.4, 0.3, 0.2)
    for relatedness in (0.4, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05)
    if relatedness < similarity
]
_MOST_TASKS = 300
"""Enough for ten numbers: a larger corpus is thinned evenly."""

_Case = tuple[Task, Analysis]
_Judge = Callable[[Sequence[int]], float]


def fit(tasks: Sequence[Task]) -> dict[str, Any]:
    """The `parameters` of a model file, fitted apart by language and for one document or many."""
    parts: dict[Part, list[_Case]] = defaultdict(list)
    for task in tasks:
        if task.extracts or task.references:
            analysis = Analysis(task.documents, task.query, task.language)
            if len(analysis):
                parts[part_of(analysis)].append((task, analysis))
    if not parts:
        raise InputError('no task has both text and "references" or "extracts" to learn from')
    return {
        "parts": [
            part._asdict() | _fit_part(cases[:: -(-len(cases) // _MOST_TASKS)]).stored()
            for part, cases in sorted(parts.items())
        ]
    }


def _fit_part(cases: Sequence[_Case]) -> Fitted:
    trials = [Fitted((1,) * len(FEATURES), *thresholds) for thresholds in _THRESHOLDS]
    best = trials[np.argmax(_mean_scores(Clusters(), trials, cases, _by_rouge))]

    # Section 3.3.1: a feature weighs the mean F that it earns alone, with these two relations.
    method = Clusters(
        similarity_relations=("synonym", "hypernym"), relatedness_relations=("synonym", "related")
    )
    alone = [best._replace(weights=tuple(row)) for row in np.eye(len(FEATURES))]
    judge = _by_extracts if all(task.extracts for task, _ in cases) else _by_rouge
    weights = tuple(_mean_scores(method, alone, cases, judge))
    if not any(weights):
        raise InputError("no summary of the documents matches what people wrote for them")
    return best._replace(weights=weights)


def _mean_scores(
    method: Clusters,
    trials: Sequence[Fitted],
    cases: Sequence[_Case],
    judge: Callable[[Task, Analysis], _Judge],
) -> list[float]:
    totals = np.zeros(len(trials))
    for task, analysis in cases:
        evidence, score = method.examine(analysis), judge(task, analysis)
        budget = budget_for(Length(words=task.words), analysis)
        chosen = [tuple(method.choose(evidence, trial, budget).sentences) for trial in trials]
        scores = {sentences: score(sentences) for sentences in set(chosen)}
        totals += [scores[sentences] for sentences in chosen]
    return [round(total / len(cases), 5) for total in totals.tolist()]


def _by_extracts(task: Task, analysis: Analysis) -> _Judge:
    extracts = Extracts(analysis, task.extracts)
    return lambda chosen: extracts.score(chosen).f


def _by_rouge(task: Task, analysis: Analysis) -> _Judge:
    scorer = TaskScorer(task)
    return lambda chosen: scorer(" ".join(map(analysis.text, chosen)))[1] / 100
