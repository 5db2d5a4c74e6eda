"""Makes the table that is written out: the rows as they came, and what became of each."""

import re
from collections.abc import Sequence
from decimal import Decimal

from recipe_engine.batches.queries import runs_by_row, source_names
from recipe_engine.batches.records import Batch, BatchRow
from recipe_engine.batches.table import Row, Table
from recipe_engine.batches.table_files import rejoined, unguarded
from recipe_engine.checks.finding import Finding
from recipe_engine.db.store import RowDict, Scope

HEADINGS = ["status", "draft", "failed_checks", "error", "run_id", "cost_usd"]
_OURS = "result_"


def with_results(scope: Scope, table: Table, batch: Batch) -> list[list[str]]:
    """Add the results to a table. A heading that the table already has gets a prefix."""
    written = runs_by_row(scope, batch.id, "output", "findings", "cost_usd")
    header = [*table.header]
    for heading in HEADINGS:
        while heading in (each.strip().lower() for each in header):
            heading = _OURS + heading
        header.append(heading)
    rows = zip(table.rows, batch.rows, strict=True)
    return [header, *([*row.cells, *_result(end, written.get(row.number))] for row, end in rows)]


def without_results(table: Table) -> Table:
    """Take the results off a table that was written out, so that it can be run again."""
    bare = [re.sub(f"^({_OURS})+", "", heading) for heading in table.header]
    starts = [at for at in range(len(bare)) if bare[at : at + len(HEADINGS)] == HEADINGS]
    if not starts:
        return table
    lines = [table.header, *(row.cells for row in table.rows)]
    if table.sheet is None:
        lines = [list(map(unguarded, cells)) for cells in lines]
    start, end = starts[-1], starts[-1] + len(HEADINGS)
    header, *kept = ([*cells[:start], *cells[end:]] for cells in rejoined(lines))
    rows = [row._replace(cells=cells) for row, cells in zip(table.rows, kept, strict=True)]
    return table._replace(header=header, rows=rows)


def stored_table(scope: Scope, batch: Batch) -> Table:
    """Make a table without the rows' file, from the runs' inputs and their sources' names."""
    cells: dict[int, dict[str, str]] = {row.number: {} for row in batch.rows}
    for number, run in runs_by_row(scope, batch.id, "inputs").items():
        cells[number] = {name: _shown(value) for name, value in run["inputs"].items()}
    for link in source_names(scope, batch.id):
        row = cells[link["number"]]
        row[link["slot"]] = f"{row.get(link['slot'], '')}\n{link['name']}".lstrip("\n")
    names = list(dict.fromkeys(name for row in cells.values() for name in row))
    rows = [Row(n, [str(n), *(row.get(name, "") for name in names)]) for n, row in cells.items()]
    return Table(["row", *names], rows)


def _result(row: BatchRow, run: RowDict | None) -> list[str]:
    """Make a row's result cells, with a draft only if whole: a cell would not show it was cut."""
    whole = run if row.status == "succeeded" else None
    cost = run["cost_usd"] if run else None
    return [
        row.status,
        whole["output"] if whole else "",
        _failed_checks(whole["findings"] if whole else []),
        row.error.message if row.error else "",
        row.run_id or "",
        "" if cost is None else f"{Decimal(f'{cost:.8f}').normalize():f}",
    ]


def _failed_checks(findings: Sequence[RowDict]) -> str:
    """List what failed, then count what is unverified, as an empty cell is read as a pass."""
    found = list(map(Finding.model_validate, findings))
    lines = [
        f"{each.check}: {f'[{each.text}] ' if each.text else ''}{each.message}"
        for each in found
        if each.status == "failed"
    ]
    doubted = [each for each in found if each.status == "skipped" and each.verdict != "no_claim"]
    for check in dict.fromkeys(each.check for each in doubted):
        first, *more = (each for each in doubted if each.check == check)
        count = f"{len(more) + 1:,} unverified" if first.span or more else "unverified"
        lines.append(f"{check}: {count}. {first.message}")
    return "\n".join(lines)


def _shown(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(value)
    return str(value).lower() if isinstance(value, bool) else str(value)
