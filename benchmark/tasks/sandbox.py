"""Runs Python that nobody has read, in bubblewrap.

The program sees the interpreter and the system's libraries, and can write nowhere. It has no
network, none of the user's environment, and cannot start a process or a thread.
"""

import errno
import platform
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from recipe_engine.common.errors import RecipeEngineError

# Processor time is the limit, so that a busy machine fails no answer. The clock stops a sleeper.
CPU_SECONDS = 10
WALL_SECONDS = 60.0
MOST_MEMORY = 2**30
MOST_OUTPUT = 32 * 2**20

_STARTED = b"sandbox started\n"
_START = """
import io, os, resource, site, sys

def limit(kind, soft, hard):
    ceiling = resource.getrlimit(kind)[1]
    if ceiling != resource.RLIM_INFINITY:
        soft, hard = min(soft, ceiling), min(hard, ceiling)
    resource.setrlimit(kind, (soft, hard))

class Discard(io.RawIOBase):
    def writable(self): return True
    def write(self, data): return len(data)

limit(resource.RLIMIT_CPU, {seconds}, {seconds} + 1)
limit(resource.RLIMIT_AS, {memory}, {memory})
limit(resource.RLIMIT_STACK, 2**27, 2**27)
limit(resource.RLIMIT_NOFILE, 64, 64)
limit(resource.RLIMIT_CORE, 0, 0)
sys.setrecursionlimit(200_000)
site.setquit()
source = open("/job/program.py", "rb").read()
os.write(1, {started!r})
sys.stderr = io.TextIOWrapper(Discard(), errors="replace")
exec(compile(source, "program.py", "exec"), {{"__name__": "__main__"}})
"""

_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache")

# Root is exempt from the limit on processes, so a seccomp filter refuses the calls instead: the
# forks and clones, then those that hold memory past the limit (memfd_create, shmget, semget,
# msgget), and those that reach the user's keys (add_key, request_key, keyctl).
_REFUSED_CALLS = {
    "x86_64": (0xC000003E, (56, 57, 58, 435, 319, 29, 64, 68, 248, 249, 250)),
    "aarch64": (0xC00000B7, (220, 435, 279, 194, 190, 186, 217, 218, 219)),
}


class ProgramOutcome(NamedTuple):
    """Holds what a program printed and, if it failed, words that complete "The program …"."""

    output: str
    failure: str


def require_sandbox() -> None:
    if problem := _probe():
        raise RecipeEngineError(
            "sandbox_unavailable",
            f"The code task runs a model's Python only in a sandbox, and {problem}. On Linux, "
            "install bubblewrap (`apt install bubblewrap` or `dnf install bubblewrap`) and let it "
            "make user namespaces, which containers and Ubuntu's AppArmor forbid by default. "
            "Or choose other tasks with --task.",
        )


def run_python(program: str, stdin: str = "") -> ProgramOutcome:
    """Runs a program in the sandbox, or raises RecipeEngineError if it could not be started."""
    require_sandbox()
    try:
        return _run(program, stdin)
    except OSError as error:
        raise RecipeEngineError(
            "evaluator_failed", f"The sandbox did not start: {error}. Run the command again."
        ) from error


@cache
def _probe() -> str | None:
    if sys.platform != "linux" or platform.machine() not in _REFUSED_CALLS:
        return "that needs Linux on x86-64 or ARM64"
    if not shutil.which("bwrap"):
        return "bubblewrap is not installed"
    try:
        outcome = _run("import json, math; print(json.dumps(math.isqrt(4)))", "")
    except OSError as error:
        return f"bubblewrap does not work here ({error})"
    return None if outcome == ("2\n", "") else "Python's standard library does not load in it"


def _run(program: str, stdin: str) -> ProgramOutcome:
    with tempfile.TemporaryDirectory(prefix="recipe-sandbox-") as name:
        job = Path(name)
        (job / "program.py").write_bytes(program.encode(errors="replace"))
        (job / "input").write_bytes(stdin.encode(errors="replace"))
        (job / "filter").write_bytes(_seccomp_filter())
        with (
            (job / "input").open("rb") as given,
            (job / "filter").open("rb") as rules,
            subprocess.Popen(
                _command(job, rules.fileno()),
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[rules.fileno()],
                env={},
                # Ctrl-C must not kill it, or the answer would be scored as a crash.
                start_new_session=True,
            ) as process,
        ):
            return _watch(process)


def _watch(process: "subprocess.Popen[bytes]") -> ProgramOutcome:
    assert process.stdout is not None
    deadline = time.monotonic() + WALL_SECONDS
    timer = threading.Timer(WALL_SECONDS, process.kill)
    timer.start()
    try:
        written = process.stdout.read(MOST_OUTPUT)
        if len(written) == MOST_OUTPUT:
            process.kill()
        status = process.wait()
    finally:
        timer.cancel()
        process.kill()
    complaint, started, output = written.partition(_STARTED)
    if not started:
        raise OSError(complaint.decode(errors="replace").strip()[-300:] or f"status {status}")
    text = output.decode(errors="replace")
    if len(written) == MOST_OUTPUT:
        return ProgramOutcome(text, "wrote too much")
    if status == 128 + signal.SIGXCPU or (status and time.monotonic() >= deadline):
        return ProgramOutcome(text, "ran out of time")
    return ProgramOutcome(text, f"ended with status {status}" if status else "")


def _command(job: Path, filter_descriptor: int) -> list[str]:
    # Not the virtual environment, nor the whole prefix, which may be the home folder itself.
    python = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    prefix = Path(sys.base_prefix).resolve()
    own_libraries = sorted({str(prefix / "lib"), str(prefix / sys.platlibdir)})
    command = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent"]
    command += ["--new-session", "--cap-drop", "ALL", "--seccomp", str(filter_descriptor)]
    for path in dict.fromkeys([*_LIBRARIES, *own_libraries, str(python)]):
        command += ["--ro-bind-try", path, path]
    command += ["--ro-bind", str(job), "/job", "--remount-ro", "/", "--chdir", "/"]
    command += ["--setenv", "LD_LIBRARY_PATH", ":".join(own_libraries)]
    command += ["--setenv", "PYTHONHOME", str(prefix)]
    command += ["--setenv", "PYTHONHASHSEED", "0"]  # The same answer gets the same score.
    start = _START.format(seconds=CPU_SECONDS, memory=MOST_MEMORY, started=_STARTED)
    return [*command, str(python), "-S", "-B", "-P", "-X", "utf8", "-c", start]


def _seccomp_filter() -> bytes:
    """Builds classic BPF: each step is an operation, the skips if true and false, and a value."""
    architecture, calls = _REFUSED_CALLS[platform.machine()]
    load, if_equal, if_at_least, answer = 0x20, 0x15, 0x35, 0x06
    allow, refuse, first_x32_call = 0x7FFF0000, 0x00050000 | errno.EPERM, 0x40000000
    instructions = [
        (load, 0, 0, 4),
        (if_equal, 0, len(calls) + 3, architecture),
        (load, 0, 0, 0),
        (if_at_least, len(calls) + 1, 0, first_x32_call),
        *((if_equal, len(calls) - index, 0, call) for index, call in enumerate(calls)),
        (answer, 0, 0, allow),
        (answer, 0, 0, refuse),
    ]
    return b"".join(struct.pack("=HBBI", *each) for each in instructions)
