"""Does what DBOS leaves to its user: it cannot know which processes have died."""

from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSClient

from recipe_engine.batches.queries import cancel_abandoned
from recipe_engine.db.database import Database
from recipe_engine.db.jobs import owner_of
from recipe_engine.db.tables import processes

_DELETED_AT_ONCE = 500
_NO_DATA: dict[str, Any] = {"load_input": False, "load_output": False}


def recover_jobs(database: Database, client: DBOSClient) -> None:
    """Have DBOS queue the jobs of the dead again, and forget the jobs that are done."""
    pending = client.list_workflows(status="PENDING", **_NO_DATA)
    if dead := _gone(database, {job.executor_id or "" for job in pending}):
        DBOS.recover_workflows(list(dead))
    _delete_jobs(client, status="SUCCESS")


def remove_unowned_queues(database: Database, client: DBOSClient) -> None:
    """Cancel what commands that have ended left undone, as no other worker takes their jobs."""
    queues = {owner_of(queue.name): queue.name for queue in client.list_queues()}
    for owner in _gone(database, set(queues)):
        with database.transaction() as connection:
            cancel_abandoned(connection, owner)
        _delete_jobs(client, queue_name=queues[owner])
        client.delete_queue(queues[owner])


def _gone(database: Database, process_ids: set[str]) -> set[str]:
    # The ids were read first, and a process has its row before it has a job or a queue.
    with database.transaction() as connection:
        return process_ids - {"", *connection.scalars(sa.select(processes.c.id))}


def _delete_jobs(client: DBOSClient, **which: Any) -> None:
    while jobs := client.list_workflows(**which, **_NO_DATA, limit=_DELETED_AT_ONCE):
        client.delete_workflows([job.workflow_id for job in jobs])
