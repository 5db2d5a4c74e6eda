import os
from contextlib import closing

import pytest

from tests.worker.newsroom import Newsroom


@pytest.fixture
def newsroom(stand_in, team, tmp_path, monkeypatch):
    """Each worker has two places."""
    if os.name != "posix":
        pytest.skip("Signals are POSIX's.")
    monkeypatch.setenv("RECIPE_WORKER_CONCURRENCY", "2")
    monkeypatch.setenv("RECIPE_SHUTDOWN_SECONDS", "0")
    with closing(Newsroom(stand_in, tmp_path)) as room:
        yield room
