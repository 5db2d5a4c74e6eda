"""The kinds of job. Each has its own queue, so a long batch holds up no single run."""

from typing import NamedTuple

from recipe_engine.batches.jobs import write_row
from recipe_engine.benchmark.server.jobs import play_benchmark
from recipe_engine.worker.runs import write_run
from recipe_engine.worker.work import Job


class Kind(NamedTuple):
    job: Job
    # For each worker. None is RECIPE_WORKER_CONCURRENCY.
    at_once: int | None = None


# The names are stored with queued jobs, so they never change.
KINDS = {
    "run": Kind(write_run),
    "benchmark": Kind(play_benchmark, at_once=2),
    "batch_row": Kind(write_row),
}
