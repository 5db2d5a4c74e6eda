"""Puts jobs on DBOS's queues, which are in the engine's own database.

A job names a stored row by its id, so DBOS's records hold no text.
"""

import logging
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import sqlalchemy as sa

from recipe_engine.common.logs import request_id
from recipe_engine.db.database import Database, faults_in_words
from recipe_engine.db.store import Scope

if TYPE_CHECKING:
    from dbos import DBOSClient

# All these names are stored with queued jobs, so they never change.
JobKind = Literal["run", "benchmark", "batch_row", "recording"]
APPLICATION = "recipe-engine"
WORKFLOW = "job"
# DBOS would take a hash of the code, and an upgrade would then strand what is queued.
VERSION = "1"

# Finding no handler, DBOS would add one that prints its messages, which may quote anything.
logging.getLogger("dbos").addHandler(logging.NullHandler())


class JobQueue:
    """Queues each kind of job apart, so that a long batch holds up no single run.

    With an `owner`, the queues are that process's alone. A command uses this, as its settings may
    name another provider than a server's workers have.
    """

    def __init__(self, database: Database, owner: str | None = None) -> None:
        self.owner = owner
        self._database = database

    @property
    def url(self) -> str:
        return self._database.engine.url.render_as_string(hide_password=False)

    @cached_property
    def client(self) -> "DBOSClient":
        """Connect to DBOS at the first need: it is slow to import, and many never queue a job."""
        from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer
        from dbos import error as dbos_errors

        with faults_in_words(dbos_errors.DBOSException):
            DBOS.migrate(self.url)
            return DBOSClient(
                system_database_engine=self._database.engine,
                serializer=DBOSPortableJSONSerializer(),
                application_name=APPLICATION,
                retry_connection_errors=False,
            )

    def name_for(self, kind: JobKind) -> str:
        return f"{kind}@{self.owner}" if self.owner else kind

    def exists(self, kind: JobKind) -> bool:
        with faults_in_words():
            return self.client.retrieve_queue(self.name_for(kind)) is not None

    def was_ever_used(self) -> bool:
        with self._database.transaction() as connection:
            schema = None if connection.dialect.name == "sqlite" else "dbos"
            return sa.inspect(connection).has_table("workflow_status", schema)

    def enqueue(self, scope: Scope, kind: JobKind, item_id: str, delay: float = 0) -> None:
        """Queue a job in the scope's transaction, so that it exists only if its row does."""
        from dbos import EnqueueOptions

        options = EnqueueOptions(
            workflow_name=WORKFLOW, queue_name=self.name_for(kind), app_version=VERSION
        )
        if delay:
            options["delay_seconds"] = delay
        job = kind, scope.workspace, item_id, request_id.get()
        self.client.enqueue_in_transaction(scope.connection, options, *job)


def owner_of(queue_name: str) -> str:
    return queue_name.partition("@")[2]
