"""Cuts a text into passages, each worded so that a model can read it apart from the rest."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.tables import Tables
from recipe_engine.checks.document.mapped import Range
from recipe_engine.common.tokens import estimate_tokens

# Speech that nobody punctuated can run on for pages.
_MOST_TOKENS = 100
_BAR = re.compile(r"[|\t]")
_NEGATIVE = re.compile(r"^\(([$£€¥]?\d[\d.,]*%?)\)|^[△▲](\d)")
_PAUSE = re.compile(r"[,;、]\s*|\s+")


class ReadablePassage(NamedTuple):
    start: int
    end: int
    text: str
    speaker: str | None = None
    is_row: bool = False


def passages_of(document: AnalysedText) -> Iterator[ReadablePassage]:
    tables = Tables(document.text)
    for sentence in document.sentences:
        if row := _row_in_words(document.text, tables, *sentence):
            yield ReadablePassage(*sentence, row, is_row=True)
            continue
        for start, end in _pieces(document.text, *sentence):
            budget.check()
            text = " ".join(document.text[start:end].split())
            yield ReadablePassage(start, end, text, document.speaker_at(start))


def _row_in_words(text: str, tables: Tables, start: int, end: int) -> str | None:
    """Put each cell of a table's row beside its column's heading."""
    if not (bar := _BAR.search(text, start, end)):
        return None
    if not (cell := tables.cell(Figure(bar.end(), bar.end(), ()))):
        return None
    filled = [each for each in zip_longest(cell.headings, cell.row.cells, fillvalue="") if each[1]]
    if len(filled) < 2 or cell.row.edges[0] < start - 4 or cell.row.edges[-1] > end + 4:
        return None
    (_, label), *cells = filled
    values = (
        _NEGATIVE.sub(r"-\1\2", value) + (f" ({heading})" if heading not in ("", value) else "")
        for heading, value in cells
    )
    return f"{label}: {', '.join(values)}."[: 8 * _MOST_TOKENS]


def _pieces(text: str, start: int, end: int) -> Iterator[Range]:
    count = -(-estimate_tokens(text[start:end]) // _MOST_TOKENS)
    size = (end - start) // count
    while end - start > size * 1.5:
        pause = _PAUSE.search(text, start + size, start + size * 5 // 4)
        cut = pause.end() if pause else start + size
        yield start, cut
        start = cut
    yield start, end
