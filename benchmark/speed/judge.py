"""Measures the local judge against its speed targets. See docs/speed.md."""

import resource
import statistics
import time

from recipe_engine import Engine, read_text
from recipe_engine.benchmark.speed.stories import (
    ENGLISH,
    JAPANESE,
    SentencePatterns,
    StoryGenerator,
)
from recipe_engine.checks.question import is_unanswered
from recipe_engine.common.tables import markdown_table

REPEATS = 5
_TITLES = ("Language", "Draft", "Sentences", "The whole draft", "After one sentence is edited")


def row(name: str, patterns: SentencePatterns) -> list[str]:
    engine, generator = Engine(), StoryGenerator(patterns, 40_000)
    sources = [read_text(text) for text in generator.sources]

    def timed(draft: str) -> tuple[float, int]:
        start = time.perf_counter()
        findings = engine.check(draft, sources, judge="local").findings
        if missed := next(filter(is_unanswered, findings), None):
            raise SystemExit(missed.message)
        return time.perf_counter() - start, sum(each.check == "claims" for each in findings)

    timed(generator.draft(1, 1, 0, 0))  # The model is loaded once in a process.
    runs = []
    for _ in range(REPEATS):
        draft = generator.draft(5, 13, 6, 0)
        size = len(draft.split()) if patterns.space else len(draft)
        whole, count = timed(draft)
        one, _ = timed(f"{draft}\n\n{generator.draft(0, 1, 0, 0)}")
        runs.append((size, count, whole, one))
    size, count, whole, one = (statistics.median(each) for each in zip(*runs, strict=True))
    length = f"{size} {'words' if patterns.space else 'characters'}"
    return [name, length, str(count), f"{whole:.1f} s", f"{one:.2f} s"]


def main() -> None:
    print(markdown_table(_TITLES, [row("English", ENGLISH), row("Japanese", JAPANESE)]))
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB")


if __name__ == "__main__":
    main()
