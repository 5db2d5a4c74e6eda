from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from recipe_engine import Settings
from recipe_engine.api import services
from recipe_engine.db.database import Database
from tests.api.test_streams import stored
from tests.stand_in import error, eventually, never_ends, says

pytestmark = pytest.mark.usefixtures("on_both_databases")

RUNS = "/v1/recipes/checked/runs"
SECRET = "zq7secret"
TEXT = f"The fare is £5, says {SECRET}. " * 500


@pytest.fixture(autouse=True)
def _checked(team, stand_in):
    requirements = "requirements: [{text: Be exact., check: numbers}]"
    team(
        "checked",
        f"candidates: 2\ninputs: {{angle: {{required: false}}}}\ninstructions: Go.\n{requirements}",
    )
    stand_in.will(says("It is £5."))


def is_stored():
    """In any table, the job queue's too; for SQLite, in any byte of its files."""
    with closing(Database(Settings())) as database, database.transaction() as connection:
        if connection.dialect.name == "sqlite":
            file = connection.engine.url.database
            files = [Path(file), Path(f"{file}-wal")]
            return any(SECRET.encode() in each.read_bytes() for each in files if each.exists())
        names = connection.exec_driver_sql(
            "SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('public', 'dbos')"
        ).all()
        rows = (connection.execute(sa.text(f'TABLE {s}."{t}"')).all() for s, t in names)
        return SECRET in str(list(rows))


def upload(client):
    return client.post("/v1/sources", files={"file": (f"{SECRET}.txt", TEXT)}).json()["id"]


def test_a_source_goes_from_prompts_findings_errors_and_jobs(client, stand_in):
    body = {"sources": [{"id": (source_id := upload(client))}]}
    run = client.post(RUNS, json=body).json()
    assert SECRET in str(run["candidates"])
    stand_in.will(error(400, f"Bad: {SECRET}"))
    assert SECRET in client.post(RUNS, json=body).json()["error"]["message"]
    stand_in.will(never_ends("Half"))
    going = client.post(RUNS, json={**body, "background": True}).json()["id"]
    stored(client, going, output="Half")
    assert is_stored()

    assert client.delete(f"/v1/sources/{source_id}").status_code == 204
    assert not is_stored()
    assert stand_in.client_left.wait(10)
    assert client.get(f"/v1/runs/{going}").json()["status"] == "cancelled"
    assert client.get(f"/v1/runs/{run['id']}").json()["output"] == "It is £5."
    for gone in (
        client.get(f"/v1/sources/{source_id}"),
        client.delete(f"/v1/sources/{source_id}"),
        client.post(f"/v1/runs/{run['id']}/revisions", json={"note": "Cut."}),
    ):
        assert (gone.status_code, gone.json()["error"]["code"]) == (404, "source_not_found")


def test_a_run_goes_with_its_pasted_text_once_no_other_has_it(client, stand_in):
    stand_in.will(says(f"Said {SECRET}."))
    body = {"sources": [{"text": TEXT}], "inputs": {"angle": SECRET}}
    first = client.post(RUNS, json=body, headers={"Idempotency-Key": SECRET}).json()["id"]
    second = client.post(f"/v1/runs/{first}/revisions", json={"note": SECRET}).json()["id"]
    assert client.delete(f"/v1/runs/{first}").status_code == 204
    assert client.get(f"/v1/runs/{first}").status_code == 404
    assert client.post("/v1/checks", json={"draft": "£5", "run_id": second}).status_code == 200
    client.delete(f"/v1/runs/{second}")
    assert not is_stored()


def test_an_upload_outlives_a_run_that_is_deleted_as_it_is_written(client, stand_in):
    stand_in.will(never_ends("Half"))
    body = {"sources": [{"id": (source_id := upload(client))}], "stream": True}
    with client.stream("POST", RUNS, json=body) as response:
        eventually(lambda: stand_in.requests)
        client.delete(f"/v1/runs/{client.get('/v1/runs').json()['data'][0]['id']}")
        assert '"cancelled"' in response.read().decode()
    assert client.get("/v1/runs").json()["data"] == []
    assert client.get(f"/v1/sources/{source_id}").status_code == 200


def test_a_run_that_was_being_made_does_not_bring_a_source_back(client, engine, monkeypatch):
    source_id = upload(client)
    read = services.open_source

    def read_and_delete(scope, name):
        source = read(scope, name)
        engine.delete_source(name)
        return source

    monkeypatch.setattr(services, "open_source", read_and_delete)
    refused = client.post(RUNS, json={"sources": [{"id": source_id}]})
    assert (refused.json()["error"]["code"], is_stored()) == ("source_not_found", False)


def test_runs_that_share_pasted_text_and_go_at_once_take_it_along(client):
    runs = [client.post(RUNS, json={"sources": [{"text": TEXT}]}).json() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda run: client.delete(f"/v1/runs/{run['id']}").status_code, runs)
        assert set(answers) == {204}
    assert not is_stored()
