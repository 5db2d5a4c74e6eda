"""This route reads a spreadsheet into the rows of a batch. See docs/batches.md."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, UploadFile
from pydantic import Field

from recipe_engine.api.routes.batches import MAX_ROWS, RowRequest, within_limit
from recipe_engine.api.schemas import SourceReference
from recipe_engine.api.services import Using
from recipe_engine.api.uploads import name_of, read_upload
from recipe_engine.batches.cells import RowReader, Uploads
from recipe_engine.batches.columns import TableColumns
from recipe_engine.batches.plan import PlannedRow
from recipe_engine.batches.results import without_results
from recipe_engine.batches.table import find_table
from recipe_engine.common.errors import TooLargeError
from recipe_engine.common.messages import WithWarnings
from recipe_engine.runs.records import RunError
from recipe_engine.sources.grids import read_grids
from recipe_engine.sources.queries import StoredSource

router = APIRouter(prefix="/v1", tags=["Batches"])


class RowReading(WithWarnings):
    number: int
    request: RowRequest | None = Field(default=None, description="One of a batch's `rows`.")
    error: RunError | None = None


class TableReading(WithWarnings):
    rows: list[RowReading]
    unused_columns: list[str]
    model: str
    provider: str | None = Field(description="Null if no row can be written.")
    estimated_cost_usd: float | None = Field(description="At one draft a row. Null if unknown.")


@router.post("/batches/table")
async def read_batch_table(
    file: UploadFile,
    recipe: Annotated[str, Form()],
    request: Request,
    services: Using,
    sources: Annotated[list[str] | None, Form(description="Uploads that cells name.")] = None,
    sheet: Annotated[str | None, Form()] = None,
    model: Annotated[str | None, Form()] = None,
    encoding: Annotated[str | None, Form()] = None,
) -> TableReading:
    """Read a table as `recipe batch` does. No model is called, and nothing is stored."""
    services.check_models(model)
    found = await asyncio.to_thread(services.library.get, recipe)
    references = [SourceReference(id=each) for each in dict.fromkeys(sources or ())]
    uploads = Uploads([each for _, each in await asyncio.to_thread(services.sources, references)])
    grids, warnings = await read_upload(read_grids, file, request, encoding)
    columns = TableColumns(found, ())
    table = without_results(
        await asyncio.to_thread(find_table, grids, columns, name_of(file), sheet)
    )
    if len(table.rows) > MAX_ROWS:
        message = f"The table is past the limit of {MAX_ROWS:,} rows. Split it."
        raise TooLargeError("request_too_large", message)
    used = columns.match(table.header)
    reader = RowReader(found, used, {}, uploads)
    builders = ((row.number, partial(reader.request_for, row)) for row in table.rows)
    plan = await services.batches.plan(found, model, None, within_limit(builders))
    rows = [_ready(number, row) for number, row in plan.ready.items()]
    rows += [RowReading(number=number, error=error) for number, error in plan.refused.items()]
    costs = [row.run.prompt.estimated_cost_usd for row in plan.ready.values()]
    return TableReading(
        rows=sorted(rows, key=lambda row: row.number),
        unused_columns=[each for at, each in enumerate(table.header) if each and at not in used],
        model=plan.model,
        provider=next((row.run.provider for row in plan.ready.values()), None),
        estimated_cost_usd=None if None in costs else sum(filter(None, costs)),
        warnings=tuple(warnings),
    )


def _ready(number: int, row: PlannedRow) -> RowReading:
    sources = [
        SourceReference(id=each.id, name=each.name, slot=slot)
        if isinstance(each, StoredSource)
        else SourceReference(text=each.text, name=each.name, slot=slot)
        for slot, each in row.request.sources
    ]
    request = RowRequest(number=number, inputs=row.run.inputs, sources=sources)
    return RowReading(number=number, request=request, warnings=row.run.warnings)
