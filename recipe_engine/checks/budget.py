"""The processor time that all the rules may spend on one draft, and a way to stop them early.

Only processor time counts, so a busy machine uses up none of it.
"""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from math import inf
from threading import Condition
from time import monotonic, sleep, thread_time
from typing import TypeVar

from recipe_engine.common.threads import caller_has_left

SECONDS = 5.0
SECONDS_PER_MILLION_CHARACTERS = 2.0

# Work that is larger, or has taken longer, waits in the queue of long work.
_SHORT_CHARACTERS = 200_000
_SHORT_SECONDS = 0.05
# The processor's clock is slow to read.
_BETWEEN_READINGS = 0.001

Item = TypeVar("Item")

_queue: list[tuple[int, int]] = []
_queue_moved = Condition()
_arrivals = count()


class OutOfTimeError(Exception):
    """The checks have spent their time, or nobody waits for them. The rest is skipped."""


class Budget:
    """The time for the checks of one draft, which all run in one thread."""

    def __init__(self, checks: int, characters: int) -> None:
        seconds = SECONDS + SECONDS_PER_MILLION_CHARACTERS * characters / 1e6
        self._start = thread_time()
        self._end = self._start + seconds
        self._checks_to_come = checks
        self._kept_for_each = seconds / 4 / max(checks, 1)
        self._place = characters, next(_arrivals)
        self._is_queued = False

    def __enter__(self) -> "Budget":
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_queued:
            with _queue_moved:
                _queue.remove(self._place)
                _queue_moved.notify_all()

    def for_next_check(self) -> AbstractContextManager[None]:
        """Give a check what is left, less a little for each later one, so that none starves."""
        self._checks_to_come -= 1
        kept = self._kept_for_each
        end = max(self._end - kept * self._checks_to_come, thread_time() + kept)
        return _within(_Limit(end, self))

    def give_way(self) -> None:
        """Let long work run one at a time, the smallest first.

        Python runs one thread at a time, so many busy threads would only starve the server.
        """
        if self._place[0] < _SHORT_CHARACTERS and thread_time() < self._start + _SHORT_SECONDS:
            return
        with _queue_moved:
            if not self._is_queued:
                self._is_queued = True
                _queue.append(self._place)
            while min(_queue) != self._place and not caller_has_left():
                _queue_moved.wait(0.25)
        sleep(0)  # Otherwise another thread waits 5 ms each time that it needs Python's lock.


@dataclass
class _Limit:
    end: float
    budget: Budget | None
    next_reading: float = 0


_limit: ContextVar[_Limit | None] = ContextVar("limit", default=None)


def limited(seconds: float) -> AbstractContextManager[None]:
    """Limit the work inside, within any limit that already holds."""
    outer = _limit.get() or _Limit(inf, None)
    return _within(_Limit(min(outer.end, thread_time() + seconds), outer.budget))


def check() -> None:
    """Call this in any loop that grows with the draft or the sources. Hold no lock: it may wait."""
    limit = _limit.get()
    if limit is None or monotonic() >= limit.next_reading:
        seconds_left()


def checked(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        check()
        yield item


def seconds_left() -> float:
    """Do as `check` does, and give the time for a step that cannot call it."""
    limit = _limit.get()
    if limit and limit.budget:
        limit.budget.give_way()
    left = limit.end - thread_time() if limit else inf
    if left <= 0 or caller_has_left():
        raise OutOfTimeError
    if limit:
        limit.next_reading = monotonic() + _BETWEEN_READINGS
    return left


@contextmanager
def _within(limit: _Limit) -> Iterator[None]:
    token = _limit.set(limit)
    try:
        yield
    finally:
        _limit.reset(token)
