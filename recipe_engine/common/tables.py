"""Lays out rows of text as a table, in Markdown or for a terminal."""

from collections.abc import Iterable, Sequence


def markdown_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    header, *body = (f"| {' | '.join(cells)} |" for cells in (titles, *rows))
    return "\n".join([header, "|---" * len(titles) + "|", *body])


def text_table(rows: Sequence[Sequence[str]], names: int | None = None, indent: str = "") -> str:
    """Sets the first `names` columns, or else all, to the left, and the figures to the right."""
    from rich.cells import cell_len  # A Japanese character is two columns wide.

    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(text: str, column: int) -> str:
        space = " " * (widths[column] - cell_len(text))
        return text + space if names is None or column < names else space + text

    return "\n".join(
        indent + "  ".join(padded(text, column) for column, text in enumerate(row)).rstrip()
        for row in rows
    )
