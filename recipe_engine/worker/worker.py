"""Takes jobs off DBOS's queues, and does them on this process's event loop."""

import asyncio
import contextvars
import logging
import sys
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import CancelledError
from contextlib import suppress

from recipe_engine.batches.service import BatchService
from recipe_engine.common.errors import DatabaseError
from recipe_engine.common.logs import request_id
from recipe_engine.common.settings import Settings
from recipe_engine.db.connecting import STALLED_SECONDS
from recipe_engine.db.database import faults_in_words
from recipe_engine.db.jobs import APPLICATION, VERSION, WORKFLOW, JobKind, JobQueue
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.service import RunService

UPKEEP_SECONDS = 2.0
POLL_SECONDS = 0.25
RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 10.0
_SECONDS_TO_FREE_A_PLACE = 0.02
_BENCHMARKS_AT_ONCE = 2

_log = logging.getLogger(__name__)


class _StoppedError(BaseException):
    """Leaves a job open for another worker to recover, as DBOS records no outcome for it."""


class Worker(Runtime):
    """Does jobs as well as queueing them. DBOS allows one worker in a process.

    A job may be cut off at any point and run again, as its progress is in the engine's own rows.
    DBOS limits how many run at once, retries one that raises, and recovers those of the dead.
    With `own_rows`, the worker writes only the batch rows that it queues, that many at once.
    """

    def __init__(self, settings: Settings, *, own_rows: int | None = None) -> None:
        super().__init__(settings)
        usual = settings.worker_concurrency
        self._places: Mapping[JobKind, int] = {
            "run": usual,
            "batch_row": usual,
            "benchmark": _BENCHMARKS_AT_ONCE,
            "recording": 1,  # One takes every core.
        }
        if own_rows:
            self.jobs = JobQueue(self.database, owner=self.database.process_id)
            self._places = {"batch_row": own_rows}
        self._launching = asyncio.Lock()
        self._is_launched = False
        self._closed = threading.Event()

    def start(self) -> None:
        super().start()
        self.track(asyncio.create_task(self._wait_for_jobs()))

    async def open_jobs(self) -> None:
        async with self._launching:
            await super().open_jobs()
            if not (self._is_launched or self._is_winding_down):
                await self.heartbeat.announce()
                await asyncio.to_thread(self._launch, asyncio.get_running_loop())
                self._is_launched = True
                # Never joined, as DBOS's calls sleep through an outage of the database.
                threading.Thread(target=self._keep_up, name="upkeep", daemon=True).start()

    async def aclose(self) -> None:
        await self.wind_down(0)
        async with self._launching:
            await super().aclose()

    async def _wait_for_jobs(self) -> None:
        """Launch DBOS once any process has queued a job. Until then it would only take memory."""
        while not self._is_launched:
            with suppress(DatabaseError):
                if await asyncio.to_thread(self.jobs.was_ever_used):
                    await asyncio.shield(self.open_jobs())
            await asyncio.sleep(UPKEEP_SECONDS)

    def _launch(self, loop: asyncio.AbstractEventLoop) -> None:
        from dbos import DBOS, DBOSPortableJSONSerializer
        from dbos import error as dbos_errors

        def wake(queue_name: str) -> None:
            with suppress(dbos_errors.DBOSException):  # It is being launched or destroyed.
                DBOS.wake_queue(queue_name)

        @DBOS.step(
            name="work",
            retries_allowed=True,
            max_attempts=sys.maxsize,
            interval_seconds=RETRY_SECONDS,
            max_interval_seconds=_LONGEST_RETRY_SECONDS,
        )
        def work(kind: JobKind, workspace: str, item_id: str, request: str | None) -> None:
            # In an empty context, or DBOS would take the engine's calls for a part of the workflow.
            context = contextvars.Context()
            context.run(request_id.set, request)
            if not self._is_winding_down:
                with suppress(CancelledError):
                    doing = self._do(kind, RunService(self, workspace), item_id)
                    return context.run(asyncio.run_coroutine_threadsafe, doing, loop).result()
            self._closed.wait()  # It keeps its place, so that DBOS hands out no more jobs.
            raise _StoppedError

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=None)
        def job(kind: JobKind, workspace: str, item_id: str, request: str | None = None) -> None:
            work(kind, workspace, item_id, request)
            # Or each place would get through only one job a poll.
            name = self.jobs.name_for(kind)
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(
                    lambda: loop.call_later(_SECONDS_TO_FREE_A_PLACE, wake, name)
                )

        queues = {self.jobs.name_for(kind): places for kind, places in self._places.items()}
        try:
            with faults_in_words(dbos_errors.DBOSException):
                for name, places in queues.items():
                    self.jobs.client.register_queue(
                        name, worker_concurrency=places, polling_interval_sec=POLL_SECONDS
                    )
                DBOS(
                    config={
                        "name": APPLICATION,
                        "application_version": VERSION,
                        "executor_id": self.database.process_id,
                        "system_database_url": self.jobs.url,
                        "serializer": DBOSPortableJSONSerializer(),
                        "run_migrations": False,
                        "db_engine_kwargs": {"pool_pre_ping": True},
                        "sys_db_pool_size": 8,
                        "sys_db_idle_transaction_timeout_sec": STALLED_SECONDS,
                        "log_level": "WARNING",
                    }
                )
                DBOS.listen_queues(list(queues))
                DBOS.launch()
        except BaseException:
            DBOS.destroy(destroy_registry=True)  # So that it can be launched again.
            raise

    async def _do(self, kind: JobKind, runs: RunService, item_id: str) -> None:
        self.track(asyncio.current_task())
        try:
            await _job(kind, runs)(item_id)
        except DatabaseError:
            raise
        except Exception:
            _log.exception("The %s job for %s broke down.", kind, item_id)
            raise

    def _keep_up(self) -> None:
        from recipe_engine.worker.upkeep import recover_jobs, remove_unowned_queues

        while not self._is_winding_down:
            try:
                remove_unowned_queues(self.database, self.jobs.client)
                recover_jobs(self.database, self.jobs.client)
            except Exception as error:
                if not self._is_winding_down:
                    _log.warning("The job queue's upkeep is put off: %s", type(error).__name__)
            self._closed.wait(UPKEEP_SECONDS)

    def disconnect(self) -> None:
        if self._is_launched and not self._closed.is_set():
            from dbos import DBOS
            from dbos import error as dbos_errors

            from recipe_engine.worker.upkeep import remove_unowned_queues

            DBOS.destroy(destroy_registry=True)
            self._closed.set()
            self.heartbeat.stop()
            with suppress(DatabaseError), faults_in_words(dbos_errors.DBOSException):
                remove_unowned_queues(self.database, self.jobs.client)
        super().disconnect()


def _job(kind: JobKind, runs: RunService) -> Callable[[str], Awaitable[None]]:
    if kind == "benchmark":
        from recipe_engine.benchmark.server.service import BenchmarkService

        return BenchmarkService(runs.runtime, runs.store).execute
    if kind == "recording":
        from recipe_engine.recordings.service import RecordingService

        return RecordingService(runs).execute
    return runs.execute if kind == "run" else BatchService(runs).execute_row
