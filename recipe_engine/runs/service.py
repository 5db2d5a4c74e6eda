"""Makes and executes every stored run: for `Engine`, the commands, HTTP, batches and workers."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import DatabaseError, RecipeEngineError
from recipe_engine.common.threads import in_turn
from recipe_engine.db.idempotency import RequestKey, make_once, take_key
from recipe_engine.db.store import Scope, Store
from recipe_engine.db.tables import runs
from recipe_engine.judges.choice import (
    JudgeChoice,
    choose_judge,
    is_a_model,
    judge_name,
    models_in,
    open_judge,
)
from recipe_engine.library.library import Library
from recipe_engine.library.repository import RecipeRepository
from recipe_engine.providers.call import Call, Patience, Reply, Usage
from recipe_engine.providers.choice import Choice
from recipe_engine.runs import erasure, queries
from recipe_engine.runs.assessing import Assessor
from recipe_engine.runs.changes import read_request
from recipe_engine.runs.drafting import Ask, Drafting, Repairs
from recipe_engine.runs.live import LiveRun
from recipe_engine.runs.planning import plan_run
from recipe_engine.runs.prompt import compose
from recipe_engine.runs.rechecking import Checked, TextCheck, new_check
from recipe_engine.runs.records import (
    INTERRUPTED,
    UNFINISHED,
    CheckResult,
    Prompt,
    Run,
    RunError,
    RunList,
    RunStatus,
)
from recipe_engine.runs.request import RunRequest, printable_name
from recipe_engine.runs.revision import Revision, revised_request
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.stored import LOOK_EVERY_SECONDS, StoredRun
from recipe_engine.runs.unwrapping import unwrapped_reply
from recipe_engine.stories.basis import Basis
from recipe_engine.stories.queries import version_row
from recipe_engine.stories.records import SourceList
from recipe_engine.stories.search import purge_index
from recipe_engine.stories.source_uses import read_sources
from recipe_engine.teams.limits import admit, limits_of
from recipe_engine.teams.spending import record_usage

FollowedRun = LiveRun | StoredRun
# So that a run which breaks every worker that takes it comes to an end.
MOST_ATTEMPTS = 20


class RunService:
    """Makes, follows, cancels and deletes the runs of one workspace."""

    def __init__(self, runtime: Runtime, workspace: str) -> None:
        self.runtime = runtime
        self.store = Store(runtime.database, workspace)
        self.saved_recipes = RecipeRepository(self.store)
        self.library = Library(runtime.settings.path, self.saved_recipes)

    async def start(
        self,
        build: Callable[[], RunRequest],
        key: RequestKey | None = None,
        *,
        background: bool = False,
    ) -> FollowedRun:
        """Store a run, and write it now or queue it for a worker. A refusal stores nothing.

        `build` runs in a thread. It is not called if the key has a run, whose recipe may be gone.
        """

        def add(scope: Scope, run: Run, request: RunRequest) -> None:
            take_key(scope, key, run.id)
            admit(scope, *models_in(run.model, run.judge))
            queries.add_run(scope, run, request)
            if background:
                self.runtime.jobs.enqueue(scope, "run", run.id)

        async def make() -> FollowedRun:
            request = await in_turn(build)
            choice = await self.runtime.models.choose(request.model)
            judge = await self.judge_for(request, choice)
            status: RunStatus = "queued" if background else "running"
            run = await in_turn(plan_run, request, choice, judge, status)
            await (self.runtime.open_jobs() if background else self.runtime.heartbeat.announce())
            await self.store.write(add, run, request)
            return self._stored(run) if background else self._write(run, request, choice, judge)

        return await make_once(self.store, key, make, self.follow)

    async def execute(
        self,
        run_id: str,
        patience: Patience = Patience.RATE_LIMITS,
        on_first_attempt: Callable[[Scope, *tuple[str, ...]], None] | None = None,
    ) -> None:
        """Do a queued run's job, which is to see that the run ends.

        While a living process has the run, this only waits. So a run may have several jobs, and is
        still paid for once. If `on_first_attempt` raises, the run stays queued.
        """

        def claim(scope: Scope) -> tuple[int, Run] | None:
            if (attempt := queries.claim(scope, run_id)) is None:
                return None
            run = queries.read_run(scope, run_id)
            if attempt == 1 and on_first_attempt:
                on_first_attempt(scope, *models_in(run.model, run.judge))
            return attempt, run

        while await self.store.read(queries.is_unfinished, run_id):
            if live := self._live(run_id):
                await live.finished()
            elif claimed := await self.store.write(claim):
                await self._resume(*claimed, patience)
            else:
                await asyncio.sleep(LOOK_EVERY_SECONDS)

    async def check(self, check: TextCheck) -> CheckResult:
        """Check a text. A call to a judge counts as a run does, in the limits and the spending."""
        choice = await self.judge_for(check.request, None)
        if choice and choice.model:
            (await self.store.read(limits_of)).require_models(choice.name)
        return await check.result(self.store.workspace, choice, open_judge(choice, self._paid_call))

    async def judge_for(self, request: RunRequest, writer: Choice | None) -> JudgeChoice | None:
        if not request.needs_a_judge:
            return None
        return await self.choose_judge(request.judge, writer)

    async def choose_judge(self, asked: str | None, writer: Choice | None) -> JudgeChoice:
        name = judge_name(asked, self.runtime.settings, writer.name if writer else None)
        return await choose_judge(name, self.runtime.models.choose)

    def check_of(
        self, run_id: str, text: str, notes: Sequence[str], judge: str | None
    ) -> TextCheck:
        with self.store.scope() as scope:
            run = queries.read_run(scope, run_id)
            request = read_request(scope, Basis.of(run), only_to_check=True)
        # A run's findings stay as they are when one of its sources is corrected.
        found = () if any(each.revision for each in request.evidence) else run.findings
        earlier = Checked(run.output, found, run.judge, run.prompt.judge_provider)
        return new_check(request, text, notes, self.judge_of_edits(judge, run.judge), earlier)

    def judge_of_edits(self, asked: str | None, runs_own: str | None) -> str | None:
        """The settings must not send a run's sources where the run itself did not."""
        is_unasked = not printable_name(asked) and is_a_model(
            judge_name(None, self.runtime.settings)
        )
        return runs_own if is_unasked else asked

    def request_of(self, run_id: str) -> RunRequest:
        """Give the request that tries a run again, in the same story."""
        with self.store.scope() as scope:
            run = queries.read_run(scope, run_id)
            return read_request(scope, Basis.of(run), story_id=run.story_id)

    def revision_of(self, run_or_story_id: str, revision: Revision) -> RunRequest:
        with self.store.scope() as scope:
            request = revised_request(scope, self.library, run_or_story_id, revision)
        # A judge that nobody chose is worked out anew, as the model may change.
        if request.judge == judge_name(None, self.runtime.settings, request.model):
            request = replace(request, judge=None)
        return request.with_models(revision.model, revision.judge)

    async def follow(self, run_id: str) -> FollowedRun:
        if live := self._live(run_id):
            # A run that has a job may move to another process before it ends.
            return self._stored(live.snapshot()) if live.attempt else live
        return self._stored(await self.store.read(queries.read_run, run_id))

    async def get(self, run_id: str) -> Run:
        return (await self.follow(run_id)).snapshot()

    async def page(self, limit: int, cursor: str | None, story_id: str | None = None) -> RunList:
        return await self.store.read(queries.read_runs, limit, cursor, story_id)

    async def cancel(self, run_id: str) -> Run:
        """Stop a run and keep its text so far. One that has ended stays as it is."""
        run = await self._stop_writing(run_id) or await self.get(run_id)
        if run.status not in UNFINISHED:
            return run
        await self.store.write(queries.cancel_runs, runs.c.id == run_id)
        if stopped := await self._stop_writing(run_id):
            return stopped
        ended = await self.get(run_id)
        if (run.status, ended.status) == ("queued", "cancelled"):  # No writer will tell of it.
            self.runtime.on_end(self.store.workspace, ended)
        return ended

    def stop_if_live(self, run_id: str) -> LiveRun | None:
        """Cancel a run if this process is writing it, without waiting for its end."""
        if live := self._live(run_id):
            live.cancel()
        return live

    async def delete(self, run_id: str) -> None:
        await self.erase(erasure.erase_run, run_id, [run_id])

    async def list_sources(self, limit: int, cursor: str | None) -> SourceList:
        return await self.store.read(read_sources, self.runtime.settings.upload_days, limit, cursor)

    async def delete_source(self, source_id: str, with_stories: bool = False) -> None:
        run_ids = await self.store.read(erasure.runs_of_source, source_id)
        erase = erasure.erase_source_and_stories if with_stories else erasure.erase_source
        await self.erase(erase, source_id, run_ids)

    async def erase(
        self, delete: Callable[[Scope, str], None], item_id: str, run_ids: Sequence[str]
    ) -> None:
        """Stop these runs, and then delete something with what the search index has kept of it."""

        def delete_and_purge(scope: Scope, item_id: str) -> None:
            delete(scope, item_id)
            purge_index(scope)

        for run_id in run_ids:
            await self._stop_writing(run_id)
        await self.store.erase(delete_and_purge, item_id)

    async def fail(self, run: Run, attempt: int, error: RunError) -> None:
        ended = {"status": "failed", "error": error, "finished_at": datetime.now(UTC)}
        run = run.model_copy(update=ended)
        if await self.store.write(queries.save_progress, run, attempt):
            self.runtime.on_end(self.store.workspace, run)

    async def _resume(self, attempt: int, run: Run, patience: Patience) -> None:
        if attempt > MOST_ATTEMPTS:
            return await self.fail(run, attempt, INTERRUPTED)
        try:
            request = await self.store.read(_request_of, run)
            choice = await self.runtime.models.choose(run.model)
            judge = await self.judge_for(request, choice)
            _require_provider(run.provider, choice.provider_name)
            _require_provider(run.prompt.judge_provider, judge.provider_name if judge else None)
        except DatabaseError:
            raise
        except RecipeEngineError as error:
            return await self.fail(run, attempt, RunError.of(error))
        await self._write(run, request, choice, judge, attempt, patience).finished()
        return None

    def _write(
        self,
        run: Run,
        request: RunRequest,
        choice: Choice,
        judge: JudgeChoice | None,
        attempt: int = 0,
        patience: Patience = Patience.NONE,
    ) -> LiveRun:
        def patient(call: Call) -> Call:
            return replace(call, patience=patience, on_wait=lambda wait: live.on_wait(wait))

        def ask(prompt: Prompt) -> Ask:
            reply = partial(self.runtime.models.reply, choice, patient(request.call(prompt)))
            return partial(unwrapped_reply, reply, request.can_take_text_back)

        def ask_to_repair(text: str, findings: Sequence[Finding]) -> Ask:
            return ask(compose(replace(request, draft=text, to_repair=findings)))

        def ask_to_judge(model: Choice, call: Call) -> Awaitable[Reply]:
            return self.runtime.models.reply(model, patient(call), lambda _: None)

        assessor = Assessor(request, open_judge(judge, ask_to_judge))
        most, repairs = (
            (1, 0) if run.repair else (request.recipe.candidates, request.recipe.repairs)
        )
        repairing = Repairs(repairs, ask_to_repair) if repairs else None
        drafting = Drafting(assessor, ask(run.prompt), most, repairing)
        live: LiveRun = LiveRun(run, self.store, drafting, attempt)
        return self.runtime.add(self.store.workspace, live)

    async def _paid_call(self, model: Choice, call: Call) -> Reply:
        await self.store.write(admit, model.name)
        usage: Usage | None = Usage()  # A call that is given up is billed, for an unknown sum.
        try:
            reply = await self.runtime.models.reply(model, call, lambda _: None)
            usage = reply.billed
            return reply
        finally:
            if usage:
                self.runtime.on_usage(self.store.workspace, usage)
                write = self.store.write(record_usage, model.name, usage, datetime.now(UTC))
                saving = asyncio.create_task(write)
                self.runtime.track(saving, stop=lambda: None)
                await asyncio.shield(saving)

    async def _stop_writing(self, run_id: str) -> Run | None:
        live = self.stop_if_live(run_id)
        return await live.finished() if live else None

    def _live(self, run_id: str) -> LiveRun | None:
        return self.runtime.live.get((self.store.workspace, run_id))

    def _stored(self, run: Run) -> StoredRun:
        return StoredRun(run, self.store, partial(self._live, run.id))


def _request_of(scope: Scope, run: Run) -> RunRequest:
    repaired = version_row(scope, run.story_id, run.base_version) if run.repair else None
    findings = repaired and [Finding.model_validate(each) for each in repaired["findings"]]
    return read_request(scope, Basis.of(run), draft=run.draft, to_repair=findings)


def _require_provider(accepted: str | None, in_use: str | None) -> None:
    """Make sure that the sources go only where the user was told that they would."""
    if in_use != accepted:
        message = (
            f"The run was accepted for {accepted}, but its worker uses {in_use}. "
            "Give the server and its workers the same settings."
        )
        raise RecipeEngineError("invalid_setting", message)
