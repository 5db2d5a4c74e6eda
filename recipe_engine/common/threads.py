"""Runs the blocking steps of requests in threads, so that the event loop never waits."""

import asyncio
import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

# A step that takes longer gives up its turn and goes on, so that it holds up no other.
TURN_SECONDS = 0.05

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

# Long work never takes the threads that reads need. These are made only as they are wanted, and
# are many because most of them wait in the checks' own queue, which lets small work go first.
_long_work = ThreadPoolExecutor(512, "long")
_left: contextvars.ContextVar[threading.Event | None] = contextvars.ContextVar("left", default=None)


async def in_turn(step: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Run a short blocking step in a thread, after those that came before it.

    Many busy threads spend more time handing Python's lock from core to core than they do working.
    """
    return await _in_turn(None, contextvars.copy_context(), lambda: step(*arguments))


async def stoppable(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Run work that may be long in a thread. If this is cancelled, its `budget.check()` raises."""
    context, left = contextvars.copy_context(), threading.Event()
    context.run(_left.set, left)
    try:
        return await _in_turn(_long_work, context, lambda: work(*arguments))
    finally:
        left.set()


def caller_has_left() -> bool:
    """Say whether this thread runs `stoppable` work that nobody waits for any more."""
    return (left := _left.get()) is not None and left.is_set()


async def _in_turn(
    threads: Executor | None, context: contextvars.Context, step: Callable[[], Result]
) -> Result:
    loop = asyncio.get_running_loop()
    async with _turn(loop, threads):
        running = loop.run_in_executor(threads, context.run, step)
        try:
            await asyncio.wait([running], timeout=TURN_SECONDS)
        except asyncio.CancelledError:
            running.cancel()
            raise
    return await running


@lru_cache(maxsize=32)
def _turn(_: asyncio.AbstractEventLoop, __: Executor | None) -> asyncio.Lock:
    return asyncio.Lock()
