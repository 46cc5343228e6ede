"""Fuzz model files: python tools/fuzz/models.py -max_total_time=120

A shipped model with some parts replaced either works, or is refused with a GozidehError.
"""

import json
import math
import sys
import tempfile
import warnings
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gozideh"]):
    from gozideh import GozidehError, summarize
    from gozideh.methods import Clusters, Coverage
    from gozideh.methods.models import SHIPPED

TEXT = "The river rose overnight. Boats moved 900 people to schools. The road is closed today."
VALUES = [None, True, 0, -1, 9999, 1e308, 10**400, math.nan, "", "fa", "\ud800", [], {}, [[]], [1]]
MODELS = [
    (kind, (SHIPPED / f"{kind.__name__.lower()}.json").read_text()) for kind in (Coverage, Clusters)
]
SCRATCH = tempfile.TemporaryDirectory()


def damage(node, source):
    key = source.PickValueInList(list(node) if isinstance(node, dict) else list(range(len(node))))
    if node[key] and isinstance(node[key], dict | list) and source.ConsumeIntInRange(0, 4):
        damage(node[key], source)
    elif source.ConsumeIntInRange(0, 4):
        node[key] = json.loads(json.dumps(source.PickValueInList(VALUES)))
    else:
        del node[key]


def check(data):
    source = atheris.FuzzedDataProvider(data)
    kind, text = source.PickValueInList(MODELS)
    stored = json.loads(text)
    for _ in range(source.ConsumeIntInRange(1, 3)):
        damage(stored, source)
    path = Path(SCRATCH.name, "model.json")
    path.write_bytes(json.dumps(stored).encode() if source.ConsumeIntInRange(0, 9) else data)
    try:
        method = kind(model=path)
    except GozidehError:
        return
    summary = summarize(TEXT, sentences=2, method=method)
    assert [math.isfinite(sentence.score) for sentence in summary.sentences] == [True, True]


if __name__ == "__main__":
    warnings.simplefilter("error", RuntimeWarning)
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
