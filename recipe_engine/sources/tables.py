"""Write every table and sheet alike: a row a line, with bars between cells."""

from collections.abc import Iterable, Mapping

from recipe_engine.sources import limits
from recipe_engine.sources.extract import Extract, tidy


def row_text(cells: Iterable[str]) -> str:
    """Write a row on one line. Empty cells hold their place, except at the end."""
    texts = [_one_line(cell) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return " | ".join(texts).lstrip()


def table_text(rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(filter(None, map(row_text, rows)))


def grid_text(rows: Iterable[Mapping[int, str]], budget: limits.SourceBudget) -> str:
    """Write rows of cells by column number, without the rows and columns that are wholly empty."""
    filled = []
    characters = 0
    for row in rows:
        cells = {column: text for column, text in row.items() if text.strip()}
        if cells:
            filled.append(cells)
            # A workbook can show one long string in any number of cells.
            characters += sum(map(len, cells.values()))
            limits.CHARACTERS.check(characters)
    columns = sorted({column for cells in filled for column in cells})
    widths = {column: width for width, column in enumerate(columns, 1)}
    budget.spend(limits.CELLS, sum(widths[max(cells)] for cells in filled))
    return table_text(
        (cells.get(column, "") for column in columns[: widths[max(cells)]]) for cells in filled
    )


def _one_line(text: str) -> str:
    return " ".join(filter(None, map(str.strip, text.splitlines())))


def add_sheet(
    extract: Extract, name: str, rows: Iterable[Mapping[int, str]], shapes: Iterable[str] = ()
) -> bool:
    """Add a sheet's cells and then its shapes' text, and say whether there was any."""
    text = "\n".join(filter(None, (grid_text(rows, extract.budget), *shapes)))
    if text:
        extract.add(f"Sheet: {name}\n{text}", sheet=tidy(name))
    return bool(text)


def warn_hidden(extract: Extract, name: str) -> None:
    extract.warn(f'Left out as hidden: sheet "{name}". Unhide to include.')


def warn_hidden_cells(extract: Extract, name: str) -> None:
    extract.warn(f'Left out as hidden: rows or columns of sheet "{name}". Unhide to include.')
