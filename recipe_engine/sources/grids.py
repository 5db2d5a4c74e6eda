"""Read a spreadsheet as cells with their places, for a caller that wants a table and not text."""

from collections.abc import Iterable, Mapping
from functools import partial
from importlib import import_module
from typing import NamedTuple, Self

from recipe_engine.common.errors import UnsupportedFileError
from recipe_engine.sources import limits, refusals
from recipe_engine.sources.appearance import HIDDEN, Appearance
from recipe_engine.sources.cell_formats import is_moment, show_number
from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.kinds import identify
from recipe_engine.sources.reading import read_with

_READERS = {"xlsx": "xlsx", "xls": "xls", **dict.fromkeys(("csv", "tsv", "text"), "delimited")}

NumberedRow = tuple[int, Mapping[int, str]]


class Number(str):
    """Holds a number as its cell shows it, such as ¥1,200. `plain` is its value, with no format."""

    plain: str

    @classmethod
    def of(cls, stored: str | float, code: str, *, from_1904: bool) -> Self:
        number = cls(show_number(stored, code, from_1904=from_1904))
        number.plain = str(number) if is_moment(code) else show_number(stored, "General")
        return number


def shown_number(number: Number, appearance: Appearance, extract: Extract) -> str:
    """A format can hide a number too, as ;;; does. One that hides only zeros loses nothing."""
    if not number and number.plain != "0":
        extract.warn(HIDDEN)
    return number if appearance.shown(number, extract) else ""


class Grid(NamedTuple):
    """Holds the rows that are not empty, by their numbers in the sheet.

    Text has no `sheet`, and gives one grid for each separator that it may have. `broken_at` is
    the row at which it could not be split any further.
    """

    rows: dict[int, dict[int, str]]
    sheet: str | None = None
    broken_at: int | None = None


def read_grids(data: bytes, name: str, encoding: str | None = None) -> tuple[list[Grid], list[str]]:
    """Return a file's grids, and warnings about what was left out."""
    return read_with(partial(_grids, encoding=encoding), data, name)


def _grids(data: bytes, name: str, encoding: str | None) -> tuple[list[Grid], list[str]]:
    extract = Extract(encoding=encoding)
    with refusals.while_parsing():
        if (reader := _READERS.get(identify(data, name))) is None:
            raise refusals.Refusal(
                "source_unsupported", "is no table. Save it as XLSX or CSV.", UnsupportedFileError
            )
        grids = list(import_module(f"{__package__}.{reader}").grids(data, extract))
    return grids, extract.warnings


def filled_rows(rows: Iterable[NumberedRow]) -> dict[int, dict[int, str]]:
    budget, filled = limits.SourceBudget(), {}
    for number, row in rows:
        cells = {column: _tidied(text) for column, text in row.items()}
        if any(cells.values()):
            budget.spend(limits.CELLS, len(cells))
            budget.spend(limits.CHARACTERS, sum(map(len, cells.values())))
            filled[number] = cells
    return filled


def _tidied(text: str) -> str:
    if isinstance(text, Number):
        return text
    return tidy(text) if tidy(text).strip() else ""
