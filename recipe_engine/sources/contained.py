"""Run a reader in a worker process, so that no file can take the caller's time or memory."""

import atexit
import os
import threading
from collections.abc import Callable
from typing import TypeVar

from recipe_engine.sources.reader_process import ReaderProcess

Result = TypeVar("Result")

_MOST_IDLE = 4

_lock = threading.Lock()
_idle: list[ReaderProcess] = []


def run(function: Callable[..., Result], *arguments: object, seconds: float) -> Result:
    """Call a module-level function in a worker, and return or raise what it does.

    Past `seconds` of work, with what the function adds by `reader_main.allow`, or past the limit on
    memory, or if the worker dies, this raises a `Refusal`. Arguments and results travel by pickle.
    """
    worker = _take()
    try:
        result: Result = worker.call(function, arguments, seconds)
        return result
    finally:
        _put_back(worker)


def _take() -> ReaderProcess:
    with _lock:
        while _idle:
            if (worker := _idle.pop()).is_alive():
                return worker
    return ReaderProcess()


def _put_back(worker: ReaderProcess) -> None:
    with _lock:
        if worker.reusable and len(_idle) < _MOST_IDLE:
            _idle.append(worker)
            return
    worker.stop()


@atexit.register
def _stop_idle() -> None:
    while _idle:
        _idle.pop().stop()


def _forget_workers() -> None:
    """Leave the workers to the parent after a fork, or two processes would share their pipes."""
    global _lock
    _lock = threading.Lock()
    _idle.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_workers)
