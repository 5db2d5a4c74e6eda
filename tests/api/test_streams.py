import json
import threading

from tests.stand_in import eventually, never_ends, says

RUNS = "/v1/recipes/plain/runs"


def events_of(response):
    for line in response.iter_lines():
        field, _, value = line.partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            yield name, json.loads(value)


def stored(client, run_id, **wanted):
    def matches():
        run = client.get(f"/v1/runs/{run_id}").json()
        return wanted.items() <= run.items() and run

    return eventually(matches)


def test_a_stream_opens_and_closes_with_the_run(client, stand_in):
    stand_in.will(says("Hm", "</think>", "One\n\ndata: ", "two"))
    with client.stream("POST", RUNS, json={"stream": True}) as response:
        (_, first), *middle, (name, last) = events_of(response)
    assert response.status_code == 201
    assert response.headers["content-type"].startswith("text/event-stream")
    assert [name for name, _ in middle] == ["delta", "reset", "delta", "delta"]
    assert [data["text"] for _, data in middle[-2:]] == ["One\n\ndata: ", "two"]
    assert (first["status"], name, last["output"]) == ("running", "run", "One\n\ndata: two")
    with client.stream("GET", f"/v1/runs/{last['id']}/events") as again:
        assert list(events_of(again)) == [("run", last), ("run", last)]


def test_when_the_client_leaves_the_run_goes_on_and_is_stored(client, stand_in):
    gate = threading.Event()
    stand_in.will(says("Half a", gate, " draft."))
    with client.stream("POST", RUNS, json={"stream": True}) as response:
        events = events_of(response)
        run_id = next(events)[1]["id"]
        assert next(events) == ("delta", {"text": "Half a"})
    stored(client, run_id, status="running", output="Half a")
    gate.set()
    assert stored(client, run_id, status="succeeded")["output"] == "Half a draft."


def test_a_late_listener_gets_the_text_so_far_and_the_rest(client, stand_in):
    gate = threading.Event()
    stand_in.will(says("Half a", gate, " draft."))
    run = client.post(RUNS, json={"background": True}).json()
    stored(client, run["id"], output="Half a")
    with client.stream("GET", f"/v1/runs/{run['id']}/events") as response:
        gate.set()
        (_, first), rest, (_, last) = events_of(response)
    assert (first["output"], rest) == ("Half a", ("delta", {"text": " draft."}))
    assert last["status"] == "succeeded"


def test_cancelling_stops_the_call_and_keeps_the_text(client, stand_in):
    stand_in.will(never_ends("Half a"))
    with client.stream("POST", RUNS, json={"stream": True}) as response:
        events = events_of(response)
        run_id = next(events)[1]["id"]
        next(events)
        cancelled = client.post(f"/v1/runs/{run_id}/cancel").json()
        assert list(events) == [("run", cancelled)]
    assert (cancelled["status"], cancelled["output"]) == ("cancelled", "Half a")
    assert stand_in.client_left.wait(10)
    assert client.get(f"/v1/runs/{run_id}").json() == cancelled


def test_cancelling_a_finished_run_changes_nothing(client):
    run = client.post(RUNS).json()
    assert client.post(f"/v1/runs/{run['id']}/cancel").json() == run


def test_a_run_of_another_process_can_be_followed_and_cancelled(
    start_server, stand_in, monkeypatch
):
    monkeypatch.setattr("recipe_engine.runs.live.SAVE_EVERY_SECONDS", 0.02)
    monkeypatch.setattr("recipe_engine.runs.stored.LOOK_EVERY_SECONDS", 0.02)
    owner, other = start_server(), start_server()
    stand_in.will(never_ends("Half a"))
    run_id = owner.post(RUNS, json={"background": True}).json()["id"]
    stored(other, run_id, output="Half a")
    with other.stream("GET", f"/v1/runs/{run_id}/events") as response:
        other.post(f"/v1/runs/{run_id}/cancel")
        assert [run["status"] for _, run in events_of(response)] == ["running", "cancelled"]
    assert stand_in.client_left.wait(10)
    assert stored(owner, run_id, status="cancelled")["output"] == "Half a"


def test_a_silence_is_filled_with_comments(client, stand_in, monkeypatch):
    monkeypatch.setattr("recipe_engine.api.events.KEEP_ALIVE_SECONDS", 0.01)
    gate = threading.Event()
    stand_in.will(says(gate, "Draft"))
    with client.stream("POST", RUNS, json={"stream": True}) as response:
        lines = response.iter_lines()
        assert ": waiting" in lines
        gate.set()
        assert 'data: {"text":"Draft"}' in lines


def id_after(response, wanted):
    """The id of the first event whose data holds `wanted`."""
    lines = response.iter_lines()
    next(line for line in lines if wanted in line)
    return next(line for line in lines if line.startswith("id: ")).removeprefix("id: ")


def resume(client, run_id, last_id):
    with client.stream("GET", f"/v1/runs/{run_id}/events", headers={"Last-Event-ID": last_id}) as r:
        return [(name, data.get("text", data.get("output"))) for name, data in events_of(r)]


def test_a_stream_resumes_where_it_broke_even_on_another_server(start_server, stand_in):
    client, gate = start_server(), threading.Event()
    stand_in.will(says("😀港", gate, " and", " more."))
    with client.stream("POST", RUNS, json={"stream": True}) as response:
        last_id = id_after(response, "港")
    run_id = client.get("/v1/runs").json()["data"][0]["id"]
    headers = {"Last-Event-ID": last_id}
    with client.stream("GET", f"/v1/runs/{run_id}/events", headers=headers) as response:
        gate.set()
        assert [data["text"] for _, data in events_of(response) if "text" in data] == [
            " and",
            " more.",
        ]
    assert resume(start_server(), run_id, last_id) == [
        ("run", "😀港"),
        ("delta", " and more."),
        ("run", "😀港 and more."),
    ]
    assert (
        client.get(f"/v1/runs/{run_id}/events", headers={"Last-Event-ID": "end"}).status_code == 204
    )


def test_text_that_was_taken_back_meanwhile_is_reset(client, stand_in):
    gate = threading.Event()
    stand_in.will(says("Hmm", gate, "</think>", "The draft."))
    with client.stream("POST", RUNS, json={"stream": True}) as response:
        last_id = id_after(response, "Hmm")
    gate.set()
    run_id = stored(client, client.get("/v1/runs").json()["data"][0]["id"], status="succeeded")[
        "id"
    ]
    for each in (last_id, "nonsense"):
        assert resume(client, run_id, each)[1:3] == [("reset", None), ("delta", "The draft.")]
