"""Stores and reads batches. A row's text and state are its run's, so nothing is stored twice."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from recipe_engine.batches.records import Batch, BatchList, BatchRow, BatchSummary, RowCounts
from recipe_engine.common.errors import NotFoundError
from recipe_engine.common.text import mended
from recipe_engine.db.connecting import lock
from recipe_engine.db.idempotency import free_keys
from recipe_engine.db.store import RowDict, Scope, named
from recipe_engine.db.tables import batch_rows, batch_runs, batches, processes, run_sources, runs
from recipe_engine.providers.call import Usage
from recipe_engine.runs.erasure import erase_run
from recipe_engine.runs.queries import IS_UNFINISHED, cancel_runs, is_abandoned, judge_usage_in
from recipe_engine.runs.records import INTERRUPTED, RunError, RunStatus

# Whoever shares a run between batches, or cancels one that no batch wants, holds this lock.
SHARING = "recipe-engine batches"
_WITH_RUNS = batch_rows.join(runs, runs.c.id == batch_rows.c.run_id)


def add_batch(scope: Scope, batch_id: str, **facts: str | None) -> None:
    scope.insert(batches, {"id": batch_id, **facts, "created_at": datetime.now(UTC)})


def add_refused_row(scope: Scope, batch_id: str, number: int, error: RunError) -> None:
    row = {"batch_id": batch_id, "number": number}
    scope.insert(batch_rows, {**row, "ended": "failed", "error": error.model_dump()})


def set_run(
    scope: Scope, batch_id: str, number: int, run_id: str, fingerprint: str, instead_of: str | None
) -> bool:
    """Add a row with its run, or replace its run unless another request has done so."""
    if instead_of is None:
        scope.insert(batch_rows, {"batch_id": batch_id, "number": number, "run_id": run_id})
    else:
        ours = batch_rows.c.batch_id == batch_id, batch_rows.c.number == number
        if not scope.update(
            batch_rows, {"run_id": run_id}, *ours, batch_rows.c.run_id == instead_of
        ):
            return False
    scope.insert(batch_runs, {"batch_id": batch_id, "run_id": run_id, "fingerprint": fingerprint})
    return True


def runs_to_share(
    scope: Scope, fingerprints: Mapping[int, str], statuses: Sequence[RunStatus], batch_id: str = ""
) -> dict[int, RowDict]:
    """Find, by row, another batch's run that asks the same. No run serves two rows of a batch."""
    taken = scope.select(batch_runs, batch_runs.c.run_id).filter_by(batch_id=batch_id)
    is_done = (runs.c.status == "succeeded").label("is_done")
    query = scope.select(
        batch_runs, batch_runs.c.fingerprint, runs.c.id, runs.c.created_at, is_done
    )
    query = query.join_from(batch_runs, runs).distinct().order_by(is_done, runs.c.created_at)
    query = query.where(runs.c.status.in_(statuses), runs.c.id.not_in(taken.correlate(None)))
    # Written into the statement, as a database takes only so many parameters.
    asked: sa.BindParameter[Any] = sa.bindparam(
        "asked", list(set(fingerprints.values())), literal_execute=True
    )
    found = defaultdict(list)
    for run in scope.all(query.where(batch_runs.c.fingerprint.in_(asked), ~is_abandoned(scope))):
        found[run["fingerprint"]].append(run)
    # From the end, so that rows which are alike keep the order of their runs.
    return {n: found[each].pop() for n, each in reversed([*fingerprints.items()]) if found[each]}


def hold(scope: Scope, batch_id: str) -> RowDict:
    """Lock a batch, so that no one else retries, cancels or deletes it in this transaction."""
    return _batch(scope, batch_id, scope.select(batches).with_for_update())


def cancel_waiting(scope: Scope, batch_id: str) -> list[str]:
    """Cancel the rows that wait, and give the ids of the runs that are being written."""
    hold(scope, batch_id)
    ours = runs.c.id.in_(scope.select(batch_rows, batch_rows.c.run_id).filter_by(batch_id=batch_id))
    cancel_runs(scope, ours, runs.c.status == "queued")
    running = scope.select(runs, runs.c.id).where(ours, runs.c.status == "running")
    return [run["id"] for run in scope.all(running)]


def cancel_abandoned(connection: sa.Connection, process_id: str) -> None:
    """Cancel the unfinished rows of a command that has ended, unless another batch wants them."""
    lock(connection, SHARING)
    its_runs = sa.select(batch_runs.c.run_id).join(batches)
    goes_on = batches.c.process_id.is_(None) | batches.c.process_id.in_(sa.select(processes.c.id))
    abandoned = runs.update().where(
        runs.c.id.in_(its_runs.where(batches.c.process_id == process_id)),
        ~its_runs.where(batch_runs.c.run_id == runs.c.id, goes_on).exists(),
        IS_UNFINISHED,
    )
    connection.execute(abandoned.values(status="cancelled", finished_at=datetime.now(UTC)))


