import time
from contextlib import closing

import pytest

from recipe_engine import Settings
from recipe_engine.db.database import Database
from recipe_engine.db.heartbeat import Heartbeat, living_processes
from tests.databases import sql


@pytest.fixture
def database(on_both_databases):
    with closing(Database(Settings())) as database:
        yield database


def names(table):
    return {name for (name,) in sql(f"SELECT id FROM {table}")}


def living(database):
    with database.transaction() as connection:
        return set(connection.scalars(living_processes(database)))


def test_a_silent_process_is_dead_unless_a_stall_may_have_silenced_it(database):
    heartbeat, ours = Heartbeat(database), database.process_id
    heartbeat.beat()
    sql("INSERT INTO processes SELECT 'alive', seen_at FROM processes")
    sql("INSERT INTO processes VALUES ('silent', 0)")
    database.beat_at = time.time()
    assert living(database) == {ours, "alive"}

    database.beat_at -= 60
    assert "silent" in living(database)
    heartbeat.beat()
    assert "silent" in living(database) == names("processes")

    database.stall_ended_at -= 60
    heartbeat.beat()
    assert names("processes") == {ours, "alive"}


def test_an_engine_has_a_row_from_its_first_run_until_it_closes(on_both_databases, engine):
    engine.list_runs()
    assert names("processes") == set()
    engine.run("plain")
    assert len(names("processes")) == 1
    engine.close()
    assert names("processes") == set()
