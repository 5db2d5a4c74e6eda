import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from recipe_engine import Settings
from tests.stand_in import eventually, says, usage

RUNS = "/v1/recipes/plain/runs"


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


def test_the_first_key_locks_a_running_server_and_revoking_does_not_open_it(client, keys):
    before = client.post(RUNS, headers={"Authorization": "Bearer anything"}).json()
    made = keys.create("default", "writer", "")
    ours = {"Authorization": f"bearer {made.key}"}
    refused = client.get("/v1/runs")
    assert (code_of(refused), refused.headers["www-authenticate"]) == (
        (401, "key_required"),
        "Bearer",
    )
    assert client.get(f"/v1/runs/{before['id']}", headers=ours).json() == before
    keys.revoke(made.id)
    assert code_of(client.get("/v1/runs", headers=ours)) == (401, "invalid_key")
    assert [client.get(path).status_code for path in ("/", "/healthz", "/v1/runs")] == [
        200,
        200,
        401,
    ]
    assert not any(made.key.encode() in each.read_bytes() for each in Settings().home.glob("*.db*"))


def test_with_keys_the_server_goes_by_any_name_but_other_origins_stay_out(client, sign_in):
    ours = sign_in("desk") | {"Host": "desk.example"}
    for origin, status in [("https://desk.example", 200), ("https://other.example", 403)]:
        assert client.get("/v1/runs", headers=ours | {"Origin": origin}).status_code == status


def test_only_an_admin_sets_limits(client, sign_in):
    limits = {"allowed_models": ["x"], "runs_per_minute": 5}
    answers = {
        role: client.put("/v1/workspace/limits", json=limits, headers=sign_in("desk", role))
        for role in ("writer", "author", "admin")
    }
    assert [each.status_code for each in answers.values()] == [403, 403, 200]
    shown = client.get("/v1/workspace", headers=sign_in("desk", "writer")).json()
    assert (shown["name"], shown["role"], shown["limits"]) == ("desk", "writer", limits)


@pytest.mark.usefixtures("on_both_databases")
class TestOnBothDatabases:
    def test_a_model_must_be_allowed_however_it_is_named(self, client, sign_in, stand_in, team):
        team("costly", "model: large\ninstructions: Go.")
        client.headers.update(sign_in("desk"))
        client.put("/v1/workspace/limits", json={"allowed_models": ["small-*"]})
        run = client.post(RUNS, json={"model": "small-1"}).json()
        chat = {"model": "costly", "messages": [{"role": "user", "content": "Hi."}]}
        for path, body in [
            (RUNS, {}),
            ("/v1/recipes/costly/runs", {}),
            (f"/v1/runs/{run['id']}/revisions", {"note": "Cut.", "model": "large"}),
            ("/v1/chat/completions", chat),
        ]:
            assert code_of(client.post(path, json=body)) == (403, "model_not_allowed")
        assert len(stand_in.requests) == len(client.get("/v1/runs").json()["data"]) == 1
        assert client.post(RUNS, headers=sign_in("other")).status_code == 201

    def test_the_rate_limit_holds_over_servers_and_then_passes(
        self, start_server, sign_in, monkeypatch
    ):
        clients, ours = [start_server(), start_server()] * 4, sign_in("desk")
        clients[0].put("/v1/workspace/limits", json={"runs_per_minute": 3}, headers=ours)
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(lambda client: client.post(RUNS, headers=ours), clients))
        assert sorted(each.status_code for each in answers) == [201] * 3 + [429] * 5
        refused = max(answers, key=lambda each: each.status_code)
        assert 1 <= int(refused.headers["retry-after"]) <= 60
        assert clients[0].post(RUNS, headers=sign_in("other")).status_code == 201
        later = SimpleNamespace(time=lambda: time.time() + 60)
        monkeypatch.setattr("recipe_engine.teams.limits.time", later)
        assert clients[0].post(RUNS, headers=ours).status_code == 201

    def test_usage_sums_by_model_and_outlives_a_run(self, client, stand_in):
        stand_in.will(says("A draft.", then=[usage(1000, 100)]))
        runs = [client.post(RUNS, json={"model": m}).json() for m in ("gpt-4o", "gpt-4o", "own")]
        client.delete(f"/v1/runs/{runs[0]['id']}")
        summary = client.get("/v1/usage").json()
        assert (summary["runs"], summary["input_tokens"], summary["unpriced_runs"]) == (3, 3000, 1)
        assert summary["cost_usd"] == pytest.approx(2 * runs[0]["usage"]["cost_usd"]) != 0
        assert [(m["model"], m["runs"]) for m in summary["models"]] == [("gpt-4o", 2), ("own", 1)]
        assert client.get("/v1/usage?until=2020-01-01").json()["runs"] == 0
        assert client.get("/v1/usage?since=2020-01-01").json() == summary


