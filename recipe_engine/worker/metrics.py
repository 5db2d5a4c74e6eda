"""Counts a process's work for Prometheus. No label holds an id, a workspace or a caller's words."""

import logging
import math
from functools import cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from recipe_engine.common.errors import DatabaseError
from recipe_engine.common.logs import log_event
from recipe_engine.providers.call import Usage
from recipe_engine.runs.queries import count_queued
from recipe_engine.runs.records import Run
from recipe_engine.runs.runtime import Runtime

# From a file of the editor to a long draft.
_SECONDS = (0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 60, 300)

_log = logging.getLogger(__name__)


class Metrics:
    """Counts each event for the whole process and for its workspace, and logs each run's end."""

    def __init__(self, runtime: Runtime) -> None:
        self._series = cache(lambda workspace: _Series(runtime, workspace))
        runtime.on_end = self._note_end
        runtime.on_usage = self._count_usage

    def registry(self, workspace: str | None = None) -> CollectorRegistry:
        """Give the figures of one workspace, or else those of the whole process."""
        return self._series(workspace).registry

    def count_request(self, workspace: str | None, seconds: float, *labels: object) -> None:
        for each in {None, workspace}:
            count, duration = self._series(each).of_request(*labels)
            count.inc()
            duration.observe(seconds)

    def _note_end(self, workspace: str, run: Run) -> None:
        for each in (None, workspace):
            self._series(each).ended.labels(run.status).inc()
        self._count_usage(workspace, run.usage)
        fields = {"run_id": run.id, "workspace": workspace, "status": run.status}
        log_event(_log, "run", {**fields, "error": run.error and run.error.code, **dict(run.usage)})

    def _count_usage(self, workspace: str, usage: Usage) -> None:
        for each in (None, workspace):
            self._series(each).count_usage(usage)


class _Series:
    def __init__(self, runtime: Runtime, workspace: str | None) -> None:
        self.registry = CollectorRegistry()
        if workspace is None:  # Its memory and time would show how busy the others are.
            ProcessCollector(registry=self.registry)
        ours: dict[str, Any] = {"namespace": "recipe", "registry": self.registry}
        labels = ("route", "method", "status")
        requests = Counter("http_requests", "Requests answered.", labels, **ours)
        seconds = Histogram(
            "http_request_duration_seconds", "To the last byte.", labels, buckets=_SECONDS, **ours
        )
        self.of_request = cache(lambda *each: (requests.labels(*each), seconds.labels(*each)))
        self.ended = Counter("runs_ended", "Runs that ended in this process.", ["status"], **ours)
        self._tokens = Counter("tokens", "Cached tokens are a part of input.", ["kind"], **ours)
        self._cost = Counter("cost_usd", "The cost of calls whose price is known.", **ours)
        writing = Gauge("runs_writing", "Runs that this process is writing.", **ours)
        writing.set_function(lambda: sum(workspace in (None, w) for w, _ in list(runtime.live)))
        queued = Gauge("runs_queued", "Runs that wait for a worker, in the database.", **ours)
        queued.set_function(lambda: _queued(runtime, workspace))
        # A series that starts at 1 shows no increase.
        for status in ("succeeded", "failed", "cancelled"):
            self.ended.labels(status)
        self.count_usage(Usage())

    def count_usage(self, usage: Usage) -> None:
        # A provider may report anything, and a counter refuses to go down.
        for kind in ("input", "output", "cached"):
            self._tokens.labels(kind).inc(max(0, getattr(usage, f"{kind}_tokens") or 0))
        self._cost.inc(max(0, usage.cost_usd or 0))


def _queued(runtime: Runtime, workspace: str | None) -> float:
    try:
        with runtime.database.transaction() as connection:
            return count_queued(connection, workspace)
    except DatabaseError:
        return math.nan
