import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from recipe_engine.sources.reading import read_bytes
from tests.stand_in import PATIENCE_SECONDS, error, eventually, says

RUNS = "/v1/recipes/news-brief-en/runs"
RELEASE = {"sources": [{"text": "Fares rise."}]}


def test_from_upload_to_revision(client, stand_in):
    upload = client.post(
        "/v1/sources", files={"file": ("運賃.txt", "運賃が上がります。".encode("cp932"))}
    )
    source = upload.json()
    assert (upload.status_code, source["text"]) == (201, "運賃が上がります。")
    assert client.get(f"/v1/sources/{source['id']}").json() == source

    sources = [{"id": source["id"]}, {"name": "old", "text": "Old news.", "slot": "samples"}]
    body = {"inputs": {"max_words": 60}, "sources": sources}
    prompt = client.post("/v1/recipes/news-brief-en/compose", json=body).json()
    made = client.post(RUNS, json=body)
    run = made.json()
    assert (made.status_code, run["status"], run["output"]) == (201, "succeeded", "A draft.")
    assert prompt["messages"] == run["prompt"]["messages"] == stand_in.requests[0].body["messages"]
    assert run["sources"][0] == {"id": source["id"], "name": "運賃.txt", "slot": "release"}
    assert client.get(f"/v1/runs/{run['id']}").json() == run

    revised = client.post(f"/v1/runs/{run['id']}/revisions", json={"note": "Cut.", "draft": "Mine"})
    assert (revised.status_code, revised.json()["notes"][0]["standing"]) == (201, False)
    page = client.get("/v1/runs", params={"limit": 1}).json()
    assert [each["parent_id"] for each in page["data"]] == [run["id"]]
    last = client.get("/v1/runs", params={"cursor": page["next"]}).json()
    assert ([each["id"] for each in last["data"]], last["next"]) == ([run["id"]], None)


def test_a_failed_run_is_a_201(client, stand_in):
    stand_in.will(says("Half a", finish="length"))
    made = client.post("/v1/recipes/plain/runs")
    assert (made.status_code, made.json()["error"]["code"]) == (201, "output_cut_off")


def test_an_edit_needs_no_restart_and_a_broken_file_hides_no_other(client, team):
    assert client.get("/v1/recipes/plain").json()["instructions"] == "Write it up."
    team("plain", "instructions: Changed.")
    team("broken", "instructons: x")
    listing = client.get("/v1/recipes").json()
    by_id = {recipe["id"]: recipe for recipe in listing["data"]}
    assert by_id["plain"]["instructions"] == "Changed."
    assert "news-brief-ja" in by_id
    assert ([each["id"] for each in listing["broken"]], listing["next"]) == (["broken"], None)


def test_preview_gives_the_prompt_or_the_problems(client):
    text = "inputs: {who: string}\nsources: {notes: {}}\ninstructions: Greet {{ who }}."
    shown = client.post("/v1/recipes/preview", json={"yaml": text, "inputs": {"who": "Ann"}})
    assert shown.json()["messages"][0]["content"].startswith("Greet Ann.")
    bare = client.post("/v1/recipes/preview", json={"yaml": text})
    assert bare.json()["messages"][0]["content"].startswith("Greet [who].")
    refused = client.post("/v1/recipes/preview", json={"yaml": "titel: x\ninstructions: '{{ a }}'"})
    assert refused.status_code == 422
    assert [problem["line"] for problem in refused.json()["error"]["problems"]] == [1, 2]


