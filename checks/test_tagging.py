import runpy
from pathlib import Path

import pytest

BENCHMARK = Path(__file__).parent.parent / "benchmarks" / "tagging.py"


@pytest.mark.parametrize(
    ("treebank", "tags", "subjects"), [("fa_perdt-ud-test", 92.5, 77), ("en_ewt-ud-test", 94, 88)]
)
def test_accuracy_on_held_out_text(shared, treebank, tags, subjects):
    found = runpy.run_path(str(BENCHMARK))["measure"](shared, treebank)
    assert found["tags"] >= tags
    assert found["subject F1"] >= subjects
