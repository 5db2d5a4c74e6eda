"""Routes for benchmarks. See docs/benchmark.md."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any

from fastapi import APIRouter

from recipe_engine.api.idempotency import Key
from recipe_engine.api.orders import check_model
from recipe_engine.api.services import Services, Using
from recipe_engine.benchmark.records import Conversation, Manifest
from recipe_engine.benchmark.report.build import build_report
from recipe_engine.benchmark.report.requirements import weak_checks
from recipe_engine.benchmark.results import Results
from recipe_engine.benchmark.server import queries as benchmarks
from recipe_engine.benchmark.server.pinned import PinnedRecipe
from recipe_engine.benchmark.server.schemas import (
    BenchmarkList,
    BenchmarkRequest,
    BenchmarkSummary,
    StoredBenchmark,
    without_flags,
)
from recipe_engine.benchmark.simulation.estimate import estimate
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import make_plan
from recipe_engine.benchmark.simulation.recipes import FoundRecipe
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.scope import RowDict
from recipe_engine.db.store import KeyTakenError, RequestKey, take_key
from recipe_engine.runs.examples import example_requests
from recipe_engine.runs.records import UNFINISHED
from recipe_engine.teams.limits import admit

router = APIRouter(prefix="/v1/benchmarks", tags=["Benchmarks"])


@router.post("", status_code=201)
async def start_benchmark(body: BenchmarkRequest, services: Using, key: Key) -> StoredBenchmark:
    """For an author. It answers at once, and a worker plays up to 5,000 conversations."""
    services.caller.require("author")
    while True:
        with suppress(KeyTakenError):
            made = await asyncio.to_thread(services.store.made_for, key) if key else None
            made = made or await _accept(body, services, key)
            return await asyncio.to_thread(get_benchmark, made, services)


@router.get("")
def list_benchmarks(services: Using, limit: int = 50, cursor: str | None = None) -> BenchmarkList:
    """Newest first, without their reports."""
    with services.store.scope() as scope:
        rows, following = benchmarks.page(scope, limit, cursor)
    data = [BenchmarkSummary.model_validate(_with_progress(row)) for row in rows]
    return BenchmarkList(data=data, next=following)


@router.get("/{benchmark_id}")
def get_benchmark(benchmark_id: str, services: Using) -> StoredBenchmark:
    with services.store.scope() as scope:
        row = benchmarks.read(scope, benchmark_id, "report")
    if row["report"] is None and row["status"] not in UNFINISHED:
        row["report"] = _make_report(benchmark_id, services)
    return StoredBenchmark.model_validate(_with_progress(row))


@router.post("/{benchmark_id}/cancel")
def cancel_benchmark(benchmark_id: str, services: Using) -> StoredBenchmark:
    """For an author. The report holds what was finished. One that has ended stays as it is."""
    services.caller.require("author")
    with services.store.scope() as scope:
        benchmarks.end(scope, benchmark_id, "cancelled")
    return get_benchmark(benchmark_id, services)


@router.delete("/{benchmark_id}", status_code=204)
def delete_benchmark(benchmark_id: str, services: Using) -> None:
    """For an author. Stop it, and remove it with its conversations."""
    services.caller.require("author")
    with services.store.scope() as scope:
        benchmarks.delete(scope, benchmark_id)
    services.store.database.wipe_log()


async def _accept(body: BenchmarkRequest, services: Services, key: RequestKey | None) -> str:
    for name in (*body.models, body.simulator, body.judge):
        check_model(name, services)
    cast = BenchmarkModels(services.settings, body.concurrency, services.runner.runtime.models)
    try:
        facts = await _planned(body, services, cast)
    except RecipeEngineError as error:
        code = "invalid_request" if error.code == "invalid_dataset" else error.code
        raise RecipeEngineError(code, without_flags(error.message), **error.details) from error
    enqueue, benchmark_id = await services.job_queue(), f"bench_{secrets.token_hex(8)}"

    def record() -> None:
        with services.store.scope() as scope:
            take_key(scope, key, benchmark_id)
            admit(scope, *cast.models)
            benchmarks.add(scope, benchmark_id, **facts)
            enqueue(scope, "benchmark", benchmark_id)

    await asyncio.to_thread(record)
    return benchmark_id


async def _planned(
    body: BenchmarkRequest, services: Services, cast: BenchmarkModels
) -> dict[str, Any]:
    """All that a worker needs to make the same plan, whatever its files and its default model."""
    recipes: dict[str, RowDict] = {}

    def find(recipe_id: str) -> FoundRecipe:
        recipe = services.library.get(recipe_id)  # First, as it takes no path.
        orders = example_requests(services.library, recipe_id)
        found = FoundRecipe(recipe, lambda: orders)
        recipes[recipe_id] = PinnedRecipe.of(found).model_dump(mode="json")
        return found

    plan = await make_plan(body.design(), cast, find)
    manifest, method = plan.manifest, plan.manifest.method
    tasks = dict.fromkeys(trial.task for trial in plan.trials)
    settled = {
        "tasks": [task for task in tasks if task not in manifest.recipes],
        "models": list(dict.fromkeys(trial.model for trial in plan.trials)),
        "simulator": method.simulator,
        "judge": method.judge,
    }
    warnings = [*plan.warnings, *weak_checks(manifest.recipes)]
    return {
        "request": body.model_dump() | settled,
        "recipes": recipes,
        "manifest": manifest.model_dump(mode="json"),
        "estimate": dict(await asyncio.to_thread(estimate, plan.trials, 0, method, cast)),
        "warnings": list(map(without_flags, warnings)),
    }


def _make_report(benchmark_id: str, services: Services) -> RowDict:
    """At the first reading after its end, so a benchmark that no worker ended has one too."""
    with services.store.scope() as scope:
        manifest = benchmarks.read(scope, benchmark_id, "manifest")["manifest"]
        saved = benchmarks.conversations_of(scope, benchmark_id)
    conversations = list(map(Conversation.model_validate, saved))
    report = build_report(Results(Manifest.model_validate(manifest), conversations))
    content = report.model_dump(mode="json")
    with services.store.scope() as scope:
        benchmarks.keep_report(scope, benchmark_id, content)
    return content


def _with_progress(row: RowDict) -> RowDict:
    counts = {name: row[name] for name in ("done", "errors")}
    return {**row, "progress": {"total": row["estimate"]["conversations"], **counts}}
