"""Measure the fact checks against their speed targets. No model is called. See docs/speed.md."""

import os
import platform
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from recipe_engine.benchmark.speed.stories import ENGLISH, JAPANESE, StoryGenerator
from recipe_engine.checks.assessment import FACT_CHECKS, assess
from recipe_engine.checks.case import Case
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.finding import Finding
from recipe_engine.common.tables import markdown_table
from recipe_engine.library.schema import Requirement
from recipe_engine.sources.reading import read_text
from recipe_engine.sources.source import Source

REPEATS = 21


class Workload(NamedTuple):
    name: str
    target_ms: int
    draft: str
    sources: Sequence[Source]


def workloads() -> Iterator[Workload]:
    for language, patterns, plain in (("English", ENGLISH, 26), ("Japanese", JAPANESE, 24)):
        # Sentences with a quote, a figure, a name and none. Each quote names its speaker too.
        for target, size, sentences in (
            (2, 40_000, (1, 3, 0, 0)),
            (20, 100_000, (8, 30, 17, plain)),
            (200, 1_000_000, (80, 300, 170, 10 * plain)),
        ):
            generator = StoryGenerator(patterns, size)
            draft = generator.draft(*sentences)
            length = (
                f"{len(draft.split()):,} words" if patterns.space else f"{len(draft):,} characters"
            )
            sources = [read_text(text) for text in generator.sources]
            yield Workload(f"{language}, {length}, {size // 1000:,} KB", target, draft, sources)


def clear_caches() -> None:
    """Drops what is remembered of a text's words, and keeps patterns and fixed tables."""
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("recipe_engine.checks") else ():
            if hasattr(each, "cache_info") and each.cache_info().maxsize:
                each.cache_clear()


def time_checks(work: Workload) -> tuple[list[float], list[Finding]]:
    """Times, in seconds, the preparing of the texts that all checks read, and then each check."""
    clear_caches()
    # A source remembers its text and its id.
    sources = [Source(name=s.name, kind=s.kind, passages=s.passages) for s in work.sources]
    times, findings = [time.thread_time()], list[Finding]()
    case = Case(Draft(work.draft), Corpus(sources, {}))
    _ = case.draft.prose, case.corpus.letters, [source.id for source in sources]
    for name in FACT_CHECKS:
        times.append(time.thread_time())
        findings += assess(
            case, [Requirement.model_construct(text=name, check=[{name: True}])]
        ).findings
    times.append(time.thread_time())
    return [end - start for start, end in pairwise(times)], findings


def row(work: Workload) -> list[str]:
    _, findings = time_checks(work)  # Imports and patterns are paid for once in a process.
    repeats = [time_checks(work)[0] for _ in range(REPEATS)]
    medians = map(statistics.median, (map(sum, repeats), *zip(*repeats, strict=True)))
    times = (f"{seconds * 1000:.1f} ms" for seconds in medians)
    claims = ", ".join(str(sum(f.check == name for f in findings)) for name in FACT_CHECKS)
    failed = sum(each.status == "failed" for each in findings)
    return [work.name, claims, str(failed), f"{work.target_ms} ms", *times]


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    titles = ["Draft and sources", "Claims", "Failed", "Target", "Time", "Preparing"]
    print(markdown_table(titles + [f"`{name}`" for name in FACT_CHECKS], map(row, workloads())))


if __name__ == "__main__":
    main()
