"""Walks every route of the OpenAPI document, so a new one is walked too."""

import json
import re

import pytest

from tests.stand_in import eventually

pytestmark = pytest.mark.usefixtures("on_both_databases")

SECRET = "zq7secret"
YAML = f"""
instructions: Go, {SECRET}.
requirements: [{{text: Be brief., check: {{max_words: 1}}}}]
examples: [{{sources: {{source: {{text: Fares rise.}}}}}}]
"""
KINDS = ("recipe", "source", "run", "story", "finding", "key", "batch", "benchmark")
UNKNOWN = {name: f"{name}_never" for name in KINDS}
# They take no id. The walk shows that they tell nothing of another workspace.
WITHOUT_IDS = {"add_source", "export_text", "replace_limits", "create_key", "health", "metrics"}


def requests_to(operation, path, ids):
    """A request for each way in which the route takes an id."""
    source = {"sources": [{"id": ids["source"]}]}
    benchmark = {"recipes": [ids["recipe"]], "runs": 1, "conditions": ["recipe"]}
    attached = {"type": "input_file", "file_id": ids["source"]}
    bodies = {
        "run_recipe": [{}],
        "compose_prompt": [{}],
        "preview_recipe": [{"yaml": "instructions: Go.", **source}],
        "save_recipe": [{"yaml": "instructions: Go.", "base_version": "1"}],
        "roll_back_recipe": [{"version": "1"}],
        "correct_source_text": [{"base_revision": 0}],
        "revise_run": [{"note": "Cut."}],
        "revise_story": [{"note": "Cut."}],
        "try_recipe": [{"yaml": "instructions: Go.", **source}],
        "create_story": [{"text": "Mine.", **source}, {"text": "Mine.", "recipe": ids["recipe"]}],
        "edit_story": [{"text": "A draft.", "base_version": 1}],
        "accept_finding": [{"name": "Ann", "reason": "Fine."}],
        "sign_off_story": [{"name": "Ann", "version": 3}],
        "check_text": [
            {"draft": "", **source},
            {"draft": "", "run_id": ids["run"]},
            {"draft": "", "recipe": ids["recipe"]},
        ],
        "complete_chat": [{"model": ids["recipe"], "messages": [{"role": "user", "content": "a"}]}],
        "create_response": [
            {"model": ids["recipe"], "input": "a"},
            {"model": "plain", "input": [{"role": "user", "content": [attached]}]},
        ],
        "start_batch": [{"recipe": ids["recipe"], "rows": [{}]}],
        "start_benchmark": [benchmark],
        "estimate_benchmark": [benchmark],
        "add_story_version": [{"text": "A draft."}],
        "read_batch_table": [
            {"recipe": ids["recipe"]},
            {"recipe": "plain", "sources": ids["source"]},
        ],
    }
    url = path.format(model=ids["recipe"], **{f"{name}_id": each for name, each in ids.items()})
    name = operation["operationId"]
    found = [(url, body) for body in (bodies[name] if "requestBody" in operation else [None])]
    if name in ("run_recipe", "compose_prompt"):
        found.append((path.format(recipe_id="plain"), source))
    if name == "get_audio":
        found = [(f"{url}?start=0&end=1", None)]
    if name == "list_runs":
        found.append((f"{url}?story={ids['story']}", None))
    if name == "list_stories":
        found.append((f"{url}?q={SECRET}", None))
    return found


def send(client, method, url, body, headers):
    if url.endswith("/table"):
        table = {"file": ("t.csv", "source\nFares rise.")}
        return client.request(method, url, data=body, files=table, headers=headers)
    return client.request(method, url, json=body, headers=headers)


def routes(client):
    """What deletes comes last, in an order that lets the owner's walk succeed."""
    paths = client.get("/openapi.json").json()["paths"]
    found = [(method, path, paths[path][method]) for path in paths for method in paths[path]]
    last = ["delete_run", "delete_story", "delete_source", "retire_recipe", "restore_recipe"]
    order = {name: place for place, name in enumerate(last, 1)}
    return sorted(
        found, key=lambda each: (order.get(each[2]["operationId"], 0), each[0] == "delete")
    )


def everything_of(client, headers):
    paths = ("recipes", "runs", "batches", "benchmarks", "usage", "workspace", "models")
    paths += ("stories", f"stories?q={SECRET}", "sources", "keys")
    return {path: client.get(f"/v1/{path}", headers=headers).json() for path in paths}


