"""A long-lived process, server or worker: what it holds open, and how it stops."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.db.database import Database
from recipe_engine.runs.runtime import Runtime
from recipe_engine.worker.queue import JobQueue
from recipe_engine.worker.work import Enqueue

if TYPE_CHECKING:
    from recipe_engine.worker.worker import Worker

LOOK_FOR_A_QUEUE_SECONDS = 5.0


class Process:
    """With `works`, it does jobs as well as queueing them."""

    def __init__(self, settings: Settings, *, works: bool) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.runtime = Runtime(settings)
        self.worker: Worker | None = None
        self._works = works
        self._queue = JobQueue(self.database)
        self._opening = asyncio.Lock()
        self._is_open = False
        self._looking: asyncio.Task[None] | None = None
        self._winding_down: asyncio.Task[None] | None = None

    async def resume(self) -> None:
        """Take up whatever another process has queued, or comes to queue."""
        if self._works:
            await self._open_if_used()
            self._looking = asyncio.create_task(self._look_for_a_queue())

    async def _look_for_a_queue(self) -> None:
        while not self._is_open:
            await asyncio.sleep(LOOK_FOR_A_QUEUE_SECONDS)
            with suppress(RecipeEngineError):
                await self._open_if_used()

    async def _open_if_used(self) -> None:
        if await asyncio.to_thread(self._queue.was_ever_used):
            await self.job_queue()

    async def job_queue(self) -> Enqueue:
        """Opens the queue, and starts the worker, if this is the first need of them."""
        async with self._opening:
            if not self._is_open:
                await asyncio.to_thread(self._queue.open)
                if self._works and not self._winding_down:
                    from recipe_engine.worker.worker import Worker

                    worker = Worker(self.runtime, self.database, self._queue)
                    await asyncio.to_thread(worker.launch)
                    self.worker = worker
                self._is_open = True
        return self._queue.enqueue

    def wind_down(self) -> asyncio.Task[None]:
        """Take no more jobs, and give the runs under way RECIPE_SHUTDOWN_SECONDS to finish."""
        if self.worker:
            self.worker.stop_taking()
        if self._winding_down is None:
            waiting = self.runtime.wind_down(self.settings.shutdown_seconds)
            self._winding_down = asyncio.create_task(waiting)
        return self._winding_down

    async def aclose(self) -> None:
        await self.wind_down()
        await self.runtime.aclose()
        async with self._opening:
            if self._looking:  # Only here, where it cannot be halfway through a launch.
                self._looking.cancel()
            if self.worker:
                await self.worker.stop()
        self.database.close()