def erase_batch(scope: Scope, batch_id: str) -> None:
    """Delete a batch and its runs. A run that another batch shares goes with the last of them."""
    hold(scope, batch_id)
    other = batch_runs.alias()
    shared = sa.exists().where(other.c.run_id == batch_runs.c.run_id, other.c.batch_id != batch_id)
    query = scope.select(batch_runs, runs.c.id).join_from(batch_runs, runs)
    for run in scope.all(query.where(batch_runs.c.batch_id == batch_id, ~shared)):
        erase_run(scope, run["id"])
    scope.delete(batches, batches.c.id == batch_id)
    free_keys(scope, batch_id)


def rows_ahead(scope: Scope, run_id: str) -> int:
    """Count the queued rows above the one that has this run."""
    if (own := scope.first(scope.select(batch_rows).filter_by(run_id=run_id))) is None:
        return 0
    query = scope.select(batch_rows, sa.func.count().label("rows")).select_from(_WITH_RUNS)
    above = batch_rows.c.batch_id == own["batch_id"], batch_rows.c.number < own["number"]
    return int(scope.all(query.where(*above, runs.c.status == "queued"))[0]["rows"])


def read_batch(scope: Scope, batch_id: str) -> Batch:
    batch = _batch(scope, batch_id, scope.select(batches))
    query = _rows(scope, [batch_id], batch_rows.c.error.label("refusal"), runs.c.error)
    rows = [
        BatchRow.model_validate({**row, "error": _error(row)})
        for row in scope.all(query.order_by(batch_rows.c.number))
    ]
    counts, usage = Counter(row.status for row in rows), _usage(scope, [batch_id])[batch_id]
    return Batch.model_validate({**_summary(batch, counts, usage), "rows": rows})


def read_batches(scope: Scope, limit: int, cursor: str | None) -> BatchList:
    found, following = scope.page(scope.select(batches), limit, cursor)
    ids = [batch["id"] for batch in found]
    counts, usage = count_rows(scope, ids), _usage(scope, ids)
    summaries = (_summary(each, counts[each["id"]], usage[each["id"]]) for each in found)
    return BatchList(data=tuple(map(BatchSummary.model_validate, summaries)), next=following)


def count_rows(scope: Scope, batch_ids: list[str]) -> defaultdict[str, Counter[str]]:
    """Count each batch's rows by their status."""
    rows = _rows(scope, batch_ids, batch_rows.c.batch_id).subquery()
    groups = rows.c.batch_id, rows.c.status
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    tally = sa.select(*groups, sa.func.count()).group_by(*groups)
    for batch_id, status, number in scope.connection.execute(tally):
        counts[batch_id][status] = number
    return counts


def runs_by_row(scope: Scope, batch_id: str, *names: str) -> dict[int, RowDict]:
    """Read the named columns of each row's run."""
    query = scope.select(batch_rows, batch_rows.c.number, *(runs.c[name] for name in names))
    found = scope.all(query.select_from(_WITH_RUNS).where(batch_rows.c.batch_id == batch_id))
    return {row["number"]: row for row in found}


def source_names(scope: Scope, batch_id: str) -> list[RowDict]:
    """Read the row's number, the slot and the name of every source of a batch."""
    query = scope.select(batch_rows, batch_rows.c.number, run_sources.c.slot, run_sources.c.name)
    query = query.join_from(batch_rows, run_sources, run_sources.c.run_id == batch_rows.c.run_id)
    return scope.all(
        query.where(batch_rows.c.batch_id == batch_id).order_by(run_sources.c.position)
    )


def _batch(scope: Scope, batch_id: str, query: sa.Select[Any]) -> RowDict:
    if (batch := scope.first(query.where(named(batches.c.id, batch_id)))) is None:
        message = f"There is no batch '{mended(batch_id)}'. GET /v1/batches lists them."
        raise NotFoundError("batch_not_found", message)
    return batch


def _rows(scope: Scope, batch_ids: list[str], *columns: Any) -> sa.Select[Any]:
    of_run = sa.case((is_abandoned(scope), "failed"), else_=runs.c.status)
    status = sa.func.coalesce(batch_rows.c.ended, of_run, "deleted").label("status")
    query = scope.select(batch_rows, batch_rows.c.number, batch_rows.c.run_id, status, *columns)
    query = query.outerjoin_from(batch_rows, runs, runs.c.id == batch_rows.c.run_id)
    return query.where(batch_rows.c.batch_id.in_(batch_ids))


def _error(row: RowDict) -> object:
    return (row["refusal"] or row["error"] or INTERRUPTED) if row["status"] == "failed" else None


def _usage(scope: Scope, batch_ids: list[str]) -> defaultdict[str, RowDict]:
    names = [prefix + name for prefix in ("", "judge_") for name in Usage.model_fields]
    sums = (sa.func.sum(runs.c[name]).label(name) for name in names)
    query = scope.select(batch_runs, batch_runs.c.batch_id, *sums).join_from(batch_runs, runs)
    query = query.where(batch_runs.c.batch_id.in_(batch_ids)).group_by(batch_runs.c.batch_id)
    return defaultdict(dict, {row["batch_id"]: row for row in scope.all(query)})


def _summary(batch: RowDict, by_status: Mapping[Any, int], usage: RowDict) -> RowDict:
    counts = RowCounts(total=sum(by_status.values()), **by_status)
    usages = {"usage": usage, "judge_usage": judge_usage_in(usage)}
    return {**batch, "status": counts.status, "counts": counts, **usages}
