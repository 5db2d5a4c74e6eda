import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from recipe_engine import RecipeEngineError, Settings, read_text
from recipe_engine.db.connecting import REVISION
from recipe_engine.db.database import Database
from recipe_engine.db.tables import metadata
from tests.databases import connected, sql
from tests.stand_in import says


def database_file():
    return Settings().home / "recipe-engine.db"


def test_the_migrations_build_the_tables_of_today(on_both_databases, engine):
    engine.list_runs()
    with connected() as connection:
        context = MigrationContext.configure(
            connection, opts={"include_name": lambda name, *_: "story_terms" not in (name or "")}
        )
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION


def test_a_run_is_read_back_whole_by_another_engine(on_both_databases, engine, make_engine):
    run = engine.run("news-brief-ja", read_text("港\0\r\n😀'; --"), inputs={"angle": ""})
    assert make_engine().get_run(run.id) == run
    assert run.inputs == {"max_chars": 400, "tone": "だ・である", "angle": ""}
    assert run.recipe_version == engine.get_recipe("news-brief-ja").version


def test_text_with_a_nul_is_stored(on_both_databases, engine, stand_in):
    stand_in.will(says("A\0B"))
    first = engine.run("plain", read_text("Fares rise.", "a\0.txt"))
    run = engine.get_run(engine.revise(first.id, "Cut\0.", draft="C\0D").id)
    kept = "\0" if on_both_databases.startswith("sqlite") else "\ufffd"
    assert (run.status, run.output) == ("succeeded", f"A{kept}B")


def test_a_stalled_transaction_loses_its_locks(on_postgresql, monkeypatch, engine):
    run = engine.run("plain")
    monkeypatch.setattr("recipe_engine.db.connecting.STALLED_SECONDS", 1)

    def stall(database):
        with database.transaction() as stalled:
            stalled.exec_driver_sql("UPDATE runs SET output = 'Stalled.'")
            sql("SET lock_timeout = '20s'; UPDATE runs SET output = 'Taken over.'")

    with closing(Database(Settings())) as database, pytest.raises(RecipeEngineError):
        stall(database)
    assert engine.get_run(run.id).output == "Taken over."


def test_a_source_is_stored_once_and_each_run_keeps_its_name(on_both_databases, engine):
    runs = [engine.run("plain", read_text("Same.", name)) for name in ("a.txt", "b.txt")]
    assert sql("SELECT count(*) FROM sources") == [(1,)]
    assert [engine.get_run(run.id).sources[0].name for run in runs] == ["a.txt", "b.txt"]


def test_pages_hold_each_run_once_even_as_more_arrive(on_both_databases, engine):
    made = [engine.run("plain").id for _ in range(4)]
    first = engine.list_runs(limit=2)
    engine.run("plain")
    second = engine.list_runs(limit=2, cursor=first.next)
    assert [run.id for run in (*first.data, *second.data)] == made[::-1]
    assert second.next is None


def test_a_run_whose_process_died_shows_as_interrupted(on_both_databases, engine):
    run = engine.run("plain")
    sql("UPDATE runs SET status = 'running', process_id = 'process_gone'")
    found = engine.get_run(run.id)
    assert (found.status, found.error.code, found.output) == ("failed", "interrupted", "A draft.")


def test_engines_that_start_together_share_one_new_database(
    on_both_databases, stand_in, make_engine
):
    engines = [make_engine() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        assert [page.data for page in pool.map(lambda each: each.list_runs(), engines)] == [()] * 6


@pytest.mark.skipif(os.name != "posix", reason="File modes are POSIX's.")
def test_only_the_owner_can_read_the_database(engine):
    engine.run("plain")
    files = [database_file(), Path(f"{database_file()}-wal")]
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600, 0o600]


def test_composing_stores_nothing(engine):
    engine.compose("plain", read_text("Secret."))
    assert list(Settings().home.iterdir()) == []


def test_a_database_of_a_later_release_is_left_alone(on_both_databases, engine, make_engine):
    engine.list_runs()
    sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(RecipeEngineError, match="later release"):
        make_engine().list_runs()
    assert sql("SELECT version_num FROM alembic_version") == [("9999",)]


@pytest.mark.parametrize(
    "url",
    ["nonsense", "sqlite://", "postgresql://me:secret@db:x/y", "mysql://me:secret@db/x", "DAMAGED"],
)
def test_a_bad_database_is_refused_before_any_call(make_engine, stand_in, tmp_path, url):
    (file := tmp_path / "notes.db").write_text("Not a database. " * 100)
    with pytest.raises(RecipeEngineError, match="RECIPE_DATABASE_URL") as refusal:
        make_engine(database_url=url.replace("DAMAGED", f"sqlite:///{file}")).run("plain")
    assert "secret" not in refusal.value.message
    assert (stand_in.requests, file.read_text()) == ([], "Not a database. " * 100)


def test_a_url_may_begin_with_postgres(on_postgresql, stand_in, make_engine):
    short = "postgres:" + on_postgresql.partition(":")[2]
    run = make_engine(database_url=short).run("plain")
    assert sql("SELECT id FROM runs") == [(run.id,)]
