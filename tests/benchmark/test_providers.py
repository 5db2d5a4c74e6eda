"""Reasoning, rate limits and failed calls must neither spoil the scores nor escape the cap."""

import json
from pathlib import Path

import pytest

from tests.benchmark.conftest import ROW
from tests.benchmark.test_conditions import RIGHT
from tests.stand_in import DROP, delta, error, says, stream, usage


def reasons_for(tokens):
    def answer(request):
        limit = request.body["max_tokens"]
        if limit <= tokens:
            return says(finish="length", then=[usage(50, limit)])
        return says(RIGHT, then=[usage(50, tokens + 5)])

    return answer


def test_the_defaults_work_with_a_model_that_reasons(bench, stand_in):
    stand_in.will(reasons_for(3000))
    bench.run("concat", "--runs", 3)
    assert [each.score for each in bench.saved] == [100] * 3
    assert [each.body["max_tokens"] for each in stand_in.requests] == [1000, *[11_000] * 3]


@pytest.mark.parametrize(
    ("answer", "cause"), [(reasons_for(10**6), "on reasoning"), (says(""), "only empty replies")]
)
def test_a_model_that_writes_nothing_stops_it_early(bench, stand_in, answer, cause):
    stand_in.will(answer)
    assert cause in bench.run("concat", "--runs", 200, exits=1).stderr
    assert len(stand_in.requests) == 8


def test_a_reply_that_had_no_room_is_no_score(bench, stand_in):
    stand_in.will(reasons_for(10**6))
    bench.run("concat", exits=1)
    assert [each.score for each in bench.saved] == [None]


def test_rate_limits_are_waited_out(bench, stand_in):
    stand_in.will(*[error(429)] * 6, says(RIGHT))
    bench.run("concat")
    assert [each.score for each in bench.saved] == [100]


def test_failed_calls_count_against_the_cap_even_after_a_restart(bench, stand_in, monkeypatch):
    monkeypatch.setenv("RECIPE_PRICES", "stand-in=0/1000")  # A full reply costs $1.
    stand_in.will(stream(delta("word " * 720), DROP))
    for _ in range(2):
        told = bench.run("concat", "--runs", 9, "--max-cost", 3.5, exits=1).stderr
        assert ("cap_reached" in told, len(stand_in.requests)) == (True, 3)


def test_a_judge_that_nothing_needs_is_not_passed_over_in_silence(bench):
    assert "is not used" in bench.run("concat", "--judge", "big").stderr


def test_the_reasoning_effort_is_sent_and_belongs_to_the_folder(bench, stand_in, monkeypatch):
    monkeypatch.setenv("RECIPE_REASONING_EFFORT", "Low")
    bench.run("concat")
    assert stand_in.requests[0].body["reasoning_effort"] == "low"
    monkeypatch.delenv("RECIPE_REASONING_EFFORT")
    assert "its reasoning effort is low" in bench.run("concat", exits=1).stderr


def test_sharding_has_a_cap(bench, stand_in):
    row = {name: value for name, value in ROW.items() if name != "shards"}
    Path("own.json").write_text(json.dumps([row, row | {"task_id": "other"}]))
    stand_in.will(says('{"segments": ["a", "b", "c", "d"]}'))
    told = bench("shard", "own.json", "--out", "o.json", "--max-calls", 1, exits=1).stderr
    assert ("cap of 1 calls" in told, len(stand_in.requests)) == (True, 1)
    assert (
        "RECIPE_PRICES"
        in bench("shard", "own.json", "--out", "o.json", "--max-cost", 1, exits=1).stderr
    )


def test_a_judge_that_gives_no_verdict_is_a_failure(bench, stand_in, public_data):
    [labels] = (public_data / "summary-labels").glob("*.json")
    stand_in.will(says("I cannot say."))
    assert "no verdict" in bench("judge", labels, "--limit", 1, exits=1).stdout
