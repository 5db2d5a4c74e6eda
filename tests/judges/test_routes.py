"""Judges over HTTP: their guards, their cost, and their way to a worker."""

import pytest

from tests.judges.newsdesk import FALSE, SOURCE, TRUE, desk, is_judging, verdicts
from tests.stand_in import eventually, never_ends

SOURCES = {"sources": [{"text": SOURCE}]}
RUNS = "/v1/recipes/story/runs"
ROUTES = {
    RUNS: SOURCES,
    "/v1/checks": {"draft": TRUE, **SOURCES},
    "/v1/batches": {"recipe": "story", "rows": [SOURCES]},
    "/v1/chat/completions": {"model": "story", "messages": [{"role": "user", "content": SOURCE}]},
}


def ended(client, path):
    eventually(lambda: client.get(path).json()["status"] not in ("queued", "running"))
    return client.get(path).json()


def spent(client):
    models = client.get("/v1/usage").json()["models"]
    return {each["model"]: each["input_tokens"] for each in models}


def test_a_judge_passes_the_guards_of_a_model(client, stand_in):
    run = client.post(RUNS, json={**SOURCES, "judge": "none"}).json()
    routes = {**ROUTES, f"/v1/runs/{run['id']}/revisions": {"note": "Shorter."}}
    client.put("/v1/workspace/limits", json={"allowed_models": ["stand-in"]}).raise_for_status()
    refusals = {
        "dear": "model_not_allowed",
        "embedded:a.gguf": "invalid_request",
        "a\0": "invalid_request",
    }
    for path, body in routes.items():
        for judge, code in refusals.items():
            assert client.post(path, json={**body, "judge": judge}).json()["error"]["code"] == code
    assert len(stand_in.requests) == 1
    for path, body in routes.items():
        assert client.post(path, json={**body, "judge": "local"}).is_success


def test_a_batch_shows_a_fact_that_only_an_input_holds(client, stand_in, team):
    team(
        "fares",
        "instructions: Say {{ fare }}.\ninputs: {fare: {}}\nsources: {release: {}}\n"
        "requirements: [{text: Keep to the facts., check: numbers}]",
    )
    stand_in.will(desk("The fare is £7,391."))
    rows = [{**SOURCES, "inputs": {"fare": "£7,391"}}]
    batch = client.post("/v1/batches", json={"recipe": "fares", "rows": rows}).json()
    ended(client, path := f"/v1/batches/{batch['id']}")
    assert "numbers: 1 unverified" in client.get(f"{path}/export").text


def test_spending_goes_to_the_judges_model_and_outlives_the_run(on_both_databases, client):
    run = client.post(RUNS, json={**SOURCES, "judge": "other"}).json()
    assert spent(client) == {"stand-in": 100, "other": 300}
    before = client.get("/v1/usage").json()
    client.delete(f"/v1/runs/{run['id']}")
    assert (client.get("/v1/usage").json(), before["runs"]) == (before, 1)


def test_a_paid_check_counts_but_only_if_it_calls(client):
    client.put("/v1/workspace/limits", json={"runs_per_minute": 1}).raise_for_status()
    body = {"draft": FALSE, "judge": "other", **SOURCES}
    first, again = (client.post("/v1/checks", json=body).json() for _ in range(2))
    assert (first["judge_usage"]["input_tokens"], again["judge_usage"]) == (300, None)
    assert first["findings"] == again["findings"]
    assert client.post("/v1/checks", json={**body, "draft": TRUE}).status_code == 429
    assert spent(client) == {"other": 300}
    assert 'recipe_tokens_total{kind="input"} 300.0' in client.get("/metrics").text


def test_a_check_whose_client_leaves_stops_its_call(client, stand_in):
    stand_in.will(never_ends("{"))
    with pytest.raises(Exception, match="timed out"):
        client.post("/v1/checks", json={**ROUTES["/v1/checks"], "judge": "other"}, timeout=3)
    eventually(stand_in.client_left.is_set)
    eventually(lambda: client.get("/v1/usage").json()["unpriced_runs"] == 1)


def test_a_queued_run_keeps_its_judge(client, stand_in):
    queued = client.post(RUNS, json={**SOURCES, "judge": "other", "background": True}).json()
    run = ended(client, f"/v1/runs/{queued['id']}")
    assert [each.body["model"] for each in stand_in.requests] == ["stand-in", "other"]
    assert (run["judge"], run["judge_usage"]["output_tokens"]) == ("other", 40)


def test_a_run_cancelled_while_it_is_judged_keeps_its_draft_and_cost(client, stand_in):
    stand_in.will(desk(TRUE, judge=never_ends("{")))
    queued = client.post(RUNS, json={**SOURCES, "background": True}).json()
    eventually(lambda: any(map(is_judging, stand_in.requests)))
    run = client.post(f"/v1/runs/{queued['id']}/cancel").json()
    assert (run["status"], run["output"], run["usage"]["input_tokens"]) == ("cancelled", TRUE, 100)
    eventually(stand_in.client_left.is_set)


@pytest.mark.parametrize(
    ("judge", "cell"), [("other", "say otherwise"), ("none", "claims: unverified")]
)
def test_a_batch_shows_what_was_not_verified(client, judge, cell):
    batch = client.post("/v1/batches", json={**ROUTES["/v1/batches"], "judge": judge}).json()
    batch = ended(client, path := f"/v1/batches/{batch['id']}")
    assert (batch["judge"], bool(batch["judge_usage"])) == (judge, judge != "none")
    assert cell in client.get(f"{path}/export").text


def test_a_chat_gets_the_verdicts_and_not_the_judges_words(client):
    path = "/v1/chat/completions"
    chat = client.post(path, json=ROUTES[path]).json()
    assert verdicts(chat["findings"]) == ["supported", "contradicted"]
    assert (chat["usage"]["prompt_tokens"], chat["judge_usage"]["input_tokens"]) == (400, 300)
    streamed = client.post(path, json={**ROUTES[path], "stream": True}).text
    assert ("contradicted" in streamed, "answers" in streamed) == (True, False)
