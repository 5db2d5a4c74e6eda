import http.client
import io
import json
import threading
import wave
from contextlib import closing

import pytest
import sqlalchemy as sa

from recipe_engine import Settings
from recipe_engine.db.database import Database
from tests.recordings.samples import (
    MISHEARD,
    QUESTION,
    QUOTE,
    encoded,
    ended,
    speech,
    transcript,
    upload,
)
from tests.stand_in import Answer, error, eventually

TEXT = f'The ferry carries 180 passengers. "{QUOTE}"'


@pytest.fixture
def source(client, stand_in):
    stand_in.will(transcript())
    return ended(client, upload(client).json()["id"])


def verdicts(story):
    return {each["check"]: each["verdict"] for each in story["findings"] if each["span"]}


def stored_parts():
    with closing(Database(Settings())) as database, database.transaction() as connection:
        return connection.scalar(sa.text("select count(*) from recording_parts"))


def test_from_a_recording_to_a_confirmed_quote(on_both_databases, client, source):
    assert source["text"] == f"Speaker A: {QUESTION}\n\nSpeaker B: {MISHEARD}\n\n{QUOTE}"
    address = f"/v1/sources/{source['id']}"
    story = client.post(
        "/v1/stories", json={"text": TEXT, "sources": [{"id": source["id"]}]}
    ).json()
    assert verdicts(story).items() >= {"quotes": "machine_heard"}.items()
    [heard] = [each["evidence"] for each in story["findings"] if each["check"] == "quotes"]
    assert (heard["time_code"], heard["machine"]) == ("00:00:06", "heard")

    times = {"start": heard["start_seconds"], "end": heard["end_seconds"]}
    with wave.open(io.BytesIO(client.get(f"{address}/audio", params=times).content)) as sound:
        assert sound.getnframes() / 16_000 == pytest.approx(times["end"] - times["start"], abs=0.01)
        assert max(memoryview(sound.readframes(99_999)).cast("h")) > 5000

    changes = {
        "base_revision": 0,
        "speakers": {"Speaker B": "Maren Oduya"},
        "passages": [{"index": 1, "text": TEXT[:33]}, {"index": 2, "confirmed": True}],
    }
    after = client.patch(address, json=changes).json()
    assert (after["id"], after["revision"]) == (source["id"], 1)
    assert f"Maren Oduya: {TEXT[:33]}" in after["text"]
    assert [each["machine"] for each in after["passages"]] == ["heard", None, None]
    found = client.get(f"/v1/stories/{story['id']}").json()["findings"]
    assert [each["status"] for each in found if each["check"] in ("quotes", "numbers")] == [
        "passed"
    ] * 2
    assert client.patch(address, json=changes).json()["error"]["code"] == "version_conflict"
    assert upload(client).json()["text"] == after["text"]

    assert stored_parts() == 1
    client.delete(address)
    assert stored_parts() == 0
    assert client.get(f"{address}/audio", params=times).status_code == 404


def test_taking_a_confirmation_back_marks_the_quote_again(client, source):
    story = client.post(
        "/v1/stories", json={"text": TEXT, "sources": [{"id": source["id"]}]}
    ).json()
    seen = []
    for revision, confirmed in enumerate((True, False)):
        change = {"base_revision": revision, "passages": [{"index": 2, "confirmed": confirmed}]}
        client.patch(f"/v1/sources/{source['id']}", json=change)
        seen.append(verdicts(client.get(f"/v1/stories/{story['id']}").json())["quotes"])
    assert seen[0] != seen[1] == "machine_heard"


