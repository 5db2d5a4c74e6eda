from collections.abc import Callable
from dataclasses import fields
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Response

from recipe_engine.api.events import LAST_ID, OR_EVENTS, event_stream, resumed
from recipe_engine.api.request_key import Key
from recipe_engine.api.schemas import RecipeRunRequest, RevisionRequest, TrialRequest, Waiting
from recipe_engine.api.services import Services, Using
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.idempotency import RequestKey
from recipe_engine.runs.examples import example_request
from recipe_engine.runs.records import Run, RunList
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.revision import Revision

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
    """Write and check a draft. If the client leaves, the run goes on and is stored."""
    asked = body or RecipeRunRequest()

    def build() -> RunRequest:
        recipe = services.library.get(recipe_id, asked.version)
        return services.request(recipe, asked.inputs, asked.sources, asked.model, asked.judge)

    return await _answer(build, key, asked, services)


@router.post("/runs/{run_id}/revisions", **_MAKES_A_RUN)
async def revise_run(
    run_id: str, body: RevisionRequest, services: Using, key: Key
) -> Run | Response:
    """Make a fresh call with these changes. No chat history is sent."""
    return await _answer(partial(_revision, run_id, body, services), key, body, services)


@router.post("/stories/{story_id}/revisions", **_MAKES_A_RUN)
async def revise_story(
    story_id: str, body: RevisionRequest, services: Using, key: Key
) -> Run | Response:
    """Do the same, from the story's current version."""
    return await _answer(partial(_revision, story_id, body, services), key, body, services)


@router.post("/recipes/trial", **_MAKES_A_RUN)
async def try_recipe(body: TrialRequest, services: Using, key: Key) -> Run | Response:
    """Run unsaved YAML, as an author. The run is stored, and the recipe is not listed."""
    services.caller.require("author")

    def build() -> RunRequest:
        recipe = services.library.parse(body.yaml, "_trial")
        services.check_models(recipe.model.name, body.model, body.judge)
        if body.example is None:
            return services.request(recipe, body.inputs, body.sources, body.model, body.judge)
        if body.sources:
            message = "An example brings its own sources. Leave 'sources' out."
            raise RecipeEngineError("invalid_request", message)
        request = example_request(recipe, body.example, body.inputs)
        return request.with_models(body.model, body.judge)

    return await _answer(build, key, body, services)


@router.get("/runs")
async def list_runs(
    services: Using, limit: int = 50, cursor: str | None = None, story: str | None = None
) -> RunList:
    """List the runs, or those of one story, newest first."""
    return await services.runs.page(limit, cursor, story)


@router.get("/runs/{run_id}")
async def get_run(run_id: str, services: Using) -> Run:
    return await services.runs.get(run_id)


@router.get(
    "/runs/{run_id}/events",
    response_class=Response,
    responses={200: OR_EVENTS, 204: {"description": "`Last-Event-ID` is the last event's."}},
)
async def follow_run(
    run_id: str, services: Using, last_event_id: Annotated[str | None, Header()] = None
) -> Response:
    """Send `run` with the text so far, then `delta` and `reset`, then `run` as it ended."""
    run = await services.runs.follow(run_id)
    if last_event_id == LAST_ID:
        return Response(status_code=204)  # Or an EventSource would connect again for ever.
    events = run.events()
    return event_stream(resumed(events, last_event_id) if last_event_id else events, 200)


@router.post("/runs/{run_id}/cancel")
async def cancel_run(run_id: str, services: Using) -> Run:
    """Stop the model and keep the text so far. A run that has ended stays as it is."""
    return await services.runs.cancel(run_id)


@router.delete("/runs/{run_id}", status_code=204)
async def delete_run(run_id: str, services: Using) -> None:
    """Remove it for good, with any text that was pasted only for it."""
    await services.runs.delete(run_id)


def _revision(run_or_story_id: str, body: RevisionRequest, services: Services) -> RunRequest:
    services.check_models(body.model, body.judge)
    asked = body.model_dump(include={each.name for each in fields(Revision)})
    revision = Revision(**asked, changes=services.changes(body))
    return services.runs.revision_of(run_or_story_id, revision)


async def _answer(
    build: Callable[[], RunRequest], key: RequestKey | None, waiting: Waiting, services: Services
) -> Run | Response:
    run = await services.runs.start(build, key, background=waiting.background)
    if waiting.stream:
        return event_stream(run.events(), 201)
    return run.snapshot() if waiting.background else await run.finished()
