"""The chance that each sentence holds the answer to the query: a softmax over named features.

`tools/train_relevance.py` fits the weights.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np

from gozideh.analysis import Analysis
from gozideh.analysis.relevance.features import features
from gozideh.analysis.relevance.links import follow_names
from gozideh.analysis.relevance.passages import passages_of
from gozideh.numeric.arrays import Floats

WEIGHTS = Path(__file__).with_name("weights.json")


def chances(analysis: Analysis) -> Floats:
    """(sentences,), with a sum of 1. The query must have a term."""
    passages = passages_of(analysis)
    names, rows = features(analysis, passages)
    weights = np.array(list(map(shipped().__getitem__, names)), np.float32)
    # Not a BLAS product, which may round equal sentences differently by their place.
    logits = np.einsum("f,fs->s", weights, rows).astype(np.float64)
    odds = np.exp(logits - logits.max())
    return follow_names(analysis, passages, odds / odds.sum())


@cache
def shipped() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_bytes())
    return weights
