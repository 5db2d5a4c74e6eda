import threading
from http.client import HTTPConnection

import pytest

from recipe_engine.checks import budget
from recipe_engine.checks.document.draft import Draft
from tests.stand_in import PATIENCE_SECONDS

SOURCES = [{"name": "release", "text": "運賃は300円です。"}]


def statuses(response):
    assert response.status_code == 200, response.text
    return [each["status"] for each in response.json()["findings"] if each["check"] == "numbers"]


def test_any_text_is_checked(client, stand_in):
    body = {"draft": "🚌運賃は３００円、回数券は900円。", "sources": SOURCES}
    found = client.post("/v1/checks", json=body).json()["findings"]
    assert [(each["text"], each["status"]) for each in found] == [
        ("３００円", "passed"),
        ("900円", "failed"),
        ("", "skipped"),  # The claims, as the judge is `none`.
    ]
    assert found[0]["span"] == {"start": 4, "end": 8, "start_utf16": 5, "end_utf16": 9}
    assert found[0]["evidence"]["source"] == "release"
    noted = client.post("/v1/checks", json={**body, "notes": ["回数券は900円。"]})
    assert (statuses(noted), stand_in.requests) == (["passed", "skipped"], [])


def test_by_a_recipe_or_a_run(client):
    run = client.post("/v1/recipes/news-brief-ja/runs", json={"sources": SOURCES}).json()
    by_run = client.post("/v1/checks", json={"draft": "300円", "run_id": run["id"]})
    by_recipe = {"draft": "300円", "recipe": "news-brief-ja", "sources": SOURCES}
    assert by_run.json() == client.post("/v1/checks", json=by_recipe).json()
    assert statuses(by_run) == ["passed"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "invalid_request"),
        ({"draft": "", "run_id": "run_1", "sources": SOURCES}, "invalid_request"),
        ({"draft": "", "run_id": "run_1"}, "run_not_found"),
        ({"draft": "", "recipe": "../recipes/news-brief-en.yaml"}, "recipe_not_found"),
        ({"draft": "", "inputs": {"x": 1}}, "invalid_input"),
        ({"draft": "x" * 1_000_001}, "request_too_large"),
    ],
)
def test_refusals(client, body, code):
    assert client.post("/v1/checks", json=body).json()["error"]["code"] == code


def test_a_check_stops_when_its_client_leaves(client, monkeypatch):
    begun, stopped = threading.Event(), threading.Event()

    def endless(_):
        begun.set()
        try:
            while True:
                budget.check()
        finally:
            stopped.set()

    monkeypatch.setattr(budget, "SECONDS", 3600)
    monkeypatch.setattr(Draft, "prose", property(endless))
    connection = HTTPConnection(client.base_url.host, client.base_url.port)
    connection.request("POST", "/v1/checks", '{"draft": "1"}', {"Content-Type": "application/json"})
    assert begun.wait(PATIENCE_SECONDS)
    connection.close()
    assert stopped.wait(PATIENCE_SECONDS)
