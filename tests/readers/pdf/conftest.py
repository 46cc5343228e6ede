import runpy
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="session")
def draw(samples):
    return SimpleNamespace(**runpy.run_path(samples / "drawn.py"))


@pytest.fixture
def blocks(one, draw):
    """Read pages, and give each block's kind, text, page and level."""

    def blocks(*pages, **entries):
        document = one("a.pdf", draw.pdf(*pages, **entries))
        return [(b.kind, document.text[b.start : b.end], b.page, b.level) for b in document.blocks]

    return blocks


@pytest.fixture
def texts(blocks):
    return lambda *pages, **entries: [block[1] for block in blocks(*pages, **entries)]
