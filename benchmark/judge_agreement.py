"""Measures a judge model against the coverage labels of the Summary of a Haystack annotators."""

import asyncio
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import StatisticsError, correlation, fmean
from typing import Any, NamedTuple

from pydantic import BaseModel

from recipe_engine.benchmark.dataset import DatasetError, read_rows
from recipe_engine.benchmark.instruction import Ask
from recipe_engine.benchmark.report.phrases import figure
from recipe_engine.benchmark.tasks.coverage import judge_coverage
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.tables import text_table
from recipe_engine.common.text import mended

LABELS = "eval_benchmark_data.json"

_PUBLISHED = "predictions_"
_CREDIT = {
    **{"fully_covered": 1.0, "partially_covered": 0.5, "not_covered": 0.0},
    **{"FULL_COVERAGE": 1.0, "PARTIAL_COVERAGE": 0.5, "NO_COVERAGE": 0.0},
}
# A judge that has failed this often and never answered will not start to.
_HOPELESS_FAILURES = 16
_ADVICE = f"Name data/{LABELS} of https://github.com/salesforce/summary-of-a-haystack."


class LabelAgreement(BaseModel):
    """Compares a judge's labels with the people's. `agreement` is the equal share, from 0 to 1.

    `correlation` is Pearson's, over labels of 1, 0.5 and 0, and None if either side never varies.
    """

    insights: int
    agreement: float | None
    correlation: float | None


class JudgeAgreement(LabelAgreement):
    """Reports on a judge. Insights on which it failed count only in `failures`."""

    failures: int
    first_failure: str | None
    published: dict[str, LabelAgreement]


class _LabelledInsight(NamedTuple):
    bullets: list[str]
    insight: str
    people: float
    published: dict[str, float]


async def measure_judge(
    labels: Path, judge: Ask, limit: int | None, concurrency: int
) -> JudgeAgreement:
    """Asks the judge about each insight, or about `limit` of them, the same ones every time."""
    cases = await asyncio.to_thread(_read_cases, labels)
    # Shuffled, so that a small limit reaches many summaries.
    random.Random(0).shuffle(cases)
    waiting = iter(cases[:limit])
    judged: list[tuple[_LabelledInsight, float]] = []
    failures: list[str] = []

    async def work() -> None:
        for case in waiting:
            if not judged and len(failures) >= _HOPELESS_FAILURES:
                return
            try:
                verdict = await judge_coverage(judge, case.bullets, case.insight)
            except RecipeEngineError as error:
                failures.append(error.message)
            else:
                judged.append((case, verdict.credit))

    async with asyncio.TaskGroup() as group:
        for _ in range(concurrency):
            group.create_task(work())
    published: dict[str, list[tuple[float, float]]] = {}
    for case, _ in judged:
        for name, credit in case.published.items():
            published.setdefault(name, []).append((case.people, credit))
    return JudgeAgreement(
        **dict(_agreement([(case.people, credit) for case, credit in judged])),
        failures=len(failures),
        first_failure=failures[0] if failures else None,
        published={name: _agreement(pairs) for name, pairs in sorted(published.items())},
    )


def describe(result: JudgeAgreement) -> str:
    if result.agreement is None:
        return f"The judge gave no verdict in {result.failures} tries. {result.first_failure}"
    rows = [
        [name, str(row.insights), f"{row.agreement:.1%}", figure(row.correlation, 3)]
        for name, row in {"this judge": result, **result.published}.items()
    ]
    lines = [
        f"The judge gave the same label as the people on {result.agreement:.1%} of "
        f"{result.insights} insights.",
        "",
        text_table([["Judge", "Insights", "Agreement", "Correlation"], *rows], names=1),
    ]
    if result.published:
        lines += ["", "The other rows are verdicts published with the labels, from other prompts."]
    if result.failures:
        lines.append(
            f"The judge failed on {result.failures} more, which no row counts. "
            f"The first failure: {result.first_failure}"
        )
    return "\n".join(lines)


def _agreement(pairs: Sequence[tuple[float, float]]) -> LabelAgreement:
    try:
        pearson = correlation([people for people, _ in pairs], [judge for _, judge in pairs])
    except StatisticsError:
        pearson = None
    share = fmean(people == judge for people, judge in pairs) if pairs else None
    return LabelAgreement(insights=len(pairs), agreement=share, correlation=pearson)


def _read_cases(labels: Path) -> list[_LabelledInsight]:
    file = labels / LABELS if labels.is_dir() else labels
    if not file.exists():
        raise DatasetError(f"{file} does not exist. {_ADVICE}")
    cases: list[_LabelledInsight] = []
    for number, row in enumerate(read_rows(file), 1):
        try:
            cases += _cases_in(row)
        except (LookupError, TypeError, AttributeError):
            message = f"Row {number} of {file} is not a summary with coverage labels. {_ADVICE}"
            raise DatasetError(message) from None
    if not cases:
        raise DatasetError(f"{file} has no labelled insights. {_ADVICE}")
    return cases


def _cases_in(row: dict[str, Any]) -> Iterator[_LabelledInsight]:
    if not isinstance(row["summary"], list):
        raise TypeError
    # Not cut to a summary's word limit, so that the judge reads what the people read.
    bullets = [mended(line) for line in row["summary"] if line.strip()]
    people = _credits(row["annotation"])
    judges = {
        key.removeprefix(_PUBLISHED): _credits(verdicts)
        for key, verdicts in row.items()
        if key.startswith(_PUBLISHED)
    }
    for insight in row["reference_insights"]:
        if (key := insight["insight_id"]) in people:
            published = {name: credits[key] for name, credits in judges.items() if key in credits}
            yield _LabelledInsight(bullets, mended(insight["insight"]), people[key], published)


def _credits(verdicts: list[dict[str, Any]]) -> dict[str, float]:
    return {each["insight_id"]: _CREDIT[each["coverage"]] for each in verdicts}
