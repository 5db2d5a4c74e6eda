"""Benchmarks over HTTP. tests/worker/test_benchmarks.py kills their workers."""

import json
import threading

import pytest
from typer.testing import CliRunner

from recipe_engine.benchmark.server.pinned import pin, unpin
from recipe_engine.benchmark.simulation.recipes import find_recipe
from recipe_engine.cli import app
from recipe_engine.common.messages import in_japanese
from recipe_engine.library.library import Library
from tests.benchmark.conftest import GOOD, RECIPE, RELEASE
from tests.stand_in import error, eventually, never_ends, says, usage

ROUTE = "/v1/benchmarks"
SMALL = {"tasks": ["math"], "conditions": ["full"], "limit": 2, "runs": 2, "concurrency": 1}
ANSWER = says("It is 42.", then=[usage(100, 10)])


def ended(client, made):
    path = f"{ROUTE}/{made.json()['id']}"
    return eventually(lambda: (now := client.get(path).json())["report"] and now)


@pytest.mark.usefixtures("on_both_databases")
def test_the_report_is_the_commands_and_usage_outlives_it(client, stand_in, tmp_path):
    stand_in.will(ANSWER)
    body, key = SMALL | {"conditions": ["full", "sharded"]}, {"Idempotency-Key": "once"}
    made = client.post(ROUTE, json=body, headers=key)
    assert made.status_code == 201
    benchmark, calls = ended(client, made), len(stand_in.requests)
    assert benchmark["status"] == "succeeded"
    assert benchmark["progress"] == {"total": 8, "done": 8, "errors": 0}
    assert client.post(ROUTE, json=body, headers=key).json() == benchmark
    assert client.post(f"{ROUTE}/{benchmark['id']}/cancel").json() == benchmark
    assert [each["id"] for each in client.get(ROUTE).json()["data"]] == [benchmark["id"]]

    options = "bench run --task math --conditions full,sharded --limit 2 --runs 2 --json --out"
    printed = CliRunner().invoke(app, [*options.split(), str(tmp_path / "out")]).stdout
    assert benchmark["report"] == json.loads(printed)

    assert client.delete(f"{ROUTE}/{benchmark['id']}").status_code == 204
    assert client.get(f"{ROUTE}/{benchmark['id']}").status_code == 404
    spent = client.get("/v1/usage").json()
    assert (spent["runs"], spent["input_tokens"]) == (calls, 100 * calls)
    assert f'tokens_total{{kind="output"}} {10.0 * calls}' in client.get("/metrics").text


def test_a_bad_request_queues_nothing(client, stand_in, sign_in, team):
    client.headers.update(sign_in("desk"))
    client.put("/v1/workspace/limits", json={"allowed_models": ["stand-in", "own"]})
    for change, code in [
        ({"dataset": "rows.json"}, "invalid_request"),
        ({"tasks": ["../math"]}, "invalid_request"),
        ({"conditions": ["chat"]}, "invalid_request"),
        ({"models": ["a\0b"]}, "invalid_request"),
        ({"models": ["embedded:x.gguf "]}, "invalid_request"),
        ({"simulator": "embedded:hf:a/b/x.gguf"}, "invalid_request"),
        ({"judge": "embedded:x.gguf"}, "invalid_request"),
        ({"recipes": [str(team("mine", "instructions: Go."))]}, "recipe_not_found"),
        ({"recipes": ["plain"]}, "no_examples"),
        ({"tasks": ["summary"]}, "judge_needed"),
        ({"conditions": ["recipe-candidates"]}, "recipe_needed"),
        ({"runs": 1000, "conditions": ["all"]}, "benchmark_too_large"),
        ({"models": ["own"], "max_cost": 1}, "price_unknown"),
        ({"models": ["own", "large"]}, "model_not_allowed"),
        ({"simulator": "large"}, "model_not_allowed"),
        ({"tasks": ["summary"], "judge": "large"}, "model_not_allowed"),
    ]:
        refusal = client.post(ROUTE, json=SMALL | change).json()["error"]
        assert (refusal["code"], " --" in refusal["message"]) == (code, False), refusal
        if code in ("judge_needed", "recipe_needed", "price_unknown"):
            assert in_japanese(refusal["message"]).endswith("ください。")
    for route in (ROUTE, f"{ROUTE}/any/cancel"):
        assert client.post(route, json=SMALL, headers=sign_in("desk", "writer")).status_code == 403
    assert client.delete(f"{ROUTE}/any", headers=sign_in("desk", "writer")).status_code == 403
    assert (client.get(ROUTE).json()["data"], stand_in.requests) == ([], [])


def test_a_benchmark_that_stops_early_says_why_and_reports(client, stand_in):
    for answer, change, code, done in [
        (ANSWER, {"max_calls": 3}, "cap_reached", 3),
        (ANSWER, {"max_cost": 0, "models": ["gpt-4o"]}, "cap_reached", 0),
        (error(401), {}, "provider_auth", 1),
        (error(400), {}, "no_score", 4),
    ]:
        stand_in.will(answer)
        benchmark = ended(client, client.post(ROUTE, json=SMALL | change))
        facts = benchmark["status"], benchmark["error"]["code"], benchmark["report"]["trials"]
        assert facts == ("failed", code, done)


def test_cancelling_ends_the_call_and_keeps_what_was_finished(client, stand_in):
    stand_in.will(ANSWER, never_ends("Let me"))
    made = client.post(ROUTE, json=SMALL).json()
    eventually(lambda: len(stand_in.requests) == 2)
    benchmark = client.post(f"{ROUTE}/{made['id']}/cancel").json()
    assert (benchmark["status"], benchmark["report"]["trials"]) == ("cancelled", 1)
    eventually(stand_in.client_left.is_set)
    assert len(stand_in.requests) == 2


def test_a_recipe_is_played_as_it_was_accepted(client, stand_in, team):
    recipe = team("brief", json.dumps(RECIPE))
    recipe.with_name("ferry.txt").write_text(RELEASE, encoding="utf-8")
    stand_in.will(says(go_on := threading.Event(), GOOD))
    # The worker has two places, so the third waits.
    body = {"recipes": ["brief"], "conditions": ["recipe"], "runs": 1}
    *_, last = [client.post(ROUTE, json=body) for _ in range(3)]
    recipe.unlink()
    go_on.set()
    assert [cell["performance"] for cell in ended(client, last)["report"]["cells"]] == [100]


@pytest.mark.parametrize("name", ["news-brief-en", "news-brief-ja"])
def test_a_pinned_recipe_comes_back_whole(name):
    found = find_recipe(Library([]), name)
    back = unpin(json.loads(json.dumps(pin(found))))
    assert back.recipe.house_style == found.recipe.house_style
    assert [(name, r.rendered, r.sources, facts) for name, r, facts in back.examples] == [
        (name, r.rendered, r.sources, facts) for name, r, facts in found.examples
    ]
