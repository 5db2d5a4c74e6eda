"""Reads batches. A row's state is its run's, so nothing is stored twice or can fall behind."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from recipe_engine.batches.records import Batch, BatchList, BatchRow, BatchSummary, RowCounts
from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.db.scope import RowDict, Scope, named
from recipe_engine.db.store import ABANDONED_AFTER, Store
from recipe_engine.db.tables import batch_rows, batch_runs, batches, runs
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import INTERRUPTED


def read_batch(store: Store, batch_id: str) -> Batch:
    with store.scope() as scope:
        record = scope.first(scope.select(batches).where(named(batches.c.id, batch_id)))
        if record is None:
            raise no_batch(batch_id)
        query = _rows(scope, batch_rows.c.error.label("refusal"), runs.c.error)
        found = scope.all(query.where(batches.c.id == batch_id).order_by(batch_rows.c.number))
        usage = _usage(scope, [batch_id])[batch_id]
    rows = [BatchRow.model_validate({**row, "error": _error(row)}) for row in found]
    counts: defaultdict[str, int] = defaultdict(int)
    for row in rows:
        counts[row.status] += 1
    return Batch.model_validate({**_summary(record, counts, usage), "rows": rows})


def read_batches(store: Store, limit: int, cursor: str | None) -> BatchList:
    counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
    with store.scope() as scope:
        found, following = scope.page(scope.select(batches), limit, cursor)
        ids = [record["id"] for record in found]
        rows = _rows(scope, batches.c.id).where(batches.c.id.in_(ids)).subquery()
        columns: list[Any] = [rows.c.id, rows.c.status, sa.func.count().label("rows")]
        tally: sa.Select[Any] = sa.select(*columns)
        for group in scope.all(tally.group_by(rows.c.id, rows.c.status)):
            counts[group["id"]][group["status"]] = group["rows"]
        usage = _usage(scope, ids)
    summaries = (_summary(each, counts[each["id"]], usage[each["id"]]) for each in found)
    return BatchList(data=tuple(map(BatchSummary.model_validate, summaries)), next=following)


def runs_by_row(store: Store, batch_id: str, *names: str) -> dict[int, RowDict]:
    """The named columns of each row's run, if it has one."""
    with store.scope() as scope:
        query = scope.select(batch_rows, batch_rows.c.number, *(runs.c[name] for name in names))
        query = query.join_from(batch_rows, runs, runs.c.id == batch_rows.c.run_id)
        found = scope.all(query.where(batch_rows.c.batch_id == batch_id))
    return {record["number"]: record for record in found}


def no_batch(batch_id: str) -> RecipeEngineError:
    message = f"There is no batch '{mended(batch_id)}'. GET /v1/batches lists them."
    return NotFoundError("batch_not_found", message)


def _rows(scope: Scope, *columns: Any) -> sa.Select[Any]:
    """What `recipe batch` left undone, when it stopped or fell silent, is shown as failed."""
    long_ago = datetime.now(UTC) - ABANDONED_AFTER
    not_begun = batch_rows.c.run_id.is_(None)
    cut_off = (runs.c.status == "running") & (runs.c.attempt == 0) & (runs.c.updated_at < long_ago)
    status = sa.case(
        (batch_rows.c.ended.is_not(None), batch_rows.c.ended),
        (not_begun & (batches.c.alive_at >= long_ago), "queued"),
        (not_begun | cut_off, "failed"),
        else_=sa.func.coalesce(runs.c.status, "deleted"),
    )
    query = scope.select(
        batch_rows, batch_rows.c.number, batch_rows.c.run_id, status.label("status"), *columns
    )
    return query.select_from(
        batch_rows.join(batches).outerjoin(runs, runs.c.id == batch_rows.c.run_id)
    )


def _error(row: RowDict) -> object:
    return (row["refusal"] or row["error"] or INTERRUPTED) if row["status"] == "failed" else None


def _usage(scope: Scope, batch_ids: list[str]) -> defaultdict[str, RowDict]:
    sums = (sa.func.sum(runs.c[name]).label(name) for name in Usage.model_fields)
    query = scope.select(batch_runs, batch_runs.c.batch_id, *sums).join_from(batch_runs, runs)
    query = query.where(batch_runs.c.batch_id.in_(batch_ids)).group_by(batch_runs.c.batch_id)
    return defaultdict(dict, {record["batch_id"]: record for record in scope.all(query)})


def _summary(record: RowDict, by_status: dict[str, int], usage: RowDict) -> RowDict:
    counts = RowCounts(total=sum(by_status.values()), **by_status)
    return {**record, "status": counts.status, "counts": counts, "usage": usage}
