import json
from pathlib import Path

import pytest

from recipe_engine.benchmark.results import read_results
from tests.benchmark.conftest import REQUIREMENTS, SHARDS
from tests.stand_in import says


@pytest.mark.parametrize("condition", ["sharded", "revise"])
@pytest.mark.parametrize(
    ("shards", "turns"),
    [(2, [(1, 2, 3), (4, 5)]), (3, [(1, 2), (3, 4), (5,)]), (9, [(n,) for n in range(1, 6)])],
)
def test_fewer_turns_say_the_same(bench, stand_in, condition, shards, turns):
    estimate = bench.run_recipe(condition, "--shards", shards, "--dry-run", "--json").stdout
    bench.run_recipe(condition, "--shards", shards)
    assert [turn.shard_ids for turn in bench.saved[0].turns] == turns
    assert json.loads(estimate)["calls"] == len(stand_in.requests) == len(turns)
    assert all(stand_in.last_prompt.count(each) == 1 for each in REQUIREMENTS)


def test_a_sweep_plays_each_combination_and_resumes(bench, stand_in):
    stand_in.will(lambda sent: says("It is 42." if SHARDS[2] in sent.text else "It is 6."))
    options = ("sharded", "--sweep", "shards=2,3", "--sweep", "Temperature = 0, 0.5")
    assert "| math | sharded | 3 | 0.5 | 100.0 |" in bench.run(*options).stdout
    assert [each.body["temperature"] for each in stand_in.requests] == [
        *(0, 0, 0.5, 0.5, 0, 0, 0, 0.5, 0.5, 0.5)
    ]
    sweep = json.loads(bench.run(*options, "--json").stdout)
    assert len(stand_in.requests) == 10
    method = read_results(Path("out") / sweep["settings"][-1]["folder"]).manifest.method
    assert (method.shards, method.temperature) == (3, 0.5)


def test_the_settings_share_a_cap(bench, stand_in):
    bench.run("concat", "--runs", 5, "--sweep", "temperature=0,1", "--max-calls", 4, exits=1)
    assert [each.body["temperature"] for each in stand_in.requests] == [0, 0, 1, 1]


@pytest.mark.parametrize(
    "sweep",
    ["shards=1", "shards=2.5", "shards=", "temperature=nan", "top_p=1", "user-temperature=0"],
)
def test_a_bad_sweep_is_refused_before_any_call(bench, stand_in, sweep):
    refusal = json.loads(bench.run("sharded", "--sweep", sweep, "--json", exits=1).stdout)
    assert (refusal["error"]["code"], stand_in.requests) == ("invalid_request", [])
