"""Fitting the relevance model: the sentences that hold an answer should take all of the chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from gozideh.analysis import Analysis
from gozideh.analysis.relevance.features import SHARES, features
from gozideh.analysis.relevance.passages import passages_of
from gozideh.numeric.arrays import Bools, Floats, Floats32

_DECAY, _SHARE_DECAY = 0.1, 0.9
"""These keep the weights from learning one set's habits. The shares of the query are many and
much alike, so each needs more."""


class Question(NamedTuple):
    names: list[str]
    features: Floats32
    answers: Bools
    """(sentences,): which hold an answer. At least one must."""


def label_question(analysis: Analysis, answers: Sequence[bool]) -> Question:
    return Question(*features(analysis, passages_of(analysis)), np.array(answers))


def fit_weights(questions: Sequence[Question]) -> dict[str, float]:
    rows = np.hstack([question.features for question in questions])
    answers = np.concatenate([question.answers for question in questions])
    sizes = np.array([len(question.answers) for question in questions])
    starts = sizes.cumsum() - sizes
    scale = rows.std(axis=1) + 0.05
    rows /= scale[:, None]
    decay = np.where(np.arange(len(rows)) < len(SHARES), _SHARE_DECAY, _DECAY)

    def loss(weights: Floats) -> tuple[float, Floats]:
        logits = (weights.astype(np.float32) @ rows).astype(np.float64)
        odds = np.exp(logits - np.maximum.reduceat(logits, starts).repeat(sizes))
        whole, right = np.add.reduceat(odds, starts), np.add.reduceat(odds * answers, starts)
        errors = odds / whole.repeat(sizes) - odds * answers / right.repeat(sizes)
        value = np.log(whole / right).mean() + decay * weights @ weights / 2
        return value, rows @ errors.astype(np.float32) / len(sizes) + decay * weights

    best = minimize(loss, np.zeros(len(rows)), jac=True, method="L-BFGS-B").x
    return dict(zip(questions[0].names, (best / scale).round(4).tolist(), strict=True))
