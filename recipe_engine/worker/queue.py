"""Puts jobs on DBOS's queues, which are in the engine's own database."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import sqlalchemy as sa

from recipe_engine.common.logs import request_id
from recipe_engine.db.database import Database, unavailable
from recipe_engine.db.scope import Scope

if TYPE_CHECKING:
    from dbos import DBOSClient

APPLICATION = "recipe-engine"
WORKFLOW = "job"
# DBOS would take a hash of the code, and an upgrade would then strand what is queued.
VERSION = "1"


@contextmanager
def faults_in_words() -> Iterator[None]:
    """For DBOS's work on connections of its own."""
    from dbos import error as dbos_errors

    try:
        yield
    except (dbos_errors.DBOSException, sa.exc.SQLAlchemyError) as error:
        raise unavailable(error) from error


class JobQueue:
    """DBOS is slow to import, and most installs never queue a job, so it is opened late."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._client: DBOSClient | None = None

    @property
    def url(self) -> str:
        return self._database.engine.url.render_as_string(hide_password=False)

    def was_ever_used(self) -> bool:
        with self._database.transaction() as connection:
            schema = None if connection.dialect.name == "sqlite" else "dbos"
            return sa.inspect(connection).has_table("workflow_status", schema)

    def open(self) -> None:
        from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer

        with faults_in_words():
            DBOS.migrate(self.url)
            self._client = DBOSClient(
                system_database_engine=self._database.engine,
                serializer=DBOSPortableJSONSerializer(),
                application_name=APPLICATION,
                retry_connection_errors=False,
            )

    def enqueue(self, scope: Scope, kind: str, item_id: str, delay: float = 0) -> None:
        from dbos import EnqueueOptions

        assert self._client, "The queue is not open."
        options = EnqueueOptions(workflow_name=WORKFLOW, queue_name=kind, app_version=VERSION)
        if delay:
            options["delay_seconds"] = delay
        connection = scope.for_the_job_queue()
        job = kind, scope.workspace, item_id, request_id.get()
        self._client.enqueue_in_transaction(connection, options, *job)
