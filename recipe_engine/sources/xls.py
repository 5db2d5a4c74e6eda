"""Read Excel 97-2003 workbooks through xlrd, as python-calamine does not give a cell's format."""

import io
import struct
from collections.abc import Iterator
from itertools import pairwise

import olefile
import xlrd

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.appearance import BLACK, WHITE, Appearance, Colour, look_alike
from recipe_engine.sources.cell_areas import EVERYWHERE, MOST_AREAS, Area, is_within
from recipe_engine.sources.cell_formats import BUILT_IN, FORMAT_COLOUR, hides_text
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.grids import Grid, Number, filled_rows, shown_number
from recipe_engine.sources.tables import add_sheet, warn_hidden, warn_hidden_cells

_PASSWORD_RECORD = 0x2F
_OBJECT_RECORD = 0x5D
_OBJECTS_WITH_WORDS = {2, 3, 5, 6, 30}  # Rectangle, oval, chart, text box, other shape.
# Conditional formats and tables can colour a cell. Each record has its area at this offset.
_AREA_AT = {0x1B0: 4, 0x879: 16, 0x872: 4, 0x878: 4}
_BACKGROUND_RECORD = 0xE9
_AUTOMATIC = 0x7FFF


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
    recoloured = _inspect(records, extract)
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
                yield sheet, _rows(book, sheet, extract, recoloured)
            book.unload_sheet(index)


def _inspect(records: bytes, extract: Extract) -> list[Area]:
    """Look for a password and for shapes. Give the areas that any of the sheets recolours."""
    position, areas = 0, []
    while position + 10 <= len(records):
        kind, length, object_type = struct.unpack_from("<HH4xH", records, position)
        if kind == _PASSWORD_RECORD:
            raise refusals.password_protected()
        if kind == _OBJECT_RECORD and object_type in _OBJECTS_WITH_WORDS:
            extract.warn("Text boxes and charts were not read. Save the workbook as XLSX.")
        if kind in _AREA_AT:
            areas.append(struct.unpack_from("<4H", records, position + 4 + _AREA_AT[kind]))
        if kind == _BACKGROUND_RECORD:
            areas.append(EVERYWHERE)
        position += 4 + length
    return areas if len(areas) <= MOST_AREAS else [EVERYWHERE]


def _rows(
    book: xlrd.Book, sheet: xlrd.sheet.Sheet, extract: Extract, recoloured: list[Area]
) -> Iterator[dict[int, str]]:
    hidden_rows = {row for row, info in sheet.rowinfo_map.items() if info.hidden}
    hidden_columns = {at for at, info in sheet.colinfo_map.items() if info.hidden or not info.width}
    for row in range(sheet.nrows):
        cells = {}
        for column, cell in enumerate(sheet.row(row)):
            if row not in hidden_rows and column not in hidden_columns:
                runs = sheet.rich_text_runlist_map.get((row, column), [])
                is_plain = not is_within(recoloured, row, column)
                cells[column] = _cell(book, cell, runs, extract, is_plain)
            elif cell.value != "":
                warn_hidden_cells(extract, sheet.name)
        yield cells


def _cell(
    book: xlrd.Book,
    cell: xlrd.sheet.Cell,
    runs: list[tuple[int, int]],
    extract: Extract,
    is_plain: bool,
) -> str:
    """`runs` holds each place in the text at which the font changes, with that font's index."""
    style, text = book.xf_list[cell.xf_index or 0], str(cell.value)
    code = book.format_map[style.format_key].format_str or BUILT_IN.get(style.format_key, "General")
    ground = _ground(book, style) if is_plain and not FORMAT_COLOUR.search(code) else None
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
            number = Number.of(cell.value, code, from_1904=bool(book.datemode))
            return shown_number(number, _appearance(book, style.font_index, ground), extract)
        case xlrd.XL_CELL_BOOLEAN:
            text = "TRUE" if cell.value else "FALSE"
        case xlrd.XL_CELL_ERROR:
            text = xlrd.error_text_from_code.get(int(cell.value), "#N/A")
    if hides_text(code):
        return Appearance(is_hidden=True).shown(text, extract)
    return "".join(
        _appearance(book, font, ground).shown(text[start:end], extract)
        for (start, font), (end, _) in pairwise([(0, style.font_index), *runs, (len(text), 0)])
    )


def _ground(book: xlrd.Book, style: xlrd.formatting.XF) -> Colour | None:
    """Give the colour of a cell that has no fill or a solid one."""
    fill = style.background
    if fill and fill.fill_pattern == 1:
        return book.colour_map.get(fill.pattern_colour_index)
    return None if fill and fill.fill_pattern else WHITE


def _appearance(book: xlrd.Book, index: int, ground: Colour | None) -> Appearance:
    if index >= len(book.font_list):
        return Appearance()
    font = book.font_list[index]
    ink = BLACK if font.colour_index == _AUTOMATIC else book.colour_map.get(font.colour_index)
    return Appearance(
        look_alike(ink, ground), bool(font.struck_out), font.escapement == 1, font.name
    )
