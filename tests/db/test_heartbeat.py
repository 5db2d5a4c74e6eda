from contextlib import closing

import pytest

from recipe_engine import Settings
from recipe_engine.db.database import Database
from recipe_engine.db.heartbeat import BEATS_BEFORE_REMOVING, Heartbeat, living_processes
from tests.databases import sql


@pytest.fixture
def database(on_both_databases):
    with closing(Database(Settings())) as database:
        yield database


def names(table):
    return {name for (name,) in sql(f"SELECT id FROM {table}")}


def test_a_silent_process_is_dead_and_is_removed_only_by_one_that_beats_steadily(database):
    heartbeat, ours = Heartbeat(database), database.process_id
    heartbeat.beat()
    sql("INSERT INTO processes SELECT 'alive', seen_at FROM processes")
    sql("INSERT INTO processes VALUES ('silent', 0)")
    with database.transaction() as connection:
        assert set(connection.scalars(living_processes())) == {ours, "alive"}
    for _ in range(BEATS_BEFORE_REMOVING - 1):
        heartbeat.beat()
    sql(f"UPDATE processes SET seen_at = 0 WHERE id = '{ours}'")  # As after an outage.
    for _ in range(BEATS_BEFORE_REMOVING):
        heartbeat.beat()
    assert names("processes") == {ours, "alive", "silent"}
    heartbeat.beat()
    assert names("processes") == {ours, "alive"}


def test_an_engine_has_a_row_from_its_first_run_until_it_closes(on_both_databases, engine):
    engine.list_runs()
    assert names("processes") == set()
    engine.run("plain")
    assert len(names("processes")) == 1
    engine.close()
    assert names("processes") == set()
