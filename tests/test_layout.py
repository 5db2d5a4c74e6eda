"""The layout that CONTRIBUTING.md describes. import-linter checks the direction of imports."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_root_holds_only_the_public_face():
    modules = {file.name for file in (ROOT / "recipe_engine").glob("*.py")}
    assert modules == {"__init__.py", "__main__.py", "engine.py"}


def test_a_class_name_stands_for_one_thing():
    names = Counter()
    for folder in ("recipe_engine", "api", "benchmark"):
        for file in (ROOT / folder).rglob("*.py"):
            names.update(re.findall(r"^class (\w+)", file.read_text("utf-8"), re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_files_that_contributing_names_exist():
    page = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    files = re.findall(r"`(\w+/[\w/]+\.py)`", page)
    homes = ROOT, ROOT / "recipe_engine"
    assert len(files) > 9
    assert [file for file in files if not any((home / file).exists() for home in homes)] == []