REFUSALS = [
    ("POST", "/v1/recipes/nope/runs", {"json": {"stream": True}}, 404, "recipe_not_found"),
    ("GET", "/v1/recipes/..%5Cteam%5Cplain.yaml", {}, 404, "recipe_not_found"),
    ("POST", RUNS, {"json": {"stream": True}}, 422, "invalid_sources"),
    ("POST", RUNS, {"json": {**RELEASE, "inputs": {"max_words": "x"}}}, 422, "invalid_input"),
    ("POST", RUNS, {"json": {"sources": [{"id": "src_\0"}]}}, 404, "source_not_found"),
    ("POST", RUNS, {"json": {"sources": [{"id": "a", "text": "b"}]}}, 422, "invalid_request"),
    ("POST", RUNS, {"json": {"sources": [{"text": " "}]}}, 422, "source_empty"),
    ("POST", RUNS, {"json": {"sources": [{"text": "x"}] * 101}}, 413, "request_too_large"),
    ("POST", RUNS, {"json": {**RELEASE, "streem": True}}, 422, "invalid_request"),
    ("POST", RUNS, {"json": {**RELEASE, "model": "embedded:a.gguf"}}, 422, "invalid_request"),
    (
        "POST",
        RUNS,
        {"content": b"{}", "headers": {"Content-Type": "text/plain"}},
        422,
        "invalid_request",
    ),
    ("POST", "/v1/sources", {}, 422, "invalid_request"),
    ("POST", "/v1/sources", {"files": {"file": ("a.rar", b"Rar!")}}, 415, "source_unsupported"),
    ("POST", "/v1/runs/nope/revisions", {"json": {"note": "x"}}, 404, "run_not_found"),
    ("POST", "/v1/runs/nope/cancel", {}, 404, "run_not_found"),
    ("GET", "/v1/runs/nope/events", {}, 404, "run_not_found"),
    ("GET", "/v1/runs?cursor=x", {}, 422, "invalid_request"),
    ("GET", "/v1/runs?limit=0", {}, 422, "invalid_request"),
    ("GET", "/v1/nothing", {}, 404, "not_found"),
    ("PATCH", "/v1/runs", {}, 405, "method_not_allowed"),
]

BAD_JSON = [
    b"{",
    b"[]",
    b"\xff\xfe\xfd",
    b"[" * 100_000,
    rb'{"\ud800": 1}',
    rb'{"sources": [{"text": "\ud800"}]}',
    rb'{"sources": [{"text": "x", "slot": "\ud800"}]}',
    rb'{"sources": [{"text": "x"}], "model": "\ud800"}',
    rb'{"sources": [{"text": "x"}], "inputs": {"angle": "\ud800", "\ud800": 1}}',
    b'{"sources": [{"text": "x"}], "inputs": {"max_words": NaN}}',
]


def test_a_refusal_is_a_4xx_in_one_envelope_and_calls_no_model(client, stand_in):
    for method, path, request, status, code in REFUSALS:
        response = client.request(method, path, **request)
        assert (response.status_code, response.json()["error"]["code"]) == (status, code), request
    for content in BAD_JSON:
        response = client.post(RUNS, content=content, headers={"Content-Type": "application/json"})
        assert response.status_code in (400, 422), content[:80]
        assert response.json()["error"].keys() >= {"code", "message"}
    assert (stand_in.requests, client.get("/v1/runs").json()["data"]) == ([], [])


@pytest.mark.parametrize("uploads", [1, 45])
def test_reading_big_files_does_not_stall_other_requests(client, monkeypatch, uploads):
    reading, may_finish = [], threading.Event()

    def read_slowly(data, name, encoding):
        reading.append(name)
        may_finish.wait(PATIENCE_SECONDS * 2)
        return read_bytes(data, name)

    monkeypatch.setattr("recipe_engine.api.routes.sources.read_bytes", read_slowly)
    with ThreadPoolExecutor(uploads) as pool:
        file = {"file": ("big.txt", b"Text.")}
        posts = [pool.submit(client.post, "/v1/sources", files=file) for _ in range(uploads)]
        eventually(lambda: reading)
        assert client.post(RUNS, json=RELEASE).json()["status"] == "succeeded"
        assert not any(post.done() for post in posts)
        may_finish.set()
    assert {post.result().status_code for post in posts} == {201}


def test_one_keys_uploads_leave_places_for_others(client, sign_in, monkeypatch):
    reading, may_finish = [], threading.Event()

    def read_slowly(data, name, encoding):
        reading.append(name)
        may_finish.wait(PATIENCE_SECONDS * (name == "slow.txt"))
        return read_bytes(data, name)

    def upload(name, key):
        return client.post("/v1/sources", files={"file": (name, b"Text.")}, headers=key)

    monkeypatch.setattr("recipe_engine.api.routes.sources.read_bytes", read_slowly)
    busy, other = sign_in("default"), sign_in("default")
    with ThreadPoolExecutor(13) as pool:
        posts = [pool.submit(upload, "slow.txt", busy) for _ in range(13)]
        eventually(lambda: len(reading) >= 4)
        assert upload("quick.txt", other).status_code == 201
        assert (len(reading), any(post.done() for post in posts)) == (5, False)
        may_finish.set()


