"""Fit the default method's model to what people put in their summaries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.errors import InputError
from gozideh.evaluation.yardstick import Yardstick
from gozideh.methods.base import rank
from gozideh.methods.coverage.features import Features
from gozideh.methods.coverage.grams import NOTHING, Grams, Singles
from gozideh.methods.coverage.model import Model, Network
from gozideh.methods.coverage.selection import pool_size
from gozideh.tasks import Task
from gozideh.training.network import Examples, fit_network

P = dict(
    m1=4,
    w1=10,
    s1=1500,
    d1=1e-3,
    m2=2,
    w2=12,
    s2=4000,
    d2=1e-4,
    seed=0,
    o1=0.05,
    o2=0.0,
    power=0.3,
    uni=0.25,
)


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
    summaries = Yardstick(task).texts
    if not len(analysis) or not summaries:
        return None
    grams = Grams(analysis)
    language = analysis.language(0)
    counts = np.array([grams.counts_in(Tokens.of([text], [language])) for text in summaries], "f")
    features = Features(grams, task.words or float(np.median([len(t.split()) for t in summaries])))
    return Lesson(
        features,
        features.of_sentences(),
        (counts > 0).mean(axis=0, dtype=np.float32),
        (counts - 1).clip(min=0).mean(axis=0),
    )


def fit_model(lessons: Sequence[Lesson]) -> Model:
    if not lessons:
        raise InputError('no task has both text and "references" or "extracts" to learn from')
    weights = _weights(lessons)
    examples = _joined([_sentence_examples(lesson) for lesson in lessons], weights)
    sentences = fit_network(examples, P["m1"], P["w1"], P["s1"], P["d1"], P["seed"], P["o1"])
    examples = _joined([_gram_examples(lesson, sentences) for lesson in lessons], weights)
    return Model(
        sentences, fit_network(examples, P["m2"], P["w2"], P["s2"], P["d2"], P["seed"], P["o2"])
    )


def _weights(lessons: Sequence[Lesson]) -> list[float]:
    """A kind of task weighs as the root of its number, so that a small corpus still counts."""
    kinds = [
        (
            lesson.analysis.language(0).code,
            lesson.features.grams.documents > 1,
            lesson.analysis.has_query,
        )
        for lesson in lessons
    ]
    sizes = Counter(kinds)
    return [sizes[kind] ** -P["power"] for kind in kinds]


def _sentence_examples(lesson: Lesson) -> Examples:
    tokens = lesson.analysis.tokens
    starts, grams = tokens.offsets[:-1], lesson.features.grams
    held = lesson.held[grams.number]
    content = tokens.content
    unigrams = np.add.reduceat(held[0] * content, starts) / (np.add.reduceat(content, starts) + 0.5)
    bigrams = np.add.reduceat(held[1], starts) / tokens.sizes
    targets = (P["uni"] * unigrams + (1 - P["uni"]) * bigrams)[:, None].astype(np.float32)
    lengths = lesson.analysis.length[:, None].astype(np.float32)
    return Examples(lesson.of_sentences.T, targets, lengths, np.zeros(len(starts), np.int64))


def _gram_examples(lesson: Lesson, sentences: Network) -> Examples:
    """The grams of the sentences that the first model would make candidates."""
    features, tokens = lesson.features, lesson.analysis.tokens
    chances = sentences(lesson.of_sentences)[0]
    held_sentences = features.words / lesson.analysis.length.mean()
    pool = rank(chances.astype(np.float64))[: pool_size(held_sentences, len(chances)) + 4]
    wanted = np.unique(features.grams.number[:, np.isin(tokens.owner, pool)])
    real = wanted != NOTHING
    held, repeated = lesson.held[wanted[real]], lesson.repeated[wanted[real]]
    return Examples(
        features.of_grams(wanted, features.pooled(chances)).T[real],
        np.column_stack([held, repeated / (held + repeated + 1e-9)]),
        np.column_stack([np.ones_like(held), np.minimum(held + repeated, 4)]),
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
