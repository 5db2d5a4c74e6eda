"""Lays out rows of text as a table, in Markdown or for a terminal."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len


def markdown_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    header, *body = (f"| {' | '.join(cells)} |" for cells in (titles, *rows))
    return "\n".join([header, "|---" * len(titles) + "|", *body])


def text_table(titles: list[str], rows: list[list[str]], names: int) -> str:
    """Sets the first `names` columns to the left, and the figures after them to the right."""
    widths = [max(map(cell_len, column)) for column in zip(titles, *rows, strict=True)]

    def padded(text: str, column: int) -> str:
        space = " " * (widths[column] - cell_len(text))
        return text + space if column < names else space + text

    return "\n".join(
        "  ".join(padded(text, column) for column, text in enumerate(row)).rstrip()
        for row in [titles, *rows]
    )
