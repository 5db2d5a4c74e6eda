"""These are the commands of `recipe bench`."""

import math
from pathlib import Path
from typing import Annotated

import typer

from recipe_engine.cli import output
from recipe_engine.cli.arguments import AsJson, ModelName
from recipe_engine.common.text import counted

app = typer.Typer(name="bench", no_args_is_help=True, help="Measure one-shot against chat.")

Folder = Annotated[Path, typer.Option("--out", metavar="DIR", help="The results folder.")]
Concurrency = Annotated[int, typer.Option(min=1, max=512, help="Calls at once.")]
MaxCost = Annotated[float | None, typer.Option(min=0, metavar="USD", help="A cap on this command.")]
MaxCalls = Annotated[int | None, typer.Option(min=0, help="A cap on this command.")]


@app.command()
def run(
    out: Folder,
    tasks: Annotated[
        list[str] | None,
        typer.Option(
            "--task",
            metavar="TASK",
            help="math, actions, database, code, data2text, summary or translation. "
            "Default: all, unless a recipe is named.",
        ),
    ] = None,
    recipes: Annotated[
        list[str] | None,
        typer.Option(
            "--recipe", metavar="RECIPE", help="An id or a path. Its examples are the instructions."
        ),
    ] = None,
    dataset: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Instructions. Default: the starter set.")
    ] = None,
    conditions: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Default: full, concat, sharded, recipe and revise; for a recipe, also "
            "revise-draft, recipe-candidates and recipe-repair. 'all' adds recap and snowball.",
        ),
    ] = None,
    candidates: Annotated[
        int, typer.Option(min=1, max=10, help="The most drafts in recipe-candidates.")
    ] = 3,
    repairs: Annotated[
        int, typer.Option(min=1, max=5, help="The most calls to mend a draft in recipe-repair.")
    ] = 2,
    shards: Annotated[
        int | None, typer.Option(min=2, help="Join a chat's shards into at most so many turns.")
    ] = None,
    sweeps: Annotated[
        list[str] | None,
        typer.Option(
            "--sweep",
            metavar="NAME=A,B",
            help="Play at each value of shards, temperature or user-temperature.",
        ),
    ] = None,
    runs: Annotated[int, typer.Option(min=1, max=1000, help="For each instruction.")] = 5,
    limit: Annotated[
        int | None, typer.Option(min=1, help="The first K of each task or recipe.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, help="Draw the --limit at random, the same for one seed.")
    ] = None,
    models: Annotated[
        list[str] | None, typer.Option("--model", metavar="MODEL", help="A model to test.")
    ] = None,
    simulator: Annotated[
        str, typer.Option(metavar="rules|MODEL", help="Plays the user, and reads the replies.")
    ] = "rules",
    judge: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Scores summaries and recipes' claims.")
    ] = None,
    temperature: Annotated[float, typer.Option(min=0, max=2)] = 1.0,
    max_output_tokens: Annotated[
        int, typer.Option(min=1, help="For a reply. A model that reasons gets 10,000 more.")
    ] = 1000,
    concurrency: Concurrency = 8,
    max_cost: Annotated[
        float | None, typer.Option(min=0, metavar="USD", help="A cap on all that the folder costs.")
    ] = None,
    max_calls: MaxCalls = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only estimate.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask before spending.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play conversations and report. The same command resumes."""
    from recipe_engine.benchmark.records import CONDITIONS, RULES, Method
    from recipe_engine.benchmark.simulation.plan import Design
    from recipe_engine.benchmark.tasks import TASK_NAMES
    from recipe_engine.cli import bench_run

    for name, number in (("--temperature", temperature), ("--max-cost", max_cost)):
        if math.isnan(number or 0):
            raise typer.BadParameter("Give a number.", param_hint=name)
    named = bench_run.chosen(tasks, TASK_NAMES, "--task") if tasks else ()
    design = Design(
        conditions=()
        if conditions is None
        else bench_run.chosen([conditions], CONDITIONS, "--conditions"),
        runs=runs,
        method=Method(
            simulator=RULES if simulator.lower() == RULES else simulator,
            judge=judge,
            temperature=temperature,
            max_output_tokens=max_output_tokens,
            candidates=candidates,
            repairs=repairs,
            shards=shards,
        ),
        tasks=TASK_NAMES if "all" in named else named,
        recipes=recipes or (),
        dataset=dataset,
        limit=limit,
        seed=seed,
        models=models or (),
        concurrency=concurrency,
        max_cost=max_cost,
        max_calls=max_calls,
    )
    with output.refusals(as_json):
        bench_run.run(design, sweeps or (), out, dry_run=dry_run, ask=not yes, as_json=as_json)


@app.command()
def report(folder: Annotated[Path, typer.Argument(metavar="DIR")], as_json: AsJson = False) -> None:
    """Print a folder's report, and write it there as HTML and JSON."""
    from recipe_engine.cli import bench_run

    with output.refusals(as_json):
        bench_run.show_report(folder, as_json)


