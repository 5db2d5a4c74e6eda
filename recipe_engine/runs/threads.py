"""Runs the short blocking steps of every request in threads, one at a time.

Many busy threads spend more time handing Python's lock from core to core than they do working.
"""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

# A step that takes longer gives up its turn and goes on, so that it holds up no other.
TURN_SECONDS = 0.05

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


async def in_turn(step: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    async with _turn(asyncio.get_running_loop()):
        running = asyncio.create_task(asyncio.to_thread(step, *arguments))
        try:
            await asyncio.wait([running], timeout=TURN_SECONDS)
        except asyncio.CancelledError:
            running.cancel()
            raise
    return await running


@lru_cache(maxsize=16)
def _turn(_: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()
