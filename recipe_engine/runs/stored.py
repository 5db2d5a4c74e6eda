"""Follows a run that is queued, has ended, or may be in another process."""

import asyncio
from collections.abc import AsyncIterator, Callable

from recipe_engine.common.errors import DatabaseError, NotFoundError
from recipe_engine.db.store import Store
from recipe_engine.providers.call import Delta, Reset, Wait
from recipe_engine.runs.live import LiveRun
from recipe_engine.runs.queries import read_run
from recipe_engine.runs.records import UNFINISHED, Event, Run

LOOK_EVERY_SECONDS = 0.25


class StoredRun:
    """Follows a run by what is saved of it, or closely while this process writes it."""

    def __init__(self, run: Run, store: Store, find_live: Callable[[], LiveRun | None]) -> None:
        self._run = run
        self._shown = [run.output]
        self._store = store
        self._find_live = find_live

    def snapshot(self) -> Run:
        return self._run

    async def finished(self) -> Run:
        async for _ in self.events():
            pass
        return self._run

    async def events(self) -> AsyncIterator[Event | Wait]:
        yield self._run
        while self._run.status in UNFINISHED:
            await asyncio.sleep(0)  # Lets a live run that has just ended be forgotten.
            live = self._find_live()
            async for event in live.events() if live else self._saved_next():
                if isinstance(event, Run) and event.waiting and event.waiting != self._run.waiting:
                    yield event.waiting
                for change in self._changes_to(event) if isinstance(event, Run) else [event]:
                    if isinstance(change, Delta):
                        self._shown.append(change.text)
                    elif isinstance(change, Reset):
                        self._shown.clear()
                    yield change
        yield self._run

    async def _saved_next(self) -> AsyncIterator[Event]:
        await asyncio.sleep(LOOK_EVERY_SECONDS)
        try:
            yield await self._store.read(read_run, self._run.id, self._run.prompt)
        except DatabaseError:
            pass  # It may be back at the next look.
        except NotFoundError:
            yield self._run.model_copy(update={"status": "cancelled", "output": ""})

    def _changes_to(self, run: Run) -> list[Delta | Reset]:
        self._run, shown = run, "".join(self._shown)
        if run.output.startswith(shown):
            return [Delta(text=run.output[len(shown) :])] if run.output != shown else []
        return [Reset(), Delta(text=run.output)] if run.output else [Reset()]
