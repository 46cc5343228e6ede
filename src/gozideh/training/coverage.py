"""Fit the default method's model to what people put in their summaries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.analysis.batch import Batch
from gozideh.core.errors import InputError
from gozideh.evaluation.scorer import TaskScorer
from gozideh.methods.coverage.features import (
    GRAM_FEATURES,
    SENTENCE_FEATURES,
    Context,
    Wanted,
    pool_chances,
)
from gozideh.methods.coverage.grams import Grams, gram_keys
from gozideh.methods.coverage.model import Model, Network
from gozideh.methods.coverage.selection import pool_size
from gozideh.numeric.arrays import Floats32
from gozideh.readers.tasks import Task
from gozideh.training.network import Examples, Recipe, fit_network

_SENTENCES = Recipe(members=2, width=32, steps=4000, decay=2e-4, task_offsets=True)
_GRAMS = Recipe(members=1, width=24, steps=10_000, decay=3e-5, task_offsets=False)
_ABSTRACTS = 0.25
_UNIGRAM_SHARE = 0.4
_SPARE_CANDIDATES = 4
_MOST_REPEATS = 4
_LONG = 2000
"""In words."""


@dataclass(frozen=True)
class LabelledTask:
    """One task, as features and what its people chose."""

    context: Context
    of_sentences: Floats32
    """(features, sentences)"""
    held: Floats32
    """(grams,): the share of the people whose summary holds each."""
    repeated: Floats32
    """(grams,): how many more times a summary holds each, on average."""

    @property
    def analysis(self) -> Analysis:
        return self.context.analysis


def fit(tasks: Sequence[Task]) -> dict[str, Any]:
    """The `parameters` of a model file."""
    return fit_model([labelled for task in tasks if (labelled := label_task(task))]).stored()


def label_task(task: Task) -> LabelledTask | None:
    analysis = Analysis(task.documents, task.query, task.language)
    scorer = TaskScorer(task)
    summaries = scorer.reference_texts
    if not len(analysis) or not summaries:
        return None
    grams = Grams(Batch.of_one(analysis))
    language = analysis.language(0)
    keys = [gram_keys(Tokens.of([text], [language])) for text in summaries]
    counts = np.array(list(map(grams.counts, keys)), np.float32)
    words = task.words or max(float(np.median([len(text.split()) for text in summaries])), 1)
    context = Context(grams, [words])
    held = (counts > 0).mean(axis=0, dtype=np.float32)
    if scorer.by_extracts and task.references and len(task.documents) == 1:
        # Who chooses sentences has the title before them, and often skips what it says.
        abstracts = [
            grams.counts(gram_keys(Tokens.of([text], [language]))) for text in task.references
        ]
        held += _ABSTRACTS * ((np.array(abstracts) > 0).mean(axis=0, dtype=np.float32) - held)
    return LabelledTask(
        context, SENTENCE_FEATURES(context), held, (counts - 1).clip(min=0).mean(axis=0)
    )


def fit_model(tasks: Sequence[LabelledTask], seed: int = 0) -> Model:
    tasks = [task for task in tasks if task.held.any()]
    if not tasks:
        raise InputError("no task has people's summaries that share a word with its documents")
    weights = _weights(tasks)
    examples = _joined([_sentence_examples(task) for task in tasks], weights)
    sentences = fit_network(examples, _SENTENCES, seed)
    examples = _joined([_gram_examples(task, sentences) for task in tasks], weights)
    return Model(sentences, fit_network(examples, _GRAMS, seed))


def _weights(tasks: Sequence[LabelledTask]) -> list[float]:
    """A task of a rare kind weighs more, so that a small corpus still counts."""
    kinds = [_kind(task.analysis) for task in tasks]
    sizes = Counter(kinds)
    return [sizes[kind] ** -0.6 for kind in kinds]


def _kind(analysis: Analysis) -> tuple[object, ...]:
    many, long = len(analysis.documents) > 1, analysis.total_words > _LONG
    titled = bool(analysis.documents[0].title)
    spoken = any(place.speaker for place in analysis.places)
    return (
        analysis.language(0).code,
        many,
        analysis.has_query,
        not many and long and (spoken, titled),
    )


def _sentence_examples(task: LabelledTask) -> Examples:
    tokens = task.analysis.tokens
    starts, content = tokens.offsets[:-1], tokens.content
    held = task.held[task.context.grams.number]
    unigrams = np.add.reduceat(held[0] * content, starts) / (np.add.reduceat(content, starts) + 0.5)
    bigrams = np.add.reduceat(held[1], starts) / tokens.sizes
    targets = _UNIGRAM_SHARE * unigrams + (1 - _UNIGRAM_SHARE) * bigrams
    return Examples(
        task.of_sentences.T,
        targets[:, None].astype(np.float32),
        task.analysis.length[:, None].astype(np.float32),
        np.zeros(len(starts), np.int64),
    )


def _gram_examples(task: LabelledTask, sentences: Network) -> Examples:
    """The grams of the sentences that the first network would make candidates."""
    context, analysis = task.context, task.analysis
    chances = sentences(task.of_sentences)[0]
    size = pool_size(context.words[0] / analysis.length.mean(), analysis) + _SPARE_CANDIDATES
    pool = (-chances).argsort(kind="stable")[:size]
    numbers = context.grams.number[:, np.isin(analysis.tokens.owner, pool)]
    wanted = np.setdiff1d(numbers, context.grams.blanks)
    held, repeated = task.held[wanted], task.repeated[wanted]
    return Examples(
        GRAM_FEATURES(Wanted(context, wanted, pool_chances(context, chances))).T,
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
