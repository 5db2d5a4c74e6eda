"""Take out what is printed in a page's margins, as it would break the sentences that pass it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from recipe_engine.sources.layout.boxes import (
    SENTENCE_END,
    Box,
    Rectangle,
    by_angle,
    rows_of,
    turned,
)
from recipe_engine.sources.layout.columns import row_as_line, runs_on

_NUMBER = re.compile(r"\d{1,5}")
_PAGE_NUMBER = re.compile(r"(?i)\W*(page|p\.)?\W*\0(\W*(of|/)\W*\d+)?\W*(ページ|頁)?")
_MARGIN = 0.15


class Page(NamedTuple):
    lines: list[Box]
    area: Rectangle


def line_numbers(phrases: list[Box]) -> list[Box]:
    """Find the numbers beside the lines of a transcript or a bill. Those of a list are not such."""
    numbers = [box for box in phrases if _NUMBER.fullmatch(box.text)]
    if len(numbers) < 3:
        return []
    angle = numbers[len(numbers) // 2].angle
    rows = rows_of(box for box in phrases if box.angle == angle)
    for side in (0, -1):
        outermost = [row[side] for row in rows if _NUMBER.fullmatch(row[side].text)]
        if len(outermost) < 3:
            continue
        middle = outermost[len(outermost) // 2]
        column = [box for box in outermost if abs(box.end - middle.end) < 1.5 * middle.size]
        steps = [int(lower.text) - int(upper.text) for upper, lower in pairwise(column)]
        if len(steps) >= 2 and max(map(steps.count, (1, 5))) >= 0.85 * len(steps):
            beside = [
                [box for box in row if box not in column]
                for row in rows
                if column[-1].base - middle.size <= row[0].base <= column[0].base + middle.size
            ]
            if _is_running_text(beside, middle):
                return column
    return []


def _is_running_text(rows: list[list[Box]], number: Box) -> bool:
    lines = [row_as_line(row) for row in rows if row]
    if not lines or any(line.start < number.end and number.start < line.end for line in lines):
        return False
    if len(rows) >= 20 and len(rows) - len(lines) >= 3:
        return True  # No list numbers its empty lines.
    if sum(len(row) > 1 for row in rows) > 0.6 * len(lines):
        return False
    ended = sum(bool(SENTENCE_END.search(line.text)) for line in lines) / len(lines)
    return runs_on(lines) >= 0.3 or (len(rows) >= 20 and 0.15 < ended < 0.9)


def without_running_lines(pages: list[Page]) -> list[list[Box]]:
    """Keep a header or footer once, at the start, as it may hold an embargo. Drop page numbers."""
    found: dict[tuple[str, int], list[tuple[int, Box]]] = defaultdict(list)
    for index, page in enumerate(pages):
        for line in _in_margins(page):
            found[line.text, 0].append((index, line))
            for number in _NUMBER.finditer(line.text):
                rest = f"{line.text[: number.start()]}\0{line.text[number.end() :]}"
                found[rest, int(number[0]) - index].append((index, line))
    dropped: set[int] = set()
    opening: list[Box] = []
    for (text, _), places in found.items():
        indexes, first = sorted({index for index, _ in places}), places[0][1]
        # "Yes." can open three pages of a long transcript.
        is_likely = len(indexes) >= 3 and not SENTENCE_END.search(text)
        is_close = any(later - earlier <= 2 for earlier, later in pairwise(indexes))
        if is_close and (is_likely or len(indexes) >= len(pages) / 2):
            if id(first) not in dropped and not _PAGE_NUMBER.fullmatch(text):
                opening.append(first)
            dropped.update(id(line) for _, line in places)
    kept = [[line for line in page.lines if id(line) not in dropped] for page in pages]
    return [opening + kept[0], *kept[1:]] if kept else []


def _in_margins(page: Page) -> Iterator[Box]:
    if len(page.lines) < 2:
        return
    in_tables = sum(line.is_in_table for line in page.lines)
    for lines in by_angle(page.lines):
        _, bottom, _, top = turned(page.area, lines[0].angle)
        margin = _MARGIN * (top - bottom)
        rows = rows_of(lines)
        outer = [line for row in rows[:2] for line in row if line.base > top - margin]
        outer += [line for row in rows[-2:] for line in row if line.base < bottom + margin]
        # A table's headings are needed on each of its pages.
        yield from (line for line in outer if not (line.is_in_table and in_tables > 2))
