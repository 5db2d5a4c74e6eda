import json
from pathlib import Path

import pytest

from tests.judges.newsdesk import AgreeableJudge
from tests.stand_in import error, says

TESTED = """
instructions: Write it up.
requirements:
  - Be fair.
  - {text: Keep to the figures., check: numbers}
examples:
  - name: Ferry
    sources: {source: {text: The ferry takes 180.}}
    requirements: [{text: Name the ferry., check: {mentions_any: ferry}}]
"""


@pytest.fixture(autouse=True)
def _files(recipe, team):
    team("tested", TESTED)
    Path("release.txt").write_text("The ferry takes 180.")
    Path("draft.md").write_text("# Boats\n\nIt takes 190.")


def test_findings_follow_the_draft_and_only_strict_minds_them(recipe, stand_in):
    stand_in.will(says("It takes 190."))
    result = recipe("run", "tested", "release.txt")
    assert result.stdout == "It takes 190.\n"
    assert "FAILED  numbers (not found), line 1: 190" in result.stderr
    recipe("run", "tested", "release.txt", "--strict", "-o", "out.md", exits=1)
    assert Path("out.md").read_text() == "It takes 190.\n"
    stand_in.will(says("It takes 180."))
    recipe("run", "tested", "release.txt", "--strict")


def test_any_text_is_checked_with_no_call(recipe, stand_in):
    assert "line 3: 190" in recipe("check", "draft.md", "release.txt").stdout
    result = recipe("check", "-", "release.txt", "--json", "--strict", stdin="It takes 9.", exits=1)
    found = [(each["text"], each["verdict"]) for each in json.loads(result.stdout)["findings"]]
    assert found == [("9", "not_found"), ("", "unverified")]
    everything = recipe("check", "release.txt", "release.txt", "--all", "--strict").stdout
    assert "release.txt: The ferry takes 180." in everything
    assert stand_in.requests == []


def test_a_text_is_checked_by_a_recipe_or_a_run(recipe):
    by_recipe = recipe("check", "draft.md", "--recipe", "news-brief-en", "--json").stdout
    assert "max_words" in {each["check"] for each in json.loads(by_recipe)["findings"]}
    run_id = json.loads(recipe("run", "tested", "release.txt", "--json").stdout)["id"]
    assert "1 failed" in recipe("check", "draft.md", "--run", run_id).stdout
    recipe("check", "draft.md", "release.txt", "--run", run_id, exits=2)
    recipe("check", "-", "-", exits=2)


def test_the_pass_rate_of_each_requirement_decides_the_exit_code(recipe, stand_in):
    drafts = [says("The ferry takes 180."), says("The boat takes 180.")]
    stand_in.will(*drafts)
    [trial] = json.loads(recipe("test", "tested", "--runs", "2", "--json", exits=1).stdout)["data"]
    assert [each["pass_rate"] for each in trial["requirements"]] == [None, 100, 50]
    assert [each["failed_requirements"] for each in trial["runs"]] == [[], ["Name the ferry."]]
    assert "Name the ferry." in stand_in.last_prompt
    stand_in.will(*drafts)
    assert "50% (1/2)" in recipe("test", "tested", "--runs", "2", "--min-pass-rate", "50").stdout


def test_a_providers_error_is_no_pass_and_no_rate(recipe, stand_in):
    stand_in.will(says("The ferry takes 180."), error(401))
    [trial] = json.loads(recipe("test", "tested", "--runs", "2", "--json", exits=1).stdout)["data"]
    assert [each["pass_rate"] for each in trial["requirements"]] == [None, 100, 100]
    assert trial["runs"][1]["error"]["code"] == "provider_auth"


@pytest.mark.parametrize(
    ("text", "code"),
    [("instructions: Go.", "no_examples"), ("instructions: Go.\nexamples: [{}]", "no_checks")],
)
def test_a_test_that_could_not_fail_is_refused_before_any_call(recipe, stand_in, team, text, code):
    team("weak", text)
    result = recipe("test", "tested", "weak", "--json", exits=1)
    assert (json.loads(result.stdout)["error"]["code"], stand_in.requests) == (code, [])


def test_validate_names_a_mistake_in_the_dictionary(recipe, team):
    path = team("house", "style: h.yml\ninstructions: Go.")
    path.with_name("h.yml").write_text("rules:\n  - expected: a\n    pattern: /(/\n")
    assert "h.yml:" in recipe("validate", "house", exits=1).stdout
    recipe("compose", "house")


def test_recipes_are_listed_by_language(recipe, team):
    team("british", "language: en-GB\ninstructions: Go.")
    listed = json.loads(recipe("list", "--language", "EN", "--json").stdout)["data"]
    assert {each["language"] for each in listed} == {"en", "en-GB"}
    assert "such as en or ja" in recipe("list", "--language", "Japanese").stderr


def test_a_run_can_end_on_each_sentence_and_its_verdict(recipe, stand_in, tmp_path, monkeypatch):
    monkeypatch.setattr("recipe_engine.judges.choice.local_judge", AgreeableJudge)
    (source := tmp_path / "fares.txt").write_text("Fares rise to £4.20 in May.")
    stand_in.will(says("# Fares rise\n\nThey rise to £5. Why?\n\nIt is in May [to confirm: day]."))
    told = recipe("run", "news-brief-en", str(source), "--judge", "local", "--sentences").stderr
    assert told.splitlines()[-4:] == [
        "supported   Fares rise",
        "FAILED      They rise to £5.",
        "not judged  Why?",
        "unverified  It is in May [to confirm: day].",
    ]
