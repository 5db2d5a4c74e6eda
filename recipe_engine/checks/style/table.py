"""A dictionary saved from a spreadsheet, or typed as one."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from recipe_engine.checks.phrases import folded
from recipe_engine.checks.style import javascript
from recipe_engine.checks.style.headers import Columns, columns_named
from recipe_engine.checks.style.rules import HouseStyle, Rule
from recipe_engine.common.yaml.problems import Mistake, MistakesError, Problem

# In a tie the commas lose, as they are also found inside phrases and notes.
_SEPARATORS = "\t;|→,，"
_NO_RULE = re.compile(r'#(?!\w)|"?sep=.|[-|:\s]+$')
_SAMPLE_ROWS = 200
_HEADER_WITHIN = 20
_LAYOUT = "Give each row as avoid,use,note, below a header of those three words."
_QUOTES = Mistake(
    "A quotation mark is out of place.", 'Put "…" around the whole cell, and double any " in it.'
)


class _TableLine(NamedTuple):
    line: int
    # Empty for a line that cannot be split.
    cells: list[str]


def read_table(text: str, file: str) -> HouseStyle:
    lines = io.StringIO(text, newline=None).readlines()
    separator = max(_SEPARATORS, key=lambda candidate: _fitness(lines, candidate))
    rows = list(_rows(lines, separator))
    rules: list[Rule] = []
    mistakes = [(row.line, _QUOTES) for row in rows if not row.cells]
    rows = [row for row in rows if row.cells]
    if layout := _headed(rows) or _headless(rows):
        first, columns, width = layout
        vetter = javascript.PatternVetter()
        for line, cells in rows[first:]:
            try:
                if not (first and cells == rows[first - 1].cells):
                    rules += _rules(_fitted(cells, columns, width, separator), columns, vetter)
            except MistakesError as error:
                mistakes.append((line, error.mistakes[0]))
    elif rows:
        mistakes.append((rows[0].line, Mistake("No row has two columns.", _LAYOUT)))
    problems = (
        Problem(file=file, line=line, message=mistake.message, cure=mistake.cure)
        for line, mistake in sorted(mistakes)
    )
    return HouseStyle(rules=tuple(rules), problems=tuple(problems))


def _rows(lines: list[str], separator: str) -> Iterator[_TableLine]:
    """A stray quotation mark spoils its own line, and not those below it."""
    done = 0
    while done < len(lines):
        rest = (lines[index] for index in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = [cell.strip() for cell in next(reader)]
        except csv.Error:
            yield _TableLine(done + 1, [])
            done += 1
            continue
        if any(cells) and (not _NO_RULE.match(lines[done]) or columns_named(cells)):
            yield _TableLine(done + 1, cells)
        done += reader.line_num


def _fitness(lines: list[str], separator: str) -> tuple[bool, int]:
    rows = list(islice(_rows(lines, separator), _SAMPLE_ROWS))
    split = [row for row in rows if len(row.cells) > 1]
    return _headed(split) is not None, len(split)


def _headed(rows: list[_TableLine]) -> tuple[int, Columns, int] | None:
    """The first row of rules, the columns, and how many cells a row may have."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        if columns := columns_named(row.cells):
            return index + 1, columns, len(row.cells)
    return None


def _headless(rows: list[_TableLine]) -> tuple[int, Columns, int] | None:
    """Rows of one cell at the top are a title. Empty columns and row numbers are passed over."""
    first = next((n for n, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), None)
    if first is None:
        return None
    left = min(
        next((n for n, cell in enumerate(row.cells) if cell and not cell.isdecimal()), 0)
        for row in rows[first:]
    )
    left -= not any(any(row.cells[left + 1 :]) for row in rows[first:])
    return first, Columns(left, left + 1, left + 2), left + 3


def _fitted(cells: list[str], columns: Columns, width: int, separator: str) -> list[str]:
    """A note in the last column may hold the separator without quotes."""
    if not any(cells[width:]):
        return cells + [""] * (width - len(cells))
    if columns.note != width - 1:
        cure = f'Put "…" around a cell that holds {separator!r}.'
        raise MistakesError(Mistake("The row has more cells than the header.", cure))
    return [*cells[: width - 1], f"{separator} ".join(filter(None, cells[width - 1 :]))]


def _rules(cells: list[str], columns: Columns, vetter: javascript.PatternVetter) -> Iterator[Rule]:
    """A cell may list several forms to avoid, one a line."""
    avoided, use, note = ("" if index is None else cells[index] for index in columns)
    if use and not avoided:
        message = f"The row gives nothing to avoid for '{use}'."
        raise MistakesError(Mistake(message, "Fill in the cell, or delete the row."))
    for avoid in filter(folded, map(str.strip, avoided.split("\n"))):
        rule = Rule(avoid=avoid, use=use or None, note=note)
        if source := javascript.between_slashes(avoid):
            vetter.vet(source)
            yield rule.model_copy(update={"kind": "pattern", "avoid": source})
        elif folded(avoid) == folded(use) or not any(map(str.isalnum, avoid)):
            # The rule is about case, width or punctuation, so those must count.
            yield rule.model_copy(update={"kind": "literal", "whole_word": True})
        else:
            yield rule
