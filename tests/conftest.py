import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")

STARTS_A_PROCESS = {"run", "spawn", "server", "browser"}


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