@app.command("import")
def import_logs(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...", help="JSON Lines files.")],
    out: Folder,
    rescore: Annotated[
        bool, typer.Option("--rescore", help="Score the last attempts with our evaluators.")
    ] = False,
    datasets: Annotated[
        list[Path] | None,
        typer.Option("--dataset", metavar="FILE", help="The instructions, for --rescore."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read the logs of the paper's authors, and report."""
    from recipe_engine.benchmark import paper_logs
    from recipe_engine.benchmark.dataset import load_dataset
    from recipe_engine.cli.bench_run import show_report

    if rescore != bool(datasets):
        raise typer.BadParameter("--rescore and --dataset go together. Give both, or neither.")
    with output.refusals(as_json):
        instructions = [each for dataset in datasets or [] for each in load_dataset(dataset)]
        summary = paper_logs.import_logs(logs, out, instructions if datasets else None)
        output.warn(summary.warnings)
        output.tell(
            f"Imported {counted(summary.imported, 'conversation')}; "
            f"{summary.already_there:,} were there already, and {summary.skipped:,} are skipped."
        )
        show_report(out, as_json)


@app.command()
def shard(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A task's rows, without shards.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The data set to write.")],
    task: Annotated[str | None, typer.Option(help="For rows that name none.")] = None,
    model: ModelName = None,
    runs: Annotated[int, typer.Option(min=1, max=100, help="For each verification.")] = 10,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    max_calls: MaxCalls = None,
    as_json: AsJson = False,
) -> None:
    """Cut your own instructions into shards, and verify them."""
    from recipe_engine.benchmark.sharding import Sharder
    from recipe_engine.cli.bench_run import cap, open_models
    from recipe_engine.cli.progress import progress_bar

    with output.refusals(as_json), open_models(concurrency) as (loop, models):
        sharder = Sharder(file, out, task)
        name, rows = loop.run(models.add(model)), len(sharder.to_do)
        cap(models, max_cost, max_calls)
        calls = rows * (2 + 3 * runs)
        output.tell(f"{counted(rows, 'row')} to shard with {name}: about {calls:,} calls.")
        loop.run(models.warm_up())
        with progress_bar("Rows", rows) as advance:
            summary = loop.run(sharder.run(models, name, runs, lambda: advance(1)))
    if as_json:
        output.json_result(summary)
    if summary.accepted and not as_json:
        output.result(f"{summary.accepted:,} accepted, in {summary.file}. Read each before use.")
    if summary.rejected and not as_json:
        output.result(f"{summary.rejected:,} rejected, in {summary.rejected_file}, with reasons.")
    for error in summary.errors:
        output.tell(f"Error: {error}")
    if summary.errors:
        raise typer.Exit(1)


@app.command()
def fetch(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to put it.")] = Path("paper-data"),
    as_json: AsJson = False,
) -> None:
    """Download the paper's published instructions."""
    from recipe_engine.benchmark import fetch as downloads

    def announce(name: str, size: int | None) -> None:
        output.tell(f"Downloading {name}" + (f" ({size / 2**20:.1f} MB)" if size else ""))

    with output.refusals(as_json):
        summary = downloads.fetch(out, announce)
    output.show(summary, "\n".join(map(str, summary.files)), as_json)
    output.warn(summary.warnings)


@app.command()
def judge(
    labels: Annotated[Path, typer.Argument(metavar="FILE", help="Summary of a Haystack's labels.")],
    model: ModelName = None,
    limit: Annotated[int | None, typer.Option(min=1, help="How many insights to judge.")] = None,
    concurrency: Concurrency = 8,
    max_cost: MaxCost = None,
    max_calls: MaxCalls = None,
    as_json: AsJson = False,
) -> None:
    """Measure a judge of summaries against people's labels."""
    from recipe_engine.benchmark.judge_agreement import describe, measure_judge
    from recipe_engine.benchmark.records import Method
    from recipe_engine.benchmark.simulation.calls import Calls
    from recipe_engine.cli.bench_run import cap, open_models

    with output.refusals(as_json), open_models(concurrency) as (loop, models):
        name = loop.run(models.add(model))
        cap(models, max_cost, max_calls)
        output.tell(f"Judging with {name}…")
        ask = Calls(models, Method()).helper("judge", name)
        agreement = loop.run(measure_judge(labels, ask, limit, concurrency))
    output.show(agreement, describe(agreement), as_json)
    if agreement.agreement is None:
        raise typer.Exit(1)
