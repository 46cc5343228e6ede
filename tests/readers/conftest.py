import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from gozideh.readers import read


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture
def saved(tmp_path):
    """Save text or bytes under a name, and read the file."""

    def saved(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read(path, **options)

    return saved


@pytest.fixture
def one(saved):
    def one(*arguments, **options):
        (document,) = saved(*arguments, **options)
        return document

    return one


@pytest.fixture(scope="session")
def make(samples):
    """The helpers in samples/formats.py, which the checks use too."""
    return SimpleNamespace(**runpy.run_path(samples / "formats.py"))


@pytest.fixture(scope="session")
def blocks():
    """Each block's kind, level and text."""
    return lambda doc: [(b.kind, b.level, doc.text[b.start : b.end]) for b in doc.blocks]
