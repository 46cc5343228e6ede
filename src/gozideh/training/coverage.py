"""Fit the default method's model to what people put in their summaries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.core.errors import InputError
from gozideh.evaluation.scorer import TaskScorer
from gozideh.methods.coverage.features import Features
from gozideh.methods.coverage.grams import NOTHING, Grams, Singles
from gozideh.methods.coverage.model import Model, Network
from gozideh.methods.coverage.selection import pool_size
from gozideh.readers.tasks import Task
from gozideh.training.network import Examples, Recipe, fit_network

_SENTENCES = Recipe(members=4, width=10, steps=1500, decay=1e-3, task_offsets=True)
_GRAMS = Recipe(members=1, width=20, steps=10_000, decay=5e-5, task_offsets=False)
_UNIGRAM_SHARE = 0.4
_SPARE_CANDIDATES = 4
_MOST_REPEATS = 4


@dataclass(frozen=True)
class Lesson:
    """One task, as features and what its people chose."""

    features: Features
    of_sentences: Singles
    held: Singles
    """For each gram, the share of the people whose summary holds it."""
    repeated: Singles
    """For each gram, how many more times a summary holds it, on average."""

    @property
    def analysis(self) -> Analysis:
        return self.features.grams.analysis


def fit(tasks: Sequence[Task]) -> dict[str, Any]:
    """The `parameters` of a model file."""
    return fit_model([lesson for task in tasks if (lesson := lesson_of(task))]).stored()


def lesson_of(task: Task) -> Lesson | None:
    analysis = Analysis(task.documents, task.query, task.language)
    summaries = TaskScorer(task).reference_texts
    if not len(analysis) or not summaries:
        return None
    grams = Grams(analysis)
    language = analysis.language(0)
    counts = np.array([grams.counts_in(Tokens.of([text], [language])) for text in summaries], "f")
    words = task.words or max(float(np.median([len(text.split()) for text in summaries])), 1)
    features = Features(grams, words)
    held = (counts > 0).mean(axis=0, dtype=np.float32)
    return Lesson(features, features.of_sentences(), held, (counts - 1).clip(min=0).mean(axis=0))


def fit_model(lessons: Sequence[Lesson], seed: int = 0) -> Model:
    lessons = [lesson for lesson in lessons if lesson.held.any()]
    if not lessons:
        raise InputError("no task has people's summaries that share a word with its documents")
    weights = _weights(lessons)
    examples = _joined([_sentence_examples(lesson) for lesson in lessons], weights)
    sentences = fit_network(examples, _SENTENCES, seed)
    examples = _joined([_gram_examples(lesson, sentences) for lesson in lessons], weights)
    return Model(sentences, fit_network(examples, _GRAMS, seed))


def _weights(lessons: Sequence[Lesson]) -> list[float]:
    """A task of a rare kind weighs more, so that a small corpus still counts."""
    kinds = [
        (analysis.language(0).code, len(analysis.documents) > 1, analysis.has_query)
        for analysis in (lesson.analysis for lesson in lessons)
    ]
    sizes = Counter(kinds)
    return [sizes[kind] ** -0.6 for kind in kinds]


def _sentence_examples(lesson: Lesson) -> Examples:
    tokens = lesson.analysis.tokens
    starts, content = tokens.offsets[:-1], tokens.content
    held = lesson.held[lesson.features.grams.number]
    unigrams = np.add.reduceat(held[0] * content, starts) / (np.add.reduceat(content, starts) + 0.5)
    bigrams = np.add.reduceat(held[1], starts) / tokens.sizes
    targets = _UNIGRAM_SHARE * unigrams + (1 - _UNIGRAM_SHARE) * bigrams
    return Examples(
        lesson.of_sentences.T,
        targets[:, None].astype(np.float32),
        lesson.analysis.length[:, None].astype(np.float32),
        np.zeros(len(starts), np.int64),
    )


def _gram_examples(lesson: Lesson, sentences: Network) -> Examples:
    """The grams of the sentences that the first network would make candidates."""
    features, analysis = lesson.features, lesson.analysis
    chances = sentences(lesson.of_sentences)[0]
    size = pool_size(features.words / analysis.length.mean(), analysis) + _SPARE_CANDIDATES
    pool = (-chances).argsort(kind="stable")[:size]
    wanted = np.unique(features.grams.number[:, np.isin(analysis.tokens.owner, pool)])
    real = wanted != NOTHING
    held, repeated = lesson.held[wanted[real]], lesson.repeated[wanted[real]]
    return Examples(
        features.of_grams(wanted, features.pooled(chances)).T[real],
        np.column_stack([held, repeated / (held + repeated + 1e-9)]),
        np.column_stack([np.ones_like(held), np.minimum(held + repeated, _MOST_REPEATS)]),
        np.zeros(len(held), np.int64),
    )


def _joined(parts: Sequence[Examples], weights: Sequence[float]) -> Examples:
    """Each task's examples together weigh what the task does."""
    return Examples(
        np.ascontiguousarray(np.concatenate([part.features for part in parts])),
        np.concatenate([part.targets for part in parts]),
        np.concatenate(
            [
                part.weights * np.float32(weight / max(part.weights[:, 0].sum(), 1))
                for part, weight in zip(parts, weights, strict=True)
            ]
        ),
        np.arange(len(parts)).repeat([len(part.targets) for part in parts]),
    )
