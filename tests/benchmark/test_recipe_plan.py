"""Naming recipes, refusing them, and resuming their results."""

import json
import shutil
from pathlib import Path

import pytest

from recipe_engine.benchmark.records import CONDITIONS
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.library.library import Library
from tests.benchmark.conftest import RECIPE, RELEASE, UNDATED
from tests.stand_in import says

USUAL = {"full", "concat", "sharded", "recipe", "revise"}
NEW = {"revise-draft", "recipe-candidates", "recipe-repair"}
UNCHECKED = {"name": "Bare", "sources": RECIPE["examples"][0]["sources"]}


def played(bench, task):
    return {each.condition for each in bench.saved if each.task == task}


@pytest.mark.parametrize(
    ("conditions", "on_math", "on_recipe"),
    [
        (None, USUAL, USUAL | NEW),
        ("all", {*CONDITIONS} - NEW, {*CONDITIONS}),
        ("revise-draft,recipe-candidates,recipe-repair", {"revise-draft"}, NEW),
    ],
)
def test_recipes_mix_with_tasks(bench, conditions, on_math, on_recipe):
    result = bench.run_recipe(conditions, "--task", "math", "--dataset", "rows.json")
    assert (played(bench, "math"), played(bench, "brief")) == (on_math, on_recipe)
    assert ("on the recipes alone" in result.stderr) == (on_recipe == NEW)


def test_no_candidate_is_selected_by_a_right_answer(bench, stand_in):
    assert "--recipe" in bench.run("recipe,recipe-candidates", exits=1).stderr
    assert stand_in.requests == []


def test_recipes_are_named_by_id_or_path_and_each_is_played_once(bench, team):
    example = RECIPE["examples"][0] | {"sources": {"release": {"text": RELEASE}}}
    slots = {"release": {}}
    team("ours", json.dumps(RECIPE | {"sources": slots, "examples": [example] * 3}))
    bench.run_recipe("recipe", "--recipe", "ours", "--recipe", "./brief.yaml", "--limit", 2)
    assert [each.trial[:2] for each in bench.saved] == [
        *(("brief", "Ferry"), ("ours", "Ferry"), ("ours", "Ferry (2)"))
    ]


def test_every_official_recipe_is_a_benchmark(bench):
    recipes = Library([]).all().data
    named = [word for each in recipes for word in ("--recipe", each.id)]
    result = bench(
        "run", *named, "--out", "out", "--runs", 1, "--judge", "j", "--dry-run", "--json"
    )
    examples = sum(len(each.examples) for each in recipes)
    assert json.loads(result.stdout)["conversations"] == len(USUAL | NEW) * examples > 0


@pytest.mark.parametrize(
    ("changes", "options", "code", "cure"),
    [
        ({"examples": []}, (), "no_examples", "Add one under 'examples'"),
        ({"requirements": ["Be plain."], "examples": [UNCHECKED]}, (), "no_checks", "check:"),
        ({}, ("--recipe", "breif"), "recipe_not_found", "recipe list"),
        ({}, ("--recipe", "other/brief.yaml"), "invalid_request", "Rename"),
        ({}, ("--recipe", "math.yaml", "--task", "math"), "invalid_request", "rename"),
    ],
)
def test_a_refusal_comes_with_its_cure_before_any_call(
    bench, stand_in, changes, options, code, cure
):
    bench.recipe(**changes)
    bench.recipe("math")
    Path("other").mkdir()
    Path("other/brief.yaml").write_text("instructions: Another.\nexamples: [{name: One}]")
    refusal = json.loads(bench.run_recipe(None, *options, "--json", exits=1).stdout)["error"]
    assert (refusal["code"], stand_in.requests, Path("out").exists()) == (code, [], False)
    assert cure in refusal["message"]


def test_what_is_not_used_is_said(bench):
    examples = [UNCHECKED, *RECIPE["examples"]]
    bench.recipe(requirements=[], examples=examples, model={"temperature": 0})
    told = bench.run_recipe("recipe", "--limit", 1).stderr
    assert "'Bare' of brief is left out" in told
    assert "The 'model' settings of brief are not used" in told
    assert [each.instruction_id for each in bench.saved] == ["Ferry"]


def test_the_estimate_counts_every_candidate_and_draft(bench, stand_in):
    stand_in.will(says(UNDATED))
    options = ("all", "--candidates", 4, "--max-output-tokens", estimate_tokens(UNDATED))
    estimate = json.loads(bench.run_recipe(*options, "--dry-run", "--json").stdout)
    bench.run_recipe(*options)
    assert estimate["calls"] == len(stand_in.requests) == 3 + 4 + 3 + 4 * 5 + 6
    sent = sum(estimate_tokens(each.text) for each in stand_in.requests)
    assert estimate["input_tokens"] == pytest.approx(sent, rel=0.15)


def another_check(bench):
    first, second, third = RECIPE["requirements"]
    requirements = [first, second | {"check": {"max_words": 9}}, third]
    bench.recipe(style="style.csv", requirements=requirements)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (another_check, "the recipe brief has changed"),
        (
            lambda bench: bench.recipe(style="style.csv", examples=[UNCHECKED]),
            "the recipe brief has changed",
        ),
        (
            lambda _: Path("style.csv").write_text("avoid,use\nship,ferry\n"),
            "the recipe brief has changed",
        ),
        (lambda _: Path("ferry.txt").write_text("It sank."), "the example brief/Ferry has changed"),
    ],
)
def test_a_change_is_noticed_on_resuming(bench, stand_in, change, complaint):
    Path("style.csv").write_text("avoid,use\nboat,ferry\n")
    bench.recipe(style="style.csv")
    bench.run_recipe("recipe")
    bench.run_recipe("recipe")
    change(bench)
    assert complaint in bench.run_recipe("recipe", "--runs", 2, exits=1).stderr
    assert len(stand_in.requests) == 1


def test_the_number_of_candidates_binds_once_they_are_played(bench):
    bench.run_recipe("recipe", "--candidates", 5)
    bench.run_recipe("recipe-candidates", "--candidates", 2)
    bench.run_recipe("concat")
    assert "number of candidates is 2, not 3" in bench.run_recipe(None, exits=1).stderr


def test_a_released_folder_resumes_and_takes_a_recipe(bench, stand_in):
    shutil.copytree(Path(__file__).parents[1] / "released/format-1/results", "out")
    old = bench.saved
    conditions = ",".join(each.condition for each in old)
    options = ("--task", "math", "--limit", 1, "--model", old[0].model)
    bench.run_recipe(f"{conditions},recipe-candidates", *options)
    assert [each for each in bench.saved if each.task == "math"] == old
    assert all(RELEASE in each.text for each in stand_in.requests)
    assert "recipe-candidates" in played(bench, "brief")


def test_recipe_scores_of_an_earlier_protocol_are_not_mixed_with_new_ones(bench):
    bench.run_recipe("recipe")
    manifest = Path("out/benchmark.json")
    manifest.write_text(manifest.read_text().replace('"protocol": 3', '"protocol": 2'))
    bench.run("concat")
    assert "its protocol is 2, not 3" in bench.run_recipe("concat", exits=1).stderr


def test_a_recipe_cannot_take_the_name_of_a_task_in_the_folder(bench):
    bench.run("concat")
    bench.recipe("math")
    told = bench.run_recipe("concat", "--recipe", "math.yaml", exits=1).stderr
    assert "math would be both a task and a recipe" in told
