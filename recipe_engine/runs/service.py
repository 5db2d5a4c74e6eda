"""The asynchronous core, shared by the HTTP API and the public Engine."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db import erasure
from recipe_engine.db.scope import Scope
from recipe_engine.db.store import KeyTakenError, RequestKey, Store, WithRun, take_key
from recipe_engine.providers.choice import Choice, choose_model
from recipe_engine.runs.drafting import Drafting
from recipe_engine.runs.live import LiveRun
from recipe_engine.runs.preview import addressed
from recipe_engine.runs.records import INTERRUPTED, UNFINISHED, Run, RunError, RunSource, RunStatus
from recipe_engine.runs.request import Revision, RunRequest
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.stored import StoredRun, request_of
from recipe_engine.runs.threads import in_turn
from recipe_engine.teams.limits import admit

FollowedRun = LiveRun | StoredRun
# So that a run which breaks every worker that takes it up comes to an end.
MOST_ATTEMPTS = 20


def admitted(scope: Scope, run: Run) -> None:
    admit(scope, run.model)


class RunService:
    """Makes and follows one workspace's runs. Whatever blocks is done in a thread."""

    def __init__(self, runtime: Runtime, store: Store) -> None:
        self._workshop = runtime
        self._store = store

    @property
    def runtime(self) -> Runtime:
        return self._workshop

    async def start(
        self, order: RunRequest, also: WithRun = admitted, patient: bool = False
    ) -> LiveRun:
        """Refuses with RecipeEngineError, or else a run is stored and under way."""
        choice = await self.choose(order.model)
        run = await in_turn(self._record, order, choice, "running", also)
        return self._write(run, order, choice, patient=patient)

    async def accept(self, order: RunRequest, also: WithRun) -> StoredRun:
        """As `start`, but the run waits for `take_up`. `also` is to queue the job that calls it."""
        choice = await self.choose(order.model)
        return self._stored(await asyncio.to_thread(self._record, order, choice, "queued", also))

    async def start_once(
        self, order: Callable[[], RunRequest], key: RequestKey | None, queue: WithRun | None = None
    ) -> FollowedRun:
        """`order` may block. It is not called if the key has a run: its recipe may be gone."""
        if key and (run_id := await asyncio.to_thread(self._store.made_for, key)):
            return await self.follow(run_id)

        def also(scope: Scope, run: Run) -> None:
            take_key(scope, key, run.id)
            admitted(scope, run)
            if queue:
                queue(scope, run)

        try:
            made = await in_turn(order)
            return await (self.accept(made, also) if queue else self.start(made, also))
        except KeyTakenError:
            return await self.start_once(order, key, queue)

    async def take_up(self, run_id: str) -> LiveRun | None:
        """Write a background run from its start, whoever had it. None if it has ended."""
        if (attempt := await asyncio.to_thread(self._store.take_up, run_id)) is None:
            return None
        try:
            run = await asyncio.to_thread(self._store.run, run_id)
            if attempt > MOST_ATTEMPTS:
                raise RecipeEngineError(INTERRUPTED.code, INTERRUPTED.message)
            order = await asyncio.to_thread(request_of, run, self._store)
            choice = await self.choose(run.model)
            _require_provider(run, choice)
        except RecipeEngineError as error:
            if error.code == "database_unavailable":
                raise
            if error.code != "run_not_found":
                run = _failed(run, error)
                if await asyncio.to_thread(self._store.save_progress, run, attempt):
                    self._workshop.on_end(self._store.workspace, run)
            return None
        return self._write(run, order, choice, attempt) if run.status == "running" else None

    async def revise(self, run_id: str, revision: Revision, model: str | None) -> LiveRun:
        return await self.start(await asyncio.to_thread(self.reorder, run_id, revision, model))

    def reorder(self, run_id: str, revision: Revision, model: str | None) -> RunRequest:
        """Blocks."""
        parent = self._store.run(run_id)
        return revision.applied_to(request_of(parent, self._store, model), parent)

    async def follow(self, run_id: str) -> FollowedRun:
        if live := self._live(run_id):
            # A background run may move to another process before it ends.
            return self._stored(live.snapshot()) if live.attempt else live
        return self._stored(await asyncio.to_thread(self._store.run, run_id))

    async def run(self, run_id: str) -> Run:
        return (await self.follow(run_id)).snapshot()

    async def cancel(self, run_id: str) -> Run:
        """A run that has ended stays as it is."""
        run = await self._stop_writing(run_id) or await self.run(run_id)
        if run.status not in UNFINISHED:
            return run
        await asyncio.to_thread(self._store.mark_cancelled, run_id)
        if stopped := await self._stop_writing(run_id):
            return stopped
        ended = await self.run(run_id)
        if (run.status, ended.status) == ("queued", "cancelled"):  # No writer will tell of it.
            self._workshop.on_end(self._store.workspace, ended)
        return ended

    async def delete_run(self, run_id: str) -> None:
        await self._stop_writing(run_id)
        await asyncio.to_thread(erasure.delete_run, self._store, run_id)

    async def delete_source(self, source_id: str) -> None:
        for run_id in await asyncio.to_thread(erasure.runs_of_source, self._store, source_id):
            await self._stop_writing(run_id)
        await asyncio.to_thread(erasure.delete_source, self._store, source_id)

    async def _stop_writing(self, run_id: str) -> Run | None:
        if live := self._live(run_id):
            live.cancel()
            return await live.finished()
        return None

    async def choose(self, model: str | None) -> Choice:
        return await self._workshop.models.complete(choose_model(model, self._workshop.settings))

    def _live(self, run_id: str) -> LiveRun | None:
        return self._workshop.find(self._store.workspace, run_id)

    def _stored(self, run: Run) -> StoredRun:
        return StoredRun(run, self._store, partial(self._live, run.id))

    def _write(
        self, run: Run, order: RunRequest, choice: Choice, attempt: int = 0, patient: bool = False
    ) -> LiveRun:
        call = replace(order.call(run.prompt), patient=patient or bool(attempt))
        drafting = Drafting(order, partial(self._workshop.models.reply, choice, call))
        return self._workshop.add(
            self._store.workspace, LiveRun(run, self._store, drafting, attempt)
        )

    def _record(self, order: RunRequest, choice: Choice, status: RunStatus, also: WithRun) -> Run:
        run = planned_run(order, choice, status)
        self._store.add_run(run, order.recipe, [each.source for each in order.sources], also)
        return run


