"""Plays conversations, several at once, wherever they are kept."""

import asyncio
from collections.abc import Awaitable, Callable, Container, Iterator

from recipe_engine.benchmark.instruction import Instruction
from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS, Conversation, Trial
from recipe_engine.benchmark.simulation.budget import CapReachedError
from recipe_engine.benchmark.simulation.calls import Calls
from recipe_engine.benchmark.simulation.conversation import play
from recipe_engine.benchmark.simulation.journal import Journal
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import Plan
from recipe_engine.common.errors import RecipeEngineError

# After one of these, every other call would fail in the same way.
FATAL_ERRORS = (
    *("provider_auth", "out_of_credit", "model_not_found"),
    *("provider_unreachable", "model_unavailable", "cannot_write"),
)


async def play_the_rest(
    plan: Plan,
    done: Container[Trial],
    cast: BenchmarkModels,
    journal: Journal,
    save: Callable[[Conversation], Awaitable[None]],
) -> RecipeEngineError | None:
    """Returns what stopped it before the end, if anything did."""
    method = plan.manifest.method
    queue = _in_playing_order(plan.without(done), cast.concurrency)
    stopped_by: RecipeEngineError | None = None

    async def work() -> None:
        nonlocal stopped_by
        while not stopped_by and (item := next(queue, None)):
            trial, instruction = item
            try:
                calls = Calls(cast, method, (journal, trial))
                conversation = await play(trial, instruction, method, calls)
                await save(conversation)
            except CapReachedError as cap:
                stopped_by = RecipeEngineError("cap_reached", str(cap))
            except RecipeEngineError as error:
                stopped_by = error
            else:
                if (fault := conversation.error) and fault.code in FATAL_ERRORS:
                    stopped_by = RecipeEngineError(fault.code, fault.message)

    async with asyncio.TaskGroup() as workers:
        for _ in range(cast.concurrency):
            workers.create_task(work())
    return stopped_by


def _in_playing_order(
    trials: dict[Trial, Instruction], concurrency: int
) -> Iterator[tuple[Trial, Instruction]]:
    """As planned, but long chats first near the end, so that no worker is left alone with one."""
    items = list(trials.items())
    near_the_end = max(0, len(items) - 4 * (concurrency - 1))
    items[near_the_end:] = sorted(
        items[near_the_end:],
        key=lambda item: 0 if item[0].condition in ONE_TURN_CONDITIONS else -len(item[1].shards),
    )
    return iter(items)
