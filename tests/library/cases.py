"""Read the format's specification, a table of model-written cases in spec/*.yaml.

A case has a `name`, the text of `recipe.yaml` as `recipe`, and optionally other `files` and a
run's `inputs`. It expects one of:

- `problems`: all of them in order, each with its `line`, words of its `message` and `cure`, and
  its `file` unless that is recipe.yaml;
- `refused`: words of the message that refuses the inputs;
- any of `instructions`, `requirements` and `checks` as filled in, and `keys` of the loaded recipe.
"""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from recipe_engine.library.library import Library


def read_yaml(text):
    """As an editor or any other program reads YAML, with YAML's own types."""
    return YAML(typ="safe", pure=True).load(text)


CASES = [
    (f"{path.stem}: {case['name']}", case)
    for path in sorted((Path(__file__).parent / "spec").glob("*.yaml"))
    for case in read_yaml(path.read_text(encoding="utf-8"))
]


def each_case(wanted):
    chosen = [pytest.param(case, id=name) for name, case in CASES if wanted(case)]
    return pytest.mark.parametrize("case", chosen)


def write_files(folder, files, start="", line_end="\n"):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(start + text, encoding="utf-8", newline=line_end)


def load(case, folder, **saved_as):
    write_files(folder, {"recipe.yaml": case["recipe"], **case.get("files", {})}, **saved_as)
    return Library([folder]).get("recipe")
