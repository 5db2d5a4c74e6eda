"""DBOS does not know which workers are alive. They are the ones with a row in `workers`."""

import logging
import threading
from collections.abc import Callable

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.database import Database
from recipe_engine.db.tables import workers

BEAT_SECONDS = 1.0
DEAD_AFTER_BEATS = 10

_log = logging.getLogger(__name__)


class Heartbeat:
    """Each worker counts up in its row, and removes the rows whose counts stand still.

    Silence is counted in the watcher's own beats. So neither clocks that differ, nor a database
    that stalls or restarts, make the living look dead.
    """

    def __init__(self, database: Database, name: str, on_loss: Callable[[], None]) -> None:
        self._database = database
        self._name = name
        self._on_loss = on_loss
        self._beats = 0
        # A worker and its count, to our own count when we first saw the two.
        self._first_seen: dict[tuple[str, int | None], int] = {}
        self._stopped = threading.Event()
        # A thread, as a busy event loop would miss beats.
        self._thread = threading.Thread(target=self._keep_beating, name="heartbeat", daemon=True)

    def announce(self) -> None:
        """Before any job is taken, or the others would take it back."""
        self._beats += 1
        self._write(self._beats)

    def start(self) -> None:
        self._thread.start()

    def sign_off(self) -> None:
        """The others take over what is left at once."""
        self._stopped.set()
        self._thread.join()
        self._write(None)

    def _write(self, beats: int | None) -> None:
        with self._database.transaction() as connection:
            ours = workers.update().where(workers.c.id == self._name).values(beats=beats)
            if not connection.execute(ours).rowcount:
                connection.execute(workers.insert().values(id=self._name, beats=beats))

    def _keep_beating(self) -> None:
        while not self._stopped.wait(BEAT_SECONDS):
            try:
                self.beat()
            except RecipeEngineError as error:
                _log.warning("No heartbeat for now. %s", error)
                self._first_seen.clear()

    def beat(self) -> None:
        self.announce()
        with self._database.transaction() as connection:
            rows = connection.execute(workers.select().where(workers.c.id != self._name)).all()
        self._first_seen = {
            (name, beats): self._first_seen.get((name, beats), self._beats) for name, beats in rows
        }
        for (name, beats), since in self._first_seen.items():
            if beats is None or self._beats - since >= DEAD_AFTER_BEATS:
                with self._database.transaction() as connection:
                    connection.execute(workers.delete().filter_by(id=name, beats=beats))
                _log.info("Worker %s has gone. Its jobs are queued again.", name)
                self._on_loss()
