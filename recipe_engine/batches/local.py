"""Runs a batch in this process, with no job queue. Each run is stored as it goes."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from recipe_engine.batches.changes import give_run, mark_alive, refuse_row
from recipe_engine.batches.plan import RATE_SHARE, Ready, refused
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.scope import Scope
from recipe_engine.db.store import ABANDONED_AFTER, Store
from recipe_engine.runs.records import Run
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.service import RunService
from recipe_engine.teams.limits import admit


class _RowClosedError(Exception):
    """The batch was cancelled or deleted over HTTP."""


class LocalBatch:
    """`on_row` is called as each row ends, and `on_wait` when the rate limit holds one up."""

    def __init__(
        self,
        runtime: Runtime,
        store: Store,
        batch_id: str,
        on_row: Callable[[], None],
        on_wait: Callable[[], None],
    ) -> None:
        self._workshop = runtime
        self._store = store
        self._runner = RunService(runtime, store)
        self._id = batch_id
        self._on_row = on_row
        self._on_wait = on_wait
        self._stopped = asyncio.Event()

    async def write(self, rows: Sequence[Ready], concurrency: int) -> None:
        waiting = iter(rows)
        beating = asyncio.create_task(self._keep_alive())
        try:
            await asyncio.gather(*(self._work_through(waiting) for _ in range(concurrency)))
        finally:
            beating.cancel()
        await asyncio.to_thread(mark_alive, self._store, self._id, False)

    @property
    def was_stopped(self) -> bool:
        return self._stopped.is_set()

    def stop(self) -> None:
        """The runs under way end as interrupted, and no other begins."""
        self._stopped.set()
        self._workshop.interrupt()

    async def _work_through(self, waiting: Iterator[Ready]) -> None:
        for row in waiting:
            while not self._stopped.is_set() and (wait := await self._try(row)):
                self._on_wait()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopped.wait(), wait)
            if self._stopped.is_set():
                return
            self._on_row()

    async def _try(self, row: Ready) -> float:
        """The seconds to wait for the rate limit, or 0 if the row has ended."""
        try:
            live = await self._runner.start(row.order, partial(self._begin, row), patient=True)
            await live.finished()
        except _RowClosedError:
            pass
        except RecipeEngineError as error:
            if error.code == "rate_limited":
                return float(error.details["retry_after"])
            await asyncio.to_thread(refuse_row, self._store, self._id, refused(row.number, error))
        return 0

    def _begin(self, row: Ready, scope: Scope, run: Run) -> None:
        if not give_run(scope, self._id, row, run.id):
            raise _RowClosedError
        admit(scope, run.model, share=RATE_SHARE)

    async def _keep_alive(self) -> None:
        while True:
            await asyncio.sleep(ABANDONED_AFTER.total_seconds() / 3)
            with suppress(RecipeEngineError):
                await asyncio.to_thread(mark_alive, self._store, self._id, True)
