"""Runs the asynchronous services in another thread, for callers that block."""

import asyncio
import atexit
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeVar

from recipe_engine.common.errors import NotFoundError
from recipe_engine.common.settings import Settings
from recipe_engine.judges.choice import (
    NONE,
    JudgeChoice,
    is_a_model,
    judge_name,
    judge_on_this_machine,
)
from recipe_engine.library.library import Library
from recipe_engine.providers.call import Wait
from recipe_engine.runs.rechecking import TextCheck
from recipe_engine.runs.records import CheckResult, Event, Run
from recipe_engine.runs.request import RunRequest
from recipe_engine.sources.reading import file_is_recording, read_file
from recipe_engine.sources.source import SOURCE_ID, Recording, Source

if TYPE_CHECKING:
    from recipe_engine.editing.blocking_sources import StoredSources
    from recipe_engine.runs.service import RunService

OnEvent = Callable[[Event], None]
Result = TypeVar("Result")


class BlockingRunService:
    """Gives `Engine` and the commands the run service, on an event loop in another thread."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._opening = threading.RLock()
        self._service: RunService | None = None
        self._loop: asyncio.AbstractEventLoop | None = None

    @property
    def library(self) -> Library:
        if not self._settings.has_database:  # Listing and composing must not create one.
            return Library(self._settings.path)
        return self.service.library

    @property
    def sources(self) -> "StoredSources":
        from recipe_engine.editing.blocking_sources import StoredSources  # It needs the database.

        return StoredSources(self)

    def read(
        self,
        name: str | os.PathLike[str],
        encoding: str | None = None,
        on_progress: Callable[[Recording], None] | None = None,
    ) -> Source:
        if isinstance(name, str) and SOURCE_ID.fullmatch(name) and not os.path.lexists(name):
            return self.sources.get(name)
        if file_is_recording(Path(name)):
            return self.sources.add(name, on_progress=on_progress)
        source = read_file(name, encoding)
        if self._settings.has_database and any(each.machine for each in source.passages):
            with suppress(NotFoundError):  # Someone may have corrected this scan.
                return self.sources.get(source.id).model_copy(update={"name": source.name})
        return source

    def execute(self, request: RunRequest, on_event: OnEvent | None = None) -> Run:
        """Make a run and wait for its end. `on_event` is called in the caller's thread."""
        events: SimpleQueue[Event | None] = SimpleQueue()
        caller_left: Future[None] = Future()
        relay = self.submit(lambda runs: _relay(runs, request, events.put, caller_left))
        relay.add_done_callback(lambda _: events.put(None))
        try:
            for event in iter(events.get, None):
                if on_event:
                    on_event(event)
        except BaseException as error:
            with suppress(Exception):
                caller_left.set_result(None)
                run = relay.result()
                if on_event and isinstance(error, KeyboardInterrupt):
                    on_event(run)
            raise
        return relay.result()

    def check(self, check: TextCheck) -> CheckResult:
        """Check a text. Only a judge that is paid for needs the database, for its limits."""
        name, is_judged = (
            judge_name(check.request.judge, self._settings),
            check.request.needs_a_judge,
        )
        if is_judged and is_a_model(name):
            result = self.submit(lambda runs: runs.check(check))
        else:
            choice = JudgeChoice(name) if is_judged else None
            judge = judge_on_this_machine(name if is_judged else NONE)
            result = self._start(check.result(self._settings.workspace, choice, judge))
        try:
            return result.result()
        finally:
            result.cancel()  # After Ctrl-C.

    @property
    def service(self) -> "RunService":
        # SQLAlchemy is slow to import, and composing and checking do not need it.
        from recipe_engine.runs.runtime import Runtime
        from recipe_engine.runs.service import RunService

        with self._opening:
            if self._service is None:
                self._service = RunService(Runtime(self._settings), self._settings.workspace)
                atexit.register(self.close)
            return self._service

    def submit(self, work: Callable[["RunService"], Awaitable[Result]]) -> Future[Result]:
        async def tracked(runs: "RunService") -> Result:
            runs.runtime.track(asyncio.current_task(), stop=lambda: None)  # It ends with its run.
            return await work(runs)

        with self._opening:
            return self._start(tracked(self.service))

    def _start(self, work: Coroutine[None, None, Result]) -> Future[Result]:
        with self._opening:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=_run_and_close, args=[self._loop], daemon=True).start()
            return asyncio.run_coroutine_threadsafe(work, self._loop)

    def close(self) -> None:
        with self._opening:
            if self._loop:
                if self._service:
                    self._start(self._service.runtime.stop()).result()
                self._loop.call_soon_threadsafe(self._loop.stop)
            if self._service:
                self._service.runtime.disconnect()
            atexit.unregister(self.close)
            self._service = self._loop = None


def _run_and_close(loop: asyncio.AbstractEventLoop) -> None:
    with closing(loop):
        loop.run_forever()
        # A check with no database is not the runtime's to stop, and its caller is waiting.
        for task in (left := asyncio.all_tasks(loop)):
            task.cancel()
        if left:
            loop.run_until_complete(asyncio.wait(left))


async def _relay(
    runs: "RunService", request: RunRequest, send: OnEvent, caller_left: Future[None]
) -> Run:
    run = await runs.start(lambda: request)
    run_id = run.snapshot().id
    asyncio.wrap_future(caller_left).add_done_callback(lambda _: runs.stop_if_live(run_id))
    async for event in run.events():
        if not isinstance(event, Wait):  # A program may take any other event for a `Reset`.
            send(event)
    return await run.finished()
