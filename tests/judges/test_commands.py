"""Judges on the command line, and in the benchmark."""

import json
from pathlib import Path

import pytest

from tests.judges.newsdesk import FALSE, SOURCE, TRUE, desk, is_judging
from tests.stand_in import error, says

BENCH = "bench", "run", "--recipe", "story", "--runs", "1", "--out", "out"


@pytest.fixture(autouse=True)
def _files(recipe):
    Path("release.txt").write_text(SOURCE)
    Path("true.md").write_text(TRUE)
    Path("false.md").write_text(FALSE)


def conversations():
    return list(map(json.loads, Path("out/conversations.jsonl").read_text().splitlines()))


@pytest.mark.parametrize(
    ("draft", "judge", "code"),
    [("true", "stand-in", 0), ("false", "stand-in", 1), ("true", "local", 3), ("true", "none", 0)],
)
def test_strict_tells_unverified_from_passed(recipe, stand_in, draft, judge, code):
    options = "release.txt", "--strict", "--judge", judge
    checked = recipe("check", f"{draft}.md", *options, exits=code)
    stand_in.will(desk(Path(f"{draft}.md").read_text()))
    ran = recipe("run", "story", *options, exits=code)
    for each in (checked, ran):
        assert ("Not verified" in each.output) == (judge != "stand-in")
        assert ("300 tokens in" in each.output) == (judge == "stand-in")


def test_a_check_out_of_time_is_no_pass_even_with_no_judge(recipe, monkeypatch):
    monkeypatch.setattr("recipe_engine.checks.assessment.MAX_FINDINGS", 0)
    Path("ships.md").write_text("It has 12 ships.")
    checked = recipe("check", "ships.md", "ships.md", "--strict", "--judge", "none", exits=3)
    assert "1 finding of numbers" in checked.output


def test_a_recipes_test_judges_each_draft_once(recipe, stand_in):
    stand_in.will(desk(TRUE))
    assert "100% (2/2)" in recipe("test", "story", "--runs", "2").output
    assert len(stand_in.requests) == 4
    stand_in.will(desk(TRUE, judge=says("Hm.")))
    assert "1 unverified" in recipe("test", "story", exits=1).output
    assert len(stand_in.requests) == 6


def test_a_batch_judged_otherwise_is_not_taken_for_done(recipe):
    Path("rows.csv").write_text("release\nrelease.txt\n")
    recipe("batch", "story", "rows.csv", "--judge", "none")
    again = recipe("batch", "story", "rows.csv", "--dry-run", "--model", "stand-in").output
    assert "1 row to write with stand-in, judged by stand-in" in again


@pytest.mark.parametrize(
    ("answers", "options", "score"),
    [
        (desk(TRUE), (), 100),
        (desk(FALSE), (), 0),
        (desk(TRUE, judge=says("Hm.")), (), 0),
        (desk(TRUE), ("--judge", "none"), 0),
        (desk(TRUE), ("--judge", "local"), 0),
    ],
)
def test_only_a_verified_draft_scores(recipe, stand_in, answers, options, score):
    stand_in.will(answers)
    recipe(*BENCH, *options)
    assert {each["score"] for each in conversations()} == {score}


def test_one_judge_scores_every_model_and_its_calls_are_counted(recipe, stand_in):
    stand_in.will(desk(FALSE, TRUE))
    options = "--conditions", "recipe-candidates", "--model", "a", "--model", "b"
    estimate = json.loads(recipe(*BENCH, *options, "--dry-run", "--json").stdout)
    assert estimate["calls"] == 12
    recipe(*BENCH, *options, "--concurrency", "1")
    assert [each.body["model"] for each in stand_in.requests if is_judging(each)] == ["a"] * 3
    assert [each["helper_usage"]["input_tokens"] for each in conversations()] == [600, 300]
    method = json.loads(Path("out/benchmark.json").read_text())["method"]
    assert (method["judge"], method["protocol"]) == ("a", 3)


@pytest.mark.parametrize("condition", ["recipe", "recipe-candidates"])
def test_the_cap_holds_for_the_judge_and_its_outage_is_no_score(recipe, stand_in, condition):
    recipe(*BENCH, "--conditions", condition, "--max-calls", "1", exits=1)
    assert len(stand_in.requests) == 1
    stand_in.will(desk(TRUE, judge=error(400)))
    recipe(*BENCH, "--conditions", condition, exits=1)
    assert [(each["score"], bool(each["error"])) for each in conversations()] == [(None, True)]


def test_a_local_judge_that_breaks_gives_no_score(recipe, local):
    local.answer = lambda *_: 1 / 0
    recipe(*BENCH, "--conditions", "recipe", "--judge", "local", exits=1)
    assert [(each["score"], bool(each["error"])) for each in conversations()] == [(None, True)]
