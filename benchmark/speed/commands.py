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
# Each has its arguments and its home folder, in which the run makes a database.
_COMMANDS = {
    "`recipe --help`": (("--help",), "empty"),
    "`recipe list`, with no database": (("list",), "empty"),
    "`recipe run`, until its call": (_RUN, "used"),
    "`recipe list`, with a database": (("list",), "used"),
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
    with tempfile.TemporaryDirectory() as homes:
        # In turns, so that a slow moment of the machine slows them all.
        rounds = [
            [processor_seconds(words, Path(homes, home)) for words, home in _COMMANDS.values()]
            for _ in range(REPEATS)
        ]
    times = [statistics.median(each) for each in zip(*rounds, strict=True)]
    for name, seconds in zip(_COMMANDS, times, strict=True):
        print(f"| {name} | {seconds:.2f} s | {seconds / times[0]:.1f} |")


if __name__ == "__main__":
    main()
