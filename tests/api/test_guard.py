import asyncio
import http.client
import json
import socket
from contextlib import aclosing, closing

import httpx2
import pytest

from recipe_engine import Engine, RecipeEngineError, Settings
from recipe_engine.api.app import create_app
from recipe_engine.runs.runtime import Runtime
from recipe_engine.worker.metrics import Metrics


def test_only_this_machine_and_this_origin_are_served(client):
    port = client.base_url.port
    for headers, status in [
        ({"Host": f"localhost:{port}"}, 200),
        ({"Host": f"[::1]:{port}"}, 200),
        ({"Origin": f"http://localhost:{port}"}, 200),
        ({"Authorization": "Bearer anything"}, 200),
        ({"Host": "evil.example"}, 403),
        ({"Host": "localhost"}, 403),
        ({"Host": f"localhost:{port + 1}", "Origin": f"http://localhost:{port + 1}"}, 403),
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


FORWARDED = [
    *({name: "203.0.113.7"} for name in ("X-Forwarded-For", "X-Real-IP", "CF-Connecting-IP")),
    {"X-Forwarded-For": "127.0.0.1"},
    {"X-Forwarded-Proto": "https"},
    {"Forwarded": "for=203.0.113.7"},
    {"Via": "1.1 proxy"},
]


def test_a_proxy_is_served_only_once_there_are_keys(client, sign_in):
    for headers in FORWARDED:
        answer = client.get("/v1/runs", headers=headers)
        assert (answer.status_code, answer.json()["error"]["code"]) == (403, "forwarded_request")
    port = client.base_url.port
    with socket.create_connection(("127.0.0.1", port)) as plain_nginx:
        plain_nginx.sendall(b"GET /v1/runs HTTP/1.0\r\nHost: 127.0.0.1:%d\r\n\r\n" % port)
        assert b" 403 " in plain_nginx.recv(100)
    key = sign_in("desk")
    for headers in FORWARDED:
        named = {**headers, "Host": "desk.example", "Origin": "https://desk.example"}
        assert client.get("/v1/runs", headers=named).status_code == 401
        assert client.get("/v1/runs", headers=named | key).status_code == 200


def test_a_host_of_this_machine_lets_no_other_machine_in():
    async def ask():
        async with aclosing(Runtime(Settings())) as runtime:
            app = create_app(runtime, Metrics(runtime))
            transport = httpx2.ASGITransport(app, client=("203.0.113.7", 50000))
            async with httpx2.AsyncClient(transport=transport) as outsider:
                return await outsider.get("http://localhost:8000/v1/runs")

    assert asyncio.run(ask()).status_code == 403
