"""Joins blocking code with asynchronous code, in both directions."""

import asyncio
import contextvars
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from functools import lru_cache
from typing import Any, TypeVar, TypeVarTuple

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


class LoopThread:
    """Runs an event loop for callers that block, even one that has a loop, such as a notebook."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._pending: set[Future[Any]] = set()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def submit(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        return future

    def wait(self) -> None:
        """Wait until all that was submitted has ended."""
        wait(self._pending.copy())

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
