"""What a release stored must open whole. The files in `format-1` are never written again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from recipe_engine import Settings
from recipe_engine.benchmark.report.files import write_report
from recipe_engine.benchmark.results import read_results

FORMAT_1 = Path(__file__).parent / "format-1"


def text_of(name):
    return (FORMAT_1 / name).read_text(encoding="utf-8")


def holds(new, old):
    """A later release may add fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_a_database_opens_and_its_run_can_be_revised(engine, stand_in):
    with closing(sqlite3.connect(Settings().home / "recipe-engine.db")) as database:
        database.executescript(text_of("database.sql"))
    run = json.loads(text_of("run.json"))
    assert holds(engine.get_run(run["id"]).model_dump(mode="json"), run)
    assert engine.revise(run["id"], "見出しを直す。").status == "succeeded"
    assert all(words in stand_in.last_prompt for words in ("200字", "運賃が上がる。", "短く。"))


def test_benchmark_results_open(tmp_path):
    folder = shutil.copytree(FORMAT_1 / "results", tmp_path / "results")
    stored = [json.loads(line) for line in text_of("results/conversations.jsonl").splitlines()]
    read = [each.model_dump(mode="json") for each in read_results(folder).conversations]
    assert holds(read, stored)
    assert [cell.performance for cell in write_report(folder).cells] == [100, 100]
