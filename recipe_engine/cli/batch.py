"""This command runs a recipe for each row of a table."""

from pathlib import Path
from typing import Annotated

import typer

from recipe_engine.cli import output
from recipe_engine.cli.arguments import (
    AsJson,
    Encoding,
    InputPairs,
    JudgeName,
    ModelName,
    RecipeName,
)

app = typer.Typer()


@app.command()
def batch(
    recipe: RecipeName,
    table: Annotated[
        Path,
        typer.Argument(
            metavar="TABLE", help="A CSV, TSV or Excel file, with a column for each input and slot."
        ),
    ],
    inputs: InputPairs = None,
    model: ModelName = None,
    judge: JudgeName = None,
    file: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the results: .csv or .xlsx."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet, if several have rows.")
    ] = None,
    encoding: Encoding = None,
    concurrency: Annotated[
        int, typer.Option(metavar="C", min=1, max=256, help="How many rows to write at once.")
    ] = 4,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Write again the rows that have succeeded before.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show how each row is read, and call no model.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write a draft for each row of a table. Run it again for the rows that did not succeed."""
    if file and file.suffix.lower() not in (".csv", ".xlsx"):
        raise typer.BadParameter("Its name should end in .csv or .xlsx.", param_hint="-o")

    import asyncio

    from recipe_engine.cli.batch_run import BatchOptions, run_batch

    options = BatchOptions(
        recipe,
        table,
        inputs,
        model,
        judge,
        file,
        sheet,
        concurrency,
        fresh,
        dry_run,
        as_json,
        encoding,
    )
    with output.refusals(as_json):
        raise typer.Exit(asyncio.run(run_batch(options)))
