"""What `recipe batch` does: read the table, write its rows, and hand the results over."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from recipe_engine.batches.cells import Folder, Orders
from recipe_engine.batches.changes import add_batch, earlier_runs, give_run
from recipe_engine.batches.columns import Columns
from recipe_engine.batches.local import LocalBatch
from recipe_engine.batches.plan import Ready, check_shared_inputs, choose_for_all, plan_row
from recipe_engine.batches.records import Batch
from recipe_engine.batches.reports import read_batch
from recipe_engine.batches.results import with_results, without_results
from recipe_engine.batches.table import Table, find_table
from recipe_engine.batches.table_files import Lines, csv_text, table_file
from recipe_engine.cli import batch_views, output
from recipe_engine.cli.arguments import read_inputs
from recipe_engine.cli.progress import progress_bar
from recipe_engine.cli.saving import check_writable
from recipe_engine.common.settings import settings_from_environment
from recipe_engine.db.database import Database
from recipe_engine.db.store import Store
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.service import RunService
from recipe_engine.runs.shelf import open_library
from recipe_engine.sources.grids import read_grids
from recipe_engine.sources.reading import file_content

_INTERRUPTED = 130


class Request(NamedTuple):
    recipe: str
    table: Path
    inputs: list[str] | None
    model: str | None
    file: Path | None
    sheet: str | None
    concurrency: int
    fresh: bool
    dry_run: bool
    as_json: bool


def carry_out(request: Request) -> int:
    """The exit code."""
    settings = settings_from_environment()
    with open_library(settings) as library:
        recipe = library.find(request.recipe)
    with closing(Database(settings)) as database, asyncio.Runner() as loop:
        runtime = Runtime(settings)
        try:
            return _run(request, recipe, loop, runtime, Store(database, settings.workspace))
        finally:
            loop.run(runtime.aclose())


def _run(
    request: Request, recipe: Recipe, loop: asyncio.Runner, runtime: Runtime, store: Store
) -> int:
    folder = Folder(request.table.parent)
    table, orders = _read_table(request, recipe, folder)
    choice = loop.run(choose_for_all(RunService(runtime, store), recipe, request.model))
    rows = [plan_row(r.number, partial(orders.of, r, choice.name), choice) for r in table.rows]
    if request.file:
        check_writable(request.file, map(str, [request.table, request.recipe, *folder.named]))
    ready = [row for row in rows if isinstance(row, Ready)]
    done = {} if request.fresh else earlier_runs(store, ready)
    batch_views.announce(rows, done, choice.name)
    if request.dry_run:
        return batch_views.rehearse(rows, done, request.as_json)
    with store.scope() as scope:
        batch_id = add_batch(scope, recipe, choice.name, rows)
        for row in ready:
            if row.number in done:
                give_run(scope, batch_id, row, done[row.number])
    to_write = [row for row in ready if row.number not in done]
    was_stopped = loop.run(_write(to_write, request.concurrency, runtime, store, batch_id))
    batch = read_batch(store, batch_id)
    is_saved = _hand_over(batch, with_results(table, batch, store), request)
    batch_views.conclude(batch, was_stopped)
    return _INTERRUPTED if was_stopped else int(batch.status != "succeeded" or not is_saved)


def _read_table(request: Request, recipe: Recipe, folder: Folder) -> tuple[Table, Orders]:
    shared = read_inputs(request.inputs, recipe)
    check_shared_inputs(recipe, shared)
    columns, name = Columns(recipe, shared), request.table.name
    grids, warnings = read_grids(file_content(request.table), name)
    output.warn(warnings)
    table = without_results(find_table(grids, columns, name, request.sheet))
    used = columns.match(table.header)
    if table.sheet is not None and len(grids) > 1:
        output.tell(f"Reading the sheet '{table.sheet}'.")
    for note in columns.notes(table.header):
        output.tell(note)
    return table, Orders(recipe, used, shared, folder)


async def _write(
    rows: Sequence[Ready], concurrency: int, runtime: Runtime, store: Store, batch_id: str
) -> bool:
    """Whether it was interrupted."""
    say_once = cache(partial(output.tell, "The workspace's rate limit paces the rows."))
    with progress_bar("Rows", len(rows)) as advance:
        batch = LocalBatch(runtime, store, batch_id, partial(advance, 1), say_once)
        with _on_interrupt(batch.stop):
            await batch.write(rows, concurrency)
    return batch.was_stopped


@contextmanager
def _on_interrupt(stop: Callable[[], None]) -> Iterator[None]:
    loop = asyncio.get_running_loop()
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _hand_over(batch: Batch, lines: Lines, request: Request) -> bool:
    if request.as_json:
        output.json_result(batch)
    elif not request.file:
        # The stream turns \n into the system's line end.
        output.write(csv_text(lines).replace("\r\n", "\n"), sys.stdout)
    if file := request.file:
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
