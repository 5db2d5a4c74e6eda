"""Batches that are accepted over HTTP. Each row is a stored run, with a job of its own."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

import sqlalchemy as sa

from recipe_engine.batches.changes import add_batch, give_run, hold
from recipe_engine.batches.plan import RATE_SHARE, PlannedRow, Ready, plan_row
from recipe_engine.batches.records import Batch
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.scope import Scope
from recipe_engine.db.store import RequestKey, Store, insert_run, take_key
from recipe_engine.db.tables import batch_rows, runs
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.choice import Choice
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.stored import request_of
from recipe_engine.teams import limits
from recipe_engine.worker.runs import write_run
from recipe_engine.worker.work import Enqueue, Work

KIND = "batch_row"
# Of a batch that the rate limit holds up, only about this many rows ask again in one minute.
_ROWS_THAT_ASK = 100


def accept(
    store: Store,
    enqueue: Enqueue,
    key: RequestKey | None,
    recipe: Recipe,
    model: str,
    rows: Sequence[PlannedRow],
) -> str:
    """Blocks. One transaction stores the batch, its runs and their jobs, or none of them."""
    with store.scope() as scope:
        batch_id = add_batch(scope, recipe, model, rows)
        take_key(scope, key, batch_id)
        for row in rows:
            if isinstance(row, Ready):
                _queue(scope, enqueue, batch_id, row)
    return batch_id


def retry(
    store: Store, enqueue: Enqueue, key: RequestKey | None, batch: Batch, choice: Choice
) -> None:
    """Blocks. Each run that failed is made anew, if its sources are still there."""
    failed = {row.number: row.run_id for row in batch.rows if row.status == "failed" and row.run_id}

    def reorder(run_id: str) -> RunRequest:
        return request_of(store.run(run_id), store)

    rows = [plan_row(number, partial(reorder, run_id), choice) for number, run_id in failed.items()]
    with store.scope() as scope:
        hold(scope, batch.id)
        take_key(scope, key, batch.id)
        limits.limits_of(scope).require_model(batch.model)
        for row in rows:
            if isinstance(row, Ready):
                _queue(scope, enqueue, batch.id, row, instead_of=failed[row.number])


async def write_row(work: Work, run_id: str) -> bool:
    if await asyncio.to_thread(_may_begin, work, run_id):
        return await write_run(work, run_id)
    return True


def _queue(
    scope: Scope, enqueue: Enqueue, batch_id: str, row: Ready, instead_of: str | None = None
) -> None:
    if give_run(scope, batch_id, row, row.run.id, instead_of):
        insert_run(scope, row.run, [each.source for each in row.order.sources])
        enqueue(scope, KIND, row.run.id)


def _may_begin(work: Work, run_id: str) -> bool:
    """A row that must wait is queued for later, so that it keeps no other workspace waiting."""
    is_new = runs.c.id == run_id, runs.c.status == "queued", runs.c.attempt == 0
    with work.store.scope() as scope:
        if (run := scope.first(scope.select(runs, runs.c.model).where(*is_new))) is None:
            return True  # It has ended, or was counted at an earlier attempt.
        try:
            limits.admit(scope, run["model"], share=RATE_SHARE)
        except RecipeEngineError as error:
            if error.code == "rate_limited":
                delay = error.details["retry_after"] + _time_in_line(scope, run_id)
                work.enqueue(scope, KIND, run_id, delay)
            else:
                failed = {"status": "failed", **error.to_json(), "finished_at": datetime.now(UTC)}
                scope.update(runs, failed, *is_new)
            return False
    return True


def _time_in_line(scope: Scope, run_id: str) -> float:
    """The whole minutes, in seconds, that the rows above this one are sure to take."""
    if (own := scope.first(scope.select(batch_rows).filter_by(run_id=run_id))) is None:
        return 0
    query = scope.select(batch_rows, sa.func.count().label("rows")).select_from(
        batch_rows.join(runs, runs.c.id == batch_rows.c.run_id)
    )
    above = batch_rows.c.batch_id == own["batch_id"], batch_rows.c.number < own["number"]
    [ahead] = scope.all(query.where(*above, runs.c.status == "queued"))
    a_minute = max(_ROWS_THAT_ASK, (limits.limits_of(scope).runs_per_minute or 0) * RATE_SHARE)
    return float(ahead["rows"] // a_minute * limits.WINDOW_SECONDS)
