"""Measure the benchmark's runner against a provider that takes 200 ms a call."""

import asyncio
import tempfile
import time
from contextlib import aclosing
from pathlib import Path

from recipe_engine.benchmark.records import Method
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import Request, make_plan
from recipe_engine.benchmark.simulation.runner import Benchmark
from recipe_engine.benchmark.speed.provider import provider
from recipe_engine.common.settings import Settings

LATENCY_SECONDS = 0.2
CONCURRENCY = 32
RUNS = 10


async def measure(url: str, folder: Path) -> tuple[int, float]:
    """Calls and seconds, from the first call until the last conversation is saved."""
    request = Request(
        out=folder,
        conditions=("concat", "sharded", "recipe", "revise"),
        runs=RUNS,
        method=Method(temperature=1, max_output_tokens=1000),
        tasks=("math",),
        models=("stand-in",),
        concurrency=CONCURRENCY,
    )
    settings = Settings(openai_base_url=url, openai_api_key=None, azure_openai_endpoint=None)
    async with aclosing(BenchmarkModels(settings, CONCURRENCY)) as cast:
        benchmark = Benchmark(request, await make_plan(request, cast), cast)
        benchmark.estimate()
        start = time.perf_counter()
        if stopped_by := await benchmark.run(lambda _: None):
            raise stopped_by
        return cast.budget.calls, time.perf_counter() - start


def main() -> None:
    ideal = CONCURRENCY / LATENCY_SECONDS
    print(f"| Chunks in a reply | Calls | Calls a second | Of the ideal {ideal:.0f} |")
    print("|---|---|---|---|")
    for chunks in (1, 20, 100):
        pieces = [*["and so on "] * (chunks - 1), "The answer is -1."]
        with provider(pieces, LATENCY_SECONDS) as url, tempfile.TemporaryDirectory() as out:
            calls, seconds = asyncio.run(measure(url, Path(out)))
        print(f"| {chunks} | {calls:,} | {calls / seconds:.0f} | {calls / seconds / ideal:.0%} |")


if __name__ == "__main__":
    main()
