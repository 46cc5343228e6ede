"""Fitting a network with one hidden layer, by Adam on the cross-entropy."""

from dataclasses import dataclass

import numpy as np

from gozideh.methods.coverage.model import Network, chance
from gozideh.numeric.arrays import Floats32, Ints

_BATCH = 512
_RATE = 0.01


@dataclass(frozen=True)
class Examples:
    """One example a row."""

    features: Floats32
    targets: Floats32
    """A column for each output, from 0 to 1."""
    weights: Floats32
    """The same shape. The first column decides how often an example is drawn."""
    tasks: Ints


@dataclass(frozen=True)
class Recipe:
    members: int
    """How many networks are averaged. With few tasks, one network owes much to its start."""
    width: int
    steps: int
    decay: float
    task_offsets: bool
    """How freely one task's writers copied says nothing of which sentences matter. An offset
    for each task can take that up, and is then thrown away."""


def fit_network(examples: Examples, recipe: Recipe, seed: int) -> Network:
    """The members, joined into one network. The same examples always give the same numbers."""
    members = [_fit(examples, recipe, 100 * seed + member) for member in range(recipe.members)]
    hidden, hidden_bias, output, output_bias = zip(*members, strict=True)
    return Network(
        np.vstack(hidden),
        np.vstack(hidden_bias),
        np.hstack(output) / len(members),
        np.mean(output_bias, axis=0),
    )


def _fit(examples: Examples, recipe: Recipe, seed: int) -> Network:
    width, steps, decay = recipe.width, recipe.steps, recipe.decay
    generator = np.random.default_rng(seed)
    mean, scale = examples.features.mean(axis=0), examples.features.std(axis=0) + np.float32(0.05)
    inputs, outputs = examples.features.shape[1], examples.targets.shape[1]
    parameters = hidden, hidden_bias, output, output_bias = [
        generator.standard_normal((inputs, width), np.float32) * np.float32(0.5 / inputs**0.5),
        np.zeros(width, np.float32),
        generator.standard_normal((width, outputs), np.float32) * np.float32(0.1),
        np.zeros(outputs, np.float32),
    ]
    momenta = [np.zeros_like(parameter) for parameter in parameters]
    variances = [np.zeros_like(parameter) for parameter in parameters]

    cumulative = examples.weights[:, 0].cumsum(dtype=np.float64)
    draws = cumulative.searchsorted(np.linspace(0, cumulative[-1], steps * _BATCH + 2)[1:-1])
    task_offsets = np.zeros(examples.tasks.max() + 1, np.float32)
    per_batch = np.maximum(np.bincount(examples.tasks[draws], None, len(task_offsets)) / steps, 0.2)

    for step, rows in enumerate(generator.permutation(draws).reshape(steps, _BATCH), start=1):
        features, tasks = (examples.features[rows] - mean) / scale, examples.tasks[rows]
        layer = np.maximum(features @ hidden + hidden_bias, 0)
        logits = layer @ output + output_bias
        logits[:, 0] += task_offsets[tasks]
        weights = examples.weights[rows]
        errors = (chance(logits) - examples.targets[rows]) * (weights / weights[:, :1]) / _BATCH
        back = (errors @ output.T) * (layer > 0)
        gradients = [
            features.T @ back + decay * hidden,
            back.sum(axis=0),
            layer.T @ errors + decay * output,
            errors.sum(axis=0),
        ]
        if recipe.task_offsets:
            pull = np.bincount(tasks, errors[:, 0] * _BATCH, len(task_offsets)) / per_batch
            task_offsets -= 0.05 * (pull + 0.02 * task_offsets)
        rate = _RATE * min(1, 2 * (1 - step / steps) + 0.01)
        for parameter, gradient, momentum, variance in zip(
            parameters, gradients, momenta, variances, strict=True
        ):
            momentum += 0.1 * (gradient - momentum)
            variance += 0.01 * (gradient**2 - variance)
            parameter -= rate * momentum / (np.sqrt(variance / (1 - 0.99**step)) + 1e-8)

    # The scaling of the inputs is folded into the first layer.
    first = (hidden / scale[:, None]).T
    bias = hidden_bias - first @ mean
    return Network(first.copy(), bias[:, None], output.T.copy(), output_bias[:, None])