@pytest.mark.parametrize(
    ("number", "most_checked", "stays"), [(180, 20, True), (190, 20, False), (190, 0, False)]
)
def test_a_sign_off_outlasts_a_correction_only_if_the_story_still_passes(
    client, source, monkeypatch, number, most_checked, stays
):
    def correct(revision, text):
        change = {"base_revision": revision, "passages": [{"index": 1, "text": text}]}
        client.patch(f"/v1/sources/{source['id']}", json=change).raise_for_status()

    monkeypatch.setattr("recipe_engine.editing.correcting._MOST_CHECKED", most_checked)
    correct(0, TEXT[:33])
    made = client.post("/v1/stories", json={"text": TEXT, "sources": [{"id": source["id"]}]})
    story = f"/v1/stories/{made.json()['id']}"
    client.put(f"{story}/sign-off", json={"version": 1, "name": "Ann"}).raise_for_status()
    correct(1, f"The new ferry carries {number} passengers.")
    assert bool(client.get(story).json()["sign_off"]) == stays


def test_half_a_transcript_is_no_source(client, stand_in):
    stand_in.will(Answer([go_on := threading.Event(), *transcript().steps]))
    answer = upload(client)
    assert answer.status_code == 202
    source_id = answer.json()["id"]
    run = client.post("/v1/recipes/plain/runs", json={"sources": [{"id": source_id}]})
    assert (run.status_code, run.json()["error"]["code"]) == (409, "source_not_ready")
    go_on.set()
    assert ended(client, source_id)["recording"]["status"] == "done"


def test_a_failure_is_told_and_adding_the_file_again_goes_on(client, stand_in):
    stand_in.will(error(401), transcript())
    failed = ended(client, upload(client).json()["id"])
    assert failed["recording"]["error"]["code"] == "provider_auth"
    assert upload(client).json()["id"] == failed["id"]
    assert QUOTE in ended(client, failed["id"])["text"]


def test_deleting_stops_it(client, stand_in):
    stand_in.will(Answer([go_on := threading.Event(), *transcript().steps]))
    source_id = upload(client).json()["id"]
    eventually(lambda: stand_in.requests)
    assert client.delete(f"/v1/sources/{source_id}").status_code == 204
    go_on.set()
    assert client.get("/v1/sources").json()["data"] == []


def test_a_workspace_has_its_own_recordings_and_its_own_models(client, source, sign_in):
    other = sign_in("other")
    address = f"/v1/sources/{source['id']}"
    assert client.get(f"{address}/audio?start=0&end=1", headers=other).status_code == 404
    assert client.patch(address, json={"base_revision": 0}, headers=other).status_code == 404
    client.headers.update(other)
    client.put("/v1/workspace/limits", json={"allowed_models": ["embedded"]}).raise_for_status()
    assert upload(client).json()["error"]["code"] == "model_not_allowed"


@pytest.mark.parametrize(
    "times", ["start=5&end=5", "start=99&end=100", "start=0&end=301", "start=nan&end=1"]
)
def test_seconds_that_it_does_not_have_are_refused(client, source, times):
    assert client.get(f"/v1/sources/{source['id']}/audio?{times}").status_code == 422


@pytest.mark.parametrize(
    ("name", "size", "words"),
    [("a.pdf", 2**27, "100 MB. Split it."), ("a.mov", 2**34, "Save its sound alone")],
)
def test_a_large_upload_is_refused_by_its_first_bytes(client, name, size, words):
    opening = f'--b\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    headers = {"Content-Length": str(size), "Content-Type": "multipart/form-data; boundary=b"}
    with closing(http.client.HTTPConnection("127.0.0.1", client.base_url.port, 10)) as connection:
        connection.request("POST", "/v1/sources", opening.encode() + bytes(2**16), headers)
        response = connection.getresponse()
        assert response.status == 413
        assert words in json.load(response)["error"]["message"]


def test_a_recording_may_be_larger_than_other_files(client, stand_in, monkeypatch):
    monkeypatch.setattr("recipe_engine.api.middleware.size_limit.MAX_FILE_BYTES", 1000)
    stand_in.will(transcript())
    assert upload(client, encoded(speech()), "a.wav").status_code == 202
    assert upload(client, b"a" * 200_000, "a.txt").status_code == 413
