import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")

STARTS_A_PROCESS = {"run", "spawn", "server", "serve", "browser"}
FAULTS = """
import os, signal
from gozideh.methods import Lead

def choose(self, analysis, budget, usual=Lead.__call__):
    text = " ".join(document.text for document in analysis.documents)
    faults = [word for word in os.environ["FAULTS"].split() if word in text]
    if "fatal" in faults:
        os.kill(os.getpid(), signal.SIGKILL)
    if "huge" in faults:
        raise MemoryError
    if "buggy" in faults:
        raise KeyError(text)
    while "endless" in faults:
        pass
    return usual(self, analysis, budget)

Lead.__call__ = choose
"""


def pytest_itemcollected(item):
    if STARTS_A_PROCESS.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="session")
def run():
    """Run the command as a user would: `run("summarize", path, input=b"...")`."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "gozideh", *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, timeout=120, **options)
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        return result

    return run


@pytest.fixture(scope="session")
def faulty(tmp_path_factory):
    """`faulty("fatal huge")` is an environment in which `lead` fails on texts with those words."""
    folder = tmp_path_factory.mktemp("faults")
    (folder / "sitecustomize.py").write_text(FAULTS)
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    return lambda faults: os.environ | {"PYTHONPATH": path, "FAULTS": faults}
