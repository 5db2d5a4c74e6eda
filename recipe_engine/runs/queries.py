"""Stores and reads a workspace's runs."""

from collections import defaultdict
from datetime import UTC, datetime

import sqlalchemy as sa

from recipe_engine.common.errors import NotFoundError
from recipe_engine.common.text import mended
from recipe_engine.db.store import RowDict, Scope, Where, named
from recipe_engine.db.tables import prompts, run_sources, runs
from recipe_engine.library.repository import add_version
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import (
    INTERRUPTED,
    UNFINISHED,
    Prompt,
    Run,
    RunList,
    RunSummary,
)
from recipe_engine.runs.request import RunRequest
from recipe_engine.sources.queries import add_sources
from recipe_engine.stories.queries import story_row
from recipe_engine.stories.saving import add_story, link_sources

IS_UNFINISHED = runs.c.status.in_(UNFINISHED)
_CHANGING = {
    "status",
    "output",
    "error",
    "warnings",
    "findings",
    "candidates",
    "finished_at",
    "story_version",
}


def add_run(scope: Scope, run: Run, request: RunRequest) -> None:
    add_version(scope, request.recipe)
    if request.story_id:
        story_row(scope, run.story_id, lock=True)
    else:
        add_story(scope, run.story_id, run.recipe_id)
    add_sources(scope, (source for _, source in request.sources))
    link_sources(scope, run.story_id, request.basis)
    facts = run.stored(exclude={"prompt", "sources", "usage", "judge_usage", *_CHANGING})
    writer = scope.process_id if run.status == "running" else None
    scope.insert(runs, {**facts, **_progress(run), "attempt": 0, "process_id": writer})
    scope.insert(prompts, {"run_id": run.id, "content": run.prompt.stored()})
    links = (
        {"run_id": run.id, "position": n, "source_id": s.id, "slot": s.slot, "name": s.name}
        for n, s in enumerate(run.sources)
    )
    scope.insert(run_sources, *links)


def claim(scope: Scope, run_id: str) -> int | None:
    """Take a queued or abandoned run for this process, and give the attempt's number."""
    is_ours = runs.c.process_id == scope.process_id
    is_free = (runs.c.status == "queued") | is_ours | ~scope.is_alive(runs.c.process_id)
    fresh = {"status": "running", "output": "", "candidates": [], "process_id": scope.process_id}
    wanted = runs.c.id == run_id, IS_UNFINISHED, is_free
    if not scope.update(runs, {**fresh, "attempt": runs.c.attempt + 1}, *wanted):
        return None
    [row] = scope.all(scope.select(runs, runs.c.attempt).filter_by(id=run_id))
    return int(row["attempt"])


def save_progress(scope: Scope, run: Run, attempt: int) -> bool:
    """Save a run that is being written, unless it was cancelled, deleted or taken by another."""
    ours = runs.c.id == run.id, runs.c.attempt == attempt
    if scope.update(runs, _progress(run), *ours, IS_UNFINISHED):
        return True
    # What it has cost by now still counts.
    scope.update(runs, _usage(run), *ours, runs.c.status == "cancelled")
    return False


def cancel_runs(scope: Scope, *where: Where) -> None:
    ended = {"status": "cancelled", "finished_at": datetime.now(UTC)}
    scope.update(runs, ended, IS_UNFINISHED, *where)


def is_unfinished(scope: Scope, run_id: str) -> bool:
    query = scope.select(runs, runs.c.id).where(runs.c.id == run_id, IS_UNFINISHED)
    return scope.first(query) is not None


def count_queued(connection: sa.Connection, workspace: str | None) -> int:
    """Count the queued runs of one workspace, or else of all."""
    # As text, or the partial index would not be used.
    query = sa.select(sa.func.count()).select_from(runs).where(sa.text("status = 'queued'"))
    ours = query.where(runs.c.workspace == workspace) if workspace else query
    return connection.execute(ours).scalar_one()


def is_abandoned(scope: Scope) -> Where:
    """Find the runs whose process has died, and that no job will write again.

    They are only shown as failed: the process may be asleep, and will then finish them.
    """
    is_interactive = (runs.c.status == "running") & (runs.c.attempt == 0)
    return is_interactive & ~scope.is_alive(runs.c.process_id)


def read_run(scope: Scope, run_id: str, known_prompt: Prompt | None = None) -> Run:
    """Read a whole run. A prompt is large, so one who asks again and again passes it in."""
    query = scope.select(runs).add_columns(is_abandoned(scope).label("is_abandoned"))
    row = scope.first(query.where(named(runs.c.id, run_id)))
    if row and known_prompt and row["status"] in UNFINISHED:
        prompt: RowDict | None = {"content": known_prompt}
    else:
        prompt = row and scope.first(scope.select(prompts).filter_by(run_id=run_id))
    if not (row and prompt):
        raise no_run(run_id)
    return Run.model_validate({**_completed(scope, [row])[0], "prompt": prompt["content"]})


def read_runs(scope: Scope, limit: int, cursor: str | None, story_id: str | None = None) -> RunList:
    summary = [column for column in runs.c if column is not runs.c.candidates]
    query = scope.select(runs, *summary).add_columns(is_abandoned(scope).label("is_abandoned"))
    if story_id is not None:
        query = query.where(named(runs.c.story_id, story_id))
    found, following = scope.page(query, limit, cursor)
    data = tuple(map(RunSummary.model_validate, _completed(scope, found)))
    return RunList(data=data, next=following)


def latest_run(scope: Scope, story_id: str) -> Run:
    """Read the last run of a story that has no version, and so has a run."""
    query = scope.select(runs, runs.c.id).filter_by(story_id=story_id)
    row = scope.first(query.order_by(runs.c.number.desc()).limit(1))
    return read_run(scope, row["id"] if row else story_id)


def has_run_from(scope: Scope, story_id: str, version: int) -> bool:
    query = scope.select(runs, runs.c.id).filter_by(story_id=story_id, base_version=version)
    return scope.first(query) is not None


def judge_usage_in(row: RowDict) -> Usage | None:
    usage = Usage(**{name: row.get(f"judge_{name}") for name in Usage.model_fields})
    return None if usage == Usage() else usage


def no_run(run_id: str) -> NotFoundError:
    message = f"There is no run '{mended(run_id)}'. `recipe runs` lists them."
    return NotFoundError("run_not_found", message)


def _progress(run: Run) -> RowDict:
    changing = run.stored(include=_CHANGING)
    changing["waiting"] = run.waiting and run.waiting.model_dump(mode="json")
    return {**changing, **_usage(run), "updated_at": datetime.now(UTC)}


def _usage(run: Run) -> RowDict:
    judges = {f"judge_{name}": value for name, value in run.judge_usage or Usage()}
    return {**run.usage.model_dump(), **judges}


def _completed(scope: Scope, rows: list[RowDict]) -> list[RowDict]:
    links = scope.select(run_sources).where(run_sources.c.run_id.in_([r["id"] for r in rows]))
    linked = defaultdict(list)
    for link in scope.all(links.order_by(run_sources.c.position)):
        linked[link["run_id"]].append({**link, "id": link["source_id"]})
    for row in rows:
        row["sources"] = linked[row["id"]]
        row["usage"] = {name: row[name] for name in Usage.model_fields}
        row["judge_usage"] = judge_usage_in(row)
        if row["is_abandoned"]:
            row.update(status="failed", error=INTERRUPTED, finished_at=row["updated_at"])
        if row["status"] != "running":
            row["waiting"] = None
    return rows
