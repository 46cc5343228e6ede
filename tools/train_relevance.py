"""Fit the shipped weights of the relevance model.

usage: python tools/train_relevance.py [SHARED]
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "benchmarks"))

from questions import weights
from workloads import shared_folder

from gozideh.analysis.relevance import WEIGHTS

if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(weights(shared_folder()), indent=0) + "\n", encoding="utf-8")
