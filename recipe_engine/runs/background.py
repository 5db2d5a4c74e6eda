"""A RunService on an event loop of its own, for callers that block: scripts, notebooks, the CLI."""

import asyncio
import queue
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.db.store import Store
from recipe_engine.runs.live import LiveRun
from recipe_engine.runs.records import INTERRUPTED, Event, Run
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.service import RunService

Start = Callable[[RunService], Awaitable[LiveRun]]


class BackgroundRunner:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._workshop = Runtime(settings)
        self._runner = RunService(self._workshop, store)
        self._lock = threading.Lock()
        self._relays: set[asyncio.Task[Run]] = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def follow(self, start: Start, on_event: Callable[[Event], None] | None) -> Run:
        """Start a run and wait for its end. `on_event` is called in the caller's thread."""
        events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        caller_left = asyncio.Event()
        with self._lock:
            if self._loop.is_closed():
                raise RecipeEngineError(INTERRUPTED.code, INTERRUPTED.message)
            relay = asyncio.run_coroutine_threadsafe(
                self._relay(start, events.put, caller_left), self._loop
            )
        relay.add_done_callback(lambda _: events.put(None))
        try:
            for event in iter(events.get, None):
                if on_event:
                    on_event(event)
        except BaseException as error:
            with suppress(Exception):
                self._loop.call_soon_threadsafe(caller_left.set)
                run = relay.result()
                if on_event and isinstance(error, KeyboardInterrupt):
                    on_event(run)
            raise
        return relay.result()

    def close(self) -> None:
        with self._lock:
            asyncio.run_coroutine_threadsafe(self._wind_up(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _wind_up(self) -> None:
        self._workshop.interrupt()
        await asyncio.gather(*self._relays, return_exceptions=True)
        await self._workshop.aclose()

    async def _relay(
        self, start: Start, send: Callable[[Event], None], caller_left: asyncio.Event
    ) -> Run:
        if task := asyncio.current_task():
            self._relays.add(task)
            task.add_done_callback(self._relays.discard)
        live = await start(self._runner)
        watch = asyncio.create_task(caller_left.wait())
        watch.add_done_callback(lambda _: live.cancel())
        async for event in live.events():
            send(event)
        watch.cancel()
        return await live.finished()
