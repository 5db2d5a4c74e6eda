"""Starts, retries, cancels and deletes batches, for the command and for HTTP alike."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from recipe_engine.batches import queries
from recipe_engine.batches.plan import BatchPlan, PlannedRow, RowBuilders, plan_batch
from recipe_engine.batches.records import Batch
from recipe_engine.checks.assessment import needs_a_judge
from recipe_engine.common.errors import ForbiddenError, NotFoundError, RateLimitError
from recipe_engine.db.connecting import lock
from recipe_engine.db.idempotency import RequestKey, take_key
from recipe_engine.db.store import Scope
from recipe_engine.judges.choice import models_in
from recipe_engine.library.repository import read_version
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.call import Patience
from recipe_engine.runs.queries import add_run
from recipe_engine.runs.records import RunError, RunStatus
from recipe_engine.runs.request import model_name, printable_name
from recipe_engine.runs.service import RunService
from recipe_engine.teams import limits

# A longer table is stored in parts, so that it keeps no other writer waiting for long.
ROWS_IN_A_TRANSACTION = 1000
# Of the workspace's runs a minute. The rest is left for people who are waiting.
RATE_SHARE = 0.5
# Of a batch that the rate limit holds up, only about this many rows ask again in one minute.
_ROWS_THAT_ASK = 100


class BatchService:
    """Gives each row of a batch a queued run and a job, in the workspace of `runs`."""

    def __init__(self, runs: RunService) -> None:
        self._runs = runs
        self._runtime = runs.runtime
        self._store = runs.store

    async def plan(
        self, recipe: Recipe, model: str | None, judge: str | None, rows: RowBuilders
    ) -> BatchPlan:
        choice = await self._runtime.models.choose(model_name(recipe, model))
        judge, chosen = printable_name(judge), None
        if needs_a_judge(recipe.requirements):
            chosen = await self._runs.choose_judge(judge, choice)
        return await asyncio.to_thread(plan_batch, recipe, choice, chosen, rows)

    async def start(
        self, plan: BatchPlan, key: RequestKey | None = None, share: Sequence[RunStatus] = ()
    ) -> Batch:
        """Store a batch. A row takes another batch's like run if its status is in `share`."""
        batch_id, ready = f"batch_{secrets.token_hex(8)}", list(plan.ready.items())

        def add(scope: Scope, first: int) -> None:
            rows = dict(ready[first : first + ROWS_IN_A_TRANSACTION])
            shared = {}
            if share:
                lock(scope.connection, queries.SHARING)
                fingerprints = {number: row.fingerprint for number, row in rows.items()}
                shared = queries.runs_to_share(scope, fingerprints, share, batch_id)
            if not first:
                self._add_batch(scope, batch_id, plan, key)
            for number, row in rows.items():
                if run := shared.get(number):
                    queries.set_run(scope, batch_id, number, run["id"], row.fingerprint, None)
                    if not run["is_done"]:  # Its own command may be stopped before it gets there.
                        self._runtime.jobs.enqueue(scope, "batch_row", run["id"])
                else:
                    self._queue(scope, batch_id, number, row)

        await self._runtime.open_jobs()
        for first in range(0, len(ready) or 1, ROWS_IN_A_TRANSACTION):
            await self._store.write(add, first)
        return await self.get(batch_id)

    async def get(self, batch_id: str) -> Batch:
        return await self._store.read(queries.read_batch, batch_id)

    async def retry(self, batch_id: str, key: RequestKey | None) -> Batch:
        """Make each run that failed anew, if its sources are still there."""
        batch = await self.get(batch_id)
        failed = {r.number: r.run_id for r in batch.rows if r.status == "failed" and r.run_id}
        ready: dict[int, PlannedRow] = {}
        if failed:
            recipe = await self._store.read(read_version, batch.recipe_id, batch.recipe_version)
            builders = ((n, partial(self._runs.request_of, each)) for n, each in failed.items())
            ready = (await self.plan(recipe, batch.model, batch.judge, builders)).ready

        def add(scope: Scope) -> None:
            queries.hold(scope, batch_id)
            take_key(scope, key, batch_id)
            limits.limits_of(scope).require_models(*models_in(batch.model, batch.judge))
            for number, row in ready.items():
                self._queue(scope, batch_id, number, row, instead_of=failed[number])

        await self._runtime.open_jobs()
        await self._store.write(add)
        return await self.get(batch_id)

    async def cancel(self, batch_id: str) -> None:
        for run_id in await self._store.write(queries.cancel_waiting, batch_id):
            with suppress(NotFoundError):
                await self._runs.cancel(run_id)

    async def delete(self, batch_id: str) -> None:
        await self.cancel(batch_id)
        await self._runs.erase(queries.erase_batch, batch_id, ())

    async def execute_row(self, run_id: str) -> None:
        """Do a row's job. One that the rate limit holds up is queued again, to free its place."""
        try:
            admit = partial(limits.admit, share=RATE_SHARE)
            await self._runs.execute(run_id, Patience.OUTAGES, admit)
        except RateLimitError as error:
            await self._store.write(self._postpone, run_id, error.details["retry_after"])
        except ForbiddenError as error:
            await self._runs.fail(await self._runs.get(run_id), 0, RunError.of(error))

    def _add_batch(
        self, scope: Scope, batch_id: str, plan: BatchPlan, key: RequestKey | None
    ) -> None:
        take_key(scope, key, batch_id)
        limits.limits_of(scope).require_models(*models_in(plan.model, plan.judge))
        facts = {"recipe_id": plan.recipe.id, "recipe_version": plan.recipe.version}
        models, owner = {"model": plan.model, "judge": plan.judge}, self._runtime.jobs.owner
        queries.add_batch(scope, batch_id, **facts, **models, process_id=owner)
        for number, error in plan.refused.items():
            queries.add_refused_row(scope, batch_id, number, error)

    def _queue(
        self,
        scope: Scope,
        batch_id: str,
        number: int,
        row: PlannedRow,
        instead_of: str | None = None,
    ) -> None:
        if queries.set_run(scope, batch_id, number, row.run.id, row.fingerprint, instead_of):
            add_run(scope, row.run, row.request)
            self._runtime.jobs.enqueue(scope, "batch_row", row.run.id)

    def _postpone(self, scope: Scope, run_id: str, seconds: float) -> None:
        a_minute = max(_ROWS_THAT_ASK, (limits.limits_of(scope).runs_per_minute or 0) * RATE_SHARE)
        minutes_in_line = queries.rows_ahead(scope, run_id) // a_minute
        delay = seconds + minutes_in_line * limits.WINDOW_SECONDS
        self._runtime.jobs.enqueue(scope, "batch_row", run_id, delay)
