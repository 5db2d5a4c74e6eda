"""Tells which processes are alive. One that writes runs keeps a row of `processes` fresh."""

import logging
import threading
from contextlib import suppress

import sqlalchemy as sa

from recipe_engine.common.errors import DatabaseError
from recipe_engine.db.database import Database
from recipe_engine.db.tables import processes

BEAT_SECONDS = 1.0
DEAD_AFTER_SECONDS = 15
# After the database has stalled, or the machine has slept, every process looks dead for a moment.
BEATS_BEFORE_REMOVING = 5

_log = logging.getLogger(__name__)
# The database's clock, as those of several machines may differ.
_NOW = sa.cast(sa.extract("epoch", sa.func.now()), sa.BigInteger)


def living_processes() -> sa.Select[str]:
    return sa.select(processes.c.id).where(processes.c.seen_at > _NOW - DEAD_AFTER_SECONDS)


class Heartbeat:
    """Keeps this process's row fresh, removes those of the dead, and finishes erasures."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._has_row = False
        self._steady_beats = 0
        self._stopped = threading.Event()
        # A thread, as a busy event loop would miss beats.
        self._thread = threading.Thread(target=self._keep_beating, name="heartbeat", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    async def announce(self) -> None:
        """Make the process known before it takes any work, or that work would look abandoned."""
        if not self._has_row:
            await self._database.write(self._stamp)
            self._has_row = True
            self.start()

    def stop(self) -> None:
        """Remove the process's row, so that others take over at once whatever it leaves."""
        self._stopped.set()
        if self._thread.ident:
            self._thread.join()
        if self._has_row:
            with suppress(DatabaseError), self._database.transaction() as connection:
                connection.execute(processes.delete().filter_by(id=self._database.process_id))

    def beat(self) -> None:
        with self._database.transaction() as connection:
            self._steady_beats = self._steady_beats + 1 if self._stamp(connection) else 0
            if self._steady_beats >= BEATS_BEFORE_REMOVING:
                dead = processes.delete().where(processes.c.id.not_in(living_processes()))
                for name in connection.scalars(dead.returning(processes.c.id)):
                    _log.info("%s has gone. Its jobs are queued again.", name)

    def _stamp(self, connection: sa.Connection) -> bool:
        """Write the time, and say whether the last beat was a moment ago."""
        ours = processes.update().filter_by(id=self._database.process_id).values(seen_at=_NOW)
        if connection.execute(ours.where(processes.c.seen_at >= _NOW - 3)).rowcount:
            return True
        if not connection.execute(ours).rowcount:
            new = processes.insert().values(id=self._database.process_id, seen_at=_NOW)
            connection.execute(new)
        return False

    def _keep_beating(self) -> None:
        while not self._stopped.wait(BEAT_SECONDS):
            try:
                if self._has_row:
                    self.beat()
                self._database.finish_erasures()
            except DatabaseError as error:
                _log.warning("No heartbeat for now. %s", error)
