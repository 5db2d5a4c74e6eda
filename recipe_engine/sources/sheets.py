"""What XLSX and XLS have in common: a passage for each sheet, under its name."""

from collections.abc import Iterable, Mapping

from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.tables import grid_text


def add_sheet(
    extract: Extract, name: str, rows: Iterable[Mapping[int, str]], shapes: Iterable[str] = ()
) -> bool:
    """Add a sheet's cells and then its shapes' text. Says whether there was any."""
    text = "\n".join(filter(None, (grid_text(rows, extract.budget), *shapes)))
    if text:
        extract.add(f"Sheet: {name}\n{text}", sheet=tidy(name))
    return bool(text)


def warn_hidden(extract: Extract, name: str) -> None:
    extract.warn(f'Left out as hidden: sheet "{name}". Unhide to include.')
