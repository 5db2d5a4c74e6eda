import csv
import io
import threading

import openpyxl
import pytest

from recipe_engine import Settings
from recipe_engine.api.routes.batches import MAX_ROWS
from recipe_engine.batches import service
from recipe_engine.common.errors import DatabaseError
from tests.api.conftest import client as client
from tests.api.conftest import start_server as start_server
from tests.databases import sql
from tests.stand_in import never_ends, says
from tests.worker.conftest import newsroom as newsroom
from tests.worker.newsroom import until

BATCHES = "/v1/batches"


def body_of(*texts, **more):
    return {"recipe": "notice", "rows": [{"sources": [{"text": text}]} for text in texts], **more}


def start(client, *texts, **more):
    made = client.post(BATCHES, json=body_of(*texts, **more))
    assert made.status_code == 201, made.text
    return f"{BATCHES}/{made.json()['id']}"


def ended(client, path):
    until(lambda: client.get(path).json()["status"] not in ("queued", "running"))
    return client.get(path).json()


def statuses(batch):
    return [row["status"] for row in batch["rows"]]


@pytest.mark.usefixtures("on_both_databases")
def test_from_rows_to_retry_export_and_deletion(client, stand_in, team):
    body = body_of("Secret fares.", "Secret and spoilt.", " ", inputs={"max_words": 80})
    body["rows"][0]["inputs"] = {"max_words": 60, "angle": "=Money"}
    made = [client.post(BATCHES, json=body, headers={"Idempotency-Key": "a"}) for _ in range(2)]
    assert made[0].json()["id"] == made[1].json()["id"]
    batch = ended(client, path := f"{BATCHES}/{made[0].json()['id']}")
    assert (batch["status"], statuses(batch)) == ("failed", ["succeeded", "failed", "failed"])
    assert (batch["rows"][2]["error"]["code"], batch["rows"][2]["run_id"]) == ("source_empty", None)
    assert (batch["usage"]["input_tokens"], batch["counts"]["total"]) == (100, 3)
    assert [{**each, "rows": batch["rows"]} for each in client.get(BATCHES).json()["data"]] == [
        batch
    ]

    team("notice", "instructions: Changed.")
    stand_in.will(says("Secret draft."))
    client.post(f"{path}/retry")
    again = ended(client, path)
    assert (statuses(again), again["rows"][0]) == (["succeeded"] * 2 + ["failed"], batch["rows"][0])
    assert (len(stand_in.requests), "Write 80 words" in stand_in.last_prompt) == (3, True)

    text = client.get(f"{path}/export").content.decode("utf-8-sig")
    assert [
        (r["max_words"], r["angle"], r["draft"]) for r in csv.DictReader(io.StringIO(text))
    ] == [
        ("60", "'=Money", "A draft."),
        ("80", "", "Secret draft."),
        ("", "", ""),
    ]
    client.delete(f"/v1/runs/{batch['rows'][0]['run_id']}")
    assert statuses(client.get(path).json()) == ["deleted", "succeeded", "failed"]
    book = openpyxl.load_workbook(io.BytesIO(client.get(f"{path}/export?format=xlsx").content))
    assert [value for value in list(book.active.values)[1] if value] == [
        1,
        "deleted",
        batch["rows"][0]["run_id"],
    ]

    assert (client.delete(path).status_code, client.get(path).status_code) == (204, 404)
    for table in ("runs", "sources", "batch_rows", "batch_runs", "request_keys"):
        assert sql(f"SELECT * FROM {table}") == []
    assert not any(b"Secret" in file.read_bytes() for file in Settings().home.glob("*.db*"))


def test_a_batch_that_is_refused_or_breaks_off_leaves_nothing(
    on_sqlite, client, stand_in, monkeypatch
):
    client.put("/v1/workspace/limits", json={"allowed_models": ["stand-in"]})
    monkeypatch.setattr("recipe_engine.api.routes.batches.MAX_CHARACTERS", 1000)
    inserted = []

    def insert_only_one(*arguments, insert=service.add_run):
        if inserted:
            raise DatabaseError("database_unavailable", "The disk is full.")
        inserted.append(insert(*arguments))

    monkeypatch.setattr(service, "add_run", insert_only_one)
    for body, code in [
        (body_of("a", model="large"), "model_not_allowed"),
        (body_of("a", model="embedded:a.gguf"), "invalid_request"),
        (body_of("a", recipe="../team/notice.yaml"), "recipe_not_found"),
        (body_of("a", inputs={"max_words": "many"}), "invalid_input"),
        (body_of(), "invalid_request"),
        (body_of(*"a" * (MAX_ROWS + 1)), "invalid_request"),
        (body_of("a" * 600, "b" * 600), "request_too_large"),
        (body_of("a", "b"), "database_unavailable"),
    ]:
        assert client.post(BATCHES, json=body).json()["error"]["code"] == code
    for table in ("batches", "runs", "sources", "workflow_status"):
        assert sql(f"SELECT * FROM {table}") == []


def test_a_batch_holds_up_no_run_is_cancelled_and_is_paced(start_server, stand_in, monkeypatch):
    monkeypatch.setenv("RECIPE_WORKER_CONCURRENCY", "1")
    client = start_server()
    stand_in.will(never_ends("Half"), says("A draft."))
    path = start(client, "One", "Two")
    until(lambda: stand_in.requests)
    run = client.post("/v1/recipes/plain/runs", json={"background": True}).json()
    assert ended(client, f"/v1/runs/{run['id']}")["status"] == "succeeded"
    assert statuses(client.post(f"{path}/cancel").json()) == ["cancelled"] * 2
    assert client.post(f"{path}/retry").json()["status"] == "cancelled"

    monkeypatch.setattr("recipe_engine.teams.limits.WINDOW_SECONDS", 2)
    client.put("/v1/workspace/limits", json={"runs_per_minute": 2})
    assert statuses(ended(client, start(client, "One", "Two"))) == ["succeeded"] * 2
    assert len(stand_in.requests) == 4


def test_every_row_finishes_once_though_the_server_is_killed(on_sqlite, newsroom, stand_in):
    may_end = threading.Event()
    stand_in.will(says("Whole."), says("Wh", may_end, "ole."))
    newsroom.turn_to(server := newsroom.serve())
    path = start(newsroom.client, *(f"Story {name}." for name in "ABCDE"))
    until(lambda: len(stand_in.requests) == 3)  # One is done, and both places are taken.
    server.crash()
    may_end.set()
    newsroom.turn_to(newsroom.serve())
    assert statuses(ended(newsroom.client, path)) == ["succeeded"] * 5
    assert [output for (output,) in sql("SELECT output FROM runs")] == ["Whole."] * 5
    assert len(stand_in.requests) == 5 + 2
