"""Read Excel 97-2003 workbooks through xlrd, as python-calamine does not give a cell's format."""

import io
import struct
from collections.abc import Iterator
from itertools import pairwise

import olefile
import xlrd

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.appearance import Appearance
from recipe_engine.sources.cell_formats import BUILT_IN, hides_text
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.grids import Grid, Number, filled_rows, shown_number
from recipe_engine.sources.tables import add_sheet, warn_hidden, warn_hidden_cells

_PASSWORD_RECORD = 0x2F
_OBJECT_RECORD = 0x5D
_OBJECTS_WITH_WORDS = {2, 3, 5, 6, 30}  # Rectangle, oval, chart, text box, other shape.


def read(data: bytes, extract: Extract) -> None:
    for sheet, rows in _sheets(data, extract):
        add_sheet(extract, sheet.name, rows)
        if sheet.cell_note_map:
            extract.warn_comments(f'on sheet "{sheet.name}"')


def grids(data: bytes, extract: Extract) -> Iterator[Grid]:
    for sheet, rows in _sheets(data, extract):
        yield Grid(filled_rows(enumerate(rows, 1)), sheet.name)


def _sheets(
    data: bytes, extract: Extract
) -> Iterator[tuple[xlrd.sheet.Sheet, Iterator[dict[int, str]]]]:
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        records = container.openstream(
            "Workbook" if container.exists("Workbook") else "Book"
        ).read()
    _inspect(records, extract)
    # Without a log of its own, xlrd prints to standard output.
    with xlrd.open_workbook(
        file_contents=records,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=io.StringIO(),
    ) as book:
        extract.budget.spend(limits.PAGES, book.nsheets)
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if sheet.visibility:
                warn_hidden(extract, sheet.name)
            else:
                yield sheet, _rows(book, sheet, extract)
            book.unload_sheet(index)


def _inspect(records: bytes, extract: Extract) -> None:
    """Look through the records for a password, and for the shapes that xlrd passes over."""
    position = 0
    while position + 10 <= len(records):
        kind, length, object_type = struct.unpack_from("<HH4xH", records, position)
        if kind == _PASSWORD_RECORD:
            raise refusals.password_protected()
        if kind == _OBJECT_RECORD and object_type in _OBJECTS_WITH_WORDS:
            extract.warn("Text boxes and charts were not read. Save the workbook as XLSX.")
            return
        position += 4 + length


def _rows(book: xlrd.Book, sheet: xlrd.sheet.Sheet, extract: Extract) -> Iterator[dict[int, str]]:
    hidden_rows = {row for row, info in sheet.rowinfo_map.items() if info.hidden}
    hidden_columns = {at for at, info in sheet.colinfo_map.items() if info.hidden or not info.width}
    for row in range(sheet.nrows):
        cells = {}
        for column, cell in enumerate(sheet.row(row)):
            if row not in hidden_rows and column not in hidden_columns:
                runs = sheet.rich_text_runlist_map.get((row, column), [])
                cells[column] = _cell(book, cell, runs, extract)
            elif cell.value != "":
                warn_hidden_cells(extract, sheet.name)
        yield cells


def _cell(
    book: xlrd.Book, cell: xlrd.sheet.Cell, runs: list[tuple[int, int]], extract: Extract
) -> str:
    """`runs` holds each place in the text at which the font changes, with that font's index."""
    style, text = book.xf_list[cell.xf_index or 0], str(cell.value)
    code = book.format_map[style.format_key].format_str or BUILT_IN.get(style.format_key, "General")
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
            number = Number.of(cell.value, code, from_1904=bool(book.datemode))
            return shown_number(number, _appearance(book, style.font_index), extract)
        case xlrd.XL_CELL_BOOLEAN:
            text = "TRUE" if cell.value else "FALSE"
        case xlrd.XL_CELL_ERROR:
            text = xlrd.error_text_from_code.get(int(cell.value), "#N/A")
    return "".join(
        _appearance(book, font)._replace(is_hidden=hides_text(code)).shown(text[start:end], extract)
        for (start, font), (end, _) in pairwise([(0, style.font_index), *runs, (len(text), 0)])
    )


def _appearance(book: xlrd.Book, index: int) -> Appearance:
    if index >= len(book.font_list):
        return Appearance()
    font = book.font_list[index]
    return Appearance(False, bool(font.struck_out), font.escapement == 1, font.name)
