"""These models describe what a server is asked to benchmark, and what it reports."""

import re
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from recipe_engine.benchmark.records import RULES, Condition, Method
from recipe_engine.benchmark.report.schema import Report
from recipe_engine.benchmark.simulation.estimate import Estimate
from recipe_engine.benchmark.simulation.plan import Design
from recipe_engine.benchmark.tasks import TASK_NAMES
from recipe_engine.common.messages import WithWarnings
from recipe_engine.runs.records import RunError, RunStatus

# The report is made from all of them at once, in the server's memory.
MOST_CONVERSATIONS = 5000

_Name = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, min_length=1, max_length=200, pattern=r"^[^\x00-\x1f\x7f]*$"
    ),
]
_FLAGS = {
    "--judge": "'judge'",
    "--recipe": "recipe",
    "--model": "'models'",
    "--temperature": "'temperature'",
    "--max-output-tokens": "'max_output_tokens'",
    "--seed": "'seed'",
    "--limit": "'limit'",
    "--max-cost": "'max_cost'",
    "--max-calls": "'max_calls'",
    ", and a new folder": "",
}


class BenchmarkRequest(BaseModel):
    """Holds the options of `recipe bench run`, without those that name files."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)

    tasks: list[_Name] = Field(default=[], max_length=20)
    """Of the starter set, or `all`. Left out, all, unless a recipe is named."""
    recipes: list[_Name] = Field(default=[], max_length=20)
    """Ids. Their examples are the instructions."""
    conditions: list[Condition | Literal["all"]] = Field(default=[], max_length=20)
    runs: int = Field(default=5, ge=1, le=1000)
    limit: int | None = Field(default=None, ge=1, le=MOST_CONVERSATIONS)
    """The first so many instructions of each task or recipe."""
    seed: int | None = Field(default=None, ge=0, le=2**31)
    """Draws the `limit` at random instead, the same for one seed."""
    models: list[_Name] = Field(default=[], max_length=10)
    simulator: _Name = RULES
    judge: _Name | None = None
    """Scores summaries and recipes' claims. For claims, it may also be `local` or `none`."""
    candidates: int = Field(default=3, ge=1, le=10)
    repairs: int = Field(default=2, ge=1, le=5)
    shards: int | None = Field(default=None, ge=2, le=1000)
    """Joins a chat's shards into at most so many turns."""
    temperature: float = Field(default=1, ge=0, le=2)
    max_output_tokens: int = Field(default=1000, ge=1, le=1_000_000)
    concurrency: int = Field(default=8, ge=1, le=64)
    max_cost: float | None = Field(default=None, ge=0)
    """In US dollars. Like `max_calls`, it holds over every restart."""
    max_calls: int | None = Field(default=None, ge=0, le=10**9)

    def design(self) -> Design:
        method = Method(
            simulator=RULES if self.simulator.lower() == RULES else self.simulator,
            **self.model_dump(include={*Method.model_fields} - {"simulator"}),
        )
        return Design(
            method=method,
            tasks=TASK_NAMES if "all" in self.tasks else self.tasks,
            most_conversations=MOST_CONVERSATIONS,
            **self.model_dump(exclude={"tasks", *Method.model_fields}),
        )


class Progress(BaseModel):
    """Counts a benchmark's conversations."""

    total: int
    done: int
    errors: int = Field(description="Those of `done` that got no score.")


class BenchmarkEstimate(WithWarnings):
    request: BenchmarkRequest = Field(description="With the tasks and models that it came to.")
    estimate: Estimate


class BenchmarkSummary(BenchmarkEstimate):
    id: str
    status: RunStatus
    progress: Progress
    error: RunError | None
    created_at: datetime
    finished_at: datetime | None


class StoredBenchmark(BenchmarkSummary):
    report: Report | None = Field(description="Null until it has ended, in whatever way.")


class BenchmarkList(BaseModel):
    data: list[BenchmarkSummary]
    next: str | None


def without_flags(message: str) -> str:
    """Put the request's fields in place of the command's flags, which the messages name."""
    return re.sub("|".join(_FLAGS), lambda flag: _FLAGS[flag[0]], message)
