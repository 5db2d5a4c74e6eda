"""Holds what all the workspaces of one process share: the database, the models and live runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from recipe_engine.common.errors import DatabaseError
from recipe_engine.common.settings import Settings
from recipe_engine.db.database import Database
from recipe_engine.db.heartbeat import Heartbeat
from recipe_engine.db.jobs import JobQueue
from recipe_engine.providers.call import Usage
from recipe_engine.providers.pool import ModelPool
from recipe_engine.runs.live import LiveRun
from recipe_engine.runs.records import UNFINISHED, Run
from recipe_engine.stories.source_uses import has_unused_uploads, remove_unused_uploads

_EXPIRY_SECONDS = 3600


class Runtime:
    """Holds open what runs need, on one event loop. It queues jobs, and a `Worker` does them."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.heartbeat = Heartbeat(self.database)
        self.jobs = JobQueue(self.database)
        self.models = ModelPool(settings)
        # By workspace and id.
        self.live: dict[tuple[str, str], LiveRun] = {}
        # For the metrics. `on_usage` gets what a workspace spends outside any run.
        self.on_end: Callable[[str, Run], None] = lambda workspace, run: None
        self.on_usage: Callable[[str, Usage], None] = lambda workspace, usage: None
        # Each task that must end before the models close, and what makes it end.
        self._tasks: dict[asyncio.Task[Any], Callable[[], object]] = {}
        self._opening_jobs = asyncio.Lock()
        self._interrupted = False
        self._is_winding_down = False

    def start(self) -> None:
        """Begin the upkeep of a process that will live long."""
        self.heartbeat.start()
        self.track(asyncio.create_task(self._expire_uploads()))

    async def _expire_uploads(self) -> None:
        days = self.settings.upload_days
        while True:
            with suppress(DatabaseError):
                if await asyncio.to_thread(has_unused_uploads, self.database, days):
                    await self.database.write(
                        partial(remove_unused_uploads, days=days), erases=True
                    )
            await asyncio.sleep(_EXPIRY_SECONDS)

    async def open_jobs(self) -> None:
        """Make `jobs` ready, which cannot be done inside a transaction."""
        async with self._opening_jobs:  # It may wait for a lock, in a thread that reads need.
            await asyncio.to_thread(lambda: self.jobs.client)

    def add(self, workspace: str, live: LiveRun) -> LiveRun:
        key = workspace, live.snapshot().id

        def note_end(ended: asyncio.Future[Run]) -> None:
            if self.live.get(key) is live:  # A later attempt may have taken its place.
                del self.live[key]
            if ended.result().status not in UNFINISHED:
                self.on_end(workspace, ended.result())

        self.live[key] = live
        live.ended.add_done_callback(note_end)
        self.track(live.saving, live.interrupt)
        return live

    def track(
        self, task: asyncio.Task[Any] | None, stop: Callable[[], object] | None = None
    ) -> None:
        """Make `aclose` wait for a task. Winding down calls `stop`, or else cancels the task."""
        assert task
        stop = stop or task.cancel
        self._tasks[task] = stop
        task.add_done_callback(self._tasks.pop)
        if self._interrupted:
            stop()

    async def wind_down(self, seconds: float) -> None:
        """Give the runs under way that long to finish, and then interrupt all work."""
        self._is_winding_down = True
        if self.live and seconds:
            await asyncio.wait([live.ended for live in self.live.values()], timeout=seconds)
        self._interrupted = True
        for stop in self._tasks.values():
            stop()

    async def aclose(self) -> None:
        await self.stop()
        await asyncio.to_thread(self.disconnect)

    async def stop(self) -> None:
        await self.wind_down(0)
        while self._tasks:
            await asyncio.wait(self._tasks)
        await self.models.aclose()

    def disconnect(self) -> None:
        self.heartbeat.stop()
        self.database.close()
