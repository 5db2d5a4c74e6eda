"""Write rows that stand in columns as a table, in which a blank cell keeps its place."""

import math
import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from recipe_engine.sources.layout.boxes import Box, Rectangle, joined
from recipe_engine.sources.tables import row_text

_Row = list[tuple[int, Box]]  # Each phrase, after its column.

_FIGURE = re.compile(r"[^\w]*\d[\d\W]*\w?")


def table_rows(rows: list[list[Box]], gutters: list[float], rules: list[Rectangle]) -> list[Box]:
    """Give a line for each row, or the phrases as they are if they form no table."""
    if ruled := _ruled(rows, rules) if gutters else []:
        gutters = sorted(ruled + [each for each in gutters if _parts_a_cell(rows, ruled, each)])
    placed = [[cell for box in row for cell in _cells(box, gutters)] for row in rows]
    parted = [index for index, row in enumerate(placed) if row[0][0] != row[-1][0]]
    # Justified prose has wide gaps too, and two of them can fall one under the other.
    if len(parted) < (2 if ruled or all(_has_wide_gap(rows[index]) for index in parted) else 3):
        return [box for row in rows for box in row]
    end = parted[-1] + 1
    while end < len(rows) and rows[end - 1][0].base - rows[end][0].base < 1.5 * rows[end][0].size:
        end += 1
    table = _unwrapped(placed[:end])
    table = table if ruled else _under_their_headings(table)
    used = {column for row in table for column, _ in row}
    columns = range(min(used), max(used) + 1) if ruled else sorted(used)
    order = min(box.order for row in table for _, box in row)
    lines = [
        replace(
            row[0][1],
            text=row_text(joined(box.text for at, box in row if at == each) for each in columns),
            order=order,
            is_in_table=True,
        )
        for row in table
    ]
    return lines + [box for row in rows[end:] for box in row]


def _ruled(rows: list[list[Box]], rules: list[Rectangle]) -> list[float]:
    """Give the places of the lines that part the columns in most rows."""
    left, right = min(row[0].start for row in rows), max(row[-1].end for row in rows)
    crossed: dict[float, set[int]] = {}
    place = -math.inf
    for start, bottom, _, top in (rule for rule in rules if left < rule[0] < right):
        place = start if start - place > rows[0][0].size / 2 else place  # A double line is one.
        here = (n for n, row in enumerate(rows) if bottom <= row[0].base <= top)
        crossed.setdefault(place, set()).update(here)
    return [place for place, numbers in crossed.items() if len(numbers) > len(rows) / 2]


def _parts_a_cell(rows: list[list[Box]], ruled: list[float], gutter: float) -> bool:
    """Say whether there are columns between two lines, as some tables rule only their groups."""
    pairs = (pair for row in rows for pair in pairwise(row))
    return (
        sum(
            left.end < gutter < right.start
            and bisect(ruled, left.start) == bisect(ruled, right.start)
            for left, right in pairs
        )
        >= 2
    )


def _cells(box: Box, gutters: list[float]) -> Iterator[tuple[int, Box]]:
    """Part a phrase where two full cells have nearly met."""
    start, first = box.start, 0
    for gap in box.gaps:
        column = bisect(gutters, start)
        if column < len(gutters) and gap.start - box.size / 2 < gutters[column] < gap.end:
            yield column, replace(box, text=box.text[first : gap.at].strip(), start=start)
            start, first = gap.end, gap.at
    yield bisect(gutters, start), replace(box, text=box.text[first:].strip(), start=start)


def _has_wide_gap(row: list[Box]) -> bool:
    return any(right.start - left.end > 1.5 * left.size for left, right in pairwise(row))


def _under_their_headings(rows: list[_Row]) -> list[_Row]:
    """Join a heading at the left of its column to the figures at the right of it."""
    has_figure = (any(_FIGURE.fullmatch(box.text) for _, box in row) for row in rows[1:4])
    depth = next((count for count, is_data in enumerate(has_figure, 1) if is_data), 1)
    headed, filled = (
        {at for row in part for at, _ in row} for part in (rows[:depth], rows[depth:])
    )
    moves: dict[int, int] = {}
    for column in sorted(filled - headed):
        for heading in (column - 1, column + 1):
            if heading in headed - filled and heading not in moves.values():
                moves[column] = heading
                break
    return [[(moves.get(column, column), box) for column, box in row] for row in rows]


def _unwrapped(rows: list[_Row]) -> list[_Row]:
    """Join the lines of a row whose cells wrap. Such a cell's lines are drawn one after another."""
    drawn = sorted((box.order, n, column) for n, row in enumerate(rows) for column, box in row)
    goes_on: set[int] = set()
    last_drawn = {number: index for index, (_, number, _) in enumerate(drawn)}
    highest_to_come = list(accumulate((number for _, number, _ in reversed(drawn)), min))[::-1]
    for index, ((_, upper, column), (_, lower, other)) in enumerate(pairwise(drawn), 1):
        ends_row = last_drawn[lower] == index and (len(rows[upper]) > 1 or upper in goes_on)
        # A cell of one line can stand at half the height of its neighbour's two.
        is_below = column == other and 0 < lower - upper <= 2
        if is_below and (ends_row or highest_to_come[index] < lower):
            goes_on.update(range(upper + 1, lower + 1))
    groups: list[list[_Row]] = []
    for number, row in enumerate(rows):
        if number in goes_on:
            groups[-1].append(row)
        else:
            groups.append([row])
    unwrapped = []
    for group in groups:
        cells = [cell for row in group for cell in row]
        unwrapped += [cells] if _is_one_row(group, len(groups) == 1) else group
    return unwrapped


def _is_one_row(lines: list[_Row], is_whole_table: bool) -> bool:
    """Tell it from several rows of a table that was drawn a column at a time."""
    cells = [cell for row in lines for cell in row]
    figures = Counter(column for column, box in cells if _FIGURE.fullmatch(box.text))
    return not is_whole_table and max(figures.values(), default=0) < 2
