"""Find the figure of the sources that an amount repeats or rounds."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Context, Decimal
from itertools import chain

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.cell_units import SCALES
from recipe_engine.checks.document.figures.directions import direction_of
from recipe_engine.checks.document.figures.figure import Amount, Figure, Unit
from recipe_engine.checks.document.figures.patterns import EDGE, Lazy, starting_with
from recipe_engine.checks.document.figures.units import (
    AGE,
    COUNT,
    DEGREES,
    FRACTION,
    MONEY,
    ORDINAL,
    UNITS,
    UNSTATED,
    YEARS,
)
from recipe_engine.checks.numbers.index import FigureIndex, sequel_of
from recipe_engine.checks.numbers.rounding import honest_range, is_rounder

_FALL = Lazy(rf"{EDGE}{starting_with(words.listed('falling'))}|\([$£€¥]?\d[\d.,]*\)")
_DIGITS = Lazy(r"[\d.,]*")
_CONTEXT = 40
# Of the values that a figure could be a rounding of, so many of the nearest are tried.
_TRIED = 50
# 120 minutes is 2 hours, though a sixtieth has no end.
_TIDY = Context(prec=20)
_DIRECTION = {"over": 1, "nearly": -1, "under": -1}


def _sizes_by_kind() -> dict[str, list[Decimal]]:
    sizes = defaultdict(set)
    for unit in (FRACTION, *(unit for units in UNITS.values() for unit in units)):
        sizes[unit.kind.partition("/")[0]].add(unit.size)
    return {kind: sorted(some) for kind, some in sizes.items()}


_SIZES = _sizes_by_kind()


def repeated(index: FigureIndex, text: str, figure: Figure, amount: Amount) -> Iterator[Figure]:
    sequel = sequel_of(text, figure)
    digits = found[0] if (found := _DIGITS.re.match(figure.numeral)) else ""
    copies = index.written_with(figure.numeral + sequel, digits) if digits else ()
    whole = (each for value in _spellings(amount) for each in index.holding(value, sequel))
    in_parts = (each for value in _parts(amount) for each in _made_of(index, amount, value))
    for stated in chain(copies, whole, in_parts):
        if amount.number in in_unit(amount.unit, stated) and _agree(
            text, figure, index.text, stated
        ):
            yield stated


def rounded(index: FigureIndex, text: str, figure: Figure, amount: Amount) -> Iterator[Figure]:
    if amount.unit == ORDINAL or figure.year or not amount.number:
        return
    low, high = honest_range(figure, amount)
    for value, found in _figures_within(index, amount, low, high):
        for stated in found:
            if stated.year or stated.is_doubtful or stated.amounts[:1] == [(value, ORDINAL)]:
                continue
            numbers = in_unit(amount.unit, stated)
            is_near = any(low <= each < high and each != amount.number for each in numbers)
            # To move a source's own bound far, as "below 25" to "below 30", is no rounding.
            if stated.hedge in ("under", "over") and is_near:
                is_near = is_rounder(figure, amount, next(in_unit(amount.unit, stated)))
            if is_near and _signs_agree(text, figure, index.text, stated):
                yield stated


def in_unit(unit: Unit, figure: Figure) -> Iterator[Decimal]:
    """The figure in this unit, in each way that it can be."""
    for number, own in figure.amounts:
        if own.is_like(unit):
            yield number if own.size == unit.size else number * own.size / unit.size
        elif own == UNSTATED and not unit.is_like(MONEY):
            yield number
            if unit.is_like(FRACTION):
                # A sheet holds 12.5% as 0.125.
                yield number / unit.size
        elif ORDINAL in (own, unit):
            # The third year running is 3年連続.
            other = unit if own == ORDINAL else own
            if other.is_like(COUNT) or other.is_like(YEARS) or other == AGE:
                yield number


def _ratios(amount: Amount) -> list[Decimal]:
    """What the amount's number is multiplied by when a source puts it in another unit."""
    sizes = _SIZES.get(amount.unit.kind.partition("/")[0], [])
    return [Decimal(1), *(amount.unit.size / size for size in sizes if size != amount.unit.size)]


def _spellings(amount: Amount) -> Iterator[Decimal]:
    """The numerals that a source could state the amount with."""
    yield amount.number
    numbers = [_TIDY.multiply(amount.number, ratio) for ratio in _ratios(amount)]
    yield from numbers[1:]
    # Its scale may be in a header, or at the other end of a range.
    yield from (
        number / scale for number in numbers for scale in SCALES[1:] if number * 10 >= scale
    )


def _parts(amount: Amount) -> Iterator[Decimal]:
    """The 1 of 1時間半, and the 5 of "one in five"."""
    if amount.unit.is_like(FRACTION) and amount.value:
        yield from (Decimal(round(1 / amount.value)), Decimal(10), Decimal(int(amount.value * 10)))
    elif not amount.unit.is_like(COUNT):
        numbers = (amount.number * ratio for ratio in _ratios(amount))
        yield from (Decimal(int(number)) for number in numbers if 1 < number < 1000 and number % 1)


def _made_of(index: FigureIndex, amount: Amount, part: Decimal) -> Iterator[Figure]:
    """The parts of a share are small numbers, which sources are full of."""
    is_share = amount.unit.is_like(FRACTION) and part != amount.number
    return index.shares(part) if is_share else index.holding(part)


def _figures_within(
    index: FigureIndex, amount: Amount, low: Decimal, high: Decimal
) -> Iterator[tuple[Decimal, Iterator[Figure]]]:
    """Each numeral that a source could state such an amount with, and the figures that have it."""
    ratios = _ratios(amount)
    for scale in SCALES:
        for ratio in (each / scale for each in ratios):
            if scale == 1 or amount.number * ratio * 10 >= 1:
                for value in index.values(low * ratio, high * ratio, amount.number * ratio, _TRIED):
                    yield value, index.holding(value)
    if amount.unit.is_like(YEARS) or amount.unit.is_like(FRACTION):
        for value in {*_parts(amount), *_parts(amount._replace(number=low)), amount.number}:
            yield value, _made_of(index, amount, value)


def _agree(text: str, figure: Figure, source: str, stated: Figure) -> bool:
    """Equal numbers can still differ: "more than 200" is not "nearly 200"."""
    opposed = _DIRECTION.get(figure.hedge or "", 0) * _DIRECTION.get(stated.hedge or "", 0) < 0
    # Under 18 and 18 or over draw one line, and "over 20 years" is often no hedge.
    is_limit = any(each.unit == AGE or each.unit.is_like(YEARS) for each in stated.amounts)
    if opposed and (not is_limit or "nearly" in (figure.hedge, stated.hedge)):
        return False
    return _signs_agree(text, figure, source, stated)


def _signs_agree(text: str, figure: Figure, source: str, stated: Figure) -> bool:
    """▲3% is "fell 3%", but −3°C is not 3°C. A rise told as a fall is left to its own verdict."""
    if (figure.sign < 0) == (stated.sign < 0):
        return True
    if any(each.unit.is_like(DEGREES) for each in figure.amounts):
        return False
    if figure.sign >= 0 or figure.start == 0 or text[figure.start - 1] == "\n":
        return True
    around = max(0, stated.start - _CONTEXT), stated.end + _CONTEXT // 2
    return bool(_FALL.re.search(source, *around) or direction_of(source, stated))
