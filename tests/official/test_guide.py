import json
import os
import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from recipe_engine.cli import app
from tests.judges.newsdesk import AgreeableJudge
from tests.stand_in import says

GUIDE = (Path(__file__).parents[2] / "docs" / "authoring.md").read_text(encoding="utf-8")
DRAFT = """# Parking to cost more

A permit will cost £90 a year from 1 April, up from £60, Weir Street Council decided."""


def test_the_guide_for_authors_can_be_followed(stand_in, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RECIPE_JUDGE", "local")
    monkeypatch.setattr("recipe_engine.judges.choice.local_judge", AgreeableJudge)
    stand_in.will(says(DRAFT))
    printed = []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL):
        if language == "yaml":
            [started] = Path("desk").iterdir()
            started.write_text(block, encoding="utf-8")
            continue
        for program, *arguments in map(shlex.split, block.splitlines()):
            if program == "export":
                monkeypatch.setenv(*arguments[0].replace("$PWD", os.fspath(tmp_path)).split("="))
                continue
            result = CliRunner().invoke(app, arguments, catch_exceptions=False)
            assert result.exit_code == 0, result.output
            printed.append(result.stdout)
    report = json.loads(Path("results/council/report.json").read_text(encoding="utf-8"))
    assert {(cell["trials"], cell["performance"]) for cell in report["cells"]} == {(5, 100)}
    assert not report["recipes"][0]["weak_checks"]
    assert printed[-1].startswith("Council decisions for residents")
