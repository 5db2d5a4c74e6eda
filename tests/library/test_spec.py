import json
from pathlib import Path

import pytest

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.yaml.problems import InvalidRecipeError
from recipe_engine.library.rendering import render_recipe
from recipe_engine.library.schema import Recipe
from tests.library.cases import CASES, each_case, load

OUTCOMES = {"instructions", "requirements", "checks", "keys"}
WINDOWS = {"start": "\ufeff", "line_end": "\r\n"}

valid_cases = each_case(lambda case: OUTCOMES & case.keys())


def test_no_case_expects_nothing():
    for name, case in CASES:
        expected = case.keys() - {"name", "recipe", "files", "inputs"}
        assert expected in ({"problems"}, {"refused"}) or set() < expected <= OUTCOMES, name


@valid_cases
def test_a_valid_recipe(case, tmp_path):
    recipe = load(case, tmp_path)
    rendered = render_recipe(recipe, case.get("inputs", {}))
    dump = recipe.model_dump(mode="json")
    found = {
        "instructions": rendered.instructions,
        "requirements": [each.text for each in rendered.requirements],
        "checks": [check for each in rendered.requirements for check in each.check],
        "keys": {key: dump[key] for key in case.get("keys", ())},
    }
    for outcome in OUTCOMES & case.keys():
        assert found[outcome] == case[outcome]


@each_case(lambda case: "problems" in case)
@pytest.mark.parametrize("saved_as", [{}, WINDOWS], ids=["unix", "windows"])
def test_a_recipe_with_mistakes(case, saved_as, tmp_path):
    with pytest.raises(InvalidRecipeError) as caught:
        load(case, tmp_path, **saved_as)
    found, expected = caught.value.problems, case["problems"]
    assert [(Path(each.file).relative_to(tmp_path).as_posix(), each.line) for each in found] == [
        (each.get("file", "recipe.yaml"), each["line"]) for each in expected
    ], caught.value
    for problem, words in zip(found, expected, strict=True):
        assert words["message"] in problem.message
        assert words["cure"] in problem.cure


@each_case(lambda case: "refused" in case)
def test_inputs_that_are_refused(case, tmp_path):
    recipe = load(case, tmp_path)
    with pytest.raises(RecipeEngineError) as caught:
        render_recipe(recipe, case.get("inputs", {}))
    assert caught.value.code == "invalid_input"
    for words in case["refused"]:
        assert words in caught.value.message


@valid_cases
def test_a_bom_and_crlf_change_nothing_not_even_the_version(case, tmp_path):
    assert load(case, tmp_path / "windows", **WINDOWS) == load(case, tmp_path / "unix")


@valid_cases
def test_a_stored_recipe_reads_back_the_same(case, tmp_path):
    recipe, inputs = load(case, tmp_path), case.get("inputs", {})
    rendered = render_recipe(recipe, inputs)
    for exclude_defaults in (True, False):
        dump = recipe.model_dump(mode="json", exclude_defaults=exclude_defaults)
        if recipe.house_style:  # It is in no response, so the store adds it.
            dump["house_style"] = recipe.house_style.model_dump(mode="json")
        stored = Recipe.model_validate(json.loads(json.dumps(dump, allow_nan=False)))
        assert stored == recipe
        # As JSON, because Python holds 0, 0.0 and False equal.
        assert stored.model_dump_json() == recipe.model_dump_json()
        assert render_recipe(stored, inputs) == rendered
        assert render_recipe(stored, json.loads(json.dumps(rendered.inputs))) == rendered
