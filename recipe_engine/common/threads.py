"""Runs the blocking steps of requests in threads, so that the event loop never waits."""

import asyncio
import contextvars
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

# A step that takes longer gives up its turn and goes on, so that it holds up no other.
TURN_SECONDS = 0.05

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


async def in_turn(step: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Run a short blocking step in a thread, after those that came before it.

    Many busy threads spend more time handing Python's lock from core to core than they do working.
    """
    loop = asyncio.get_running_loop()
    async with _turn(loop):
        running = loop.run_in_executor(None, contextvars.copy_context().run, step, *arguments)
        await asyncio.wait([running], timeout=TURN_SECONDS)
    return await running


@lru_cache(maxsize=16)
def _turn(_: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()
