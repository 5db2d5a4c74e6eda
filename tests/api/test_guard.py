import http.client
import json
from contextlib import closing

import pytest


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
    monkeypatch.setattr("recipe_engine.api.guard.MAX_JSON_BYTES", 1000)
    response = client.post("/v1/recipes/plain/runs", content=iter([b" " * 600] * 2))
    assert (response.status_code, response.json()["error"]["code"]) == (413, "request_too_large")
