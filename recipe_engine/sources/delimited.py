"""CSV and TSV. Values stay as typed: 01 is not a number here, nor 1/2 a date."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from recipe_engine.sources import limits
from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.plain import text_of
from recipe_engine.sources.tables import grid_text

# In a tie the comma loses, as it is also found inside numbers and sentences.
_SEPARATORS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n')
_SAMPLE_ROWS = 500


def read(data: bytes, extract: Extract) -> None:
    text = text_of(data)
    limits.CHARACTERS.check(len(text))
    text = tidy(text)
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _rows_split(text, candidate))
    limits.CELLS.check(text.count(separator) + text.count("\n"))
    try:
        rows = (dict(enumerate(row)) for row in _rows(text, separator))
        extract.add(grid_text(rows, extract.budget))
    except csv.Error:
        # With a stray quotation mark, any split is a guess. The lines as typed lose nothing.
        extract.add(text)


def _rows(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _rows_split(text: str, separator: str) -> int:
    """csv.Sniffer needs rows of one width, which a title or a footnote spoils."""
    sample = text[: csv.field_size_limit()]
    rows = islice(filter(None, _rows(sample, separator, strict=False)), _SAMPLE_ROWS)
    return sum(len(row) > 1 for row in rows)