@pytest.mark.parametrize("route", ["run", "events", "chat"])
def test_the_streams_of_a_revoked_key_end_and_no_others(client, stand_in, keys, route, monkeypatch):
    monkeypatch.setattr("recipe_engine.api.middleware.sign_in.LOOK_EVERY_SECONDS", 0.05)
    stand_in.will(says("Before. ", may_end := threading.Event(), "After."))
    lost, kept = (keys.create("desk", "writer", "") for _ in range(2))
    runs = "/v1/recipes/plain/runs"

    def open_stream(key):
        headers = {"Authorization": f"Bearer {key.key}"}
        if route == "events":
            run = client.post(runs, json={"background": True}, headers=headers).json()
            return client.stream("GET", f"/v1/runs/{run['id']}/events", headers=headers)
        chat = {"model": "plain", "messages": [{"role": "user", "content": "Fares rise."}]}
        path, body = ("/v1/chat/completions", chat) if route == "chat" else (runs, {})
        return client.stream("POST", path, json={**body, "stream": True}, headers=headers)

    with open_stream(lost) as ending, open_stream(kept) as going_on:
        keys.revoke(lost.id)
        last = ending.read().decode().strip().split("\n\n")[-1]
        assert last.startswith('event: error\ndata: {"error":{"code":"invalid_key"')
        may_end.set()
        assert b"After." in going_on.read()


def test_one_who_waits_for_a_run_gets_no_draft_once_a_key_is_needed(
    client, stand_in, sign_in, monkeypatch
):
    monkeypatch.setattr("recipe_engine.api.middleware.sign_in.LOOK_EVERY_SECONDS", 0.05)
    stand_in.will(says(may_end := threading.Event(), "A secret."))
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(client.post, "/v1/recipes/plain/runs")
        eventually(lambda: stand_in.requests)
        with client.stream("POST", "/v1/recipes/plain/runs", json={"stream": True}) as stream:
            sign_in("desk")
            assert b"key_required" in stream.read()
        may_end.set()
        assert waiting.result().status_code == 401


def test_an_admin_keeps_the_workspaces_keys(client):
    assert client.post("/v1/keys", json={"role": "writer"}).status_code == 422
    admin = client.post("/v1/keys", json={"role": "admin"}).json()
    assert client.get("/v1/keys").status_code == 401
    client.headers["Authorization"] = f"Bearer {admin['key']}"
    writer = client.post("/v1/keys", json={"label": "Ann"}).json()
    theirs = {"Authorization": f"Bearer {writer['key']}"}
    for method, path in (("GET", ""), ("POST", ""), ("DELETE", f"/{admin['id']}")):
        assert client.request(method, f"/v1/keys{path}", json={}, headers=theirs).status_code == 403
    assert client.delete(f"/v1/keys/{writer['id']}").status_code == 204
    assert client.get("/v1/runs", headers=theirs).status_code == 401
    listed = client.get("/v1/keys")
    assert [bool(each["revoked_at"]) for each in listed.json()["data"]] == [False, True]
    assert "rk_" not in listed.text
