import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.test_streams import events_of
from tests.stand_in import eventually, says

RUNS = "/v1/recipes/plain/runs"
KEY = {"Idempotency-Key": "one"}
CHAT = {"model": "plain", "messages": [{"role": "user", "content": "Fares rise."}]}


@pytest.mark.parametrize("route", ["runs", "revisions", "chat"])
def test_a_repeat_gets_the_same_answer_and_makes_no_call(start_server, stand_in, team, route):
    client = start_server()
    path, body = {
        "runs": (RUNS, {}),
        "revisions": (f"/v1/runs/{client.post(RUNS).json()['id']}/revisions", {"note": "Cut."}),
        "chat": ("/v1/chat/completions", CHAT),
    }[route]
    first = client.post(path, json=body, headers=KEY)
    team("plain", "broken: [")
    again = start_server().post(path, json=body, headers=KEY)
    assert (again.status_code, again.json()) == (first.status_code, first.json())
    assert (first.is_success, len(stand_in.requests)) == (True, 2)


def test_repeats_that_race_share_one_run(start_server, stand_in, monkeypatch):
    monkeypatch.setattr("recipe_engine.runs.stored.LOOK_EVERY_SECONDS", 0.02)
    clients, gate = [start_server(), start_server()] * 4, threading.Event()
    stand_in.will(says(gate, "A draft."))
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda client: client.post(RUNS, headers=KEY).json(), clients)
        eventually(lambda: stand_in.requests)
        gate.set()
        [(_, output)] = {(run["id"], run["output"]) for run in answers}
    assert (output, len(stand_in.requests)) == ("A draft.", 1)
    assert len(clients[0].get("/v1/runs").json()["data"]) == 1


def test_a_retry_may_wait_another_way_but_not_ask_for_other_work(client):
    run = client.post(RUNS, headers=KEY).json()
    with client.stream("POST", RUNS, json={"stream": True}, headers=KEY) as response:
        assert list(events_of(response))[-1] == ("run", run)
    other = client.post(RUNS, json={"sources": [{"text": "New."}]}, headers=KEY)
    assert (other.status_code, other.json()["error"]["code"]) == (422, "idempotency_key_reused")


def test_a_refused_request_does_not_use_up_its_key(client):
    assert client.post(RUNS, json={"inputs": {"x": 1}}, headers=KEY).status_code == 422
    assert client.post(RUNS, headers=KEY).status_code == 201
