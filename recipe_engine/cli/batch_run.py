"""Does the work of `recipe batch`: reads the table, has its rows written, and gives the results."""

import asyncio
import sys
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from recipe_engine.batches import queries
from recipe_engine.batches.cells import Folder, RowReader
from recipe_engine.batches.columns import TableColumns
from recipe_engine.batches.plan import check_shared_inputs
from recipe_engine.batches.records import Batch
from recipe_engine.batches.results import with_results, without_results
from recipe_engine.batches.service import RATE_SHARE, BatchService
from recipe_engine.batches.table import Table, find_table
from recipe_engine.batches.table_files import Lines, csv_text, table_file
from recipe_engine.cli import batch_views, output
from recipe_engine.cli.arguments import read_inputs
from recipe_engine.cli.progress import progress_bar
from recipe_engine.cli.saving import check_writable
from recipe_engine.cli.signals import exit_if_stuck, stop_requests
from recipe_engine.common.errors import DatabaseError
from recipe_engine.common.settings import settings_from_environment
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.records import UNFINISHED, RunStatus
from recipe_engine.runs.service import RunService
from recipe_engine.sources.grids import read_grids
from recipe_engine.sources.reading import file_content
from recipe_engine.teams.limits import limits_of
from recipe_engine.worker.worker import Worker

_INTERRUPTED = 130
_LOOK_EVERY_SECONDS = 0.2


class BatchOptions(NamedTuple):
    recipe: str
    table: Path
    inputs: list[str] | None
    model: str | None
    judge: str | None
    file: Path | None
    sheet: str | None
    concurrency: int
    fresh: bool
    dry_run: bool
    as_json: bool
    encoding: str | None


async def run_batch(options: BatchOptions) -> int:
    """Run the command, and give its exit code."""
    settings = settings_from_environment()
    async with aclosing(Worker(settings, own_rows=options.concurrency)) as worker:
        runs = RunService(worker, settings.workspace)
        batches, folder = BatchService(runs), Folder(options.table.parent)
        recipe = runs.library.find(options.recipe)
        table, reader = _read_table(options, recipe, folder)
        rows = ((row.number, partial(reader.request_for, row)) for row in table.rows)
        plan = await batches.plan(recipe, options.model, options.judge, rows)
        if options.file:
            check_writable(options.file, map(str, [options.table, options.recipe, *folder.named]))
        kept: tuple[RunStatus, ...] = () if options.fresh else ("succeeded",)
        fingerprints = {number: row.fingerprint for number, row in plan.ready.items()}
        found = await runs.store.read(queries.runs_to_share, fingerprints, kept)
        done = {number: run["id"] for number, run in found.items()}
        batch_views.announce(plan, done)
        if options.dry_run:
            return batch_views.show_rows(plan, done, options.as_json)
        rate = (await runs.store.read(limits_of)).runs_per_minute
        if rate and len(plan.ready) - len(done) > rate * RATE_SHARE:
            output.tell("The workspace's rate limit paces the rows.")
        with stop_requests() as stop:
            batch = await batches.start(plan, share=(*kept, *UNFINISHED))
            await _wait_for(batch, runs, stop)
            # This cancels what is left, so it comes before the results are read.
            deadline = exit_if_stuck(_INTERRUPTED) if stop.is_set() else None
            await worker.aclose()
        if deadline:
            deadline.cancel()
        batch = await batches.get(batch.id)
        is_saved = _hand_over(batch, await runs.store.read(with_results, table, batch), options)
    batch_views.conclude(batch, stop.is_set())
    return _INTERRUPTED if stop.is_set() else int(batch.status != "succeeded" or not is_saved)


def _read_table(options: BatchOptions, recipe: Recipe, folder: Folder) -> tuple[Table, RowReader]:
    shared = read_inputs(options.inputs, recipe)
    check_shared_inputs(recipe, shared)
    columns, name = TableColumns(recipe, shared), options.table.name
    grids, warnings = read_grids(file_content(options.table), name, options.encoding)
    output.warn(warnings)
    table = without_results(find_table(grids, columns, name, options.sheet))
    used = columns.match(table.header)
    if table.sheet is not None and len(grids) > 1:
        output.tell(f"Reading the sheet '{table.sheet}'.")
    for note in columns.notes(table.header):
        output.tell(note)
    return table, RowReader(recipe, used, shared, folder)


async def _wait_for(batch: Batch, runs: RunService, stop: asyncio.Event) -> None:
    left, jobs = batch.counts.queued + batch.counts.running, runs.runtime.jobs
    with progress_bar("Rows", left) as advance:
        while left and not stop.is_set():
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            with suppress(DatabaseError):
                # If this process was paused for long, another has taken it for dead.
                if not await asyncio.to_thread(jobs.exists, "batch_row"):
                    return
                counts = (await runs.store.read(queries.count_rows, [batch.id]))[batch.id]
                before, left = left, counts["queued"] + counts["running"]
                advance(before - left)


def _hand_over(batch: Batch, lines: Lines, options: BatchOptions) -> bool:
    if options.as_json:
        output.json_result(batch)
    elif not options.file:
        # The stream turns \n into the system's line end.
        output.write(csv_text(lines).replace("\r\n", "\n"), sys.stdout)
    if file := options.file:
        try:
            file.write_bytes(table_file(lines, "csv" if file.suffix.lower() == ".csv" else "xlsx"))
        except OSError as error:
            output.tell(
                f"Error: {file} cannot be written: {error.strerror}. Close it, or name another, "
                "and run this again without --fresh. The drafts are stored."
            )
            return False
        output.tell(f"Wrote {file}.")
    return True
