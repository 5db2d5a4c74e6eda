"""Read an Excel workbook straight from its XML.

python-calamine does not give a cell's format, so 12.5% comes as 0.125, and
neither it nor openpyxl gives text boxes.
"""

import re
from collections.abc import Iterator

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.appearance import Appearance
from recipe_engine.sources.cell_areas import LAST_COLUMN, column_number, is_within, recoloured_areas
from recipe_engine.sources.cell_formats import hides_text
from recipe_engine.sources.drawings import Drawings
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.grids import Grid, Number, NumberedRow, filled_rows, shown_number
from recipe_engine.sources.package import Element, Package, attribute, find, local_name, stream
from recipe_engine.sources.tables import add_sheet, warn_hidden, warn_hidden_cells
from recipe_engine.sources.xlsx_styles import NO_STYLE, Font, Style, cell_styles, font_of

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_NAMED_CELLS = 5


_Run = tuple[str, Font | None]  # None, if it looks as its cell does.


def read(data: bytes, extract: Extract) -> None:
    _Workbook(Package(data, extract.budget), extract).read()


def grids(data: bytes, extract: Extract) -> Iterator[Grid]:
    return _Workbook(Package(data, extract.budget), extract).grids()


class _Workbook:
    def __init__(self, package: Package, extract: Extract) -> None:
        self._package = package
        self._extract = extract
        self._main = package.main_part() or ""
        self._root = package.parse(self._main)
        self._from_1904 = attribute(find(self._root, "workbookPr"), "date1904") in ("1", "true")
        self._styles = cell_styles(package.parse_linked(self._main, "styles"))
        strings = package.linked(self._main, "sharedStrings")
        has_strings = strings is not None and package.has(strings)
        items = stream(package.unpack(strings or ""), "{*}si") if has_strings else ()
        self._strings = [_runs(item) for item in items]

    def grids(self) -> Iterator[Grid]:
        for name, part in self._sheets():
            yield Grid(filled_rows(self._rows(part, name)), name)

    def read(self) -> None:
        for name, part in self._sheets():
            rows = (cells for _, cells in self._rows(part, name))
            has_text = add_sheet(self._extract, name, rows, self._shapes(part, name))
            if self._package.has_comments(part):
                self._extract.warn_comments(f'on sheet "{name}"')
            if not has_text and self._package.linked(part, "drawing"):
                self._extract.warn(f'No text was found on sheet "{name}". {refusals.SAVE_AS_PDF}')
        if not self._extract.passages and self._package.has_pictures():
            raise refusals.no_text_layer()

    def _sheets(self) -> Iterator[tuple[str, str]]:
        """Yield the name and the part of each sheet that is not hidden."""
        sheets = self._root.findall("{*}sheets/{*}sheet")
        self._extract.budget.spend(limits.PAGES, len(sheets))
        for sheet in sheets:
            name = sheet.get("name", "")
            if sheet.get("state", "visible") != "visible":
                warn_hidden(self._extract, name)
            else:
                yield name, self._package.follow(self._main, sheet)

    def _rows(self, part: str, name: str) -> Iterator[NumberedRow]:
        uncalculated = []
        number = 0
        hidden_columns: set[int] = set()
        content = self._package.unpack(part)
        recoloured = recoloured_areas(self._package, part, content)
        for row in stream(content, "{*}row", "{*}col"):
            if local_name(row) == "col":
                if _is_hidden(row, "width"):
                    last = min(int(row.get("max", 0)), LAST_COLUMN)
                    hidden_columns.update(range(int(row.get("min", 1)), last + 1))
                continue
            is_hidden = _is_hidden(row, "ht")
            number = int(row.get("r") or number + 1)
            cells = {}
            column = 0
            for cell in row.iterchildren("{*}c"):
                address = cell.get("r", "")
                column = column_number(address.rstrip("0123456789")) or column + 1
                if len(cell) and (is_hidden or column in hidden_columns):
                    warn_hidden_cells(self._extract, name)
                    continue
                style = self._styles.get(cell.get("s", "0"), NO_STYLE)
                if recoloured and is_within(recoloured, number, column):
                    style = style._replace(ground=None)
                text = self._cell(cell, style) if len(cell) else ""
                if text is None:
                    uncalculated.append(address)
                elif text:
                    cells[column] = text
            yield number, cells
        if uncalculated:
            more = len(uncalculated) - _NAMED_CELLS
            self._extract.warn(
                f'Formulas on sheet "{name}" have no stored value: '
                f"{', '.join(uncalculated[:_NAMED_CELLS])}{f' and {more:,} more' * (more > 0)}. "
                "Open the workbook in Excel and save it again."
            )

    def _cell(self, cell: Element, style: Style) -> str | None:
        """Return what the cell shows, or None for a formula that was never calculated."""
        parts = {local_name(child): child for child in cell}
        kind = cell.get("t", "n")
        if "is" in parts:
            return self._string(_runs(parts["is"]), style)
        stored = parts["v"].text if "v" in parts else None
        if not stored:
            return None if "f" in parts and not (kind == "str" and "v" in parts) else ""
        match kind:
            case "n":
                number = Number.of(stored, style.number_format, from_1904=self._from_1904)
                return shown_number(number, style.appearance(), self._extract)
            case "s":
                return self._string(self._strings[int(stored)], style)
            case "b":
                stored = "TRUE" if stored in ("1", "true") else "FALSE"
            case "d":
                stored = stored.replace("T", " ").removesuffix("Z").removesuffix(" 00:00:00")
        return self._string([(_unescape(stored), None)], style)

    def _string(self, runs: list[_Run], style: Style) -> str:
        if hides_text(style.number_format):
            runs = [(text, Font(Appearance(is_hidden=True), None)) for text, _ in runs]
        return "".join(style.appearance(own).shown(text, self._extract) for text, own in runs)

    def _shapes(self, part: str, name: str) -> Iterator[str]:
        where = f'sheet "{name}"'
        for link in self._package.links(part).values():
            drawings = Drawings(self._package, link.part, self._extract, where)
            if link.kind == "drawing":
                yield from drawings.blocks(self._package.parse(link.part))
            elif link.kind in ("oleObject", "package"):
                drawings.warn_unread("An embedded file")


def _is_hidden(line: Element, size: str) -> bool:
    return line.get("hidden") in ("1", "true") or float(line.get(size) or 1) == 0


def _runs(item: Element) -> list[_Run]:
    """Read a string without the reading (rPh) that Japanese Excel stores beside it."""
    return [
        (_unescape(text.text or ""), font_of(find(run, "rPr")) if len(run) else None)
        for run in item.iterchildren("{*}t", "{*}r")
        for text in run.iter("{*}t")
    ]


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
