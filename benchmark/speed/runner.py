"""Measure how fast a benchmark is played against a provider that takes 200 ms a call."""

import asyncio
import tempfile
import time
from contextlib import aclosing
from functools import partial
from pathlib import Path

from recipe_engine.benchmark.folder import play_into_folder
from recipe_engine.benchmark.records import Method
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import Design, make_plan
from recipe_engine.benchmark.simulation.recipes import find_recipe
from recipe_engine.benchmark.speed.provider import provider
from recipe_engine.common.settings import Settings
from recipe_engine.library.library import Library

LATENCY_SECONDS = 0.2
CONCURRENCY = 32
RUNS = 10


async def measure(url: str, folder: Path) -> tuple[int, float]:
    """Count the calls and seconds from the first call until the last conversation is saved."""
    design = Design(
        conditions=("concat", "sharded", "recipe", "revise"),
        runs=RUNS,
        method=Method(temperature=1, max_output_tokens=1000),
        tasks=("math",),
        models=("stand-in",),
        concurrency=CONCURRENCY,
    )
    settings = Settings(openai_base_url=url, openai_api_key=None, azure_openai_endpoint=None)
    async with aclosing(BenchmarkModels(settings, CONCURRENCY)) as models:
        plan = await make_plan(design, models, partial(find_recipe, Library(())))
        # The price list is loaded once, as the command's estimate does.
        models.price("stand-in", 1, 1)
        start = time.perf_counter()
        if stopped_by := await play_into_folder(folder, plan, models, lambda _: None):
            raise stopped_by
        return models.budget.calls, time.perf_counter() - start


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
