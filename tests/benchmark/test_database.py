import asyncio
import json
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest
from pydantic import ValidationError

from recipe_engine.benchmark.tasks import sql_results
from recipe_engine.benchmark.tasks.database import TASK
from recipe_engine.common.errors import RecipeEngineError

SETUP = """
PRAGMA foreign_keys = ON;
CREATE TABLE pets (name TEXT, kind TEXT, age INTEGER);
INSERT INTO pets VALUES ('Ada', 'cat', 3), ('Bo', 'dog', 9), ('Cy', 'cat', 5);
"""
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "
NAMES = "SELECT name FROM pets"
STARTER = json.loads((files("recipe_engine.benchmark") / "starter/database.json").read_text())


def make(reference=NAMES, folder=None, **changes):
    row = {
        "task_id": "pets/1",
        "task": "database",
        "shards": [{"shard_id": 1, "shard": "Name the pets."}],
        "fully_specified_question": "Name the pets.",
        "reference_sql": reference,
        "schema_sql": "CREATE TABLE pets (name, kind, age)",
        "db_id": "pets",
        "setup_sql": None if folder else SETUP,
    }
    return TASK.model_validate(row | changes, context={"folder": folder} if folder else None)


def score(instruction, answer):
    return asyncio.run(instruction.score(answer))


def values(pairs):
    async def together():
        return await asyncio.gather(*(each.score(answer) for each, answer in pairs))

    return [each.value for each in asyncio.run(together())]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "data #1?"
    (folder / "spider/pets").mkdir(parents=True)
    with closing(sqlite3.connect(folder / "spider/pets/pets.sqlite")) as connection:
        connection.executescript(SETUP)
    return folder


@pytest.fixture(scope="module")
def published(public_data):
    folder = public_data / "instructions"
    rows = json.loads((folder / "sharded_database.json").read_text())
    return [TASK.model_validate(row, context={"folder": folder}) for row in rows]


def test_published_gold_queries_get_full_marks(published):
    replies = [(each, f"Here:\n```sql\n{each.reference_sql}\n```") for each in published]
    assert values([(each, each.find_answer(reply)) for each, reply in replies]) == [100] * 107
    for each in published:
        assert each.find_answer(each.reference_sql) == each.reference_sql.rstrip("; ")
        assert each.original() not in each.context()


def test_published_rows_refuse_a_row_too_many(published):
    def wrong(sql):
        return f"SELECT q.* FROM (SELECT 1 UNION SELECT 2) LEFT JOIN ({sql.rstrip('; ')}) AS q"

    assert values([(each, wrong(each.reference_sql)) for each in published]) == [0] * 107


@pytest.mark.parametrize("row", STARTER, ids=lambda row: row["task_id"])
def test_starter_rows(row):
    each = TASK.model_validate(row)
    assert values([(each, each.reference_sql), (each, f"{each.reference_sql} LIMIT 1")]) == [100, 0]


@pytest.mark.parametrize(
    ("reference", "answer", "expected"),
    [
        (NAMES, f"-- every pet\n/* all */ {NAMES}; -- done", 100),
        (NAMES, f"Try:\n```sql\n{NAMES}\n```\nDone.", 100),
        (NAMES, f"{NAMES}\n```", 100),
        (NAMES, f"`{NAMES}`", 100),
        (NAMES, f"{NAMES} ORDER BY age DESC", 100),
        (NAMES, """SELECT value FROM json_each('["Ada", "Bo", "Cy"]')""", 100),
        (NAMES, f'```sql\nWITH "p"(n) AS ({NAMES}) SELECT n FROM p\n```', 100),
        (NAMES, "SELECT name, age FROM pets", 0),
        (NAMES, "", 0),
        (NAMES, "SELECT '\ud800\0'", 0),
        (f"{NAMES} ORDER/**/BY age", NAMES, 0),
        (f"SELECT name FROM ({NAMES} ORDER BY age)", f"{NAMES} ORDER BY 1 DESC", 100),
        (f"{NAMES} WHERE kind != 'order by'", f"{NAMES} ORDER BY 1 DESC", 100),
        ("SELECT name, age FROM pets", "SELECT age, name FROM pets ORDER BY age", 100),
        ("SELECT name, age FROM pets ORDER BY 2", "SELECT age, name FROM pets ORDER BY 1", 100),
        ("VALUES (1, 1), (2, 2)", "VALUES (1, 2), (2, 1)", 0),
        ("SELECT DISTINCT kind FROM pets", "SELECT kind FROM pets", 0),
        ("VALUES (1), (1), (2)", "VALUES (1), (2), (2)", 0),
        (f"{NAMES} WHERE age > 4", f"{NAMES} WHERE age > 5", 0),
        (f"{NAMES} WHERE 0", "SELECT name, age FROM pets WHERE 0", 0),
        ("SELECT 0.3, 2, NULL", "SELECT 0.1 + 0.2, 2.0, NULL", 100),
        ("SELECT CAST(x'ff' AS TEXT)", "SELECT CAST(x'ff' AS TEXT)", 100),
        ("SELECT CAST(x'ff' AS TEXT)", "SELECT CAST(x'fe' AS TEXT)", 0),
    ],
    ids=ascii,
)
def test_results_are_compared(reference, answer, expected):
    assert score(make(reference), answer).value == expected


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM pets RETURNING name",
        "CREATE TEMP TABLE more (x)",
        "ATTACH '{new}' AS other",
        "VACUUM INTO '{new}'",
        "PRAGMA table_info(pets)",
        "SELECT load_extension('{new}')",
        f"{NAMES}; DROP TABLE pets",
    ],
)
def test_only_reading_is_allowed(folder, statement):
    def contents():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = contents()
    result = score(make(folder=folder), statement.format(new=folder / "new"))
    assert result.value == 0
    assert result.detail.startswith("The query failed")
    assert contents() == before


