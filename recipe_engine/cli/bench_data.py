"""The `recipe bench` commands that bring in data: import, shard, fetch and judge."""

from collections.abc import Sequence
from pathlib import Path

import typer

from recipe_engine.benchmark import fetch as downloads
from recipe_engine.benchmark import judge_agreement, paper_logs
from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.records import Method
from recipe_engine.benchmark.sharding import Sharder
from recipe_engine.benchmark.simulation.calls import Calls
from recipe_engine.cli import output
from recipe_engine.cli.bench_run import open_models
from recipe_engine.cli.progress import progress_bar
from recipe_engine.cli.views import counted


def import_logs(logs: Sequence[Path], out: Path, datasets: Sequence[Path]) -> None:
    instructions = [each for dataset in datasets for each in load_dataset(dataset)]
    summary = paper_logs.import_logs(logs, out, instructions if datasets else None)
    output.warn(summary.warnings)
    output.tell(
        f"Imported {counted(summary.imported, 'conversation')}; "
        f"{summary.already_there:,} were there already, and {summary.skipped:,} are skipped."
    )


def shard(
    file: Path,
    out: Path,
    task: str | None,
    model: str | None,
    runs: int,
    concurrency: int,
    as_json: bool,
) -> None:
    sharder = Sharder(file, out, task)
    rows = len(sharder.to_do)
    with open_models(concurrency) as (loop, models):
        name = loop.run(models.add(model))
        output.tell(
            f"{counted(rows, 'row')} to shard with {name}: about {rows * (2 + 3 * runs):,} calls."
        )
        loop.run(models.warm_up())
        with progress_bar("Rows", rows) as advance:
            summary = loop.run(sharder.run(models, name, runs, lambda: advance(1)))
    if as_json:
        output.json_result(summary)
    else:
        if summary.accepted:
            output.result(
                f"{summary.accepted:,} accepted, in {summary.file}. Read each before use."
            )
        if summary.rejected:
            output.result(
                f"{summary.rejected:,} rejected, in {summary.rejected_file}, with reasons."
            )
    for error in summary.errors:
        output.tell(f"Error: {error}")
    if summary.errors:
        raise typer.Exit(1)


def fetch(folder: Path, as_json: bool) -> None:
    announced = set()

    def on_progress(name: str, _received: int, size: int | None) -> None:
        if name not in announced:
            announced.add(name)
            output.tell(f"Downloading {name}" + (f" ({size / 2**20:.1f} MB)" if size else ""))

    summary = downloads.fetch(folder, on_progress)
    if as_json:
        output.json_result(summary)
    else:
        output.result("\n".join(map(str, summary.files)))
    output.warn(summary.warnings)


def measure_judge(
    labels: Path, model: str | None, limit: int | None, concurrency: int, as_json: bool
) -> None:
    with open_models(concurrency) as (loop, models):
        name = loop.run(models.add(model))
        output.tell(f"Judging with {name}…")
        judge = Calls(models, Method()).helper("judge", name)
        agreement = loop.run(judge_agreement.measure_judge(labels, judge, limit, concurrency))
    if as_json:
        output.json_result(agreement)
    else:
        output.result(judge_agreement.describe(agreement))
