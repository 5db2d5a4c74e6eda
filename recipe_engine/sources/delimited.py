"""Read CSV and TSV. Values stay as typed: 01 is not a number here, nor 1/2 a date."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from recipe_engine.sources import limits
from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.grids import Grid, NumberedRow, filled_rows
from recipe_engine.sources.plain import text_of
from recipe_engine.sources.tables import grid_text

# In a tie the comma loses, as it is also found inside numbers and sentences.
_SEPARATORS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n')
_SAMPLE_ROWS = 500


def read(data: bytes, extract: Extract) -> None:
    text, separators = _text_and_separators(data, extract.encoding)
    separator = max(separators, key=lambda candidate: _rows_split(text, candidate))
    limits.CELLS.check(text.count(separator) + text.count("\n"))
    try:
        rows = (dict(enumerate(row)) for row in _rows(text, separator))
        extract.add(grid_text(rows, extract.budget))
    except csv.Error:
        # With a stray quotation mark, any split is a guess. The lines as typed lose nothing.
        extract.add(text)


def grids(data: bytes, extract: Extract) -> list[Grid]:
    text, separators = _text_and_separators(data, extract.encoding)
    usual_limit = csv.field_size_limit(len(text) + 1)  # A cell may hold a whole source.
    try:
        return [_grid(text, separator) for separator in separators]
    finally:
        csv.field_size_limit(usual_limit)


def _grid(text: str, separator: str) -> Grid:
    rows: list[NumberedRow] = []
    try:
        for row in _rows(text, separator):
            rows.append((len(rows) + 1, dict(enumerate(row))))
    except csv.Error:
        return Grid(filled_rows(rows), broken_at=len(rows) + 1)
    return Grid(filled_rows(rows))


def _text_and_separators(data: bytes, encoding: str | None) -> tuple[str, str]:
    text = text_of(data, encoding)
    limits.CHARACTERS.check(len(text))
    text = tidy(text)
    if hint := _EXCEL_HINT.match(text):
        return text[hint.end() :], hint[1]
    return text, _SEPARATORS


def _rows(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _rows_split(text: str, separator: str) -> int:
    """Count the rows that `separator` splits. A title or a footnote would defeat csv.Sniffer."""
    sample = text[: csv.field_size_limit()]
    rows = islice(filter(None, _rows(sample, separator, strict=False)), _SAMPLE_ROWS)
    return sum(len(row) > 1 for row in rows)
