"""What authors are handed: the editors' schema, the starter and the manual page."""

import json
import re
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from recipe_engine.checks.catalog import CHECK_NAMES
from recipe_engine.library.editor_schema import editor_schema
from recipe_engine.library.files import OFFICIAL_FOLDER
from recipe_engine.library.library import Library, yaml_files
from recipe_engine.library.rendering import render_recipe
from recipe_engine.library.schema import RecipeFile
from tests.library.cases import each_case, read_yaml, write_files

DOCS = Path(__file__).parents[2] / "docs"
STARTER = files("recipe_engine.library") / "starter.yaml"
EDITOR = Draft202012Validator(editor_schema())
# The engine takes these, but an editor may as well ask for the plain spelling.
LOOSELY_TYPED = {"arguments as people type them", "a key with nothing after it is left out"}


def test_the_published_schema_is_current():
    Draft202012Validator.check_schema(editor_schema())
    current = json.dumps(editor_schema(), indent=2, ensure_ascii=False) + "\n"
    published = (DOCS / "recipe.schema.json").read_text(encoding="utf-8")
    assert published == current, "Run: recipe schema > docs/recipe.schema.json"


@pytest.mark.parametrize("path", [*yaml_files(OFFICIAL_FOLDER), STARTER], ids=lambda p: p.name)
def test_editors_accept_the_recipes_that_ship(path):
    data = read_yaml(path.read_text(encoding="utf-8"))
    # The schema is for whole recipes, and a shared part has no instructions.
    EDITOR.validate({"instructions": "Write.", **data} if path.name.startswith("_") else data)


@each_case(lambda case: "problems" not in case and case["name"] not in LOOSELY_TYPED)
def test_editors_accept_valid_recipes(case):
    # Editors read a date as text, and the engine drops a full-width space at the end of a line.
    data = read_yaml(case["recipe"].replace("\u3000\n", "\n"))
    EDITOR.validate(json.loads(json.dumps(data, default=str)))


@pytest.mark.parametrize(
    "line",
    [
        "titel: Brief",
        "inputs: {angle: {lable: Angle}}",
        "inputs: {angle: {type: txet}}",
        "sources: {release: {requried: false}}",
        "requirements: [{text: A, check: quote}]",
        "requirements: [{text: A, check: {max_word: 5}}]",
        "requirements: [{text: A, check: {max_words: many}}]",
        "model: {temprature: 0}",
    ],
)
def test_editors_mark_a_misspelling(line):
    assert not EDITOR.is_valid(read_yaml(f"instructions: Write.\n{line}"))


def test_the_starter_needs_no_inputs_and_no_sources():
    recipe = Library([]).parse(STARTER.read_text(encoding="utf-8"))
    assert "Use at most 80 words." in [each.text for each in render_recipe(recipe, {}).requirements]
    assert not any(slot.required for slot in recipe.sources.values())


def test_the_manuals_examples_load(tmp_path):
    manual = (DOCS / "recipes.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n(# (\S+\.yaml)\n.*?)```", manual, re.DOTALL)
    assert len(blocks) == manual.count("```yaml")
    write_files(tmp_path, {name: text for text, name in blocks})
    listing = Library([]).load_each(yaml_files(tmp_path))
    assert listing.broken == []
    assert listing.data


@pytest.mark.parametrize(
    ("page", "names"), [("recipes.md", RecipeFile.known_keys()), ("recipes.md", CHECK_NAMES)]
)
def test_the_manual_names_every_key_and_check(page, names):
    manual = (DOCS / page).read_text(encoding="utf-8")
    assert [name for name in names if f"`{name}`" not in manual] == []
