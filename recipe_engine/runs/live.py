"""Holds a run while this process writes it. It goes on whether or not anyone is listening."""

import asyncio
import logging
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Any

from recipe_engine.common.errors import DatabaseError, NotFoundError
from recipe_engine.db.store import Store
from recipe_engine.providers.call import Delta, Reset, Wait
from recipe_engine.runs.drafting import Drafting
from recipe_engine.runs.ending import save_end
from recipe_engine.runs.queries import read_run, save_progress
from recipe_engine.runs.records import INTERNAL_ERROR, INTERRUPTED, Event, Run, RunError

SAVE_EVERY_SECONDS = 2.0

_log = logging.getLogger(__name__)


class LiveRun:
    """Sends a run's text to its listeners, and saves it as it grows.

    `attempt` counts from 1 for a run that has a job. If that is interrupted, it is queued again.
    """

    def __init__(self, run: Run, store: Store, drafting: Drafting, attempt: int) -> None:
        self.attempt = attempt
        self.ended: asyncio.Future[Run] = asyncio.Future()
        self._run = run
        self._store = store
        self._drafting = drafting
        self._parts: list[str] = []
        self._listeners: set[asyncio.Queue[Event | Wait]] = set()
        self._interrupted = False
        self._wait: Wait | None = None
        self._writing = asyncio.create_task(drafting.write(self._on_text))
        self.saving = asyncio.create_task(self._keep_saving())

    def snapshot(self) -> Run:
        if self.ended.done():
            return self.ended.result()
        so_far = {
            "usage": self._drafting.usage,
            "judge_usage": self._drafting.assessor.usage,
            "candidates": self._drafting.candidates,
            "waiting": self._wait,
        }
        return self._run.model_copy(update={"output": "".join(self._parts), **so_far})

    async def finished(self) -> Run:
        return await asyncio.shield(self.ended)

    def cancel(self) -> None:
        self._writing.cancel()

    def on_wait(self, wait: Wait) -> None:
        self._wait = wait
        self._publish(wait)

    def interrupt(self) -> None:
        self._interrupted = True
        self._writing.cancel()

    def events(self) -> AsyncIterator[Event | Wait]:
        """Give the run as it stands now, then what the model adds, then the run as it ended."""
        queue: asyncio.Queue[Event | Wait] = asyncio.Queue()
        self._listeners.add(queue)
        if self.ended.done():
            queue.put_nowait(self.ended.result())
        return self._drain(self.snapshot(), queue)

    async def _drain(
        self, first: Run, queue: asyncio.Queue[Event | Wait]
    ) -> AsyncIterator[Event | Wait]:
        try:
            yield first
            while True:
                yield (event := await queue.get())
                if isinstance(event, Run):
                    return
        finally:
            self._listeners.discard(queue)

    def _on_text(self, event: Delta | Reset) -> None:
        self._wait = None
        if isinstance(event, Delta):
            self._parts.append(event.text)
        else:
            self._parts.clear()
        self._publish(event)

    def _publish(self, event: Event | Wait) -> None:
        for queue in self._listeners:
            queue.put_nowait(event)

    async def _keep_saving(self) -> None:
        while not (await asyncio.wait([self._writing], timeout=SAVE_EVERY_SECONDS))[0]:
            try:
                if not await self._store.write(save_progress, self.snapshot(), self.attempt):
                    self.cancel()  # Another process has cancelled it, or taken it.
            except DatabaseError as error:
                _log.warning("Run %s could not be saved for now. %s", self._run.id, error)
        run = self._outcome()
        while True:
            try:
                stored = await self._store.write(save_end, run, self.attempt)
                if stored is None:
                    stored = await self._store.read(read_run, run.id)
                return self._end(stored)
            except (DatabaseError, NotFoundError) as error:
                # The draft has been paid for, so whoever waits gets it even if it is not stored.
                warning = f"The run could not be stored: keep this text. {error}"
                unsaved = run.model_copy(update={"warnings": (*run.warnings, warning)})
                if isinstance(error, NotFoundError):
                    return self._end(unsaved)
                if self._interrupted:
                    return self._end(self._queued_again() if self.attempt else unsaved)
                if not self.attempt:
                    self._end(unsaved)
            await asyncio.sleep(SAVE_EVERY_SECONDS)

    def _end(self, run: Run) -> None:
        if not self.ended.done():
            self.ended.set_result(run)
            self._publish(run)

    def _queued_again(self) -> Run:
        return self._run.model_copy(update={"status": "queued"})

    def _outcome(self) -> Run:
        ended: dict[str, Any] = {"error": None, "waiting": None, "finished_at": datetime.now(UTC)}
        if self._writing.cancelled():
            if self._interrupted and self.attempt:
                return self._queued_again()
            ended |= {"status": "cancelled", "error": INTERRUPTED if self._interrupted else None}
        elif fault := self._writing.exception():
            _log.error("Run %s failed.", self._run.id, exc_info=fault)
            ended["error"] = INTERNAL_ERROR
        else:
            reply, assessment, *_ = self._writing.result()
            ended |= {
                "status": "succeeded",
                "output": reply.text,
                "error": reply.error and RunError.of(reply.error),
                "findings": assessment.findings,
                "warnings": (*self._run.warnings, *reply.warnings),
            }
        if ended["error"]:
            ended["status"] = "failed"
        return self.snapshot().model_copy(update=ended)
