"""Plays conversations, several at once, wherever they are kept."""

import asyncio
from collections.abc import Iterator

from recipe_engine.benchmark.instruction import Instruction
from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS, Trial
from recipe_engine.benchmark.simulation.calls import Calls
from recipe_engine.benchmark.simulation.conversation import play
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import Plan
from recipe_engine.benchmark.simulation.store import BenchmarkStore
from recipe_engine.common.errors import FatalError, RecipeEngineError


async def play_the_rest(
    plan: Plan, models: BenchmarkModels, store: BenchmarkStore
) -> RecipeEngineError | None:
    """Play what the store lacks, and give the error that stopped it early, if one did."""
    method = plan.manifest.method
    to_play = {trial: each for trial, each in plan.trials.items() if not store.is_done(trial)}
    queue = _in_playing_order(to_play, models.concurrency)
    stopped_by: RecipeEngineError | None = None

    async def work() -> None:
        nonlocal stopped_by
        while not stopped_by and (item := next(queue, None)):
            trial, instruction = item
            try:
                calls = Calls(models, method, (store, trial))
                conversation, fault = await play(trial, instruction, method, calls)
                await store.add_conversation(conversation)
            except RecipeEngineError as error:
                stopped_by = error
            else:
                stopped_by = fault if isinstance(fault, FatalError) else stopped_by

    async with asyncio.TaskGroup() as workers:
        for _ in range(models.concurrency):
            workers.create_task(work())
    return stopped_by


def _in_playing_order(
    trials: dict[Trial, Instruction], concurrency: int
) -> Iterator[tuple[Trial, Instruction]]:
    """Put long chats first near the end, so that no worker is left alone with one."""
    items = list(trials.items())
    near_the_end = max(0, len(items) - 4 * (concurrency - 1))
    items[near_the_end:] = sorted(
        items[near_the_end:],
        key=lambda item: 0 if item[0].condition in ONE_TURN_CONDITIONS else -len(item[1].shards),
    )
    return iter(items)
