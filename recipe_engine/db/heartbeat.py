"""Tells which processes are alive. One that writes runs keeps a row of `processes` fresh."""

import logging
import threading
import time
from contextlib import suppress

import sqlalchemy as sa

from recipe_engine.common.errors import DatabaseError
from recipe_engine.db.connecting import lock
from recipe_engine.db.database import Database
from recipe_engine.db.tables import processes

BEAT_SECONDS = 1.0
DEAD_AFTER_SECONDS = 15
# A stall of the database, or a machine's sleep, silences everyone. So a process that has missed
# its own beats for this long takes no one for dead, until they have had time to beat again.
STALL_SECONDS = 3
RECOVERY_SECONDS = 5

_log = logging.getLogger(__name__)
# The database's clock, as those of several machines may differ.
_NOW = sa.cast(sa.extract("epoch", sa.func.now()), sa.BigInteger)


def living_processes(database: Database) -> sa.Select[str]:
    known, now = sa.select(processes.c.id), time.time()
    if _has_missed_beats(database) or now - database.stall_ended_at < RECOVERY_SECONDS:
        return known
    return known.where(processes.c.seen_at > _NOW - DEAD_AFTER_SECONDS)


def _has_missed_beats(database: Database) -> bool:
    return database.beat_at is not None and time.time() - database.beat_at > STALL_SECONDS


class Heartbeat:
    """Keeps this process's row fresh, removes those of the dead, and finishes erasures."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._has_row = False
        self._stopped = threading.Event()
        # A thread, as a busy event loop would miss beats.
        self._thread = threading.Thread(target=self._keep_beating, name="heartbeat", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._database.beat_at = time.time()
            self._thread.start()

    async def announce(self) -> None:
        """Make the process known before it takes any work, or that work would look abandoned."""
        self.start()
        if not self._has_row:
            await self._database.write(self._stamp)
            self._has_row = True

    def stop(self) -> None:
        """Remove the process's row, so that others take over at once whatever it leaves."""
        if self._thread.ident and not self._stopped.is_set():
            self._stopped.set()
            self._thread.join()
            with suppress(DatabaseError), self._database.transaction() as connection:
                connection.execute(processes.delete().filter_by(id=self._database.process_id))

    def beat(self) -> None:
        with self._database.transaction() as connection:
            self._stamp(connection)
            if _has_missed_beats(self._database):
                self._database.stall_ended_at = time.time()
            self._database.beat_at = time.time()
            dead = processes.delete().where(processes.c.id.not_in(living_processes(self._database)))
            for name in connection.scalars(dead.returning(processes.c.id)):
                _log.info("%s has gone. Its jobs are queued again.", name)

    def _stamp(self, connection: sa.Connection) -> None:
        lock(connection, self._database.process_id)
        ours = processes.update().filter_by(id=self._database.process_id).values(seen_at=_NOW)
        if not connection.execute(ours).rowcount:
            connection.execute(
                processes.insert().values(id=self._database.process_id, seen_at=_NOW)
            )

    def _keep_beating(self) -> None:
        while not self._stopped.wait(BEAT_SECONDS):
            try:
                self.beat()
                self._database.finish_erasures()
            except DatabaseError as error:
                _log.warning("No heartbeat for now. %s", error)
