"""Finds the table in a file: its sheet, its separator and its header, by the recipe's names."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from recipe_engine.batches.columns import TableColumns, folded
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import suggest
from recipe_engine.sources.grids import Grid

_ROWS_ABOVE_A_HEADER = 50


class Row(NamedTuple):
    """Holds a row. It `spills` if it has more cells than the header, as after an unquoted comma."""

    number: int
    cells: list[str]
    spills: bool = False


class Table(NamedTuple):
    header: list[str]
    rows: list[Row]
    sheet: str | None = None


class _Reading(NamedTuple):
    grid: Grid
    header_number: int
    names_found: int


def find_table(grids: Sequence[Grid], columns: TableColumns, name: str, sheet: str | None) -> Table:
    if sheet is not None:
        grids = _sheet_named(sheet, grids, name)
    readings = [_reading(grid, columns) for grid in grids if grid.rows]
    if not (readings := [each for each in readings if each.names_found]):
        if all(grid.broken_at for grid in grids):
            _require_whole(grids[:1], name)
        raise invalid_table(
            f"{name} has no header that names a column for this recipe. {columns.offer()}"
        )
    best = max(readings, key=lambda each: _merit(each, columns))
    _require_whole([best.grid], name)
    if best.grid.sheet is not None:
        usable = [each.grid.sheet for each in readings if _is_usable(each, columns)]
        if len(usable) > 1:
            sheets = ", ".join(f"'{each}'" for each in usable)
            raise invalid_table(f"{name} has rows on the sheets {sheets}. Name one with --sheet.")
    if not (table := _table(best)).rows:
        raise invalid_table(f"{name} has no rows below its header, in row {best.header_number}.")
    return table


def invalid_table(message: str) -> RecipeEngineError:
    return RecipeEngineError("invalid_table", message)


def _sheet_named(sheet: str, grids: Sequence[Grid], name: str) -> list[Grid]:
    sheets = {grid.sheet: grid for grid in grids if grid.sheet is not None}
    if sheet in sheets:
        return [sheets[sheet]]
    if alike := [grid for each, grid in sheets.items() if folded(each) == folded(sheet)]:
        return alike
    raise invalid_table(
        f"{name} has no sheet '{sheet}'. {suggest(sheet, sheets, 'Leave --sheet out.')}"
    )


def _require_whole(grids: Iterable[Grid], name: str) -> None:
    for grid in grids:
        if grid.broken_at:
            raise invalid_table(
                f"Row {grid.broken_at} of {name} has a stray quotation mark, so its cells cannot "
                'be told apart. Put the whole cell between " and ", and double each " inside it.'
            )


def _reading(grid: Grid, columns: TableColumns) -> _Reading:
    """Find the header, the row with the most names. A title may be one, but fills fewer cells."""
    top = list(islice(grid.rows, _ROWS_ABOVE_A_HEADER + 1))
    found = {number: columns.count_named(grid.rows[number].values()) for number in top}
    number = max(top, key=lambda n: (found[n], sum(map(bool, grid.rows[n].values()))))
    return _Reading(grid, number, found[number])


def _merit(reading: _Reading, columns: TableColumns) -> tuple[int, ...]:
    """Rank a reading. A header of one column fits any separator, and then the rows decide."""
    grid = reading.grid
    width = len(grid.rows[reading.header_number])
    misfits = sum(len(cells) > width for cells in grid.rows.values())
    is_usable = grid.sheet is None or _is_usable(reading, columns)
    return is_usable, reading.names_found, width, not grid.broken_at, -misfits


def _is_usable(reading: _Reading, columns: TableColumns) -> bool:
    rows, number = reading.grid.rows, reading.header_number
    return max(rows) > number and not columns.missing(rows[number].values())


def _table(reading: _Reading) -> Table:
    grid, header = reading.grid, reading.grid.rows[reading.header_number]
    below = {
        number: cells
        for number, cells in grid.rows.items()
        if number > reading.header_number and cells != header  # Tables pasted together repeat it.
    }
    places = sorted(
        {place for cells in (header, *below.values()) for place, text in cells.items() if text}
    )
    rows = [
        Row(
            number,
            [cells.get(place, "") for place in places],
            grid.sheet is None and any(text for at, text in cells.items() if at not in header),
        )
        for number, cells in below.items()
    ]
    return Table([header.get(place, "") for place in places], rows, grid.sheet)
