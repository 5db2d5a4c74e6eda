"""Find a page's tables and its columns of prose. All else is read in the order that it has."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from recipe_engine.sources.layout.boxes import (
    SENTENCE_END,
    Box,
    Rectangle,
    by_angle,
    is_japanese,
    rows_of,
    upright,
)
from recipe_engine.sources.layout.table import table_rows

Rows = list[list[Box]]

_MOST_COLUMNS_OF_PROSE = 12
_MOST_COLUMNS_OF_TABLES = 40


def lines_of(phrases: list[Box], rules: Sequence[Rectangle] = ()) -> list[Box]:
    """Give a page's lines. A table's row is one line. `rules` are the lines drawn on the page."""
    groups = (
        _arranged(group, upright(rules, group[0].angle), _MOST_COLUMNS_OF_PROSE)
        for group in by_angle(phrases)
    )
    return plain_lines([box for group in groups for box in group])


def plain_lines(boxes: list[Box]) -> list[Box]:
    lines: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.order):
        last = lines[-1] if lines else None
        if last and _is_beside(last, box):
            lines[-1] = replace(last, text=f"{last.text} {box.text}", end=box.end)
        else:
            lines.append(box)
    return lines


def runs_on(lines: list[Box]) -> float:
    """Give the share of lines that are full, and whose sentence goes on in the next."""
    left, right = min(line.start for line in lines), max(line.end for line in lines)
    has_stops = any(mark in line.text for line in lines for mark in "、。，")
    least_width = 3 if lines[-1].text.endswith(".") else 8
    count = sum(
        upper.end - left > max(0.7 * (right - left), least_width * upper.size)
        and not SENTENCE_END.search(upper.text)
        and (lower.text[0].islower() or (has_stops and bool(is_japanese(lower.text))))
        for upper, lower in pairwise(lines)
    )
    return count / max(len(lines) - 1, 1)


def row_as_line(row: list[Box]) -> Box:
    return replace(row[0], text=" ".join(box.text for box in row), end=row[-1].end)


def _is_beside(last: Box, box: Box) -> bool:
    is_level = last.angle == box.angle and abs(last.base - box.base) < 0.5 * box.size
    return is_level and box.start > last.start and not (last.is_in_table or box.is_in_table)


def _arranged(boxes: list[Box], rules: list[Rectangle], depth: int) -> Iterator[Box]:
    for rows in _bands(rows_of(boxes)):
        band = [box for row in rows for box in row]
        gutters = _gutters(rows) if len(rows) > 1 else []
        if depth and (gutter := _between_parts(band, gutters)) is not None:
            left = [box for box in band if box.start < gutter]
            right = [box for box in band if box.start >= gutter]
            is_line_by_line = _crossings(band, gutter) >= 1.2 * sum(len(row) > 1 for row in rows)
            orders = sorted(box.order for box in band)
            if is_line_by_line or orders[0] == min(box.order for box in right):
                for box, order in zip(left + right, orders, strict=True):
                    box.order = order
            yield from _arranged(left, rules, depth - 1)
            yield from _arranged(right, rules, depth - 1)
        else:
            yield from table_rows(rows, gutters, rules)


def _bands(rows: Rows) -> list[Rows]:
    """Group the rows that stand close together in columns. Any other row comes alone."""
    bands: list[Rows] = []
    parted: list[Box] = []  # The band's latest row that has several columns.
    for row in rows:
        above, first = bands[-1][-1][0] if bands else None, row[0]
        is_near = above and above.base - first.base < 3.5 * max(first.size, above.size)
        if parted:
            spanned = sum(each.start < first.end and first.start < each.end for each in parted)
            goes_on = len(row) > 1 or spanned < 2
        else:  # A heading over some columns stands alone, but is drawn as a part of its table.
            goes_on = bool(len(row) > 1 and above and first.order < above.order < row[-1].order)
        if is_near and goes_on:
            bands[-1].append(row)
        else:
            bands.append([row])
            parted = []
        parted = row if len(row) > 1 else parted
    return bands


def _gutters(rows: Rows) -> list[float]:
    """Find where the columns part: where no text crosses, or only a heading over several."""
    crossing: Counter[float] = Counter()
    parting: Counter[float] = Counter()
    for row in rows:
        for box in row:
            crossing[box.start] += 1
            crossing[max(box.end, box.start)] -= 1
        for left, right in pairwise(row):
            # Japanese spreads the characters of a short name across its cell.
            is_spread = len(left.text + right.text) == 2 and is_japanese(left.text)
            if left.end < right.start:
                counted = crossing if is_spread and row is not rows[0] else parting
                counted[left.end] += 1
                counted[right.start] -= 1
    edges = sorted(crossing.keys() | parting.keys())
    crossed = accumulate(crossing[edge] for edge in edges)
    parted = accumulate(parting[edge] for edge in edges)
    stretches = [
        list(same) for _, same in groupby(zip(crossed, parted, edges, strict=True), lambda s: s[0])
    ]
    gutters = []
    for before, here, after in zip(stretches, stretches[1:], stretches[2:], strict=False):
        count, support = here[0][0], max(each[1] for each in here)
        if before[0][0] > count < after[0][0] and support >= 3 * count:
            gutters.append((here[0][2] + after[0][2]) / 2)
    return gutters


def _between_parts(band: list[Box], gutters: list[float]) -> float | None:
    gutter = _between_prose(band, gutters)
    return _between_tables(band, gutters) if gutter is None else gutter


def _between_prose(band: list[Box], gutters: list[float]) -> float | None:
    if not gutters:
        return None
    columns: Rows = [[] for _ in range(len(gutters) + 1)]
    for box in band:
        columns[bisect(gutters, box.start)].append(box)
    is_prose = [
        bool(column) and runs_on([row_as_line(row) for row in rows_of(column)]) >= 0.3
        for column in columns
    ]
    for index, gutter in enumerate(gutters):
        on_both_sides = any(is_prose[: index + 1]) and any(is_prose[index + 1 :])
        has_both = any(columns[: index + 1]) and any(columns[index + 1 :])
        is_beside = has_both and (is_prose[index] or is_prose[index + 1])
        if is_beside and (on_both_sides or _crossings(band, gutter) <= 1):
            return gutter
    return None


def _between_tables(band: list[Box], gutters: list[float]) -> float | None:
    """Find where one table was drawn row by row, and then another with labels of its own."""
    if not 3 <= len(gutters) <= _MOST_COLUMNS_OF_TABLES:
        return None
    crossings = [_crossings(band, gutter) for gutter in gutters]
    for index in range(1, len(gutters) - 1):
        before, here, after = crossings[index - 1 : index + 2]
        if here == 1 and min(before, after) > 2:
            first = [box.text for box in band if gutters[index] <= box.start < gutters[index + 1]]
            if 2 * sum(not any(map(str.isdigit, text)) for text in first) > len(first):
                return gutters[index]
    return None


def _crossings(band: list[Box], gutter: float) -> int:
    """Count how often the drawing went from one side to the other."""
    sides = [box.start < gutter for box in sorted(band, key=lambda box: box.order)]
    return sum(one != other for one, other in pairwise(sides))
