"""Routes for runs."""

from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Response

from recipe_engine.api.bodies import RevisionRequest, RunRequest, Waiting
from recipe_engine.api.events import event_stream
from recipe_engine.api.orders import check_model, order_from
from recipe_engine.api.services import Using
from recipe_engine.engine.live import LiveRun
from recipe_engine.engine.order import Revision
from recipe_engine.run import Run, RunList

router = APIRouter(prefix="/v1", tags=["Runs"])

_EVENTS: dict[str, Any] = {"content": {"text/event-stream": {"schema": {"type": "string"}}}}
_MAKES_A_RUN: dict[str, Any] = {
    "status_code": 201,
    "response_model": Run,
    "responses": {
        201: {"description": "The run, failed or not. With `stream`, its events.", **_EVENTS}
    },
}


@router.post("/recipes/{recipe_id}/runs", **_MAKES_A_RUN)
async def run_recipe(
    recipe_id: str, services: Using, body: RunRequest | None = None
) -> Run | Response:
    """Call the model once. If the client leaves, the run goes on and is stored."""
    request = body or RunRequest()
    recipe = await to_thread.run_sync(services.library.get, recipe_id)
    order = await to_thread.run_sync(order_from, request, recipe, services)
    return await _answer(await services.runner.start(order), request)


@router.post("/runs/{run_id}/revisions", **_MAKES_A_RUN)
async def revise_run(run_id: str, body: RevisionRequest, services: Using) -> Run | Response:
    """A fresh call with one more note. The model's earlier replies are not sent."""
    check_model(body.model, services)
    revision = Revision(body.note, body.draft, body.standing, body.drop_notes)
    return await _answer(await services.runner.revise(run_id, revision, body.model), body)


@router.get("/runs")
def list_runs(services: Using, limit: int = 50, cursor: str | None = None) -> RunList:
    return services.store.runs(limit, cursor)


@router.get("/runs/{run_id}")
async def get_run(run_id: str, services: Using) -> Run:
    return await services.runner.run(run_id)


@router.get("/runs/{run_id}/events", response_class=Response, responses={200: _EVENTS})
async def follow_run(run_id: str, services: Using) -> Response:
    """`run` with the text so far, then `delta` and `reset`, then `run` as it ended."""
    return event_stream(await services.runner.events(run_id), 200)


@router.post("/runs/{run_id}/cancel")
async def cancel_run(run_id: str, services: Using) -> Run:
    """Stop the model and keep the text so far. A run that has ended stays as it is."""
    return await services.runner.cancel(run_id)


async def _answer(live: LiveRun, waiting: Waiting) -> Run | Response:
    if waiting.stream:
        return event_stream(live.events(), 201)
    return live.snapshot() if waiting.background else await live.finished()
