"""A workspace's sources and runs. The methods block, and may be called from any thread."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.db.database import Database
from recipe_engine.db.scope import RowDict, Scope, named
from recipe_engine.db.tables import (
    prompts,
    recipe_versions,
    request_keys,
    run_sources,
    runs,
    sources,
)
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import INTERRUPTED, UNFINISHED, Prompt, Run, RunList, RunSummary
from recipe_engine.sources.source import Source

# A live run is saved every few seconds, so one that is silent for this long has lost its process.
ABANDONED_AFTER = timedelta(seconds=30)
_CHANGING = {"status", "output", "error", "warnings", "findings", "candidates", "finished_at"}

# More to do in the transaction that stores a run. If it raises, nothing is stored.
WithRun = Callable[[Scope, Run], None]


class RequestKey(NamedTuple):
    """A client's name for a request, and a hash of what it asks for."""

    key: str
    request_hash: str


class KeyTakenError(Exception):
    """Another request with the key was stored first."""


class StoredSource(Source):
    """One that was read from the store. If it is deleted meanwhile, no run may bring it back."""


class Store:
    def __init__(self, database: Database, workspace: str) -> None:
        self.database = database
        self.workspace = workspace

    @contextmanager
    def scope(self) -> Iterator[Scope]:
        with self.database.transaction() as connection:
            yield Scope(connection, self.workspace)

    def add_source(self, source: Source) -> None:
        """Content is stored once. It goes by the name under which it was last added."""
        with self.scope() as scope:
            _add_source(scope, source)
            scope.update(
                sources, {"name": source.name, "uploaded": True}, sources.c.id == source.id
            )

    def source(self, source_id: str) -> Source:
        with self.scope() as scope:
            row = scope.first(scope.select(sources).where(named(sources.c.id, source_id)))
        if row is None:
            raise no_source(source_id)
        return StoredSource.model_validate(row)

    def recipe_of(self, run: RunSummary) -> Recipe:
        with self.scope() as scope:
            query = scope.select(recipe_versions)
            [row] = scope.all(query.filter_by(recipe_id=run.recipe_id, version=run.recipe_version))
        return Recipe.model_validate(row["content"])

    def made_for(self, key: RequestKey) -> str | None:
        """The id of what an earlier request with this key made."""
        with self.scope() as scope:
            row = scope.first(scope.select(request_keys).filter_by(key=key.key))
        if row and row["request_hash"] != key.request_hash:
            message = "That Idempotency-Key was used for another request. Give each a new one."
            raise RecipeEngineError("idempotency_key_reused", message)
        return row["made_id"] if row else None

    def add_run(self, run: Run, recipe: Recipe, used: Sequence[Source], first: WithRun) -> None:
        with self.database.turn_to_write(), self.scope() as scope:
            first(scope, run)
            add_recipe(scope, recipe)
            insert_run(scope, run, used)

    def take_up(self, run_id: str) -> int | None:
        """Begin a background run, or begin it again. The attempt's number, or None if it ended."""
        fresh = {"status": "running", "output": "", "candidates": [], "attempt": runs.c.attempt + 1}
        with self.scope() as scope:
            if not scope.update(runs, fresh, runs.c.id == run_id, runs.c.status.in_(UNFINISHED)):
                return None
            [row] = scope.all(scope.select(runs, runs.c.attempt).filter_by(id=run_id))
        return int(row["attempt"])

    def save_progress(self, run: Run, attempt: int = 0) -> bool:
        """False, and nothing is saved, if the run was cancelled, deleted or taken up by another."""
        ours, progress = (runs.c.id == run.id, runs.c.attempt == attempt), _progress(run)
        with self.database.turn_to_write(), self.scope() as scope:
            if scope.update(runs, progress, *ours, runs.c.status == "running"):
                return True
            # What it has cost by now still counts.
            scope.update(runs, run.usage.model_dump(), *ours, runs.c.status == "cancelled")
        return False

    def mark_cancelled(self, run_id: str) -> None:
        ended = {"status": "cancelled", "finished_at": datetime.now(UTC)}
        with self.scope() as scope:
            scope.update(runs, ended, runs.c.id == run_id, runs.c.status.in_(UNFINISHED))

    def run(self, run_id: str, known_prompt: Prompt | None = None) -> Run:
        """A prompt is large, so one who asks again and again passes it in."""
        with self.scope() as scope:
            record = scope.first(scope.select(runs).where(named(runs.c.id, run_id)))
            if record and known_prompt and record["status"] in UNFINISHED:
                prompt: RowDict | None = {"content": known_prompt}
            else:
                prompt = record and scope.first(scope.select(prompts).filter_by(run_id=run_id))
            if not (record and prompt):
                raise no_run(run_id)
            [record] = _completed(scope, [record])
        return Run.model_validate({**record, "prompt": prompt["content"]})

    def runs(self, limit: int, cursor: str | None) -> RunList:
        summary = [column for column in runs.c if column is not runs.c.candidates]
        with self.scope() as scope:
            found, following = scope.page(scope.select(runs, *summary), limit, cursor)
            records = _completed(scope, found)
        return RunList(data=tuple(map(RunSummary.model_validate, records)), next=following)


