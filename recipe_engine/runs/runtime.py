"""What all the workspaces of one process share: the models, and the runs being written."""

import asyncio
from collections.abc import Callable

from recipe_engine.common.settings import Settings
from recipe_engine.providers.call import Usage
from recipe_engine.providers.pool import ModelPool
from recipe_engine.runs.live import LiveRun
from recipe_engine.runs.records import UNFINISHED, Run


class Runtime:
    """Belongs to one event loop."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.models = ModelPool(settings)
        self._live: dict[tuple[str, str], LiveRun] = {}
        self._all: set[LiveRun] = set()
        self._borrowers: set[asyncio.Task[object]] = set()
        self._stopping = False
        # For whoever watches. `on_usage` gets what is spent outside any run.
        self.on_end: Callable[[str, Run], None] = lambda workspace, run: None
        self.on_usage: Callable[[Usage], None] = lambda usage: None

    @property
    def writing(self) -> int:
        return len(self._all)

    def add(self, workspace: str, live: LiveRun) -> LiveRun:
        key = workspace, live.snapshot().id

        def forget(_: object) -> None:
            self._all.remove(live)
            if self._live.get(key) is live:  # A later attempt may have taken its place.
                del self._live[key]
            if (run := live.snapshot()).status not in UNFINISHED:
                self.on_end(workspace, run)

        self._live[key] = live
        self._all.add(live)
        live.task.add_done_callback(forget)
        if self._stopping:
            live.interrupt()
        return live

    def lend_models(self, task: asyncio.Task[object]) -> None:
        """The task is cancelled before the models close, or it would blame their provider."""
        self._borrowers.add(task)
        task.add_done_callback(self._borrowers.remove)
        if self._stopping:
            task.cancel()

    def find(self, workspace: str, run_id: str) -> LiveRun | None:
        return self._live.get((workspace, run_id))

    def interrupt(self) -> None:
        """End every run, and any that is still being started."""
        self._stopping = True
        for live in self._all:
            live.interrupt()
        for task in self._borrowers:
            task.cancel()

    async def wind_down(self, seconds: float) -> None:
        """Give the runs that long to finish, and interrupt the rest."""
        if self._all:
            await asyncio.wait([live.task for live in self._all], timeout=seconds)
        self.interrupt()

    async def aclose(self) -> None:
        self.interrupt()
        await asyncio.gather(*(live.finished() for live in self._all))
        await self.models.aclose()
