"""A run while the model writes it. It goes on whether or not anyone is listening."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.store import Store
from recipe_engine.providers.call import Delta, Reply, Reset
from recipe_engine.runs.drafting import Drafting, Written
from recipe_engine.runs.records import INTERRUPTED, Event, Run, RunError, RunStatus

SAVE_EVERY_SECONDS = 2.0

_log = logging.getLogger(__name__)
# Apart, or saves that wait for the database would use up the threads of every request.
_SAVERS = ThreadPoolExecutor(4, "save")
_UNEXPECTED = RunError(code="internal_error", message="The engine failed. Its log has the cause.")


class LiveRun:
    """`attempt` counts from 1 for a background run. Interrupted, that goes back to `queued`."""

    def __init__(self, run: Run, store: Store, drafting: Drafting, attempt: int = 0) -> None:
        self.attempt = attempt
        self._run = run
        self._store = store
        self._drafting = drafting
        self._parts: list[str] = []
        self._listeners: set[asyncio.Queue[Event]] = set()
        self._interrupted = False
        self._writing = asyncio.create_task(drafting.write(self._on_text))
        self.task = asyncio.create_task(self._see_through())

    def snapshot(self) -> Run:
        if self._run.status != "running":
            return self._run
        return self._run.model_copy(
            update={
                "output": "".join(self._parts),
                "usage": self._drafting.usage,
                "candidates": self._drafting.candidates(),
            }
        )

    async def finished(self) -> Run:
        await asyncio.shield(self.task)
        return self._run

    def cancel(self) -> None:
        self._writing.cancel()

    def interrupt(self) -> None:
        self._interrupted = True
        self._writing.cancel()

    def events(self) -> AsyncIterator[Event]:
        """From this moment: the run as it stands, what the model adds, and the run as it ended."""
        queue: asyncio.Queue[Event] = asyncio.Queue()
        self._listeners.add(queue)
        if self._run.status != "running":  # It has just ended, so nothing more will be published.
            queue.put_nowait(self._run)
        return self._drain(self.snapshot(), queue)

    async def _drain(self, first: Run, queue: asyncio.Queue[Event]) -> AsyncIterator[Event]:
        try:
            yield first
            while True:
                yield (event := await queue.get())
                if isinstance(event, Run):
                    return
        finally:
            self._listeners.discard(queue)

    def _on_text(self, event: Delta | Reset) -> None:
        if isinstance(event, Delta):
            self._parts.append(event.text)
        else:
            self._parts.clear()
        self._publish(event)

    def _publish(self, event: Event) -> None:
        for queue in self._listeners:
            queue.put_nowait(event)

    async def _see_through(self) -> None:
        while not (await asyncio.wait([self._writing], timeout=SAVE_EVERY_SECONDS))[0]:
            try:
                if not await self._save(self.snapshot()):
                    self.cancel()  # Another process has cancelled it, or taken it up.
            except RecipeEngineError as error:
                _log.warning("Run %s could not be saved for now. %s", self._run.id, error)
        self._run = await self._saved(self._outcome())
        self._publish(self._run)

    def _outcome(self) -> Run:
        if self.attempt and self._interrupted and self._writing.cancelled():
            return self._run.model_copy(update={"status": "queued"})
        reply = Reply(text="".join(self._parts))
        written = Written(reply)
        status: RunStatus = "succeeded"
        if self._writing.cancelled():
            status, reply.error = (
                "cancelled",
                RecipeEngineError(**dict(INTERRUPTED)) if self._interrupted else None,
            )
        elif fault := self._writing.exception():
            _log.error("Run %s failed.", self._run.id, exc_info=fault)
            reply.error = RecipeEngineError(**dict(_UNEXPECTED))
        else:
            written = self._writing.result()
            reply = written.reply
        return self._run.model_copy(
            update={
                "status": "failed" if reply.error else status,
                "output": reply.text,
                "error": reply.error
                and RunError(code=reply.error.code, message=reply.error.message),
                "findings": written.judgement.findings,
                "usage": self._drafting.usage,
                "candidates": self._drafting.candidates(chosen=written),
                "warnings": (*self._run.warnings, *reply.warnings),
                "finished_at": datetime.now(UTC),
            }
        )

    async def _save(self, run: Run) -> bool:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_SAVERS, self._store.save_progress, run, self.attempt)

    async def _saved(self, run: Run) -> Run:
        """The draft has been paid for, so whoever waits gets it even if it cannot be stored."""
        while True:
            try:
                if await self._save(run):
                    return run
                return await asyncio.to_thread(self._store.run, run.id)
            except RecipeEngineError as error:
                can_wait = self.attempt and not self._interrupted
                if can_wait and error.code == "database_unavailable":
                    await asyncio.sleep(SAVE_EVERY_SECONDS)
                elif self.attempt and error.code != "run_not_found":
                    return self._run.model_copy(update={"status": "queued"})
                else:
                    warning = f"The run could not be stored: keep this text. {error}"
                    return run.model_copy(update={"warnings": (*run.warnings, warning)})
