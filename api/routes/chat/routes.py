"""These routes list recipes as models and complete chats, in OpenAI's protocol."""

import asyncio
from fnmatch import fnmatchcase
from typing import Any, Literal

from anyio import to_thread
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from recipe_engine.api.events import OR_EVENTS, stream_of
from recipe_engine.api.leaving import when_the_client_leaves
from recipe_engine.api.request_key import Key
from recipe_engine.api.routes.chat.chores import chore_in, pieces_of_chore
from recipe_engine.api.routes.chat.messages import read_attachment
from recipe_engine.api.routes.chat.outcome import failure, finish_reason, pieces_of
from recipe_engine.api.routes.chat.reply import ChatCompletion, chunks, completion
from recipe_engine.api.routes.chat.request import ChatRequest, request_from_chat
from recipe_engine.api.routes.chat.responses import ResponseRequest, response, response_events
from recipe_engine.api.schemas import SourceReference
from recipe_engine.api.services import Services, Using
from recipe_engine.common.errors import NotFoundError
from recipe_engine.db.idempotency import RequestKey
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.failures import ModelNotFoundError
from recipe_engine.runs.live import LiveRun
from recipe_engine.runs.request import RunRequest, check_source_count
from recipe_engine.runs.service import FollowedRun
from recipe_engine.sources.source import Source

router = APIRouter(prefix="/v1", tags=["Recipes as models"])


class Model(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = "recipe-engine"
    name: str | None
    description: str | None


class ModelList(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]


@router.get("/models")
def list_models(services: Using) -> ModelList:
    """List every recipe that works."""
    return ModelList(data=[_as_model(each) for each in services.library.all().data])


@router.get("/models/{model}")
def get_model(model: str, services: Using) -> Model:
    return _as_model(_recipe(model, services))


@router.post("/chat/completions", response_model=ChatCompletion, responses={200: OR_EVENTS})
async def complete_chat(
    chat: ChatRequest, request: Request, services: Using, key: Key
) -> ChatCompletion | Response:
    """Run a recipe on a chat, as one turn. If the client leaves, the run is cancelled."""
    with_usage = bool(chat.stream_options and chat.stream_options.include_usage)
    if chore := chore_in(chat):
        if not chat.stream:
            return completion(chore)
        return stream_of(chunks(chore, pieces_of_chore(chore), with_usage=with_usage), 200)
    run, hold = await _start(chat, request, services, key)
    if not chat.stream:
        return completion(await run.finished())
    pieces = pieces_of(run.events(), hold=hold)
    return stream_of(chunks(run.snapshot(), pieces, with_usage=with_usage), 200)


@router.post("/responses", response_model=dict[str, Any], responses={200: OR_EVENTS})
async def create_response(
    body: ResponseRequest, request: Request, services: Using, key: Key
) -> dict[str, Any] | Response:
    """Do the same in the Responses protocol."""
    if chore := chore_in(chat := body.as_chat()):
        if not body.stream:
            return response(chore)
        return stream_of(response_events(chore, pieces_of_chore(chore)), 200)
    run, hold = await _start(chat, request, services, key)
    if body.stream:
        return stream_of(response_events(run.snapshot(), pieces_of(run.events(), hold=hold)), 200)
    ended = await run.finished()
    return response(ended) if finish_reason(ended) else failure(ended)


async def _start(
    chat: ChatRequest, request: Request, services: Services, key: RequestKey | None
) -> tuple[FollowedRun, bool]:
    """Give the run, and say whether its text must be held back until its end."""
    made: list[RunRequest] = []
    files: list[Source] = []

    def stored(source_id: str) -> Source:
        return services.sources([SourceReference(id=source_id)])[0][1]

    def build() -> RunRequest:
        services.check_models(chat.judge)
        made.append(request_from_chat(chat, _recipe(chat.model, services), files))
        return made[0]

    attachments = [part for message in chat.messages for part in message.attachments]
    check_source_count(len(attachments))
    for part in attachments:
        async with request.app.state.readers.place(services.caller):
            files.append(await to_thread.run_sync(read_attachment, part, stored))
    run = await services.runs.start(build, key)
    if made and isinstance(run, LiveRun):
        watch = asyncio.create_task(when_the_client_leaves(request, run.cancel))
        run.ended.add_done_callback(lambda _: watch.cancel())
    return run, not made or _must_hold(made[0].recipe, run.snapshot().model, services)


def _must_hold(recipe: Recipe, model: str, services: Services) -> bool:
    # The protocol cannot take back a weaker candidate, a code fence around JSON, or reasoning.
    is_named = any(fnmatchcase(model, pattern) for pattern in services.settings.hold_replies)
    return recipe.candidates + recipe.repairs > 1 or recipe.output.format == "json" or is_named


def _recipe(name: str, services: Services) -> Recipe:
    try:
        return services.library.get(name)
    except NotFoundError as error:
        message = f"Here a model is a recipe, and GET /v1/models lists them. {error.message}"
        raise ModelNotFoundError("model_not_found", message, param="model") from None


def _as_model(recipe: Recipe) -> Model:
    return Model(id=recipe.id, name=recipe.title, description=recipe.description)