def test_the_docs_describe_every_route_and_load_nothing_from_elsewhere(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == {
        *("GET /v1/recipes", "GET /v1/recipes/{recipe_id}", "POST /v1/recipes/preview"),
        *("PUT /v1/recipes/{recipe_id}", "POST /v1/recipes/{recipe_id}/rollback"),
        *("GET /v1/recipes/{recipe_id}/versions", "GET /v1/recipes/{recipe_id}/yaml"),
        *("POST /v1/recipes/{recipe_id}/compose", "POST /v1/recipes/{recipe_id}/runs"),
        *("POST /v1/sources", "GET /v1/sources/{source_id}", "GET /healthz"),
        *("GET /v1/runs", "GET /v1/runs/{run_id}", "GET /v1/runs/{run_id}/events"),
        *("POST /v1/runs/{run_id}/revisions", "POST /v1/runs/{run_id}/cancel"),
        *("DELETE /v1/runs/{run_id}", "DELETE /v1/sources/{source_id}"),
        *("PATCH /v1/sources/{source_id}", "GET /v1/sources/{source_id}/audio"),
        "POST /v1/responses",
        *("GET /metrics", "POST /v1/benchmarks", "GET /v1/benchmarks"),
        *("GET /v1/benchmarks/{benchmark_id}", "DELETE /v1/benchmarks/{benchmark_id}"),
        "POST /v1/benchmarks/{benchmark_id}/cancel",
        *("GET /v1/workspace", "PUT /v1/workspace/limits", "GET /v1/usage"),
        *("POST /v1/checks", "POST /v1/exports", "GET /v1/runs/{run_id}/export"),
        *("POST /v1/batches", "GET /v1/batches", "GET /v1/batches/{batch_id}"),
        *("POST /v1/batches/{batch_id}/retry", "POST /v1/batches/{batch_id}/cancel"),
        *("GET /v1/batches/{batch_id}/export", "DELETE /v1/batches/{batch_id}"),
        *("DELETE /v1/recipes/{recipe_id}", "POST /v1/recipes/{recipe_id}/restore"),
        *("POST /v1/recipes/trial", "GET /v1/sources", "GET /v1/stories", "POST /v1/stories"),
        *("POST /v1/batches/table", "POST /v1/benchmarks/estimate"),
        *("GET /v1/keys", "POST /v1/keys", "DELETE /v1/keys/{key_id}"),
        *(
            each.replace("~", "/v1/stories/{story_id}")
            for each in (
                *("GET ~", "DELETE ~", "PUT ~/text", "POST ~/revisions", "GET ~/versions"),
                *("POST ~/versions", "GET ~/recipe"),
                *("GET ~/export", "GET ~/fact-sheet", "PUT ~/sign-off", "DELETE ~/sign-off"),
                *("PUT ~/acceptances/{finding_id}", "DELETE ~/acceptances/{finding_id}"),
            )
        ),
        *("POST /v1/chat/completions", "GET /v1/models", "GET /v1/models/{model}"),
    }
    page = client.get("/docs").text
    assert "swagger-ui-bundle.js" in page
    assert "https://" not in page


def test_a_big_file_is_read_apart_with_the_same_result(client):
    text = "Fares rise.\n" * 10_000
    read = client.post("/v1/sources", files={"file": ("big.txt", text)})
    assert read.json()["id"] == read_bytes(text.encode(), "big.txt").id
    refused = client.post(
        "/v1/sources", files={"file": ("big.bin", b"\1" + bytes(99) + b"a" * 10**5)}
    )
    assert refused.json()["error"]["code"] == "source_unsupported"


@pytest.mark.usefixtures("on_both_databases")
def test_a_run_says_why_it_waits_until_it_ends(client, stand_in):
    stand_in.will(error(429, headers={"Retry_After": "60"}))
    run = client.post("/v1/recipes/plain/runs", json={"background": True}).json()
    waiting = eventually(lambda: client.get("/v1/runs").json()["data"][0]["waiting"])
    assert (waiting["code"], waiting["until"] > run["created_at"]) == ("rate_limited", True)
    assert client.post(f"/v1/runs/{run['id']}/cancel").json()["waiting"] is None


@pytest.mark.parametrize(
    ("language", "message"),
    [("en", "There is no recipe 'nope'."), ("ja", "「nope」というレシピはありません。")],
)
def test_plain_messages_name_no_command(client, language, message):
    headers = {"Prefer": "plain-messages", "Accept-Language": language}
    assert client.get("/v1/recipes/nope", headers=headers).json()["error"]["message"] == message
