"""Units, by their spellings."""

from decimal import Decimal

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Unit


def _by_spelling() -> dict[str, list[Unit]]:
    units: dict[str, list[Unit]] = {}
    for word, name in words.grouped("units"):
        kind, size = name.split()
        for spelling in {word.rstrip("*"), word.replace("*", "s")}:
            units.setdefault(spelling, []).append(Unit(kind, Decimal(size)))
    return units


UNITS = _by_spelling()
CURRENCIES = {sign: Unit(kind) for sign, kind in words.grouped("currencies")}

COUNT, ORDINAL, MONEY, AGE = Unit("count"), Unit("ordinal"), Unit("money"), Unit("age")
FRACTION, POINTS, DEGREES = Unit("share"), Unit("points"), Unit("degrees")
PERCENT, DAYS, YEARS = UNITS["%"][0], UNITS["day"][0], UNITS["year"][0]
# Of a table's cell whose header names no unit.
UNSTATED = Unit("unstated")
