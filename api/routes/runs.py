"""Routes for runs."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Response

from recipe_engine.api.events import LAST_ID, OR_EVENTS, event_stream, resumed
from recipe_engine.api.idempotency import Key
from recipe_engine.api.orders import check_model, order_from
from recipe_engine.api.schemas import RecipeRunRequest, RevisionRequest, Waiting
from recipe_engine.api.services import Services, Using
from recipe_engine.db.store import RequestKey
from recipe_engine.runs.records import Run, RunList
from recipe_engine.runs.request import Revision, RunRequest

router = APIRouter(prefix="/v1", tags=["Runs"])

_MAKES_A_RUN: dict[str, Any] = {
    "status_code": 201,
    "response_model": Run,
    "responses": {
        201: {"description": "The run, failed or not. With `stream`, its events.", **OR_EVENTS}
    },
}


@router.post("/recipes/{recipe_id}/runs", **_MAKES_A_RUN)
async def run_recipe(
    recipe_id: str, services: Using, key: Key, body: RecipeRunRequest | None = None
) -> Run | Response:
    """Call the model once. If the client leaves, the run goes on and is stored."""
    request = body or RecipeRunRequest()

    def order() -> RunRequest:
        return order_from(request, services.library.get(recipe_id, request.version), services)

    return await _answer(order, key, request, services)


@router.post("/runs/{run_id}/revisions", **_MAKES_A_RUN)
async def revise_run(
    run_id: str, body: RevisionRequest, services: Using, key: Key
) -> Run | Response:
    """A fresh call with one more note. The model's earlier replies are not sent."""
    check_model(body.model, services)
    revision = Revision(body.note, body.draft, body.standing, body.drop_notes)
    order = partial(services.runner.reorder, run_id, revision, body.model)
    return await _answer(order, key, body, services)


@router.get("/runs")
def list_runs(services: Using, limit: int = 50, cursor: str | None = None) -> RunList:
    return services.store.runs(limit, cursor)


@router.get("/runs/{run_id}")
async def get_run(run_id: str, services: Using) -> Run:
    return await services.runner.run(run_id)


@router.get(
    "/runs/{run_id}/events",
    response_class=Response,
    responses={200: OR_EVENTS, 204: {"description": "`Last-Event-ID` is the last event's."}},
)
async def follow_run(
    run_id: str, services: Using, last_event_id: Annotated[str | None, Header()] = None
) -> Response:
    """`run` with the text so far, then `delta` and `reset`, then `run` as it ended."""
    run = await services.runner.follow(run_id)
    if last_event_id == LAST_ID:
        return Response(status_code=204)  # Or an EventSource would connect again for ever.
    events = run.events()
    return event_stream(resumed(events, last_event_id) if last_event_id else events, 200)


@router.post("/runs/{run_id}/cancel")
async def cancel_run(run_id: str, services: Using) -> Run:
    """Stop the model and keep the text so far. A run that has ended stays as it is."""
    return await services.runner.cancel(run_id)


@router.delete("/runs/{run_id}", status_code=204)
async def delete_run(run_id: str, services: Using) -> None:
    """Remove it for good, with any text that was pasted only for it."""
    await services.runner.delete_run(run_id)


async def _answer(
    order: Callable[[], RunRequest], key: RequestKey | None, waiting: Waiting, services: Services
) -> Run | Response:
    if waiting.background:
        enqueue = await services.job_queue()
        run = await services.runner.start_once(
            order, key, lambda scope, made: enqueue(scope, "run", made.id)
        )
    else:
        run = await services.runner.start_once(order, key)
    if waiting.stream:
        return event_stream(run.events(), 201)
    return run.snapshot() if waiting.background else await run.finished()
