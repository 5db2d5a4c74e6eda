"""Measure the engine against its speed targets. No model is called. See docs/speed.md."""

import os
import platform
import re
import statistics
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from recipe_engine import Engine, read_bytes, read_text
from recipe_engine.benchmark.speed.samples import sample_pdf
from recipe_engine.library.files import OFFICIAL_FOLDER
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.kinds import read_into

MEGABYTE = 2**20
Size = TypeVar("Size")


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    work()  # Imports and caches are paid for once in a process.
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def composing(recipe: str, example: str, megabytes: int) -> tuple[float, float]:
    """Measure seconds and peak megabytes, from the recipe's file and pasted text to the prompt."""
    data = (OFFICIAL_FOLDER / "examples" / example).read_bytes()
    text = (data * (megabytes * MEGABYTE // len(data) + 1)).decode()
    engine = Engine()

    def compose() -> None:
        engine.compose(recipe, read_text(text))

    seconds = median_seconds(compose, 21)
    tracemalloc.start()
    compose()
    return seconds, tracemalloc.get_traced_memory()[1] / MEGABYTE


def reading(data: bytes) -> tuple[float, float]:
    """Measure a PDF's seconds and peak megabytes. Linux is asked, as Python cannot see PDFium's."""
    # `read_bytes` would use the memory in a worker process.
    read_into(Extract(), sample_pdf(1), "warm-up.pdf")
    with suppress(OSError):
        Path("/proc/self/clear_refs").write_text("5")  # Forget the peak so far.
    before = _peak_megabytes()
    read_into(Extract(), data, "sample.pdf")
    memory = _peak_megabytes() - before
    return median_seconds(partial(read_bytes, data, "sample.pdf"), 5), memory


def _peak_megabytes() -> float:
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(peak[1]) / 1024 if peak else float("nan")


def row(
    work: str, target: int, measure: Callable[[Size], tuple[float, float]], small: Size, large: Size
) -> str:
    # Each in a new process, so that one's memory does not count for the next.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        (seconds, memory), (more_seconds, more_memory) = pool.map(measure, (small, large))
    return (
        f"| {work} | {target:,} ms | {seconds * 1000:,.0f} ms | {memory:.1f} MB "
        f"| {more_seconds / seconds:.1f}× | {more_memory / memory:.1f}× |"
    )


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Target | Time | Memory | Time at 10× | Memory at 10× |")
    print("|---|---|---|---|---|---|")
    english = partial(composing, "news-brief-en", "ferry.txt")
    japanese = partial(composing, "news-brief-ja", "bus-ja.txt")
    print(row("Compose with 1 MB of English", 20, english, 1, 10))
    print(row("Compose with 1 MB of Japanese", 20, japanese, 1, 10))
    print(row("Read a 100-page PDF", 2000, reading, sample_pdf(100), sample_pdf(1000)))


if __name__ == "__main__":
    main()