def _require_provider(run: Run, choice: Choice) -> None:
    """Sources go only where the user was told that they would."""
    if choice.provider_name != run.provider:
        message = (
            f"The run was accepted for {run.provider}, but its worker uses {choice.provider_name}. "
            "Give the server and its workers the same settings."
        )
        raise RecipeEngineError("invalid_setting", message)


def _failed(run: Run, error: RecipeEngineError) -> Run:
    fault = RunError(code=error.code, message=error.message)
    return run.model_copy(
        update={"status": "failed", "error": fault, "finished_at": datetime.now(UTC)}
    )


def planned_run(order: RunRequest, choice: Choice, status: RunStatus) -> Run:
    """Blocks. It is not stored yet."""
    prompt = addressed(order, choice)
    if fault := choice.size_fault(prompt.estimated_tokens):
        raise fault
    return Run(
        id=f"run_{secrets.token_hex(8)}",
        status=status,
        warnings=(*prompt.warnings, *choice.warnings_about(prompt.messages)),
        inputs=order.rendered.inputs,
        sources=tuple(
            RunSource(id=source.id, name=source.name, slot=slot) for slot, source in order.sources
        ),
        notes=order.notes,
        draft=order.draft,
        recipe_id=order.recipe.id,
        recipe_version=order.recipe.version,
        model=choice.name,
        provider=choice.provider_name,
        parent_id=order.parent_id,
        created_at=datetime.now(UTC),
        prompt=prompt,
    )
