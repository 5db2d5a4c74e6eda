"""Print the tables of docs/results/README.md from the reports beside it."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from recipe_engine.benchmark.records import Condition
from recipe_engine.benchmark.report.phrases import UNKNOWN, figure, share
from recipe_engine.benchmark.report.schema import Pair, PairedEstimate, Report
from recipe_engine.common.tables import markdown_table
from recipe_engine.library.library import Library
from recipe_engine.runs.examples import example_requests
from recipe_engine.runs.planning import judging_tokens

RESULTS = Path(__file__).resolve().parents[2] / "docs" / "results"
PARTS = [name for name in ("logs", "editorial", "math") if (RESULTS / f"{name}.json").exists()]
PAIRS: tuple[Pair, ...] = (
    ("concat", "sharded"),
    ("recipe", "concat"),
    ("recipe", "sharded"),
    ("revise", "sharded"),
    ("recipe-repair", "recipe"),
    ("recipe-repair", "sharded"),
)


class Pooled(NamedTuple):
    """Holds one condition's figures over all tasks. Each instruction weighs the same."""

    condition: Condition
    performance: float
    # None where an instruction has only one run.
    unreliability: float | None
    tokens: float
    cut_off_share: float


def read_report(part: str) -> Report:
    return Report.model_validate_json((RESULTS / f"{part}.json").read_bytes())


def pooled(report: Report) -> Iterator[Pooled]:
    for condition in report.conditions:
        cells = [each for each in report.cells if each.condition == condition]
        weights = [each.instructions for each in cells]
        columns = (
            [each.performance or 0 for each in cells],
            [each.unreliability or 0 for each in cells],
            [(each.input_tokens or 0) + (each.output_tokens or 0) for each in cells],
        )
        p, u, tokens = (fmean(column, weights) for column in columns)
        calls = sum((each.calls or 0) * (each.trials - each.errors) for each in cells)
        repeated = all(each.fewest_runs > 1 for each in cells)
        yield Pooled(
            condition,
            p,
            u if repeated else None,
            tokens,
            sum(c.cut_off_replies for c in cells) / calls,
        )


def tables(report: Report) -> Iterator[str]:
    yield markdown_table(
        ("Condition", "P", "U", "Tokens", "Cut off"),
        [
            (f"`{name}`", figure(p, 1), figure(u, 1), figure(tokens, 0), share(cut_off))
            for name, p, u, tokens, cut_off in pooled(report)
        ],
    )
    yield markdown_table(
        ("Comparison", "Difference in P", "Difference in U", "Share of the tokens"),
        [
            (
                f"`{each.condition}` against `{each.against}`",
                _difference(each.performance),
                _difference(each.unreliability),
                f"{each.tokens.value / each.tokens.against:.1%}" if each.tokens else "",
            )
            for pair in PAIRS
            if (each := report.overall.get(pair))
        ],
    )
    if report.recipes:
        names = report.conditions
        scores = {(each.task, each.condition): each.performance for each in report.summaries}
        copies = {each.task: each.copied_source_score for each in report.recipes}
        yield markdown_table(
            ("P, by recipe", *(f"`{name}`" for name in names), "A copy"),
            [
                (f"`{task}`", *(f"{scores[task, n]:.0f}" for n in names), f"{copies[task]:.0f}")
                for task in report.tasks
            ],
        )


def judge_tokens(report: Report) -> float:
    """Estimate what a provider's judge would add to `recipe`. The local judge is not billed."""
    return fmean(
        sum(judging_tokens(example.request, round(cell.output_tokens or 0)))
        for cell in report.cells
        if cell.condition == "recipe"
        for example in example_requests(Library([]), cell.task)
    )


def _difference(estimate: PairedEstimate | None) -> str:
    if estimate is None or estimate.low is None:
        return UNKNOWN
    verdict = "undecided" if estimate.verdict == "unclear" else f"**{estimate.verdict}**"
    return f"{estimate.difference:+.1f} ({estimate.low:+.1f} to {estimate.high:+.1f}), {verdict}"


if __name__ == "__main__":
    for part in PARTS:
        print(f"## {part.title()}", *tables(report := read_report(part)), sep="\n\n", end="\n\n")
        if report.recipes:
            print(f"A provider's judge would add about {judge_tokens(report):,.0f} tokens.\n")
