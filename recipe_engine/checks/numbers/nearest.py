"""The figure that a wrong one is likeliest to have come from."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from rapidfuzz.fuzz import ratio

from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment, Reading
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.document.figures.tokens import WEEKDAY
from recipe_engine.checks.numbers.index import Index
from recipe_engine.checks.numbers.moment_matching import numerals_of

# So many uses of so many values are ranked by the words around them, and the best few are read.
_USES, _VALUES, _READ = 8, 6, 6
# The claim's own number outranks a slightly better context.
_SAME_VALUE = 20
_CONTEXT = 30


class Match(NamedTuple):
    verdict: Literal["exact", "rounded", "not_found", "wrong_unit"]
    # What bears the claim out or, if nothing does, what it may have come from.
    figure: Figure | None = None


def nearest(index: Index, text: str, claim: Figure) -> Match:
    written = text[claim.start : claim.end]
    around = _around(text, claim.start, claim.end)
    reading = next((each for each in claim.readings if not _is_unlisted(each)), claim.readings[0])
    likeness = {
        place: ratio(around, _around(index.text, start, end))
        + ratio(written, index.text[start : start + len(written)]) / 2
        + _SAME_VALUE * (rank == 0)
        for rank, value in enumerate(dict.fromkeys(_values_near(index, claim, reading)))
        for place, start, end in index.uses(value, _USES)
    }
    likeliest = sorted(likeness, key=likeness.__getitem__, reverse=True)[:_READ]
    for figure in filter(None, map(index.figure, likeliest)):
        if figure.is_doubtful:
            continue
        if _differs_in_unit(reading, figure):
            return Match("wrong_unit", figure)
        if any(_is_like(reading, other) for other in figure.readings):
            return Match("not_found", figure)
    return Match("not_found")


def _values_near(index: Index, claim: Figure, reading: Reading) -> Iterator[Decimal | int]:
    if isinstance(reading, Moment):
        yield from numerals_of(reading)
        yield from filter(None, (reading.month, reading.year))
        yield from [WEEKDAY] * (reading.weekday is not None)
        number = Decimal(next(numerals_of(reading), 0))
        if claim.numeral.isdecimal():
            # An era's year is near to others as it is written.
            own = value_of(claim.numeral)
            yield from index.values(own / 3, own * 3, own, _VALUES)
    else:
        number = reading.number if isinstance(reading, Amount) else value_of(claim.numeral)
        yield from (number.scaleb(power) for power in (0, 1, -1, 2, -2, 3, -3))
    yield from index.values(number / 3, number * 3, number, _VALUES)


def _is_like(claimed: Reading, stated: Reading) -> bool:
    if isinstance(claimed, Amount) and isinstance(stated, Amount):
        return claimed.unit.is_like(stated.unit)
    if isinstance(claimed, Moment) and isinstance(stated, Moment):
        return any(a is not None and b is not None for a, b in zip(claimed, stated, strict=True))
    return isinstance(claimed, str) and isinstance(stated, str)


def _differs_in_unit(claimed: Reading, figure: Figure) -> bool:
    if not isinstance(claimed, Amount) or figure.moments:
        return False
    units = [each.unit for each in figure.amounts if each.number == claimed.number]
    return bool(units) and not any(
        u.is_like(claimed.unit) and u.size == claimed.unit.size for u in units
    )


def _is_unlisted(reading: Reading) -> bool:
    return isinstance(reading, Amount) and reading.unit.kind.startswith("unlisted")


def _around(text: str, start: int, end: int) -> str:
    return text[max(0, start - _CONTEXT) : start] + text[end : end + _CONTEXT]
