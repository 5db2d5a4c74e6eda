"""Runs transactions, so that no read waits for a write, and puts their faults into words."""

import asyncio
import contextvars
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TypeVar

import sqlalchemy as sa

from recipe_engine.common.errors import DatabaseError
from recipe_engine.common.settings import Settings
from recipe_engine.db.connecting import BUSY_SECONDS, database_url, open_engine
from recipe_engine.db.tables import erasures

Result = TypeVar("Result")

_POSTGRESQL_WRITERS = 8
# SQLite lets no one write while a checkpoint waits for readers, so it waits only for quick ones.
_CHECKPOINT_MILLISECONDS = 80


class Database:
    """Gives a process access to the database, which is opened at its first use."""

    def __init__(self, settings: Settings) -> None:
        self.process_id = f"process_{secrets.token_hex(6)}"
        # The heartbeat keeps these. They tell whether others' silence means anything.
        self.beat_at: float | None = None
        self.stall_ended_at = 0.0
        self._settings = settings
        self._engine: sa.Engine | None = None
        self._opening = threading.Lock()

    @property
    def engine(self) -> sa.Engine:
        with self._opening, faults_in_words():
            self._engine = self._engine or open_engine(database_url(self._settings))
            return self._engine

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """Give a connection to the calling thread. A server writes through `write` instead."""
        with faults_in_words(), self.engine.begin() as connection:
            yield connection

    async def write(
        self, change: Callable[[sa.Connection], Result], *, erases: bool = False
    ) -> Result:
        """Make a change in one transaction, in threads that no read needs.

        With `erases`, what it deletes is also cleared from SQLite's write-ahead log.
        """
        deadline = time.monotonic() + BUSY_SECONDS

        def transact() -> Result:
            with self.transaction() as connection:
                if time.monotonic() > deadline:  # Or each of a long line would wait in its turn.
                    raise TimeoutError("it is locked")
                if connection.dialect.name == "sqlite":
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                    if erases:
                        connection.execute(erasures.insert(), {"id": secrets.token_hex(8)})
                result = change(connection)
            if erases:
                self.finish_erasures()
            return result

        run_here = contextvars.copy_context().run
        return await asyncio.get_running_loop().run_in_executor(self._writers, run_here, transact)

    def finish_erasures(self) -> bool:
        """Empty SQLite's write-ahead log if it may hold deleted text, and say if none is left.

        A reader that began before the delete still needs those pages. The row in `erasures` then
        stays, and every process tries again: at each heartbeat, and when it closes.
        """
        if self.engine.name != "sqlite":
            return True
        with suppress(DatabaseError), self.transaction() as connection:
            pending = connection.scalars(sa.select(erasures.c.id)).all()
            if not pending:
                return True
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_CHECKPOINT_MILLISECONDS}")
            try:
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    connection.execute(erasures.delete().where(erasures.c.id.in_(pending)))
                    return True
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        return False

    def ping(self) -> None:
        with self.transaction() as connection:
            connection.exec_driver_sql("SELECT 1 FROM alembic_version")

    def close(self) -> None:
        if self._engine:
            self.finish_erasures()
            self._engine.dispose()

    @cached_property
    def _writers(self) -> ThreadPoolExecutor:
        with faults_in_words():
            is_sqlite = database_url(self._settings).get_backend_name() == "sqlite"
        # SQLite has one writer at a time, and would leave any others to poll for their turn.
        return ThreadPoolExecutor(1 if is_sqlite else _POSTGRESQL_WRITERS, "write")


@contextmanager
def faults_in_words(*more: type[Exception]) -> Iterator[None]:
    """Turn a driver's error, or one of the `more` types, into a DatabaseError."""
    kinds: tuple[type[Exception], ...] = (sa.exc.SQLAlchemyError, OSError, ImportError, *more)
    try:
        yield
    except kinds as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
        raise DatabaseError(
            "database_unavailable",
            f"The database cannot be used: {cause}. "
            "Check RECIPE_HOME or RECIPE_DATABASE_URL, and that the disk has room.",
        ) from error
