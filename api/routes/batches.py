import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Self

from fastapi import APIRouter, Response
from pydantic import Field, model_validator

from recipe_engine.api.request_key import Key
from recipe_engine.api.routes.exports import download
from recipe_engine.api.schemas import Body, SourceReference
from recipe_engine.api.services import Services, Using
from recipe_engine.batches.plan import RowBuilders, check_shared_inputs
from recipe_engine.batches.queries import read_batch, read_batches
from recipe_engine.batches.records import Batch, BatchList
from recipe_engine.batches.results import stored_table, with_results
from recipe_engine.batches.table_files import MEDIA_TYPES, TableFormat, table_file
from recipe_engine.common.errors import TooLargeError
from recipe_engine.db.idempotency import make_once
from recipe_engine.export.file import File
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.request import RunRequest, new_request

MAX_ROWS = 1000
MAX_CHARACTERS = 50_000_000

router = APIRouter(prefix="/v1", tags=["Batches"])


class RowRequest(Body):
    inputs: dict[str, Any] = Field(default={}, max_length=1000)
    sources: list[SourceReference] = Field(default=[])
    number: int | None = Field(default=None, ge=1, le=10**9)
    """Its number in your own table. Left out, its place in the list."""


class BatchRequest(Body):
    recipe: str
    """A recipe's id. Every row runs the version that it has now."""
    rows: list[RowRequest] = Field(min_length=1, max_length=MAX_ROWS)
    inputs: dict[str, Any] = Field(default={}, max_length=1000)
    """For every row that does not give its own."""
    model: str | None = None
    judge: str | None = None
    """`local`, `none` or a model's name. Left out, RECIPE_JUDGE, or else the rows' model."""

    @model_validator(mode="after")
    def _number_the_rows(self) -> Self:
        for place, row in enumerate(self.rows, 1):
            row.number = row.number or place
        if len({row.number for row in self.rows}) < len(self.rows):
            raise ValueError("Give each row a number of its own")
        return self


@router.post("/batches", status_code=201)
async def start_batch(body: BatchRequest, services: Using, key: Key) -> Batch:
    """Queue one run a row, and answer at once. A bad row fails, and stops no other."""

    async def start() -> Batch:
        recipe = await asyncio.to_thread(services.library.get, body.recipe)
        services.check_models(body.model, body.judge)
        check_shared_inputs(recipe, body.inputs)
        rows = _rows(body, recipe, services)
        plan = await services.batches.plan(recipe, body.model, body.judge, rows)
        return await services.batches.start(plan, key)

    return await make_once(services.store, key, start, services.batches.get)


@router.get("/batches")
async def list_batches(services: Using, limit: int = 50, cursor: str | None = None) -> BatchList:
    return await services.store.read(read_batches, limit, cursor)


@router.get("/batches/{batch_id}")
async def get_batch(batch_id: str, services: Using) -> Batch:
    return await services.batches.get(batch_id)


@router.post("/batches/{batch_id}/retry")
async def retry_batch(batch_id: str, services: Using, key: Key) -> Batch:
    """Queue a new run for each row whose run has failed. The other rows cost nothing."""
    retry = partial(services.batches.retry, batch_id, key)
    return await make_once(services.store, key, retry, services.batches.get)


@router.post("/batches/{batch_id}/cancel")
async def cancel_batch(batch_id: str, services: Using) -> Batch:
    """Cancel the rows that have not ended."""
    await services.batches.cancel(batch_id)
    return await services.batches.get(batch_id)


@router.get(
    "/batches/{batch_id}/export",
    response_class=Response,
    responses={
        200: {"description": "The table.", "content": {kind: {} for kind in MEDIA_TYPES.values()}}
    },
)
def export_batch(batch_id: str, services: Using, format: TableFormat = "csv") -> Response:
    """Export each row's inputs, the names of its sources, and its result so far."""
    with services.store.scope() as scope:
        batch = read_batch(scope, batch_id)
        lines = with_results(scope, stored_table(scope, batch), batch)
    content = table_file(lines, format)
    return download(File(content, f"{batch.id}.{format}", MEDIA_TYPES[format]))


@router.delete("/batches/{batch_id}", status_code=204)
async def delete_batch(batch_id: str, services: Using) -> None:
    """Remove it for good, with its runs and any text that was pasted only for them."""
    await services.batches.delete(batch_id)


def _rows(body: BatchRequest, recipe: Recipe, services: Services) -> RowBuilders:
    def build(row: RowRequest) -> RunRequest:
        own = {name: value for name, value in row.inputs.items() if value is not None}
        return new_request(recipe, body.inputs | own, services.sources(row.sources), None)

    return within_limit((row.number or 0, partial(build, row)) for row in body.rows)


def within_limit(rows: RowBuilders) -> RowBuilders:
    # A small request can name one large source in every row, and each prompt holds a copy.
    characters = 0

    def counted(build: Callable[[], RunRequest]) -> RunRequest:
        nonlocal characters
        request = build()
        characters += sum(len(source.text) for _, source in request.sources)
        characters += len(request.rendered.instructions) + len(str(request.rendered.inputs))
        return request

    for number, build in rows:
        yield number, partial(counted, build)
        if characters > MAX_CHARACTERS:
            message = f"The rows are past the limit of {MAX_CHARACTERS:,} characters. Send fewer."
            raise TooLargeError("request_too_large", message)
