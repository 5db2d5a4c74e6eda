"""Writes batches. They hold ids, and no text of a source or a draft: that stays with the runs."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

import sqlalchemy as sa

from recipe_engine.batches.plan import PlannedRow, Ready, Refused
from recipe_engine.batches.reports import no_batch
from recipe_engine.db.erasure import erase_run
from recipe_engine.db.scope import RowDict, Scope, Where, named
from recipe_engine.db.store import Store, add_recipe
from recipe_engine.db.tables import batch_rows, batch_runs, batches, request_keys, runs
from recipe_engine.library.schema import Recipe
from recipe_engine.teams.limits import limits_of

_NAMES_IN_A_QUERY = 500
_NOT_BEGUN = batch_rows.c.run_id.is_(None) & batch_rows.c.ended.is_(None)


def add_batch(scope: Scope, recipe: Recipe, model: str, rows: Sequence[PlannedRow]) -> str:
    """Its id. The rows that are ready wait for `give_run`."""
    limits_of(scope).require_model(model)
    batch_id, now = f"batch_{secrets.token_hex(8)}", datetime.now(UTC)
    add_recipe(scope, recipe)
    facts = {"recipe_id": recipe.id, "recipe_version": recipe.version, "model": model}
    scope.insert(batches, {"id": batch_id, **facts, "created_at": now, "alive_at": now})
    scope.insert(
        batch_rows, *({"batch_id": batch_id, "number": row.number, **_end(row)} for row in rows)
    )
    return batch_id


def give_run(
    scope: Scope, batch_id: str, row: Ready, run_id: str, instead_of: str | None = None
) -> bool:
    """False if the row was cancelled, deleted or given another run meanwhile.

    The run may be stored later in the same transaction.
    """
    is_open = batch_rows.c.run_id == instead_of if instead_of else _NOT_BEGUN
    if not scope.update(batch_rows, {"run_id": run_id}, *_row(batch_id, row.number), is_open):
        return False
    link = {"batch_id": batch_id, "run_id": run_id, "fingerprint": row.fingerprint}
    scope.insert(batch_runs, link)
    return True


def refuse_row(store: Store, batch_id: str, row: Refused) -> None:
    with store.scope() as scope:
        scope.update(batch_rows, _end(row), *_row(batch_id, row.number), _NOT_BEGUN)


def mark_alive(store: Store, batch_id: str, is_alive: bool) -> None:
    with store.scope() as scope:
        when = datetime.now(UTC) if is_alive else None
        scope.update(batches, {"alive_at": when}, batches.c.id == batch_id)


def hold(scope: Scope, batch_id: str) -> None:
    """Until the transaction ends, no other retries, cancels or deletes the batch."""
    if not scope.update(batches, {"model": batches.c.model}, named(batches.c.id, batch_id)):
        raise no_batch(batch_id)


def cancel_waiting(store: Store, batch_id: str) -> list[str]:
    """Cancel the rows that wait, and give the ids of the runs that are being written."""
    with store.scope() as scope:
        hold(scope, batch_id)
        ours = batch_rows.c.batch_id == batch_id
        scope.update(batch_rows, {"ended": "cancelled"}, ours, _NOT_BEGUN)
        its_runs = runs.c.id.in_(scope.select(batch_rows, batch_rows.c.run_id).where(ours))
        ended = {"status": "cancelled", "finished_at": datetime.now(UTC)}
        scope.update(runs, ended, its_runs, runs.c.status == "queued")
        running = scope.select(runs, runs.c.id).where(its_runs, runs.c.status == "running")
        return [record["id"] for record in scope.all(running)]


def erase_batch(store: Store, batch_id: str) -> None:
    """With its runs, earlier tries too. A run that another batch has goes with the last of them."""
    other = batch_runs.alias()
    with store.scope() as scope:
        hold(scope, batch_id)
        shared = sa.exists().where(
            other.c.run_id == batch_runs.c.run_id, other.c.batch_id != batch_id
        )
        query = scope.select(batch_runs, runs.c.id).join_from(batch_runs, runs)
        query = query.where(batch_runs.c.batch_id == batch_id, ~shared)
        for record in scope.all(query):
            erase_run(scope, record["id"])
        scope.delete(batches, batches.c.id == batch_id)
        scope.delete(request_keys, request_keys.c.made_id == batch_id)
    store.database.wipe_log()


def earlier_runs(store: Store, rows: Sequence[Ready]) -> Mapping[int, str]:
    """By row, a run of an earlier batch that asked the same and succeeded. None serves two rows."""
    found = _succeeded(store, sorted({row.fingerprint for row in rows}))
    by_fingerprint = defaultdict(list)
    for record in found:
        by_fingerprint[record["fingerprint"]].append(record["id"])
    # From the end, so that rows which are alike keep the order of their runs.
    return {
        row.number: left.pop()
        for row in reversed(rows)
        if (left := by_fingerprint[row.fingerprint])
    }


def _succeeded(store: Store, fingerprints: Sequence[str]) -> Iterable[RowDict]:
    columns = batch_runs.c.fingerprint, runs.c.id, runs.c.created_at
    with store.scope() as scope:
        query = scope.select(batch_runs, *columns).join_from(batch_runs, runs).distinct()
        query = query.where(runs.c.status == "succeeded").order_by(runs.c.created_at)
        for start in range(0, len(fingerprints), _NAMES_IN_A_QUERY):
            some = fingerprints[start : start + _NAMES_IN_A_QUERY]
            yield from scope.all(query.where(batch_runs.c.fingerprint.in_(some)))


def _row(batch_id: str, number: int) -> tuple[Where, Where]:
    return batch_rows.c.batch_id == batch_id, batch_rows.c.number == number


def _end(row: PlannedRow) -> RowDict:
    if isinstance(row, Refused):
        return {"ended": "failed", "error": row.error.model_dump()}
    return {"ended": None, "error": None}
