"""The docs' examples run, and their lists are whole."""

import json
import re
from pathlib import Path

import pytest
import typer

import recipe_engine
from recipe_engine.benchmark.dataset import load_row
from recipe_engine.cli import app
from recipe_engine.library.library import Library

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)[1]


def test_the_python_example_runs(stand_in, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("release.txt").write_text("Fares rise.")
    exec(example("docs/python.md", "python"), {})
    assert (capsys.readouterr().out, len(stand_in.requests)) == ("A draft.", 2)


def test_the_readmes_recipe_is_valid():
    assert list(Library([]).parse(example("README.md", "yaml")).sources) == ["minutes"]


def commands(group, prefix="recipe"):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def test_every_command_and_option_is_listed():
    page = text_of("docs/cli.md")
    for name, command in commands(typer.main.get_command(app)):
        usage = re.search(rf"^    {name}\b.*(\n     .*)*", page, re.MULTILINE)[0]
        for option in command.params:
            if option.param_type_name == "option" and "--json" not in option.opts:
                assert any(flag in usage for flag in option.opts), (name, option.opts)


def test_every_public_name_and_setting_is_described():
    docs = "".join(map(text_of, PAGES))
    settings = [name.upper() for name in recipe_engine.Settings.model_fields]
    wanted = [*recipe_engine.__all__, *settings]
    assert [name for name in wanted if not re.search(rf"`(RECIPE_)?{name}\b", docs)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / file if file else page
        assert target.exists()
        headings = re.findall(r"^#+ (.*)", text_of(target) if anchor else "", re.MULTILINE)
        assert anchor in [
            "",
            *(re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings),
        ]


def test_the_example_row_is_a_valid_instruction():
    row = json.loads(example("docs/benchmark.md", "json"))
    assert len(load_row(row, ROOT).pieces()) == 3
