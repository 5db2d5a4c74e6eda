"""Routes for batches."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from recipe_engine.api.idempotency import Key
from recipe_engine.api.orders import check_model, sources_from
from recipe_engine.api.routes.exports import download
from recipe_engine.api.schemas import SourceReference
from recipe_engine.api.services import Services, Using
from recipe_engine.batches import jobs
from recipe_engine.batches.changes import cancel_waiting, erase_batch
from recipe_engine.batches.plan import PlannedRow, check_shared_inputs, choose_for_all, plan_row
from recipe_engine.batches.records import Batch, BatchList
from recipe_engine.batches.reports import read_batch, read_batches
from recipe_engine.batches.results import stored_table, with_results
from recipe_engine.batches.table_files import MEDIA_TYPES, TableFormat, table_file
from recipe_engine.common.errors import RecipeEngineError, TooLargeError
from recipe_engine.db.store import KeyTakenError, RequestKey
from recipe_engine.export.file import File
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.choice import Choice
from recipe_engine.runs.request import RunRequest, new_request

MAX_ROWS = 1000
MAX_CHARACTERS = 50_000_000

router = APIRouter(prefix="/v1", tags=["Batches"])


class RowRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    inputs: dict[str, Any] = Field(default={}, max_length=1000)
    sources: list[SourceReference] = []


class BatchRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    recipe: str
    """A recipe's id. Every row runs the version that it has now."""
    rows: list[RowRequest] = Field(min_length=1, max_length=MAX_ROWS)
    inputs: dict[str, Any] = Field(default={}, max_length=1000)
    """For every row that does not give its own."""
    model: str | None = None


@router.post("/batches", status_code=201)
async def start_batch(body: BatchRequest, services: Using, key: Key) -> Batch:
    """Queue one run a row, and answer at once. A bad row fails, and stops no other."""
    if batch_id := await _made_for(key, services):
        return await _read(batch_id, services)
    recipe = await asyncio.to_thread(services.library.get, body.recipe)
    check_model(body.model, services)
    check_shared_inputs(recipe, body.inputs)
    choice = await choose_for_all(services.runner, recipe, body.model)
    rows = await asyncio.to_thread(_plan, body, recipe, choice, services)
    enqueue = await services.job_queue()
    try:
        batch_id = await asyncio.to_thread(
            jobs.accept, services.store, enqueue, key, recipe, choice.name, rows
        )
    except KeyTakenError:
        return await start_batch(body, services, key)
    return await _read(batch_id, services)


@router.get("/batches")
def list_batches(services: Using, limit: int = 50, cursor: str | None = None) -> BatchList:
    return read_batches(services.store, limit, cursor)


@router.get("/batches/{batch_id}")
def get_batch(batch_id: str, services: Using) -> Batch:
    return read_batch(services.store, batch_id)


@router.post("/batches/{batch_id}/retry")
async def retry_batch(batch_id: str, services: Using, key: Key) -> Batch:
    """Queue a new run for each row whose run has failed. The other rows cost nothing."""
    batch = await _read(batch_id, services)
    if await _made_for(key, services):
        return batch
    choice = await services.runner.choose(batch.model)
    enqueue = await services.job_queue()
    try:
        await asyncio.to_thread(jobs.retry, services.store, enqueue, key, batch, choice)
    except KeyTakenError:
        return await retry_batch(batch_id, services, key)
    return await _read(batch_id, services)


@router.post("/batches/{batch_id}/cancel")
async def cancel_batch(batch_id: str, services: Using) -> Batch:
    """Rows that have ended stay as they are."""
    await _cancel(batch_id, services)
    return await _read(batch_id, services)


@router.get(
    "/batches/{batch_id}/export",
    response_class=Response,
    responses={
        200: {"description": "The table.", "content": {kind: {} for kind in MEDIA_TYPES.values()}}
    },
)
def export_batch(batch_id: str, services: Using, format: TableFormat = "csv") -> Response:
    """Each row's inputs, the names of its sources, and its result so far."""
    store = services.store
    batch = read_batch(store, batch_id)
    content = table_file(with_results(stored_table(batch, store), batch, store), format)
    return download(File(content, f"{batch.id}.{format}", MEDIA_TYPES[format]))


@router.delete("/batches/{batch_id}", status_code=204)
async def delete_batch(batch_id: str, services: Using) -> None:
    """Remove it for good, with its runs and any text that was pasted only for them."""
    await _cancel(batch_id, services)
    await asyncio.to_thread(erase_batch, services.store, batch_id)


def _plan(
    body: BatchRequest, recipe: Recipe, choice: Choice, services: Services
) -> list[PlannedRow]:
    """A small request can name one large source in every row, and each prompt holds a copy."""
    characters = 0

    def order(row: RowRequest) -> RunRequest:
        nonlocal characters
        own = {name: value for name, value in row.inputs.items() if value is not None}
        sources = sources_from(row.sources, services)
        characters += sum(len(source.text) for _, source in sources)
        made = new_request(recipe, body.inputs | own, sources, choice.name)
        characters += len(made.rendered.instructions) + len(str(made.rendered.inputs))
        return made

    planned = []
    for number, row in enumerate(body.rows, 1):
        planned.append(plan_row(number, partial(order, row), choice))
        if characters > MAX_CHARACTERS:
            message = f"The rows are past the limit of {MAX_CHARACTERS:,} characters. Send fewer."
            raise TooLargeError("request_too_large", message)
    return planned


async def _cancel(batch_id: str, services: Services) -> None:
    for run_id in await asyncio.to_thread(cancel_waiting, services.store, batch_id):
        try:
            await services.runner.cancel(run_id)
        except RecipeEngineError as error:
            if error.code != "run_not_found":
                raise


async def _made_for(key: RequestKey | None, services: Services) -> str | None:
    return await asyncio.to_thread(services.store.made_for, key) if key else None


async def _read(batch_id: str, services: Services) -> Batch:
    return await asyncio.to_thread(read_batch, services.store, batch_id)
