from contextlib import closing

import pytest

from recipe_engine import Settings
from recipe_engine.db.database import Database
from recipe_engine.worker.heartbeat import DEAD_AFTER_BEATS, Heartbeat
from tests.databases import sql


@pytest.fixture
def database(on_both_databases):
    with closing(Database(Settings())) as database:
        yield database


def living():
    return [name for (name,) in sql("SELECT id FROM workers ORDER BY id")]


def test_only_a_worker_that_stays_silent_or_signs_off_is_lost(database):
    losses = []
    watcher = Heartbeat(database, "a", lambda: losses.append(living()))
    other = Heartbeat(database, "b", lambda: None)
    for _ in range(2):
        other.announce()
        for _ in range(DEAD_AFTER_BEATS):
            watcher.beat()
    assert losses == []
    watcher.beat()
    assert losses == [["a"]]

    other.announce()
    watcher.beat()
    assert living() == ["a", "b"]
    other.start()
    other.sign_off()
    watcher.beat()
    assert losses == [["a"], ["a"]]
