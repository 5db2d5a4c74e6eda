"""What DBOS leaves to its user: moving a dead worker's jobs, and forgetting finished ones."""

import logging
import threading

import sqlalchemy as sa
from dbos import DBOS, WorkflowStatus

from recipe_engine.db.database import Database
from recipe_engine.db.tables import workers

EVERY_SECONDS = 30.0
_DELETED_AT_ONCE = 500

_log = logging.getLogger(__name__)


class Upkeep:
    """Every worker does it, and it does no harm when two do it at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._due = threading.Event()
        self._stopped = False

    def start(self) -> None:
        # Not the heartbeat's thread, and never joined: DBOS's calls sleep through an outage.
        threading.Thread(target=self._keep_up, name="upkeep", daemon=True).start()

    def hurry(self) -> None:
        self._due.set()

    def stop(self) -> None:
        self._stopped = True
        self._due.set()

    def _keep_up(self) -> None:
        while not self._stopped:
            try:
                self._queue_orphans_again()
                while finished := _jobs("SUCCESS", _DELETED_AT_ONCE):
                    DBOS.delete_workflows([job.workflow_id for job in finished])
            except Exception as error:
                if not self._stopped:
                    _log.warning("The job queue's upkeep is put off: %s", type(error).__name__)
            self._due.wait(EVERY_SECONDS)
            self._due.clear()

    def _queue_orphans_again(self) -> None:
        # In this order, as a worker has its row before it has a job.
        busy = {job.executor_id for job in _jobs("PENDING") if job.executor_id}
        with self._database.transaction() as connection:
            living = set(connection.scalars(sa.select(workers.c.id)))
        if dead := busy - living:
            DBOS.recover_workflows(list(dead))


def _jobs(status: str, limit: int | None = None) -> list[WorkflowStatus]:
    return DBOS.list_workflows(status=status, limit=limit, load_input=False, load_output=False)
