"""Lets a command that has work under way stop in good order."""

import asyncio
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS_TO_STOP = 12


@contextmanager
def stop_requests() -> Iterator[asyncio.Event]:
    """Give an event that Ctrl-C or SIGTERM sets. The same signal once more ends the process."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def on_signal(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        loop.call_soon_threadsafe(stop.set)

    before = {each: signal.signal(each, on_signal) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def exit_if_stuck(code: int, grace_seconds: float = 0) -> threading.Timer:
    """End the process if stopping takes too long, as it does while the database is locked or down.

    What it leaves undone is recovered as after a kill.
    """
    timer = threading.Timer(grace_seconds + _SECONDS_TO_STOP, os._exit, [code])
    timer.daemon = True
    timer.start()
    return timer
