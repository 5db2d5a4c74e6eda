import http.client
import json
from contextlib import closing

import pytest

from recipe_engine import Engine, RecipeEngineError


def test_only_this_machine_and_this_origin_are_served(client):
    port = client.base_url.port
    for headers, status in [
        ({"Host": f"localhost:{port}"}, 200),
        ({"Host": f"[::1]:{port}"}, 200),
        ({"Origin": f"http://localhost:{port}"}, 200),
        ({"Authorization": "Bearer anything"}, 200),
        ({"Host": "evil.example"}, 403),
        ({"Host": f"localhost.evil.example:{port}"}, 403),
        ({"Host": f"evil.example@localhost:{port}"}, 403),
        ({"Host": "localhost:port"}, 403),
        ({"Origin": "https://evil.example"}, 403),
        ({"Origin": f"http://evil.example:{port}"}, 403),
        ({"Origin": f"http://localhost:{port + 1}"}, 403),
        ({"Origin": "null"}, 403),
    ]:
        response = client.get("/v1/runs", headers=headers)
        assert response.status_code == status, headers
        if status == 403:
            assert response.json()["error"]["code"] == f"foreign_{next(iter(headers)).lower()}"


@pytest.mark.parametrize(
    ("path", "code"),
    [("/v1/sources", "source_too_large"), ("/v1/recipes/plain/runs", "request_too_large")],
)
def test_a_body_declared_too_large_is_refused_unread(client, path, code):
    with closing(http.client.HTTPConnection("127.0.0.1", client.base_url.port, 10)) as connection:
        connection.request("POST", path, headers={"Content-Length": str(101 * 2**20)})
        response = connection.getresponse()
        assert (response.status, json.load(response)["error"]["code"]) == (413, code)


def test_a_body_of_undeclared_size_is_cut_short(client, monkeypatch):
    monkeypatch.setattr("recipe_engine.api.middleware.size_limit.MAX_JSON_BYTES", 1000)
    response = client.post("/v1/recipes/plain/runs", content=iter([b" " * 600] * 2))
    assert (response.status_code, response.json()["error"]["code"]) == (413, "request_too_large")


def test_a_named_origin_may_call_and_read_errors_too(start_server, monkeypatch):
    monkeypatch.setenv("RECIPE_CORS_ORIGINS", "https://Desk.example:443/, http://localhost:5173")
    monkeypatch.setattr("recipe_engine.api.middleware.size_limit.MAX_JSON_BYTES", 10)
    client, ours = start_server(), {"Origin": "https://desk.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "idempotency-key, content-type, last-event-id",
    }
    answers = [
        client.options("/v1/checks", headers=ours | asking),
        client.get("/v1/runs/run_1", headers=ours),
        client.post("/v1/checks", headers=ours, json={"draft": "Too long."}),
    ]
    assert [each.status_code for each in answers] == [200, 404, 413]
    assert {each.headers["access-control-allow-origin"] for each in answers} == {ours["Origin"]}
    other = client.options("/v1/checks", headers={"Origin": "https://desk.example.org"} | asking)
    assert (other.status_code, other.json()["error"]["code"]) == (403, "foreign_origin")


@pytest.mark.parametrize("origin", ["*", "https://*.example", "null", "desk.example", "http://a/b"])
def test_an_origin_must_be_named_whole(monkeypatch, origin):
    monkeypatch.setenv("RECIPE_CORS_ORIGINS", origin)
    with pytest.raises(RecipeEngineError, match="RECIPE_CORS_ORIGINS is not valid"):
        Engine()
