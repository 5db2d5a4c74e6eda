"""These routes start, read, cancel and delete benchmarks. See docs/benchmark.md."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends

from recipe_engine.api.request_key import Key
from recipe_engine.api.services import Using
from recipe_engine.benchmark.server import queries
from recipe_engine.benchmark.server.schemas import (
    BenchmarkEstimate,
    BenchmarkList,
    BenchmarkRequest,
    StoredBenchmark,
)
from recipe_engine.benchmark.server.service import BenchmarkService
from recipe_engine.db.idempotency import make_once

router = APIRouter(prefix="/v1/benchmarks", tags=["Benchmarks"])


async def _service(services: Using) -> BenchmarkService:
    return BenchmarkService(services.runs.runtime, services.store)


Benchmarks = Annotated[BenchmarkService, Depends(_service)]


@router.post("", status_code=201)
async def start_benchmark(
    body: BenchmarkRequest, services: Using, benchmarks: Benchmarks, key: Key
) -> StoredBenchmark:
    """Queue up to 5,000 conversations for a worker, and answer at once. This needs an author."""
    services.caller.require("author")
    services.check_models(*body.models, body.simulator, body.judge)
    start = partial(benchmarks.start, body, services.library, key)
    return await make_once(services.store, key, start, benchmarks.get)


@router.post("/estimate")
async def estimate_benchmark(
    body: BenchmarkRequest, services: Using, benchmarks: Benchmarks
) -> BenchmarkEstimate:
    """Say what a benchmark would take. No model is called, and nothing is stored."""
    services.caller.require("author")
    services.check_models(*body.models, body.simulator, body.judge)
    return await benchmarks.estimate(body, services.library)


@router.get("")
async def list_benchmarks(
    services: Using, limit: int = 50, cursor: str | None = None
) -> BenchmarkList:
    """List the benchmarks, newest first and without their reports."""
    return await services.store.read(queries.page, limit, cursor)


@router.get("/{benchmark_id}")
async def get_benchmark(benchmark_id: str, benchmarks: Benchmarks) -> StoredBenchmark:
    return await benchmarks.get(benchmark_id)


@router.post("/{benchmark_id}/cancel")
async def cancel_benchmark(
    benchmark_id: str, services: Using, benchmarks: Benchmarks
) -> StoredBenchmark:
    """Stop it, unless it has ended. The report holds what was finished. This needs an author."""
    services.caller.require("author")
    await services.store.write(queries.end, benchmark_id, "cancelled", None)
    return await benchmarks.get(benchmark_id)


@router.delete("/{benchmark_id}", status_code=204)
async def delete_benchmark(benchmark_id: str, services: Using) -> None:
    """Stop it, and remove it with its conversations. This needs an author."""
    services.caller.require("author")
    await services.store.erase(queries.delete, benchmark_id)
