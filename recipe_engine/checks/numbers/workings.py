"""The results that a calendar or a table of units gives: lengths of time, and conversions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from recipe_engine.checks.document.figures.figure import Figure, Moment, Unit
from recipe_engine.checks.document.figures.times import DAY
from recipe_engine.checks.document.figures.units import YEARS

_MONTH = YEARS.size / 12
# The metric kind of each other kind, and how much of its base unit the other's is.
_METRIC = {
    "inches": ("metres", Decimal("0.0254")),
    "square_feet": ("square_metres", Decimal("0.09290304")),
    "tsubo": ("square_metres", Decimal(400) / 121),
    "ounces": ("grams", Decimal("28.349523125")),
}
# Dates that stand so close are a range, which may count both its ends.
_RANGE_GAP = 10


class Working(NamedTuple):
    # In the unit of the draft's figure.
    value: Decimal
    # With a place for each operand, such as `{0} − {1}`.
    formula: str
    operands: Sequence[Figure]
    # 1 for a rise and -1 for a fall, where the source shows which it is.
    sign: int = 0


def durations(dates: Sequence[Figure], today: Figure | None, unit: Unit) -> Iterator[Working]:
    """Give the time from each date to the next, and to the date that the source bears."""
    to_today = [(each, today) for each in dates if today and each.year]
    for pair in (*pairwise(dates), *to_today):
        first, last = pair
        seconds, step = _between(first.moments[-1], last.moments[-1], unit)
        if seconds:
            formula = "{1} − {0}" if seconds > 0 else "{0} − {1}"
            yield Working(abs(seconds) / unit.size, formula, pair)
            if step == unit.size and 0 < last.start - first.end < _RANGE_GAP:
                yield Working(abs(seconds) / unit.size + 1, f"{formula} + 1", pair)


def conversions(figure: Figure, unit: Unit) -> Iterator[Working]:
    """Give miles as kilometres, Fahrenheit as Celsius, and so on."""
    for number, own in figure.amounts:
        if (own.kind, unit.kind) == ("degrees/C", "degrees/F"):
            yield Working(abs(number * (figure.sign or 1) * 9 / 5 + 32), "{0} × 1.8 + 32", [figure])
        elif (own.kind, unit.kind) == ("degrees/F", "degrees/C"):
            value = abs(number * (figure.sign or 1) - 32) * 5 / 9
            yield Working(value, "({0} − 32) ÷ 1.8", [figure])
        elif own.kind != unit.kind and _metric(own).kind == _metric(unit).kind:
            yield Working(number * _metric(own).size / _metric(unit).size, "{0}", [figure])


def _metric(unit: Unit) -> Unit:
    kind, size = _METRIC.get(unit.kind, (unit.kind, 1))
    return Unit(kind, unit.size * size)


def _between(first: Moment, last: Moment, unit: Unit) -> tuple[Decimal, Decimal]:
    """Give the seconds from one to the other, or 0, and those of the unit they were counted in."""
    if first.seconds is not None and last.seconds is not None and unit.size < DAY:
        return Decimal((last.seconds - first.seconds) % DAY), Decimal(1)
    if first.year and last.year and unit.size >= YEARS.size:
        return (last.year - first.year) * YEARS.size, YEARS.size
    year = first.year or last.year or 1
    if first.month and last.month and DAY <= unit.size <= _MONTH:
        # With no year given, a month that is earlier in the calendar is next year's.
        years = last.year - year if first.year and last.year else last.month < first.month
        if unit.size == _MONTH:
            return (12 * years + last.month - first.month) * _MONTH, _MONTH
        with suppress(ValueError):
            start = date(year, first.month, first.day or 0)
            days = (date(year + years, last.month, last.day or 0) - start).days
            return Decimal(days * DAY), Decimal(DAY)
    return Decimal(0), Decimal(0)
