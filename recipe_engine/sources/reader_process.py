"""Start one worker process, hand it calls, and stop it when it passes a limit.

`multiprocessing` and the pools built on it run the user's script again, or cannot stop one call.
"""

import os
import pickle
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

import psutil

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.reader_main import WAITING_FACTOR, Message

# Ctrl-C is the parent's to handle. The worker finds modules where the parent does.
_PROGRAM = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from recipe_engine.sources.reader_main import main; main()"
)
_SECRET = re.compile("^(OPENAI|AZURE|PG)|KEY|TOKEN|SECRET|PASSW|CREDENTIAL|DATABASE")
_LOOK_SECONDS = 0.02
_START_SECONDS = 120
_LONG_SECONDS = 2
_NICENESS = 5  # Any more, and a scan would hardly move while a recording is transcribed.
_REUSABLE_BYTES = 400 * 2**20


class ReaderProcess:
    """A worker. It is `reusable` after a call that left it small and at its first priority."""

    def __init__(self) -> None:
        self.reusable = True
        self._messages: SimpleQueue[Message] = SimpleQueue()
        self._child: subprocess.Popen[bytes] | None = None
        self._process: psutil.Process | None = None
        threading.Thread(target=self._listen, name="source-reader", daemon=True).start()

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> Any:
        self.reusable = False
        process = self._started()
        assert self._child is not None
        assert self._child.stdin is not None
        try:
            worked_before = _worked(process)
            request = pickle.dumps((function, arguments, seconds))
            pickle.dump(request, self._child.stdin)
            del request
            self._child.stdin.flush()
            (event, value), gave_way = self._watch(process, seconds, worked_before)
            self.reusable = not gave_way and process.memory_info().rss < _REUSABLE_BYTES
        except (OSError, psutil.NoSuchProcess):
            raise refusals.stopped_its_reader() from None
        if event == "returned":
            return value
        raise limits.MEMORY.refusal() if isinstance(value, MemoryError) else value

    def is_alive(self) -> bool:
        return self._child is None or self._child.poll() is None

    def stop(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._child.wait()

    def _started(self) -> psutil.Process:
        if self._process is None:
            event, value = "ended", None
            with suppress(Empty):
                event, value = self._messages.get(timeout=_START_SECONDS)
            if event != "started":
                raise refusals.no_reader() from value
            # Not the child's id: in a virtual environment on Windows, that is only a launcher.
            self._process = psutil.Process(value)
        return self._process

    def _watch(
        self, process: psutil.Process, seconds: float, worked_before: float
    ) -> tuple[Message, bool]:
        """Wait for the outcome, and say if the call was long enough to give way to others."""
        began, gave_way = time.monotonic(), False
        while True:
            with suppress(Empty):
                event, value = self._messages.get(timeout=_LOOK_SECONDS)
                if event == "ended":
                    raise refusals.stopped_its_reader() from value
                if event != "allowed":
                    return (event, value), gave_way
                seconds = value
            limits.MEMORY.check(process.memory_info().rss)
            waited = time.monotonic() - began
            worked = min(waited, _worked(process) - worked_before)
            if worked > seconds or waited > seconds * WAITING_FACTOR:
                raise limits.too_slow(seconds)
            if worked > _LONG_SECONDS and not gave_way:
                gave_way = True
                _lower_priority(process)

    def _listen(self) -> None:
        """Start the worker, and pass on its messages. Linux ends it if this thread ends."""
        cause = None
        try:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_environment(),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            with self._child as child:
                assert child.stdout is not None
                while True:
                    self._messages.put(pickle.load(child.stdout))
        except Exception as error:
            cause = error
        self._messages.put(("ended", cause))


def _environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not _SECRET.search(name.upper())}


def _worked(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def _lower_priority(process: psutil.Process) -> None:
    with suppress(OSError, psutil.Error):
        if sys.platform == "win32":
            process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            process.nice(_NICENESS)
        if sys.platform == "linux":  # There, each thread has a priority of its own.
            for thread in process.threads():
                os.setpriority(os.PRIO_PROCESS, thread.id, _NICENESS)
