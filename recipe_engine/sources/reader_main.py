"""This is the program of a worker process, which calls the functions that its parent sends."""

import ctypes
import faulthandler
import logging
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, Literal

Message = tuple[Literal["started", "allowed", "returned", "raised", "ended"], Any]

# The time limit counts work, so that a busy machine refuses nothing. This bounds the waiting.
WAITING_FACTOR = 20
_PR_SET_PDEATHSIG = 1

_replies: IO[bytes] | None = None
_allowed = 0.0


def allow(seconds: float) -> None:
    """Add `seconds` to the time limit of the call in progress. Outside a worker, do nothing."""
    global _allowed
    if _replies is not None:
        _allowed += seconds
        _send(("allowed", _allowed))
        # If the parent is gone while a library holds the GIL, only this timer can still act.
        faulthandler.dump_traceback_later(_allowed * WAITING_FACTOR + 5, exit=True, file=1)


def main() -> None:
    global _replies, _allowed
    requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):  # What a library prints must not reach the parent as a reply.
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    logging.getLogger().addHandler(logging.NullHandler())  # Parsers quote the file in their logs.
    _protect_the_parent()
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(requests, calls), daemon=True).start()
    _send(("started", os.getpid()))
    while True:
        _allowed = 0
        _answer(calls.get())
        faulthandler.cancel_dump_traceback_later()


def _protect_the_parent() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core dump would hold the source.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        with suppress(OSError):  # When memory runs out, the system is to end this process first.
            Path("/proc/self/oom_score_adj").write_text("1000")


def _receive(requests: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    """Pass on each request, and end the process once the parent has closed the pipe or died."""
    try:
        while True:
            calls.put(pickle.load(requests))
    finally:
        os._exit(0)


def _answer(request: bytes) -> None:
    try:
        function, arguments, seconds = pickle.loads(request)
        del request
        allow(seconds)
        _send(("returned", function(*arguments)))
    except Exception as error:
        error.add_note("In the worker:\n" + "".join(traceback.format_exception(error)))
        _send(("raised", error))


def _send(message: Message) -> None:
    assert _replies is not None
    _replies.write(pickle.dumps(message))
    _replies.flush()
