"""The job that plays a stored benchmark, from wherever the last worker left it."""

import asyncio
import logging
from contextlib import suppress

from recipe_engine.benchmark.records import Manifest
from recipe_engine.benchmark.server import queries as benchmarks
from recipe_engine.benchmark.server.pinned import PinnedRecipe
from recipe_engine.benchmark.server.schemas import BenchmarkRequest, without_flags
from recipe_engine.benchmark.server.store import Ledger
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import make_plan
from recipe_engine.benchmark.simulation.playing import play_the_rest
from recipe_engine.benchmark.simulation.recipes import FoundRecipe
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.scope import RowDict
from recipe_engine.runs.records import UNFINISHED, RunError
from recipe_engine.teams.limits import limits_of
from recipe_engine.worker.work import Work

_log = logging.getLogger(__name__)
_CAP = "It stopped at 'max_cost' or 'max_calls'. The report holds what was finished."
_CHANGED = (
    "Its worker has other instructions or prompts than the server that accepted it. "
    "Give both the same release, and start it again."
)


async def play_benchmark(work: Work, benchmark_id: str) -> bool:
    if (row := await asyncio.to_thread(_take_up, work, benchmark_id)) is None:
        return True
    ledger = Ledger(work, row)
    playing = asyncio.create_task(_play_to_the_end(work, row, ledger))
    work.runner.runtime.lend_models(playing)
    tasks = playing, asyncio.create_task(ledger.watch())
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    # A worker that was taken for dead must not queue it again, or two would take turns at it.
    while (now := await asyncio.to_thread(_unfinished, work, benchmark_id)) is not None:
        if now["attempt"] == row["attempt"]:
            return False
        await asyncio.sleep(1)
    return True


async def _play_to_the_end(work: Work, row: RowDict, ledger: Ledger) -> None:
    error = None
    try:
        await _play(work, row, ledger)
    except RecipeEngineError as fault:
        if fault.code == "database_unavailable":
            return
        message = _CAP if fault.code == "cap_reached" else without_flags(fault.message)
        error = RunError(code=fault.code, message=message)
    except Exception:
        _log.exception("Benchmark %s broke down.", row["id"])
        error = RunError(code="internal_error", message="The engine failed. Its log has the cause.")
    await ledger.end(error)


async def _play(work: Work, row: RowDict, ledger: Ledger) -> None:
    def find(recipe_id: str) -> FoundRecipe:
        return PinnedRecipe.model_validate(row["recipes"][recipe_id]).found()

    design = BenchmarkRequest.model_validate(row["request"]).design()
    cast = BenchmarkModels(work.settings, design.concurrency, work.runner.runtime.models)
    cast.budget = ledger.budget
    plan, accepted = await make_plan(design, cast, find), Manifest.model_validate(row["manifest"])
    ours = plan.manifest
    if (ours.method, ours.instructions) != (accepted.method, accepted.instructions):
        raise RecipeEngineError("results_conflict", _CHANGED)
    for model in cast.models:
        row["limits"].require_model(model)
    done = set(filter(ledger.is_done, plan.trials))
    if stopped_by := await play_the_rest(plan, done, cast, ledger, ledger.save):
        raise stopped_by
    now = await asyncio.to_thread(_unfinished, work, row["id"])
    if now and now["errors"] == now["done"]:
        message = "Every conversation ended in an error. The report's 'error_causes' says why."
        raise RecipeEngineError("no_score", message)


def _take_up(work: Work, benchmark_id: str) -> RowDict | None:
    with work.store.scope() as scope:
        row = benchmarks.take_up(scope, benchmark_id)
        return row and {**row, "limits": limits_of(scope)}


def _unfinished(work: Work, benchmark_id: str) -> RowDict | None:
    with work.store.scope() as scope, suppress(RecipeEngineError):  # It has been deleted.
        if (row := benchmarks.read(scope, benchmark_id))["status"] in UNFINISHED:
            return row
    return None
