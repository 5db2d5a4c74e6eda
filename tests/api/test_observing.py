"""Request ids, metrics and health. tests/cli/test_logs.py reads the log of real processes."""

import logging
import threading

import pytest
from prometheus_client.parser import text_string_to_metric_families

from recipe_engine import Settings
from recipe_engine.common.errors import DatabaseError
from recipe_engine.db.database import Database
from recipe_engine.teams.keys import Keys
from tests.stand_in import error, eventually, never_ends, says, usage

RUNS = "/v1/recipes/plain/runs"


def figures(text):
    families = text_string_to_metric_families(text)
    return {
        (each.name, *(value for _, value in sorted(each.labels.items()))): each.value
        for family in families
        for each in family.samples
    }


def test_an_id_is_taken_only_if_it_is_harmless(client):
    for given, is_taken in [
        ("0b6c1e52-7d0e-4c8f", True),
        ("Root=1-67891233:a.b_c", True),
        ("two words", False),
        ('a","level":"error', False),
        ("港".encode(), False),
        ("x" * 129, False),
        ("rk_0123456789abcdef", False),
        ("", False),
    ]:
        name = client.get("/healthz", headers={"X-Request-ID": given}).headers["X-Request-ID"]
        assert name == given if is_taken else name.startswith("req_")


def test_refusals_and_crashes_have_an_id_and_a_line(client, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "recipe_engine")
    monkeypatch.setattr("recipe_engine.runs.queries.read_runs", lambda *_: 1 / 0)
    responses = [
        client.get("/nowhere"),
        client.get("/", headers={"Origin": "https://other.example"}),
        client.post(RUNS, json={"unknown": 1}),
        client.get("/v1/runs"),
    ]
    Keys(Database(Settings())).create("sport", "writer", "")
    responses.append(client.get("/v1/runs"))
    statuses = [404, 403, 422, 500, 401]
    assert [each.status_code for each in responses] == statuses
    assert len({each.headers["X-Request-ID"] for each in responses}) == 5
    eventually(
        lambda: [r.fields["status"] for r in caplog.records if r.msg == "request"] == statuses
    )


def test_metrics_count_requests_runs_and_tokens(client, stand_in):
    stand_in.will(says("Done.", then=[usage(30, 7, 10)]), error(400), never_ends("Half"))
    ended = [client.post(RUNS).json()["id"] for _ in range(2)]
    client.get(f"/v1/runs/{ended[0]}?q=CHOSEN")
    client.request("CHOSEN", "/v1/runs")
    client.get("/CHOSEN")
    with client.stream("POST", RUNS, json={"stream": True}):
        text = client.get("/metrics").text
    expected = {
        ("recipe_http_requests_total", "POST", "/v1/recipes/{recipe_id}/runs", "201"): 2,
        ("recipe_http_request_duration_seconds_count", "GET", "/v1/runs/{run_id}", "200"): 1,
        ("recipe_http_requests_total", "GET", "unrouted", "404"): 1,
        ("recipe_runs_ended_total", "succeeded"): 1,
        ("recipe_runs_ended_total", "failed"): 1,
        ("recipe_runs_writing",): 1,
        ("recipe_tokens_total", "input"): 30,
        ("recipe_tokens_total", "output"): 7,
        ("recipe_tokens_total", "cached"): 10,
    }
    assert {name: figures(text).get(name) for name in expected} == expected
    assert [word for word in ("CHOSEN", "default", '"plain', *ended) if word in text] == []


def test_a_queued_run_is_counted_until_it_is_cancelled(start_server):
    _, client = start_server(), start_server()  # The second only queues.
    run = client.post(RUNS, json={"background": True}).json()
    assert figures(client.get("/metrics").text)["recipe_runs_queued",] == 1
    client.post(f"/v1/runs/{run['id']}/cancel")
    now = figures(client.get("/metrics").text)
    assert (now["recipe_runs_queued",], now["recipe_runs_ended_total", "cancelled"]) == (0, 1)


def test_metrics_need_an_admin_once_there_are_keys(client):
    keys = Keys(Database(Settings()))
    for role, status in [("author", 403), ("admin", 200)]:
        headers = {"Authorization": f"Bearer {keys.create('sport', role, '').key}"}
        assert client.get("/metrics", headers=headers).status_code == status
    assert client.get("/metrics").status_code == 401


@pytest.mark.parametrize("hangs", [False, True])
def test_health_fails_with_the_database_and_recovers(client, monkeypatch, hangs):
    back, pings = threading.Event(), []

    def ping(_):
        pings.append(1)
        if not back.wait(20 if hangs else 0):
            raise DatabaseError("database_unavailable", "No route to db.internal.")

    monkeypatch.setattr(Database, "ping", ping)
    monkeypatch.setattr("recipe_engine.api.routes.health.PATIENCE_SECONDS", 0.05 if hangs else 20)
    for _ in range(3):
        response = client.get("/healthz")
        assert (response.status_code, "db.internal" in response.text) == (503, False)
    assert len(pings) <= (1 if hangs else 3)
    back.set()
    eventually(lambda: client.get("/healthz").status_code == 200)


def test_an_admin_sees_only_the_figures_of_their_workspace(start_server, stand_in, sign_in):
    _, client = start_server(), start_server()  # The second only queues.
    sport, city = sign_in("sport"), sign_in("city")
    stand_in.will(says("Done.", then=[usage(30, 7)]), never_ends("Half"))
    client.post(RUNS, headers=sport)
    client.post(RUNS, headers=sport, json={"background": True})
    with client.stream("POST", RUNS, headers=sport, json={"stream": True}):
        theirs = figures(client.get("/metrics", headers=city).text)
        ours = figures(client.get("/metrics", headers=sport).text)
    assert [name for name, value in theirs.items() if value and "_created" not in name[0]] == []
    assert [ours["recipe_runs_queued",], ours["recipe_runs_writing",]] == [1, 1]
    assert ours["recipe_tokens_total", "input"] == 30
