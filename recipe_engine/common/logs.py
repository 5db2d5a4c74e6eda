"""Writes a server's or a worker's log, which holds ids and figures, never what a user sent.

The engine's own messages are fixed sentences with ids in them. A library's message and an
exception's may quote anything, so of those only the place and the type are kept.
"""

import json
import logging
import os
import queue
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from recipe_engine.common.errors import RecipeEngineError

# Of the request that the running code serves. Tasks and queued jobs inherit it.
request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_OURS = "recipe_engine"
_MOST_WAITING_LINES = 10_000
_SECONDS_TO_GATHER = 0.02
_SECONDS_TO_FLUSH = 2
_MOST_EXCEPTIONS = 10
_to_json = json.JSONEncoder(separators=(",", ":")).encode

_log = logging.getLogger(__name__)


def start_logging() -> None:
    """Take over all that Python would write to standard error."""
    handler = _Writer()
    handler.setFormatter(_ForPeople() if os.isatty(2) else _AsJson())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger(_OURS).setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: _uncaught(error)
    threading.excepthook = lambda caught: _uncaught(caught.exc_value)
    sys.unraisablehook = lambda caught: _uncaught(caught.exc_value)


def flush_logs() -> None:
    for handler in logging.getLogger().handlers:
        handler.flush()


def log_event(
    log: logging.Logger, event: str, fields: dict[str, Any], fault: BaseException | None = None
) -> None:
    level = logging.ERROR if fault else logging.INFO
    if log.isEnabledFor(level):
        # Not `log.info`, which walks the stack to find its caller.
        caught = (type(fault), fault, fault.__traceback__) if fault else None
        record = logging.LogRecord(log.name, level, "", 0, event, (), caught)
        record.fields = fields
        log.handle(record)


def _uncaught(error: BaseException | None) -> None:
    _log.error("An exception was not caught.", exc_info=error)


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": "A library's message is left out.",
        "request_id": request_id.get(),
    }
    if record.name.partition(".")[0] == _OURS:
        values = tuple(_kind(x) if isinstance(x, BaseException) else x for x in record.args or ())
        entry["message"] = str(record.msg) % values if values else str(record.msg)
        entry.update(getattr(record, "fields", ()))
    else:
        entry["at"] = f"{record.pathname}:{record.lineno}"
    if record.exc_info and record.exc_info[1]:
        causes = zip(range(_MOST_EXCEPTIONS), _with_causes(record.exc_info[1]), strict=False)
        return {**entry, "exceptions": [_described(each) for _, each in causes]}
    return entry


def _with_causes(error: BaseException) -> Iterator[BaseException]:
    yield error
    for part in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
        yield from _with_causes(part)
    if cause := error.__cause__ or error.__context__:
        yield from _with_causes(cause)


def _described(error: BaseException) -> dict[str, Any]:
    frames = [
        f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return {"type": _kind(error), "frames": frames}


def _kind(error: BaseException) -> str:
    name = type(error).__name__
    return f"{name}({error.code})" if isinstance(error, RecipeEngineError) else name


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _to_json(_entry(record))


class _ForPeople(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        del entry["time"], entry["logger"]
        lines = [
            line
            for each in entry.pop("exceptions", ())
            for line in (f"  {each['type']}", *(f"    {frame}" for frame in each["frames"]))
        ]
        clock = self.formatTime(record, "%H:%M:%S")
        words = [clock, entry.pop("level"), entry.pop("message")]
        words += (f"{name}={value}" for name, value in entry.items() if value is not None)
        return "\n".join([" ".join(words), *lines])


class _Writer(logging.Handler):
    """Writes from a thread, so that a reader who stalls loses lines and halts no request."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting: queue.SimpleQueue[str | threading.Event] = queue.SimpleQueue()
        self._dropped = 0
        threading.Thread(target=self._keep_writing, name="log", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._waiting.qsize() >= _MOST_WAITING_LINES:
            self._dropped += 1
            return
        try:
            self._waiting.put(self.format(record))
        except Exception:  # Python's own report of this would print the values.
            _log.error("The line of %s:%s cannot be logged.", record.pathname, record.lineno)
        if dropped := self._dropped:
            self._dropped = 0
            _log.warning("%s lines were dropped, as the log was not being read.", dropped)

    def flush(self) -> None:
        self._waiting.put(written := threading.Event())
        written.wait(_SECONDS_TO_FLUSH)

    def _keep_writing(self) -> None:
        while True:
            items = [self._waiting.get()]
            time.sleep(_SECONDS_TO_GATHER)  # Waking for each line costs more than making it.
            items += [self._waiting.get() for _ in range(self._waiting.qsize())]
            data = "".join(f"{x}\n" for x in items if isinstance(x, str)).encode(errors="replace")
            # Not through sys.stderr: Python cannot exit while a stalled write holds its lock.
            with suppress(OSError):
                while data:
                    data = data[os.write(2, data) :]
            for item in items:
                if isinstance(item, threading.Event):
                    item.set()
