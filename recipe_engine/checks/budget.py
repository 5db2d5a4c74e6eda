"""The processor time that all the rules may spend on one draft, and a way to stop them early."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import thread_time

SECONDS = 5.0


class OutOfTimeError(Exception):
    """The checks have spent their time. What they have not reached is skipped."""


_end: ContextVar[float | None] = ContextVar("end", default=None)


@contextmanager
def limited() -> Iterator[None]:
    """Limit the work inside. It counts processor time, so a busy machine uses up none."""
    token = _end.set(thread_time() + SECONDS)
    try:
        yield
    finally:
        _end.reset(token)


def check() -> None:
    """Call this in any loop that grows with the draft or the sources."""
    if (end := _end.get()) is not None and thread_time() >= end:
        raise OutOfTimeError
