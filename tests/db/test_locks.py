"""Another program holds a transaction open on SQLite. Nothing here would end if it had to wait."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from recipe_engine import Settings, read_text
from tests.api.conftest import client as client
from tests.api.conftest import start_server as start_server
from tests.cli.conftest import recipe as recipe
from tests.stand_in import eventually

RUNS = "/v1/recipes/plain/runs"
SECRET = "zq7secret"


@pytest.fixture(autouse=True)
def _a_wait_would_never_end(monkeypatch):
    for module in ("connecting", "database"):
        monkeypatch.setattr(f"recipe_engine.db.{module}.BUSY_SECONDS", 3600)


@contextmanager
def another_program(begin):
    """It stays connected afterwards, as SQLite empties the log when the last one leaves."""
    with closing(sqlite3.connect(Settings().database_file, isolation_level=None)) as connection:
        connection.execute(begin)
        connection.execute("SELECT * FROM sources").fetchall()
        yield connection


def is_on_disk():
    # Only the log is read, as closing the database's own file would drop this process's locks.
    log = Settings().home / "recipe-engine.db-wal"
    return log.exists() and SECRET.encode() in log.read_bytes()


def test_a_delete_holds_nobody_up_and_is_erased_when_the_reader_leaves(client):
    run = client.post(RUNS, json={"sources": [{"text": SECRET}]}).json()
    with another_program("BEGIN") as reader:
        assert client.delete(f"/v1/runs/{run['id']}").status_code == 204
        assert client.post(RUNS).json()["status"] == "succeeded"
        assert is_on_disk()
        reader.execute("COMMIT")
        eventually(lambda: not is_on_disk())
        eventually(lambda: reader.execute("SELECT * FROM erasures").fetchall() == [])
    assert SECRET.encode() not in Settings().database_file.read_bytes()


def test_the_next_command_finishes_an_erasure(engine, recipe):
    run = engine.run("plain", read_text(SECRET))
    with another_program("BEGIN") as reader:
        assert "still reading" in recipe("delete", run.id).stderr
        engine.close()
        reader.execute("COMMIT")
        assert is_on_disk()
        recipe("list")
        assert not is_on_disk()


def test_reads_go_on_however_many_writes_wait(start_server, engine):
    _, client = start_server(), start_server()  # The second only queues.
    run = client.post(RUNS).json()
    writes = [
        lambda: client.post(RUNS),
        lambda: client.post(RUNS, json={"background": True}),
        lambda: client.post("/v1/sources", files={"file": ("a.txt", "Fares rise.")}),
        lambda: client.put("/v1/workspace/limits", json={}),
        lambda: client.put("/v1/recipes/ours", json={"yaml": "instructions: Write."}),
    ] * 15
    with ThreadPoolExecutor(len(writes)) as pool, another_program("BEGIN IMMEDIATE") as writer:
        waiting = [pool.submit(each) for each in writes]
        eventually(lambda: all(each.running() for each in waiting))
        for path in [
            "/healthz",
            f"/v1/runs/{run['id']}",
            "/v1/runs",
            "/v1/recipes",
            "/v1/usage",
        ] * 5:
            assert client.get(path).status_code == 200
        assert engine.get_run(run["id"]).status == "succeeded"
        assert not any(each.done() for each in waiting)
        writer.execute("COMMIT")
        assert {each.result().status_code for each in waiting} == {200, 201}