def test_an_endless_query_is_stopped(monkeypatch):
    monkeypatch.setattr(sql_results, "CPU_SECONDS", 0.1)
    assert "out of time" in score(make(), ENDLESS + "SELECT count(*) FROM n").detail


def test_a_slow_function_is_stopped(monkeypatch):
    monkeypatch.setattr(sql_results, "WALL_SECONDS", 2)
    slow = "SELECT instr(hex(zeroblob(8000000)), hex(zeroblob(4000000)) || '1')"
    assert "out of time" in score(make(), slow).detail


def test_results_and_memory_are_bounded():
    assert "too large" in score(make(), ENDLESS + f"SELECT {'i, ' * 99} i FROM n").detail
    assert "too large" in score(make(), ENDLESS + "SELECT zeroblob(1000000) FROM n").detail
    sort = ENDLESS + "SELECT zeroblob(9000000) || i FROM n ORDER BY 1"
    assert "out of memory" in score(make(), sort).detail


def test_a_broken_row_is_an_error_and_not_a_zero(tmp_path):
    for broken in (
        make("SELECT nothing_here FROM pets"),
        make(setup_sql="CREATE"),
        make(setup_sql=f"{SETUP} VACUUM INTO '{tmp_path / 'copy'}';"),
    ):
        with pytest.raises(RecipeEngineError, match="pets/1 cannot be scored"):
            score(broken, NAMES)
    assert not list(tmp_path.iterdir())


def test_a_missing_database_is_named(tmp_path):
    with pytest.raises(RecipeEngineError, match=r"pets\.sqlite there"):
        make(folder=tmp_path).require_ready()


def test_the_folder_is_not_part_of_the_row(folder, tmp_path):
    assert make(folder=folder).model_dump_json() == make(folder=tmp_path).model_dump_json()


@pytest.mark.parametrize("db_id", ["", "..", "../pets", "/pets", "a\\b", "pets\n"])
def test_db_id_cannot_be_a_path(db_id):
    with pytest.raises(ValidationError, match="db_id"):
        make(db_id=db_id)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (f"```sql\nSELECT 1\n```\nBetter:\n```SQL\n{NAMES}\n```\n```\nAda\n```", NAMES),
        (f"```sql\n-- all\n{NAMES}", f"-- all\n{NAMES}"),
        (f"```sql {NAMES}```", NAMES),
        (f"Use `{NAMES}` for that.", NAMES),
        (f"Run this:\n{NAMES}\n\nIt's a list.", NAMES),
        (f"{NAMES} WHERE kind = ';'; That is all.", f"{NAMES} WHERE kind = ';'"),
        (f"WITH p AS ({NAMES})\n\nSELECT * FROM p", f"WITH p AS ({NAMES})\n\nSELECT * FROM p"),
        ("Select a kind from the list. Which should I select from it?", None),
        ("```sql\nCREATE TABLE pets (name)\n```\nWhich columns?", None),
    ],
)
def test_find_answer(reply, expected):
    assert make().find_answer(reply) == expected
