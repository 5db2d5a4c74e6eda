"""Faults that need no second process."""

import asyncio
from contextlib import aclosing

import pytest
import sqlalchemy as sa
from dbos import DBOS

from recipe_engine import RecipeEngineError, Settings
from recipe_engine.library.library import Library
from recipe_engine.runs.request import new_request
from recipe_engine.runs.service import MOST_ATTEMPTS, RunService
from recipe_engine.worker.worker import Worker
from tests.api.conftest import start_server  # noqa: F401
from tests.databases import sql
from tests.worker.newsroom import until


def in_the_background(client):
    run = client.post("/v1/recipes/plain/runs", json={"background": True}).json()
    return lambda: client.get(f"/v1/runs/{run['id']}").json()


def test_a_server_does_the_jobs_that_another_queues(start_server, monkeypatch):  # noqa: F811
    monkeypatch.setattr("recipe_engine.worker.worker.UPKEEP_SECONDS", 0.05)
    start_server()
    run = in_the_background(start_server())  # Only the first has a worker.
    until(lambda: run()["status"] == "succeeded")


def test_a_run_that_breaks_its_job_is_tried_again_and_given_up(
    on_sqlite,
    start_server,  # noqa: F811
    monkeypatch,
):
    def broken(run, store):
        sql(f"UPDATE runs SET attempt = attempt + {MOST_ATTEMPTS // 2}")
        raise ZeroDivisionError

    monkeypatch.setattr("recipe_engine.runs.service.read_request", broken)
    monkeypatch.setattr("recipe_engine.worker.worker.RETRY_SECONDS", 0)
    run = in_the_background(start_server())
    assert until(lambda: run()["error"])["code"] == "interrupted"


def test_a_launch_that_fails_can_be_tried_again(monkeypatch, stand_in, team):
    def cut_off(*_, **__):
        raise sa.exc.OperationalError("INSERT", None, Exception("the connection was cut"))

    async def launch_twice():
        async with aclosing(Worker(Settings())) as worker:
            with monkeypatch.context() as patch:
                patch.setattr(DBOS, "launch", cut_off)
                with pytest.raises(RecipeEngineError, match="be used: the connection was cut"):
                    await worker.open_jobs()
            await worker.open_jobs()
            run = await RunService(worker, "default").start(lambda: request, background=True)
            return (await run.finished()).status

    request = new_request(Library(Settings().path).get("plain"), {}, [], None)
    assert asyncio.run(launch_twice()) == "succeeded"
