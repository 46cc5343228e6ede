"""Checks that read other people's data, from the folder `shared` beside the checkout."""

from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "corpora").is_dir():
        pytest.skip("the shared corpora are not beside the checkout")
    return folder
