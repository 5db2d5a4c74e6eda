"""Measures the processor time that the commands take to start. See docs/speed.md."""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from recipe_engine.benchmark.speed.servers import environment
from recipe_engine.library.files import OFFICIAL_FOLDER

REPEATS = 11
_RUN = "run", "news-brief-en", str(OFFICIAL_FOLDER / "examples" / "ferry.txt")
# In this order, as the first run makes the database.
_COMMANDS = {
    "`recipe --help`": ("--help",),
    "`recipe list`, with no database": ("list",),
    "`recipe run`, until its call": _RUN,
    "`recipe list`, with a database": ("list",),
}


def processor_seconds(arguments: tuple[str, ...], home: Path) -> float:
    with socket.create_server(("127.0.0.1", 0)) as provider:
        settings = environment(home, f"http://127.0.0.1:{provider.getsockname()[1]}/v1")
        settings["RECIPE_DIALECT"] = "openai"  # Then its first connection is for the call.
        command = [str(Path(sys.executable).with_name("recipe")), *arguments]
        process = subprocess.Popen(
            command, env=settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        if arguments is _RUN:
            provider.settimeout(60)
            with provider.accept()[0]:
                process.kill()
        usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    print("| Command | Processor time | Times `--help` |\n|---|---|---|")
    times = []
    with tempfile.TemporaryDirectory() as home:
        for name, arguments in _COMMANDS.items():
            repeats = [processor_seconds(arguments, Path(home)) for _ in range(REPEATS)]
            times.append(statistics.median(repeats))
            print(f"| {name} | {times[-1]:.2f} s | {times[-1] / times[0]:.1f} |")


if __name__ == "__main__":
    main()
