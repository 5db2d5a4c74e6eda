"""Takes jobs off the queues, and does them on this process's event loop."""

import asyncio
import contextvars
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress

from dbos import DBOS, DBOSPortableJSONSerializer
from dbos import error as dbos_errors

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.logs import request_id
from recipe_engine.db.database import STALLED_SECONDS, Database
from recipe_engine.db.store import Store
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.service import RunService
from recipe_engine.worker.heartbeat import Heartbeat
from recipe_engine.worker.kinds import KINDS
from recipe_engine.worker.queue import APPLICATION, VERSION, WORKFLOW, JobQueue, faults_in_words
from recipe_engine.worker.upkeep import Upkeep
from recipe_engine.worker.work import Work

_POLL_SECONDS = 0.5
_SECONDS_TO_FREE_A_PLACE = 0.02
_PAUSE_SECONDS = 1.0
_PAUSE_AFTER_A_FAULT_SECONDS = 60.0
_SECONDS_TO_HAND_OVER = 5.0

_log = logging.getLogger(__name__)


class Worker:
    """DBOS allows one in a process.

    A job is a workflow with no steps. Its progress is in the engine's own rows, where it is fenced
    by attempt, so DBOS has only to see that it is run to its end.
    """

    def __init__(self, runtime: Runtime, database: Database, queue: JobQueue) -> None:
        self.name = f"worker_{secrets.token_hex(6)}"
        self._workshop = runtime
        self._database = database
        self._queue = queue
        self._loop = asyncio.get_running_loop()
        self._upkeep = Upkeep(database)
        self._heartbeat = Heartbeat(database, self.name, self._upkeep.hurry)
        self._jobs: set[asyncio.Task[bool]] = set()
        self._workflows: set[asyncio.Task[object]] = set()
        self._taking = True

    def launch(self) -> None:
        """Blocks. If it fails, another worker may be launched."""
        self._heartbeat.announce()
        try:
            with faults_in_words():
                self._launch_dbos()
        except BaseException:
            DBOS.destroy(destroy_registry=True)
            raise
        self._heartbeat.start()
        self._upkeep.start()

    def _launch_dbos(self) -> None:
        usual = self._workshop.settings.worker_concurrency
        DBOS(
            config={
                "name": APPLICATION,
                "application_version": VERSION,
                "executor_id": self.name,
                "system_database_url": self._queue.url,
                "serializer": DBOSPortableJSONSerializer(),
                "run_migrations": False,
                "db_engine_kwargs": {"pool_pre_ping": True},
                "sys_db_pool_size": 8,
                "sys_db_idle_transaction_timeout_sec": STALLED_SECONDS,
                "log_level": "WARNING",
            }
        )
        DBOS.workflow(name=WORKFLOW, max_recovery_attempts=None)(self._workflow())
        DBOS.listen_queues(list(KINDS))  # A later release's workers may share the database.
        DBOS.launch()
        for name, kind in KINDS.items():
            DBOS.register_queue(
                name, worker_concurrency=kind.at_once or usual, polling_interval_sec=_POLL_SECONDS
            )

    def stop_taking(self) -> None:
        self._taking = False

    async def stop(self) -> None:
        """After the runtime has interrupted its runs. Unfinished jobs are queued again."""
        self.stop_taking()
        for job in self._jobs:
            job.cancel()
        if self._workflows:
            await asyncio.wait(self._workflows, timeout=_SECONDS_TO_HAND_OVER)
        await asyncio.to_thread(self._shut_down)

    def _shut_down(self) -> None:
        self._upkeep.stop()
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=1)
        with suppress(RecipeEngineError):
            self._heartbeat.sign_off()

    def _workflow(self) -> Callable[[str, str, str, str | None], None]:
        def job(kind: str, workspace: str, item_id: str, request: str | None = None) -> None:
            # In an empty context, or DBOS would take the engine's calls for a part of the workflow.
            context = contextvars.Context()
            context.run(request_id.set, request)
            work = self._see_to(kind, Store(self._database, workspace), item_id)
            context.run(asyncio.run_coroutine_threadsafe, work, self._loop).result()

        return job

    async def _see_to(self, kind: str, store: Store, item_id: str) -> None:
        """Returns only when the work is over, or a new job has been queued for it."""
        if workflow := asyncio.current_task():
            self._workflows.add(workflow)
            workflow.add_done_callback(self._workflows.discard)
        if (pause := await self._try(kind, store, item_id)) is None:
            self._loop.call_later(_SECONDS_TO_FREE_A_PLACE, self._look_for_more, kind)
            return None
        while True:
            with suppress(RecipeEngineError):
                return await asyncio.to_thread(self._queue_again, kind, store, item_id, pause)
            await asyncio.sleep(_PAUSE_SECONDS)

    def _look_for_more(self, kind: str) -> None:
        """Or each place would get through only one job a poll."""
        if self._taking:
            with suppress(dbos_errors.DBOSException):  # It is still being launched.
                DBOS.wake_queue(kind)

    async def _try(self, kind: str, store: Store, item_id: str) -> float | None:
        """The seconds before the next try, or None if the work is over."""
        if not self._taking:
            return _PAUSE_SECONDS
        runner = RunService(self._workshop, store)
        work = Work(self._workshop.settings, store, runner, self._queue.enqueue)
        job = asyncio.ensure_future(KINDS[kind].job(work, item_id))
        self._jobs.add(job)
        await asyncio.wait([job])
        self._jobs.remove(job)
        if job.cancelled():
            return _PAUSE_SECONDS
        if (fault := job.exception()) is None:
            return None if job.result() else _PAUSE_SECONDS
        if isinstance(fault, RecipeEngineError) and fault.code == "database_unavailable":
            return _PAUSE_SECONDS
        _log.error("The %s job for %s broke down.", kind, item_id, exc_info=fault)
        return _PAUSE_AFTER_A_FAULT_SECONDS

    def _queue_again(self, kind: str, store: Store, item_id: str, pause: float) -> None:
        with store.scope() as scope:
            self._queue.enqueue(scope, kind, item_id, pause)