@pytest.fixture
def owner(client, sign_in):
    """Their headers, and the ids of what they have made."""
    headers = sign_in("owner")

    def make(path, **request):
        return client.post(f"/v1/{path}", headers=headers, **request).json()["id"]

    client.put("/v1/recipes/theirs", json={"yaml": YAML}, headers=headers)
    source = make("sources", files={"file": (f"{SECRET}.txt", SECRET)})
    ids = {
        "recipe": "theirs",
        "source": source,
        "run": make("recipes/theirs/runs", json={"sources": [{"id": source}]}),
        "batch": make("batches", json={"recipe": "theirs", "rows": [{}]}),
        "benchmark": make("benchmarks", json={"recipes": ["theirs"], "runs": 1, "limit": 1}),
    }
    story = client.get(f"/v1/runs/{ids['run']}", headers=headers).json()["story_id"]
    [finding] = client.get(f"/v1/stories/{story}", headers=headers).json()["findings"]
    ids |= {"story": story, "finding": finding["id"], "key": make("keys", json={"label": SECRET})}
    for path in (f"/v1/batches/{ids['batch']}", f"/v1/benchmarks/{ids['benchmark']}"):
        eventually(lambda p=path: client.get(p, headers=headers).json()["status"] == "succeeded")
    return headers, ids


def test_no_route_reads_changes_or_detects_another_workspace(client, sign_in, owner):
    (theirs, ids), stranger = owner, sign_in("stranger")
    before, nothing = everything_of(client, theirs), everything_of(client, stranger)
    walked = [each for each in routes(client) if each[2]["operationId"] not in WITHOUT_IDS]
    for method, path, operation in walked:
        pairs = zip(*(requests_to(operation, path, each) for each in (ids, UNKNOWN)), strict=True)
        for pair in pairs:
            real, unknown = (send(client, method, u, b, stranger) for u, b in pair)
            shown = real.text
            for name, identifier in ids.items():
                shown = shown.replace(identifier, UNKNOWN[name])
            assert (real.status_code, shown) == (unknown.status_code, unknown.text), path
            assert SECRET not in real.text

    row = {"recipe": "plain", "rows": [{"sources": [{"id": ids["source"]}]}]}
    assert everything_of(client, stranger) == nothing
    batch = client.post("/v1/batches", json=row, headers=stranger).json()
    assert batch["rows"][0]["error"]["code"] == "source_not_found"
    client.put("/v1/workspace/limits", json={"allowed_models": []}, headers=stranger)
    assert not any(each in json.dumps(nothing) for each in ids.values())
    assert everything_of(client, theirs) == before

    # The same requests work for the owner, so the refusals above were for the right reason.
    for method, path, operation in walked:
        for url, body in requests_to(operation, path, ids):
            answer = send(client, method, url, body, theirs)
            # These two need a recording, and so get as far as saying that this source is none.
            assert answer.is_success or re.search("not a recording|machine heard", answer.text), url


def test_every_route_needs_a_key(client, sign_in):
    sign_in("someone")
    for method, path, _ in routes(client):
        assert client.request(method, path).status_code == (200 if path == "/healthz" else 401)


def test_the_same_text_key_and_id_in_two_workspaces_never_meet(client, sign_in):
    both = {name: sign_in(name) | {"Idempotency-Key": "same"} for name in ("one", "two")}
    runs = {}
    for name, headers in both.items():
        upload = client.post("/v1/sources", files={"file": (name, "Same.")}, headers=headers)
        source = f"/v1/sources/{upload.json()['id']}"
        saved = client.put("/v1/recipes/r", json={"yaml": f"instructions: {name}"}, headers=headers)
        assert saved.status_code == 201
        body = {"sources": [{"id": upload.json()["id"]}]}
        runs[name] = client.post("/v1/recipes/r/runs", json=body, headers=headers).json()
        assert runs[name]["prompt"]["messages"][0]["content"].startswith(name)
    client.delete(source, headers=both["two"])
    assert client.get(source, headers=both["one"]).json()["name"] == "one"
    assert client.get(f"/v1/runs/{runs['one']['id']}", headers=both["one"]).json() == runs["one"]
