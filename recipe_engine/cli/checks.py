"""These commands check a text, and test a recipe."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

import recipe_engine
from recipe_engine.cli import findings, output, views
from recipe_engine.cli.arguments import (
    STANDARD_INPUT,
    AsJson,
    Encoding,
    InputPairs,
    JudgeName,
    ModelName,
    SourceNames,
    Strict,
    read_draft,
    read_inputs,
    read_sources,
    slot_and_file,
)
from recipe_engine.common.tables import text_table
from recipe_engine.common.text import counted

if TYPE_CHECKING:
    from recipe_engine.editing.blocking_runs import BlockingRunService
    from recipe_engine.runs.example_tests import ExampleReport, Tally
    from recipe_engine.runs.request import RunRequest

app = typer.Typer()


@app.command()
def check(
    draft: Annotated[str, typer.Argument(metavar="DRAFT", help="A file, or - for standard input.")],
    sources: SourceNames = None,
    recipe: Annotated[
        str | None, typer.Option("--recipe", metavar="RECIPE", help="Apply this recipe's checks.")
    ] = None,
    inputs: InputPairs = None,
    run_id: Annotated[
        str | None,
        typer.Option("--run", metavar="RUN", help="Use this run's recipe, sources and notes."),
    ] = None,
    judge: JudgeName = None,
    encoding: Encoding = None,
    everything: Annotated[bool, typer.Option("--all", help="List what passed, too.")] = False,
    strict: Strict = False,
    as_json: AsJson = False,
) -> None:
    """Check any text against sources: by default its claims, quotes, numbers and names."""
    from recipe_engine.runs.checking import ANY_TEXT

    if run_id and (sources or recipe or inputs):
        raise typer.BadParameter(
            "A run has its own recipe, sources and inputs.", param_hint="--run"
        )
    if draft == STANDARD_INPUT and draft in (slot_and_file(name)[1] for name in sources or []):
        raise typer.BadParameter("Standard input can be read only once.", param_hint="SOURCE")
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        text = read_draft(draft)[0]
        if run_id:
            result = engine.recheck(run_id, text, judge=judge)
        else:
            found = engine.get_recipe(recipe) if recipe else ANY_TEXT
            given = read_inputs(inputs, found)
            by_slot = read_sources(engine, sources, found, encoding)
            for source in (source for some in by_slot.values() for source in some):
                output.warn(f"{source.name}: {warning}" for warning in source.warnings)
            result = engine.check(text, by_slot, recipe=found, inputs=given, judge=judge)
    shown = "\n".join(findings.lines(result.findings, text, everything))
    output.show(
        result, shown or "No findings: the checks had nothing to judge in this text.", as_json
    )
    if result.judge_usage and not as_json:
        output.tell(
            f"Judged by {result.judge}: {', '.join(views.usage_facts(result.judge_usage))}."
        )
    if strict:
        raise typer.Exit(findings.strict_exit_code(result.findings, result.judge))


@app.command("test")
def try_recipes(
    recipes: Annotated[
        list[str], typer.Argument(metavar="RECIPE...", help="Ids, or paths to YAML files.")
    ],
    runs: Annotated[int, typer.Option(min=1, max=1000, help="Drafts for each example.")] = 1,
    min_pass_rate: Annotated[
        float,
        typer.Option(min=0, max=100, metavar="PERCENT", help="What each requirement must reach."),
    ] = 100,
    model: ModelName = None,
    judge: JudgeName = None,
    as_json: AsJson = False,
) -> None:
    """Run a recipe's examples, and report each requirement's pass rate."""
    from recipe_engine.cli.progress import progress_bar
    from recipe_engine.common.settings import settings_from_environment
    from recipe_engine.editing.blocking_runs import BlockingRunService
    from recipe_engine.runs.example_tests import try_examples
    from recipe_engine.runs.examples import example_requests, require_checks

    with (
        output.refusals(as_json),
        closing(BlockingRunService(settings_from_environment())) as service,
    ):
        names = dict.fromkeys(recipes)
        plans = [require_checks(example_requests(service.library, name)) for name in names]
        reports = []
        for examples in plans:
            with progress_bar(examples[0].request.recipe.id, runs * len(examples)) as advance:
                run = partial(_run, service, model, judge, advance)
                reports.append(try_examples(examples, run, runs, min_pass_rate))
            if not as_json:
                output.result("\n".join(_report(reports[-1], min_pass_rate)))
    if as_json:
        output.json_result({"data": [each.model_dump(mode="json") for each in reports]})
    if not all(report.passed for report in reports):
        output.tell("`recipe runs RUN` shows a draft and its findings.")
        raise typer.Exit(1)


def _run(
    service: "BlockingRunService",
    model: str | None,
    judge: str | None,
    advance: Callable[[int], None],
    request: "RunRequest",
) -> "recipe_engine.Run":
    run = service.execute(request.with_models(model, judge))
    advance(1)
    return run


def _report(report: "ExampleReport", least_rate: float) -> Iterator[str]:
    verdict = "passed" if report.passed else "FAILED"
    yield f"{report.recipe_id}: {verdict}, in {counted(len(report.runs), 'run')}"
    if report.requirements:
        rows = [(*_rate(each, least_rate), each.text) for each in report.requirements]
        yield text_table(rows, indent="  ")
    for run in report.runs:
        outcome = f"{counted(len(run.failed_requirements), 'requirement')} failed"
        yield f"  {run.id} ({run.example}): {run.error.message if run.error else outcome}"


def _rate(tally: "Tally", least_rate: float) -> tuple[str, str]:
    if tally.pass_rate is None:
        return "", "no check"
    drafts = tally.passed + tally.failed + tally.skipped
    if tally.skipped == drafts and not tally.unverified:
        return "", "skipped"
    rate = f"{tally.pass_rate:.0f}% ({tally.passed}/{drafts})"
    mark = "FAILED" if tally.falls_below(least_rate) else "ok"
    counts = {"skipped": tally.skipped - tally.unverified, "unverified": tally.unverified}
    return mark, rate + "".join(f", {count} {name}" for name, count in counts.items() if count)
