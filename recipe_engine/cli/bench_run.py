"""Does the work of `recipe bench run` and `report`, with progress on standard error."""

import asyncio
import math
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

import typer

from recipe_engine.benchmark.folder import estimate_for_folder, play_into_folder
from recipe_engine.benchmark.records import Conversation
from recipe_engine.benchmark.report.files import write_report
from recipe_engine.benchmark.report.requirements import weak_checks
from recipe_engine.benchmark.report.terminal import as_text
from recipe_engine.benchmark.results import MANIFEST, replace_file
from recipe_engine.benchmark.simulation.budget import CallBudget
from recipe_engine.benchmark.simulation.estimate import Estimate
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import Design, make_plan
from recipe_engine.benchmark.simulation.recipes import find_recipe
from recipe_engine.benchmark.sweep import Setting, Sweep, designs_of
from recipe_engine.cli import output
from recipe_engine.cli.progress import progress_bar
from recipe_engine.common.errors import FatalError, RecipeEngineError
from recipe_engine.common.settings import settings_from_environment
from recipe_engine.common.text import counted, suggest
from recipe_engine.editing.blocking_runs import BlockingRunService

Name = TypeVar("Name", bound=str)


def chosen(given: Sequence[str], known: Sequence[Name], option: str) -> list[Name | Literal["all"]]:
    words = [word for text in given for word in re.findall(r"[^\s,，、]+", text.lower())]
    for word in words or [""]:
        if word not in (*known, "all"):
            raise typer.BadParameter(
                f"'{word}' is unknown. {suggest(word, known)}", param_hint=option
            )
    names: list[Name | Literal["all"]] = [*known, "all"]
    return [name for name in names if name in words]


def run(
    design: Design, sweeps: Sequence[str], folder: Path, *, dry_run: bool, ask: bool, as_json: bool
) -> None:
    """Play a design into `folder` or, for a sweep, each setting into a folder within it."""
    designs = list(designs_of(design, sweeps))
    played: list[Conversation] = []
    stopped_by = None
    with open_models(design.concurrency) as (loop, models):
        with closing(BlockingRunService(models.settings)) as service:
            find = partial(find_recipe, service.library)
            plans = {folder / at.folder: loop.run(make_plan(d, models, find)) for at, d in designs}
        first = next(iter(plans.values()))
        output.warn([*first.warnings, *weak_checks(first.manifest.recipes)])
        estimate = Estimate.total([estimate_for_folder(*each, models) for each in plans.items()])
        summary = _described(estimate, sorted({trial.model for trial in first.trials}))
        if dry_run:
            output.show(estimate, summary, as_json)
            return
        output.tell(summary)
        if ask and estimate.cost_usd != 0 and sys.stdin.isatty() and sys.stderr.isatty():
            typer.confirm("Go on?", abort=True, err=True)
        if estimate.conversations:
            loop.run(models.warm_up())
        try:
            with progress_bar("Conversations", estimate.conversations) as advance:

                def on_saved(conversation: Conversation) -> None:
                    played.append(conversation)
                    advance(1)

                for each in plans.items():
                    stopped_by = loop.run(play_into_folder(*each, models, on_saved)) or stopped_by
                    if isinstance(stopped_by, FatalError):
                        break
        except KeyboardInterrupt:
            output.tell("Interrupted. What was finished is saved, and the same command resumes.")
            raise
    # Even if the benchmark stopped, the report holds what was paid for.
    if sweeps:
        _show_sweep(folder, [setting for setting, _ in designs], as_json)
    else:
        show_report(folder, as_json)
    _conclude(played, stopped_by)


def _show_sweep(folder: Path, settings: list[Setting], as_json: bool) -> None:
    for each in settings:
        if (folder / each.folder / MANIFEST).exists():
            each.summaries = write_report(folder / each.folder).summaries
    sweep = Sweep(settings=settings)
    replace_file(folder / "sweep.json", sweep.model_dump_json(indent=1) + "\n")
    output.show(sweep, sweep.table(), as_json)
    output.tell(f"Each setting's whole report is in a folder within {folder}.")


def _described(estimate: Estimate, models: Sequence[str]) -> str:
    done = f" ({estimate.already_done:,} more are done)" if estimate.already_done else ""
    cost = "an unknown cost" if estimate.cost_usd is None else f"${estimate.cost_usd:,.2f}"
    return (
        f"{counted(estimate.conversations, 'conversation')} to play{done}, "
        f"with {', '.join(models)}. "
        f"Estimate: {counted(estimate.calls, 'call')}, {estimate.input_tokens:,} tokens in and "
        f"{estimate.output_tokens:,} out, {cost}."
    )


def _conclude(played: list[Conversation], stopped_by: RecipeEngineError | None) -> None:
    errors = [each.error for each in played if each.error]
    if errors:
        ended = f"{counted(len(errors), 'conversation')} ended in an error, and got no score"
        output.warn([f"{ended}. The same command tries again. The first: {errors[0].message}"])
    if stopped_by:
        output.tell(f"Error ({stopped_by.code}): The benchmark stopped early. {stopped_by}")
    if stopped_by or errors:
        raise typer.Exit(1)


def show_report(folder: Path, as_json: bool) -> None:
    report = write_report(folder)
    output.show(report, as_text(report), as_json)
    output.tell(f"The whole report: {folder / 'report.html'}")


def cap(models: BenchmarkModels, max_cost: float | None, max_calls: int | None) -> None:
    if math.isnan(max_cost or 0):
        raise typer.BadParameter("Give a number.", param_hint="--max-cost")
    models.require_prices(max_cost)
    models.budget = CallBudget(max_cost, max_calls)


@contextmanager
def open_models(concurrency: int) -> Iterator[tuple[asyncio.Runner, BenchmarkModels]]:
    models = BenchmarkModels(settings_from_environment(), concurrency)
    with asyncio.Runner() as loop:
        try:
            yield loop, models
        finally:
            loop.run(models.aclose())
            output.warn(sorted(models.warnings)[:5])