def no_run(run_id: str) -> RecipeEngineError:
    message = f"There is no run '{mended(run_id)}'. `recipe runs` lists them."
    return NotFoundError("run_not_found", message)


def no_source(source_id: str) -> RecipeEngineError:
    message = f"There is no source '{mended(source_id)}'. Upload it again."
    return NotFoundError("source_not_found", message)


def take_key(scope: Scope, key: RequestKey | None, made_id: str) -> None:
    if key and not scope.insert_if_new(request_keys, {**key._asdict(), "made_id": made_id}):
        raise KeyTakenError


def insert_run(scope: Scope, run: Run, used: Sequence[Source]) -> None:
    """Its recipe is for `add_recipe`."""
    links = (
        {"run_id": run.id, "position": n, "source_id": s.id, "slot": s.slot, "name": s.name}
        for n, s in enumerate(run.sources)
    )
    facts = run.model_dump(exclude={"prompt", "sources", "usage", *_CHANGING})
    for _, source in sorted({each.id: each for each in used}.items()):  # One order, so no deadlock.
        _add_source(scope, source)
    scope.insert(runs, {**facts, **_progress(run), "attempt": 0})
    scope.insert(prompts, {"run_id": run.id, "content": run.prompt.model_dump()})
    scope.insert(run_sources, *links)


def add_recipe(scope: Scope, recipe: Recipe) -> None:
    content = recipe.model_dump(mode="json", exclude_defaults=True)
    row = {"recipe_id": recipe.id, "version": recipe.version, "created_at": datetime.now(UTC)}
    scope.insert_if_new(recipe_versions, {**row, "content": content})
    if recipe.house_style:  # Set apart, as a version stored at migration 0001 has none.
        scope.update(
            recipe_versions,
            {"content": {**content, "house_style": recipe.house_style.model_dump(mode="json")}},
            recipe_versions.c.recipe_id == recipe.id,
            recipe_versions.c.version == recipe.version,
            ~sa.cast(recipe_versions.c.content, sa.Text).contains('"house_style":{"'),
        )


def _add_source(scope: Scope, source: Source) -> None:
    """Its row is then locked against deletion until the transaction ends."""
    ours = scope.select(sources, sources.c.id).filter_by(id=source.id)
    locking = ours.with_for_update(read=True, key_share=True)
    if isinstance(source, StoredSource):
        if scope.first(locking) is None:
            raise no_source(source.id)
        return
    row = source.model_dump(exclude={"text"}, exclude_none=True)
    row |= {"uploaded": False, "created_at": datetime.now(UTC)}
    while not (scope.insert_if_new(sources, row) or scope.first(locking)):
        pass


def _progress(run: Run) -> RowDict:
    changing = run.model_dump(include=_CHANGING)
    return {**changing, **run.usage.model_dump(), "updated_at": datetime.now(UTC)}


def _completed(scope: Scope, records: list[RowDict]) -> list[RowDict]:
    links = scope.select(run_sources).where(run_sources.c.run_id.in_([r["id"] for r in records]))
    linked = defaultdict(list)
    for link in scope.all(links.order_by(run_sources.c.position)):
        linked[link["run_id"]].append({**link, "id": link["source_id"]})
    for record in records:
        record["sources"] = linked[record["id"]]
        record["usage"] = {name: record[name] for name in Usage.model_fields}
        # Shown, not saved: the process may only be asleep, and then it will finish the run.
        # A background run, which counts its attempts, is taken up by another worker.
        is_silent = datetime.now(UTC) - record["updated_at"] > ABANDONED_AFTER
        if record["status"] == "running" and not record["attempt"] and is_silent:
            record.update(status="failed", error=INTERRUPTED, finished_at=record["updated_at"])
    return records
