"""Find the cells of a workbook whose colours can differ from those of their own style."""

import re
from collections.abc import Iterator
from functools import lru_cache

from recipe_engine.sources.package import Package, attribute, find

# First row, last row, first column and last column.
Area = tuple[int, int, int, int]

LAST_COLUMN = 16_384
EVERYWHERE = (0, 2**20, 0, LAST_COLUMN)
_CORNERS = re.compile(r"([A-Z]{1,3})(\d{1,7})(?::([A-Z]{1,3})(\d{1,7}))?")
_RULE = re.compile(rb'conditionalFormatting [^<>]{0,99}sqref=["\']([^"\'<]+)|:sqref>([^<]+)</')
MOST_AREAS = 100  # With more, looking through them for each cell would be slow.


def recoloured_areas(package: Package, sheet: str, content: bytes) -> list[Area]:
    """Find where a rule, a table's style or a background can change the colours of a cell."""
    areas: list[Area] = []
    for link in package.links(sheet).values():
        if link.kind == "image":
            return [EVERYWHERE]
        if link.kind in ("table", "pivotTable"):
            root = package.parse(link.part)
            areas += _areas(root.get("ref") or attribute(find(root, "location"), "ref") or "")
    # The rules come after the cells, which are read as a stream.
    for rule in _RULE.finditer(content, max(content.rfind(b"sheetData>"), 0)):
        areas += _areas((rule[1] or rule[2]).decode("latin-1"))
    return areas if len(areas) <= MOST_AREAS else [EVERYWHERE]


def is_within(areas: list[Area], row: int, column: int) -> bool:
    return any(top <= row <= end and left <= column <= right for top, end, left, right in areas)


@lru_cache(maxsize=1024)
def column_number(letters: str) -> int:
    number = 0
    for letter in letters[:3].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _areas(references: str) -> Iterator[Area]:
    for each in references.replace("$", "").split():
        if found := _CORNERS.fullmatch(each):
            left, top, right, end = found[1], found[2], found[3] or found[1], found[4] or found[2]
            yield int(top), int(end), column_number(left), column_number(right)
        else:
            yield EVERYWHERE
