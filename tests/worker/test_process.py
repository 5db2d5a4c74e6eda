"""Faults that need no second process."""

import asyncio

import pytest
import sqlalchemy as sa
from dbos import DBOS

from recipe_engine import RecipeEngineError, Settings
from recipe_engine.runs.service import MOST_ATTEMPTS
from recipe_engine.worker.process import Process
from tests.api.conftest import start_server  # noqa: F401
from tests.databases import sql
from tests.worker.newsroom import until


def in_the_background(client):
    run = client.post("/v1/recipes/plain/runs", json={"background": True}).json()
    return lambda: client.get(f"/v1/runs/{run['id']}").json()


def test_a_server_does_the_jobs_that_another_queues(start_server, monkeypatch):  # noqa: F811
    monkeypatch.setattr("recipe_engine.worker.process.LOOK_FOR_A_QUEUE_SECONDS", 0.05)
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

    monkeypatch.setattr("recipe_engine.runs.service.request_of", broken)
    monkeypatch.setattr("recipe_engine.worker.worker._PAUSE_AFTER_A_FAULT_SECONDS", 0)
    run = in_the_background(start_server())
    assert until(lambda: run()["error"])["code"] == "interrupted"


def test_a_launch_that_fails_can_be_tried_again(monkeypatch):
    def cut_off(*_, **__):
        raise sa.exc.OperationalError("INSERT", None, Exception("the connection was cut"))

    async def launch_twice():
        process = Process(Settings(), works=True)
        with monkeypatch.context() as patch:
            patch.setattr(DBOS, "register_queue", cut_off)
            with pytest.raises(RecipeEngineError, match="cannot be used: the connection was cut"):
                await process.job_queue()
        await process.job_queue()
        await process.aclose()
        return process.worker

    assert asyncio.run(launch_twice())
