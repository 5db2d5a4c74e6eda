"""Accepts a benchmark for a worker, plays it from wherever the last one left it, and reports."""

import asyncio
import logging
import secrets
from contextlib import suppress

from recipe_engine.benchmark.dataset import DatasetError
from recipe_engine.benchmark.records import Conversation, Manifest
from recipe_engine.benchmark.report.build import build_report
from recipe_engine.benchmark.report.requirements import weak_checks
from recipe_engine.benchmark.results import Results
from recipe_engine.benchmark.server import queries
from recipe_engine.benchmark.server.pinned import pin, unpin
from recipe_engine.benchmark.server.schemas import (
    BenchmarkEstimate,
    BenchmarkRequest,
    StoredBenchmark,
    without_flags,
)
from recipe_engine.benchmark.server.store import LOOK_EVERY_SECONDS, DatabaseStore, LostError
from recipe_engine.benchmark.simulation.budget import CapReachedError
from recipe_engine.benchmark.simulation.estimate import estimate
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import make_plan
from recipe_engine.benchmark.simulation.playing import play_the_rest
from recipe_engine.benchmark.simulation.recipes import FoundRecipe, find_recipe
from recipe_engine.common.errors import DatabaseError, NotFoundError, RecipeEngineError
from recipe_engine.db.idempotency import RequestKey, take_key
from recipe_engine.db.store import RowDict, Scope, Store
from recipe_engine.library.library import Library
from recipe_engine.runs.records import INTERNAL_ERROR, UNFINISHED, RunError
from recipe_engine.runs.runtime import Runtime
from recipe_engine.teams.limits import admit, limits_of

_log = logging.getLogger(__name__)
_CAP = "It stopped at 'max_cost' or 'max_calls'. The report holds what was finished."
_CHANGED = (
    "Its worker has other instructions or prompts than the server that accepted it. "
    "Give both the same release, and start it again."
)


class BenchmarkService:
    def __init__(self, runtime: Runtime, store: Store) -> None:
        self._runtime = runtime
        self._store = store

    async def estimate(self, request: BenchmarkRequest, library: Library) -> BenchmarkEstimate:
        facts, models = await self._planned(request, library)
        (await self._store.read(limits_of)).require_models(*models)
        return BenchmarkEstimate.model_validate(facts)

    async def start(
        self, request: BenchmarkRequest, library: Library, key: RequestKey | None
    ) -> StoredBenchmark:
        facts, models = await self._planned(request, library)
        benchmark_id = f"bench_{secrets.token_hex(8)}"

        def add(scope: Scope) -> None:
            take_key(scope, key, benchmark_id)
            admit(scope, *models)
            queries.add(scope, benchmark_id, **facts)
            self._runtime.jobs.enqueue(scope, "benchmark", benchmark_id)

        await self._runtime.open_jobs()
        await self._store.write(add)
        return await self.get(benchmark_id)

    async def _planned(
        self, request: BenchmarkRequest, library: Library
    ) -> tuple[RowDict, list[str]]:
        """Give all that a worker needs to make the same plan, and the models that it will call."""
        recipes: dict[str, RowDict] = {}

        def find(recipe_id: str) -> FoundRecipe:
            library.get(recipe_id)  # This takes only an id, and the next line a path too.
            recipes[recipe_id] = pin(found := find_recipe(library, recipe_id))
            return found

        models = BenchmarkModels(self._runtime.settings, request.concurrency, self._runtime.models)
        try:
            plan = await make_plan(request.design(), models, find)
        except DatasetError as error:  # A request names tasks, and no data set.
            raise RecipeEngineError("invalid_request", without_flags(error.message)) from error
        except RecipeEngineError as error:
            error.message = without_flags(error.message)
            raise
        manifest, method = plan.manifest, plan.manifest.method
        tasks = dict.fromkeys(trial.task for trial in plan.trials)
        settled = {
            "tasks": [task for task in tasks if task not in manifest.recipes],
            "models": list(dict.fromkeys(trial.model for trial in plan.trials)),
            "simulator": method.simulator,
            "judge": method.judge,
        }
        facts = {
            "request": request.model_dump() | settled,
            "recipes": recipes,
            "manifest": manifest.model_dump(mode="json"),
            "estimate": dict(await asyncio.to_thread(estimate, plan.trials, 0, method, models)),
            "warnings": list(map(without_flags, [*plan.warnings, *weak_checks(manifest.recipes)])),
        }
        return facts, list(models.names)

    async def get(self, benchmark_id: str) -> StoredBenchmark:
        row = await self._store.read(queries.read, benchmark_id, "report")
        if row["report"] is None and row["status"] not in UNFINISHED:
            # At the first reading after its end, so one that no worker ended has a report too.
            row["report"] = report = await self._store.read(_report, benchmark_id)
            self._runtime.track(asyncio.create_task(self._keep_report(benchmark_id, report)))
        return await asyncio.to_thread(StoredBenchmark.model_validate, row)

    async def execute(self, benchmark_id: str) -> None:
        """Do a benchmark's job, which is to see that the benchmark ends."""
        if (row := await self._store.write(queries.claim, benchmark_id)) is None:
            return
        store = DatabaseStore(self._runtime, self._store, row)
        try:
            async with asyncio.TaskGroup() as tasks:
                watching = tasks.create_task(store.watch())
                await store.end(await self._outcome(row, store))
                watching.cancel()
        except* LostError:
            pass
        # If this worker was taken for dead, the job stays open until the other has finished.
        with suppress(NotFoundError):
            while (await self._store.read(queries.read, benchmark_id))["status"] in UNFINISHED:  # noqa: ASYNC110
                await asyncio.sleep(LOOK_EVERY_SECONDS)

    async def _keep_report(self, benchmark_id: str, report: RowDict) -> None:
        with suppress(DatabaseError):
            await self._store.write(queries.keep_report, benchmark_id, report)

    async def _outcome(self, row: RowDict, store: DatabaseStore) -> RunError | None:
        try:
            await self._play(row, store)
        except (DatabaseError, LostError):
            raise
        except RecipeEngineError as error:
            message = _CAP if isinstance(error, CapReachedError) else without_flags(error.message)
            return RunError(code=error.code, message=message)
        except Exception:
            _log.exception("Benchmark %s broke down.", row["id"])
            return INTERNAL_ERROR
        return None

    async def _play(self, row: RowDict, store: DatabaseStore) -> None:
        design = BenchmarkRequest.model_validate(row["request"]).design()
        models = BenchmarkModels(self._runtime.settings, design.concurrency, self._runtime.models)
        models.budget = store.budget
        plan = await make_plan(design, models, lambda name: unpin(row["recipes"][name]))
        ours, accepted = plan.manifest, Manifest.model_validate(row["manifest"])
        if (ours.method, ours.instructions) != (accepted.method, accepted.instructions):
            raise RecipeEngineError("results_conflict", _CHANGED)
        (await self._store.read(limits_of)).require_models(*models.names)
        if stopped_by := await play_the_rest(plan, models, store):
            raise stopped_by
        progress = (await self._store.read(queries.read, row["id"]))["progress"]
        if progress["errors"] == progress["done"]:
            message = "Every conversation ended in an error. The report's 'error_causes' says why."
            raise RecipeEngineError("no_score", message)


def _report(scope: Scope, benchmark_id: str) -> RowDict:
    manifest = Manifest.model_validate(queries.read(scope, benchmark_id, "manifest")["manifest"])
    saved = list(map(Conversation.model_validate, queries.conversations_of(scope, benchmark_id)))
    return build_report(Results(manifest, saved)).model_dump(mode="json")
