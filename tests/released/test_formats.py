"""What a release stored must open whole. The files beside this are never written again."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command, config

from recipe_engine import Settings, read_text
from recipe_engine.benchmark.report.files import write_report
from recipe_engine.benchmark.results import read_results
from recipe_engine.db.store import in_utc
from tests.api.conftest import keys, sign_in, start_server  # noqa: F401
from tests.databases import connected, sql
from tests.judges.newsdesk import SOURCE, TRUE, desk

FORMAT_1 = Path(__file__).parent / "format-1"
DATABASE_0006 = Path(__file__).parent / "database-0006"


def text_of(name):
    return (FORMAT_1 / name).read_text(encoding="utf-8")


def holds(new, old):
    """A later release may add fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def tables_of(connection):
    """As the database has them, each after those that it refers to."""
    (found := sa.MetaData()).reflect(connection)
    return [
        table for table in found.sorted_tables if not re.match("alembic|story_terms", table.name)
    ]


def rows_of(connection, table):
    return [
        {
            name: in_utc(value) if isinstance(value, datetime) else value
            for name, value in row.items()
        }
        for row in connection.execute(table.select().order_by(*table.primary_key)).mappings()
    ]


@pytest.fixture
def released_rows(on_both_databases):
    """Leaves a database at migration 0001. On PostgreSQL, it has the released one's rows."""
    file = Settings().home / "recipe-engine.db"
    with closing(sqlite3.connect(file)) as database:
        database.executescript(text_of("database.sql"))
    with sa.create_engine(f"sqlite:///{file}", poolclass=sa.NullPool).connect() as released:
        rows = {table.name: rows_of(released, table) for table in tables_of(released)}
    if on_both_databases.startswith("postgresql"):
        with connected() as connection:
            options = config.Config(attributes={"connection": connection})
            options.set_main_option("script_location", "recipe_engine.db:migrations")
            command.upgrade(options, "0001")
            for table in tables_of(connection):
                connection.execute(table.insert(), rows[table.name])
        sql("SELECT setval('runs_number_seq', max(number)) FROM runs")
    return rows


def test_every_stored_value_comes_through_the_migrations(released_rows, engine):
    listed = [(run.id, run.parent_id) for run in engine.list_runs().data]
    assert listed == [(row["id"], row["parent_id"]) for row in reversed(released_rows["runs"])]
    with connected() as connection:
        rows = {table.name: rows_of(connection, table) for table in tables_of(connection)}
    assert holds(rows, released_rows)
    assert {row["workspace"] for name in released_rows for row in rows[name]} == {"default"}


def test_a_run_and_its_revision_become_one_story(released_rows, engine):
    child, parent = engine.list_runs().data
    [listed] = engine.stories.list().data
    story = engine.stories.get(listed.id)
    assert (story.id, story.id) == (child.story_id, parent.story_id)
    assert (story.version, story.text, story.sources) == (2, child.output, child.sources)
    assert [each.run_id for each in engine.stories.versions(story.id).data] == [child.id, parent.id]
    assert engine.stories.list(child.output[:20]).data == (listed,)
    assert [each.stories for each in engine.list_sources().data] == [(listed,)]
    assert engine.stories.edit(story.id, "手で直した。", 2).version == 3
    assert not engine.stories.list(child.output[:20]).data


def test_migrated_rows_are_still_tied_together(released_rows, engine):
    child, parent = engine.list_runs().data
    engine.delete_run(parent.id)
    assert engine.get_run(child.id).parent_id is None
    assert (
        sql("SELECT run_id FROM prompts") == sql("SELECT run_id FROM run_sources") == [(child.id,)]
    )


def test_a_database_opens_and_its_run_can_be_revised(released_rows, engine, stand_in):
    run = json.loads(text_of("run.json"))
    assert holds(engine.get_run(run["id"]).model_dump(mode="json"), run)
    assert engine.revise(run["id"], "見出しを直す。").status == "succeeded"
    assert all(words in stand_in.last_prompt for words in ("200字", "運賃が上がる。", "短く。"))


def test_a_migrated_database_takes_a_judged_run_beside_its_old_ones(
    released_rows, engine, stand_in
):
    stand_in.will(desk(TRUE))
    engine.run("news-brief-en", read_text(SOURCE), judge="other")
    new, *old = engine.list_runs().data
    assert (new.judge, new.usage.input_tokens, new.judge_usage.input_tokens) == ("other", 400, 300)
    assert {(run.judge, run.judge_usage) for run in old} == {(None, None)}
    assert engine.recheck(old[0].id, TRUE).judge is None


def test_a_teams_database_gives_the_answers_that_it_gave(on_sqlite, request):
    with closing(sqlite3.connect(Settings().home / "recipe-engine.db")) as database:
        database.executescript((DATABASE_0006 / "database.sql").read_text(encoding="utf-8"))
    client = request.getfixturevalue("start_server")()
    assert client.get("/v1/runs").status_code == 401
    client.headers.update(request.getfixturevalue("sign_in")("desk"))
    answers = json.loads((DATABASE_0006 / "answers.json").read_bytes())
    stories = {each["id"] for each in client.get("/v1/stories").json()["data"]}
    assert stories == {each["story_id"] for each in client.get("/v1/runs").json()["data"]}
    assert all(client.get(f"/v1/stories/{each}").is_success for each in stories)
    assert [p for p, old in answers.items() if not holds(client.get(p).json(), old)] == []


def test_benchmark_results_open(tmp_path):
    folder = shutil.copytree(FORMAT_1 / "results", tmp_path / "results")
    stored = [json.loads(line) for line in text_of("results/conversations.jsonl").splitlines()]
    read = [each.model_dump(mode="json") for each in read_results(folder).conversations]
    assert holds(read, stored)
    assert [cell.performance for cell in write_report(folder).cells] == [100, 100]


def test_rows_that_a_stopped_batch_never_began_are_cancelled(on_sqlite, request):
    with closing(sqlite3.connect(Settings().database_file)) as database, database:
        database.executescript((DATABASE_0006 / "database.sql").read_text(encoding="utf-8"))
        [batch_id] = database.execute("SELECT id FROM batches").fetchone()
        database.execute(
            "INSERT INTO batch_rows VALUES ('desk', ?, 99, NULL, NULL, NULL)", [batch_id]
        )
    client = request.getfixturevalue("start_server")()
    batch = client.get(
        f"/v1/batches/{batch_id}", headers=request.getfixturevalue("sign_in")("desk")
    )
    *earlier, last = batch.json()["rows"]
    assert (last["number"], last["status"], bool(earlier)) == (99, "cancelled", True)
