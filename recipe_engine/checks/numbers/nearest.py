"""The figure that a wrong one is likeliest to have come from."""

from collections.abc import Iterator
from decimal import Decimal

from rapidfuzz.fuzz import ratio

from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment, Reading
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.document.figures.tokens import WEEKDAY
from recipe_engine.checks.numbers.index import FigureIndex
from recipe_engine.checks.numbers.moment_matching import numerals_of

# So many uses of so many values are ranked by the words around them, and the best few are read.
_USES, _VALUES, _READ = 8, 6, 6
# The figure's own number outranks a slightly better context.
_SAME_VALUE = 20
_CONTEXT = 30


def nearest(index: FigureIndex, text: str, figure: Figure) -> Figure | None:
    written = text[figure.start : figure.end]
    around = _around(text, figure.start, figure.end)
    reading = _main_reading(figure)
    likeness = {
        place: ratio(around, _around(index.text, start, end))
        + ratio(written, index.text[start : start + len(written)]) / 2
        + _SAME_VALUE * (rank == 0)
        for rank, value in enumerate(dict.fromkeys(_values_near(index, figure, reading)))
        for place, start, end in index.uses(value, _USES)
    }
    likeliest = sorted(likeness, key=likeness.__getitem__, reverse=True)[:_READ]
    for stated in filter(None, map(index.figure, likeliest)):
        is_like = any(_is_like(reading, other) for other in stated.readings)
        if not stated.is_doubtful and (is_like or differs_in_unit(figure, stated)):
            return stated
    return None


def _values_near(index: FigureIndex, figure: Figure, reading: Reading) -> Iterator[Decimal | int]:
    if isinstance(reading, Moment):
        yield from numerals_of(reading)
        yield from filter(None, (reading.month, reading.year))
        yield from [WEEKDAY] * (reading.weekday is not None)
        number = Decimal(next(numerals_of(reading), 0))
        if figure.numeral.isdecimal():
            # An era's year is near to others as it is written.
            own = value_of(figure.numeral)
            yield from index.values(own / 3, own * 3, own, _VALUES)
    else:
        number = reading.number if isinstance(reading, Amount) else value_of(figure.numeral)
        yield from (number.scaleb(power) for power in (0, 1, -1, 2, -2, 3, -3))
    yield from index.values(number / 3, number * 3, number, _VALUES)


def _is_like(own: Reading, stated: Reading) -> bool:
    if isinstance(own, Amount) and isinstance(stated, Amount):
        return own.unit.is_like(stated.unit)
    if isinstance(own, Moment) and isinstance(stated, Moment):
        return any(a is not None and b is not None for a, b in zip(own, stated, strict=True))
    return isinstance(own, str) and isinstance(stated, str)


def differs_in_unit(figure: Figure, stated: Figure) -> bool:
    own = _main_reading(figure)
    if not isinstance(own, Amount) or stated.moments:
        return False
    units = [each.unit for each in stated.amounts if each.number == own.number]
    return bool(units) and not any(u.is_like(own.unit) and u.size == own.unit.size for u in units)


def _main_reading(figure: Figure) -> Reading:
    known = (r for r in figure.readings if not (isinstance(r, Amount) and r.unit.is_unlisted))
    return next(known, figure.readings[0])


def _around(text: str, start: int, end: int) -> str:
    return text[max(0, start - _CONTEXT) : start] + text[end : end + _CONTEXT]
