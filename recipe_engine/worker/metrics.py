"""A process's figures for Prometheus. No label holds an id, a workspace or a caller's words."""

import logging
import math
from functools import cache
from typing import Any

import sqlalchemy as sa
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.logs import log_event
from recipe_engine.db.database import Database
from recipe_engine.db.tables import runs
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import Run
from recipe_engine.runs.runtime import Runtime

# From a file of the editor to a long draft.
_SECONDS = (0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 60, 300)

_log = logging.getLogger(__name__)


class Metrics:
    """Watches a runtime from the moment it is made, and also logs the end of each run."""

    def __init__(self, runtime: Runtime, database: Database) -> None:
        self.registry = CollectorRegistry()
        ours: dict[str, Any] = {"namespace": "recipe", "registry": self.registry}
        ProcessCollector(registry=self.registry)
        labels = ("route", "method", "status")
        requests = Counter("http_requests", "Requests answered.", labels, **ours)
        seconds = Histogram(
            "http_request_duration_seconds", "To the last byte.", labels, buckets=_SECONDS, **ours
        )
        self._series = cache(lambda *values: (requests.labels(*values), seconds.labels(*values)))
        self._ended = Counter("runs_ended", "Runs that ended in this process.", ["status"], **ours)
        self._tokens = Counter("tokens", "Cached tokens are a part of input.", ["kind"], **ours)
        self._cost = Counter("cost_usd", "The cost of calls whose price is known.", **ours)
        writing = Gauge("runs_writing", "Runs that this process is writing.", **ours)
        writing.set_function(lambda: runtime.writing)
        queued = Gauge("runs_queued", "Runs that wait for a worker, in the database.", **ours)
        queued.set_function(lambda: _queued(database))
        # A series that starts at 1 shows no increase.
        for status in ("succeeded", "failed", "cancelled"):
            self._ended.labels(status)
        self._count_usage(Usage())
        runtime.on_end = self._note_end
        runtime.on_usage = self._count_usage

    def count_request(self, route: str, method: str, status: int, seconds: float) -> None:
        count, duration = self._series(route, method, status)
        count.inc()
        duration.observe(seconds)

    def _note_end(self, workspace: str, run: Run) -> None:
        self._ended.labels(run.status).inc()
        self._count_usage(run.usage)
        fields = {"run_id": run.id, "workspace": workspace, "status": run.status}
        log_event(_log, "run", {**fields, "error": run.error and run.error.code, **dict(run.usage)})

    def _count_usage(self, usage: Usage) -> None:
        # A provider may report anything, and a counter refuses to go down.
        for kind in ("input", "output", "cached"):
            self._tokens.labels(kind).inc(max(0, getattr(usage, f"{kind}_tokens") or 0))
        self._cost.inc(max(0, usage.cost_usd or 0))


def _queued(database: Database) -> float:
    """A count over all workspaces, so it has no scope. Not a number while the database is down."""
    try:
        with database.transaction() as connection:
            query = sa.select(sa.func.count()).select_from(runs).where(sa.text("status = 'queued'"))
            return connection.execute(query).scalar_one()
    except RecipeEngineError:
        return math.nan
