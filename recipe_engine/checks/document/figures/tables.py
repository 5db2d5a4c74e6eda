"""Finds the cell of a table that a figure stands in, with its row, its heading and its caption."""

from bisect import bisect_right
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Lazy
from recipe_engine.common.lazy import cached_property

_NUMBER = r"(?:[$£€¥][ ]?)?[(△▲−+-]?[$£€¥]?\d[\d.,]*+[%)]{0,2}"
_VALUE = rf"(?:{_NUMBER}|[—–-]|n/[am])"
# The cells of a PDF's table stand apart by spaces alone.
_SPACED_CELL = Lazy(rf"(?<![^\s:]){_VALUE}(?=[ ]|$)")
_ENDS_ROW = Lazy(rf"[%).]{{0,2}}(?:[ ]+{_VALUE}){{0,20}}+[ ]*(?:\n|$)")
_IS_DATA = Lazy(rf"[ ]*(?!(?:19|20)\d\d[ ]*$){_NUMBER}[ ]*")
_CAPTION = Lazy(
    r"""単位[ ]?[:は]|単位[ ]|\bin[ ](?:thousands|[mb]illions)
      (?![ ]of[ ](?!.{0,12}(?:dollars|pounds|euros|yen|[$£€¥]|(?-i:[A-Z]{3}))))
    | [(\[](?:[$£€¥](?![ ]?[1-9])|[百千万億十]+(?:[円人]|ドル)|%|thousands|[mb]illions|['’]?000s?\))
    | [$£€¥][ ]?['’]?(?:000s?|m|bn|thousands?|[mb]illions?)\b"""
)
# A caption stands within so many characters of its table.
_CAPTION_REACH = 400
_MOST_HEADER_ROWS, _MOST_ROWS = 3, 150


class TableRow(NamedTuple):
    cells: list[str]
    # In the text: where the line starts, and then where each cell ends.
    edges: list[int]
    is_spaced: bool

    @property
    def label(self) -> str:
        return next(filter(None, self.cells), "")


class TableCell(NamedTuple):
    line: int
    column: int
    row: TableRow
    # Of each column. Those of a table without bars or tabs are unknown.
    headings: list[str]
    caption: str
    # A caption that stands below this table, or above an earlier one.
    far_caption: str

    @property
    def heading(self) -> str:
        return self.headings[self.column] if self.column < len(self.headings) else ""

    @property
    def is_sure(self) -> bool:
        """Tell a cell of one number from words in a cell, or a line that only ends in a number."""
        text = self.row.cells[self.column]
        is_prose = len(self.row.cells) < 3 and (len(self.row.label) > 40 or text.endswith("."))
        return bool(_IS_DATA.re.fullmatch(text)) and not (self.row.is_spaced and is_prose)


class Tables:
    def __init__(self, text: str) -> None:
        self._text = text
        self._rows: dict[int, TableRow] = {}
        self._tops: dict[int, int] = {}
        self._heads: dict[int, tuple[list[str], str, str]] = {}
        self._has_bars = "|" in text or "\t" in text

    def cell(self, figure: Figure) -> TableCell | None:
        if not (self._has_bars or _ENDS_ROW.re.match(self._text, figure.end)):
            return None
        line = bisect_right(self._starts, figure.start) - 1
        row = self._row(line)
        column = bisect_right(row.edges, figure.start) - 1
        if len(row.cells) == 1 or (row.is_spaced and not column):
            return None
        if (top := self._top(line)) not in self._heads:
            self._heads[top] = self._head(top)
        return TableCell(line, column, row, *self._heads[top])

    def rows_near(self, cell: TableCell) -> list[TableRow]:
        top = self._top(cell.line)
        lines = range(max(top, cell.line - _MOST_ROWS), len(self._lines))[: 2 * _MOST_ROWS]
        own = takewhile(lambda line: line == top or self._goes_on(line), lines)
        return [row for row in map(self._row, own) if _has_data(row)]

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._lines)]

    def _row(self, line: int) -> TableRow:
        if line not in self._rows:
            budget.check()
            text = self._lines[line]
            cells = text.split("|" if "|" in text else "\t")
            edges = [0, *accumulate(len(cell) + 1 for cell in cells)]
            if is_spaced := len(cells) == 1:
                found = _SPACED_CELL.re.finditer(text, max(0, len(text) - 200))
                edges[1:1] = [
                    each.start() for each in found if _ENDS_ROW.re.match(text, each.end())
                ]
                cells = [text[start:end] for start, end in pairwise(edges)]
            edges = [self._starts[line] + edge for edge in edges]
            self._rows[line] = TableRow([cell.strip() for cell in cells], edges, is_spaced)
        return self._rows[line]

    def _top(self, line: int) -> int:
        top = line
        while top not in self._tops and top and self._goes_on(top):
            top -= 1
        known = self._tops.get(top, top)
        self._tops.update(dict.fromkeys(range(top, line + 1), known))
        return known

    def _goes_on(self, line: int) -> bool:
        """Say whether a line is in the table, or the paragraph, of the line above."""
        above, row, text = self._row(line - 1), self._row(line), self._lines[line]
        if not (above.label and row.label) or (row.is_spaced and _CAPTION.re.search(text[:200])):
            return False
        if above.is_spaced == row.is_spaced:
            return True
        # A row with only a label, such as "Costs:", has no bars.
        label = line - 1 if above.is_spaced else line
        if not 0 < label < len(self._lines) - 1 or len(self._lines[label]) > 60:
            return False
        before, after = self._row(label - 1), self._row(label + 1)
        return not (before.is_spaced or after.is_spaced) and _has_data(after)

    def _head(self, top: int) -> tuple[list[str], str, str]:
        rows = map(self._row, range(top, len(self._lines))[:_MOST_HEADER_ROWS])
        header = list(takewhile(lambda row: not _has_data(row), rows))
        barred = [row.cells[:200] for row in header if not row.is_spaced]
        headings = [
            " ".join(cell[:80] for cells in barred for cell in cells[column : column + 1])
            for column in range(max(map(len, barred), default=0))
        ]
        start = self._starts[top]
        above = self._text[max(0, start - _CAPTION_REACH) : start].rpartition("\f")[2]
        lines = range(top - 1, top - 1 - above.count("\n"), -1)
        own = [*takewhile(lambda row: not _has_data(row), map(self._row, lines)), *header]
        below = self._text[start : start + _CAPTION_REACH].partition("\f")[0]
        # A column's heading says nothing of the other columns.
        whole = [row.label[-200:] for row in own if row.cells[0] or sum(map(bool, row.cells)) == 1]
        return headings, _captions(whole), _captions((above + below).replace("|", "\n").split("\n"))


def _has_data(row: TableRow) -> bool:
    is_date = (
        row.is_spaced and row.cells[-1].isdecimal() and not _IS_DATA.re.fullmatch(row.cells[-1])
    )
    return not is_date and any(_IS_DATA.re.fullmatch(cell) for cell in row.cells[1:30])


def _captions(texts: list[str]) -> str:
    return " ".join(filter(_CAPTION.re.search, texts))
