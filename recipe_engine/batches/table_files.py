"""Writes a table for a spreadsheet, so that no text becomes a formula and none is cut."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from recipe_engine.sources.extract import tidy

TableFormat = Literal["csv", "xlsx"]
Lines = Sequence[Sequence[str]]

MEDIA_TYPES: dict[TableFormat, str] = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_CELL_UNITS = 32_767  # Excel's limit, in UTF-16.
_PART_CHARACTERS = 16_000  # Fits even if every character takes two units, or must be escaped.
_PART = re.compile(r"(.*) \(part \d+\)", re.DOTALL)
_STARTS_A_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*\t")
_PLAIN_NUMBER = re.compile(r"(?=.{1,15}$)(?!-0$)-?(0|[1-9][0-9]*)(\.[0-9]*[1-9])?")
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST_COLUMN = 60


def table_file(lines: Lines, form: TableFormat) -> bytes:
    # Without its byte-order mark, Japanese Excel takes a CSV for Shift_JIS.
    return csv_text(lines).encode("utf-8-sig") if form == "csv" else _workbook(lines)


def csv_text(lines: Lines) -> str:
    text = io.StringIO()
    # All in quotes, or an Excel that splits at semicolons would find cells inside the text.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_guarded, row) for row in _fitted(lines))
    return text.getvalue()


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _STARTS_A_FORMULA.match(cell, 1) else cell


def rejoined(lines: Lines) -> list[list[str]]:
    """Put the parts of each long cell together again."""
    columns: list[list[str]] = []
    for heading, *cells in zip(*lines, strict=True):
        part = _PART.fullmatch(heading)
        if whole := next((each for each in columns if part and each[0] == part[1]), None):
            whole[1:] = map(str.__add__, whole[1:], cells)
        else:
            columns.append([heading, *cells])
    return [list(row) for row in zip(*columns, strict=True)]


def _guarded(cell: str) -> str:
    is_text = not _PLAIN_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_text and _STARTS_A_FORMULA.match(cell) else cell


def _fitted(lines: Lines) -> list[tuple[str, ...]]:
    """Move what is too long for a cell into further columns, at the right."""
    columns, further = [], []
    for heading, *cells in zip(*lines, strict=True):
        heading = tidy(heading)
        first, *rest = zip_longest(*(_parts(tidy(cell)) for cell in cells), fillvalue="")
        columns.append((heading, *first))
        further += [(f"{heading} (part {n})", *part) for n, part in enumerate(rest, 2)]
    return list(zip(*columns, *further, strict=True))


def _parts(text: str) -> list[str]:
    if len(_escaped(_guarded(text)).encode("utf-16-le")) <= 2 * _CELL_UNITS:
        return [text]
    return [text[at : at + _PART_CHARACTERS] for at in range(0, len(text), _PART_CHARACTERS)]


def _escaped(text: str) -> str:
    # Excel would read _x0041_ as A.
    return _LIKE_AN_ESCAPE.sub("_x005F_", text)


def _workbook(lines: Lines) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Results", "A2"
    bold, wrapped = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for column, texts in enumerate(zip(*_fitted(lines), strict=True), 1):
        for row, text in enumerate(texts, 1):
            cell = sheet.cell(row, column)
            cell.alignment = wrapped
            if _PLAIN_NUMBER.fullmatch(text):
                cell.value = float(text)
            elif text:
                cell.value = _escaped(text)
                cell.data_type = "s"  # openpyxl takes text that starts with = for a formula.
                cell.quotePrefix = bool(_STARTS_A_FORMULA.match(text))  # And so would an edit.
        heading = sheet.cell(1, column)
        heading.font = bold
        widest = max(len(text[:_WIDEST_COLUMN].encode()) for text in texts)
        sheet.column_dimensions[heading.column_letter].width = min(widest, _WIDEST_COLUMN) + 2
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
