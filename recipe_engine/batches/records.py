"""These records describe a batch, as the routes and `--json` give it."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from recipe_engine.common.record import Record
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import RunError, RunStatus

RowStatus = Literal[RunStatus, "deleted"]


class BatchRow(Record):
    number: int = Field(description="From 1; for a table, the row's number in the sheet.")
    status: RowStatus = Field(description="Its run's, or `deleted` if that has been deleted.")
    run_id: str | None = Field(description="Null for a row that was refused, or never begun.")
    error: RunError | None


class RowCounts(Record):
    total: int = 0
    queued: int = 0
    running: int = 0
    succeeded: int = 0
    failed: int = 0
    cancelled: int = 0
    deleted: int = 0

    @property
    def status(self) -> RunStatus:
        if self.running or (self.queued and self.succeeded):
            return "running"
        if self.queued:
            return "queued"
        return "cancelled" if self.cancelled else "failed" if self.failed else "succeeded"


class BatchSummary(Record):
    id: str
    status: RunStatus = Field(description="`failed` if it has ended and any row has failed.")
    counts: RowCounts
    usage: Usage = Field(description="Sums of what is known, with the rows' earlier tries.")
    judge_usage: Usage | None = Field(description="The judge's part, if it told one.")
    recipe_id: str
    recipe_version: str
    model: str
    judge: str | None = Field(description="Null if no check needs a judge.")
    created_at: datetime


class Batch(BatchSummary):
    rows: tuple[BatchRow, ...]


class BatchList(Record):
    """Lists batches, newest first. Pass `next` as the cursor to get the page after this one."""

    data: tuple[BatchSummary, ...]
    next: str | None = None
