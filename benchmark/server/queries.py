"""Stores and reads a workspace's benchmarks, with their conversations and calls."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from recipe_engine.benchmark.server.schemas import BenchmarkList
from recipe_engine.common.errors import NotFoundError
from recipe_engine.common.text import mended
from recipe_engine.db.idempotency import free_keys
from recipe_engine.db.store import RowDict, Scope, named
from recipe_engine.db.tables import benchmark_calls as calls
from recipe_engine.db.tables import benchmark_conversations as conversations
from recipe_engine.db.tables import benchmarks
from recipe_engine.runs.records import UNFINISHED, RunError, RunStatus

_SUMMARY = [each for each in benchmarks.c if each.name not in ("manifest", "recipes", "report")]


def add(scope: Scope, benchmark_id: str, **facts: Any) -> None:
    counts = dict.fromkeys(("attempt", "done", "errors", "calls", "committed_usd"), 0)
    new = {"id": benchmark_id, "status": "queued", "created_at": datetime.now(UTC)}
    scope.insert(benchmarks, {**new, **counts, **facts})


def read(scope: Scope, benchmark_id: str, *more: str) -> RowDict:
    """Read a benchmark's summary, and the large columns that are named."""
    query = scope.select(benchmarks, *_SUMMARY, *(benchmarks.c[name] for name in more))
    if (row := scope.first(query.where(named(benchmarks.c.id, benchmark_id)))) is None:
        message = f"There is no benchmark '{mended(benchmark_id)}'. GET /v1/benchmarks lists them."
        raise NotFoundError("benchmark_not_found", message)
    return _with_progress(row)


def page(scope: Scope, limit: int, cursor: str | None) -> BenchmarkList:
    rows, following = scope.page(scope.select(benchmarks, *_SUMMARY), limit, cursor)
    return BenchmarkList.model_validate({"data": map(_with_progress, rows), "next": following})


def conversations_of(scope: Scope, benchmark_id: str) -> list[RowDict]:
    query = scope.select(conversations, conversations.c.content)
    return [row["content"] for row in scope.all(query.filter_by(benchmark_id=benchmark_id))]


def keep_report(scope: Scope, benchmark_id: str, report: RowDict) -> None:
    scope.update(benchmarks, {"report": report}, benchmarks.c.id == benchmark_id)


def end(scope: Scope, benchmark_id: str, status: RunStatus, error: RunError | None) -> None:
    """End a benchmark, unless it has ended already."""
    ended = {"status": status, "error": error and dict(error), "finished_at": datetime.now(UTC)}
    if scope.update(benchmarks, ended, *_unfinished(benchmark_id)):
        scope.delete(calls, calls.c.benchmark_id == benchmark_id)


def delete(scope: Scope, benchmark_id: str) -> None:
    """Delete a benchmark. What it cost stays on record."""
    read(scope, benchmark_id)
    scope.delete(benchmarks, benchmarks.c.id == benchmark_id)
    free_keys(scope, benchmark_id)


def claim(scope: Scope, benchmark_id: str) -> RowDict | None:
    """Take a benchmark from whoever had it, to begin or resume it. Give None if it has ended."""
    ours = {"status": "running", "attempt": benchmarks.c.attempt + 1}
    if not scope.update(benchmarks, ours, *_unfinished(benchmark_id)):
        return None
    done = scope.select(conversations, conversations.c.trial).filter_by(benchmark_id=benchmark_id)
    made = scope.select(calls).filter_by(benchmark_id=benchmark_id)
    return {
        **read(scope, benchmark_id, "manifest", "recipes"),
        "done_trials": {row["trial"] for row in scope.all(done)},
        "unfinished_calls": [row["content"] for row in scope.all(made.order_by(calls.c.made_at))],
    }


def hold(scope: Scope, benchmark_id: str, attempt: int, **figures: float) -> bool:
    """Save a benchmark's figures and lock it for the transaction, if the attempt still has it."""
    ours = *_unfinished(benchmark_id), benchmarks.c.attempt == attempt
    return bool(scope.update(benchmarks, {"attempt": attempt, **figures}, *ours))


def add_call(scope: Scope, benchmark_id: str, trial: str, call_id: str, content: RowDict) -> bool:
    """Add a call if it is new. A commit may succeed and still seem to have failed."""
    key = {"benchmark_id": benchmark_id, "trial": trial, "id": call_id}
    return scope.insert_if_new(calls, {**key, "made_at": datetime.now(UTC), "content": content})


def add_conversation(scope: Scope, benchmark_id: str, trial: str, content: RowDict) -> None:
    row = {"benchmark_id": benchmark_id, "trial": trial, "content": content}
    if scope.insert_if_new(conversations, row):
        errors = benchmarks.c.errors + int(bool(content["error"]))
        counts = {"done": benchmarks.c.done + 1, "errors": errors}
        scope.update(benchmarks, counts, benchmarks.c.id == benchmark_id)
        scope.delete(calls, calls.c.benchmark_id == benchmark_id, calls.c.trial == trial)


def _with_progress(row: RowDict) -> RowDict:
    counts = {name: row[name] for name in ("done", "errors")}
    return {**row, "progress": {"total": row["estimate"]["conversations"], **counts}}


def _unfinished(benchmark_id: str) -> tuple[sa.ColumnElement[bool], ...]:
    return named(benchmarks.c.id, benchmark_id), benchmarks.c.status.in_(UNFINISHED)
