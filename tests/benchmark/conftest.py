import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from recipe_engine.benchmark.results import read_results
from recipe_engine.cli import app

SHARDS = ["How many papers are sold?", "There are 6 kiosks.", "Each sells {{ 7 }} papers."]
ROW = {
    "task_id": "kiosks",
    "task": "math",
    "question": "THE ORIGINAL WORDING",
    "answer": "THE WORKING\n#### 42",
    "shards": [{"shard_id": number, "shard": text} for number, text in enumerate(SHARDS, 1)],
}


class Bench:
    """`recipe bench`, in an empty folder that has a data set of one row."""

    def __call__(self, *arguments, exits=0):
        result = CliRunner().invoke(app, ["bench", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result

    def run(self, conditions, *arguments, exits=0):
        usual = ("--dataset", "rows.json", "--out", "out", "--runs", 1, "--concurrency", 1)
        return self("run", *usual, "--conditions", conditions, *arguments, exits=exits)

    def rows(self, *rows):
        Path("rows.json").write_text(json.dumps(rows))

    @property
    def saved(self):
        return read_results(Path("out")).conversations


@pytest.fixture
def bench(stand_in, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = Bench()
    commands.rows(ROW)
    return commands
